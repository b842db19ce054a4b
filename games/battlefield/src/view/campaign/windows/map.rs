//! The full map of any zone. A click on it walks there.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Widget;
use yanwu_sdk::{Text, palette};

use super::Window;
use super::paper::{self, faint, leaf};
use crate::lore::Border;
use crate::view::campaign::atlas::{Projection, SHEET};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::pins::{LEGEND, Pinner};
use crate::view::campaign::wording;
use crate::view::hud::sheet::{Sheet, centred};
use crate::wire::FieldId;

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub zone: FieldId,
}

impl Map {
    pub fn draw(&self, outlook: Outlook, desk: &mut Desk) {
        let tab = |zone: FieldId| (wording::zone_in_short(zone), Act::Show(Window::Map(Self { zone })));
        let chosen = FieldId::ZONES.iter().position(|&zone| zone == self.zone).unwrap_or_default();

        desk.title(wording::zone(self.zone), None);
        desk.tabs(FieldId::ZONES.map(tab), chosen);

        let (mut sheet, projection) = (Sheet::clear(SHEET), Projection::whole(self.zone));
        let land = outlook.atlas.full_map(self.zone);
        if land.is_some() {
            Pinner { projection, sheet: &mut sheet, desk }.pin_all(outlook);
            name_places(projection, &mut sheet, desk);
        } else {
            paper::write_empty("map-surveying", &mut sheet);
        }

        let mut canvas = desk.canvas(sheet);
        (canvas.backdrop, canvas.is_bare) = (land, false);
        desk.put([Widget::Canvas(canvas)]);
        legend(desk);
    }
}

fn name_places(projection: Projection, sheet: &mut Sheet, desk: &Desk) {
    let borders =
        Border::all_of(projection.zone).map(|border| (wording::zone_in_short(border.to), border.centre()));
    let market = projection.zone.get().sites("market").take(1).map(|site| (Text::new("market"), site.at));

    for (name, at) in borders.chain(market) {
        let pixel = projection.pixel_of(at);
        let half = Vec2::new(desk.lexicon.width(&name, 12.0) / 2.0 + 6.0, 10.0);
        let below = if pixel.y < SHEET.y - 34.0 { 16.0 } else { -16.0 };

        sheet.write(centred(name, (pixel + Vec2::Y * below).clamp(half, SHEET - half), 12.0).edged());
    }
}

fn legend(desk: &mut Desk) {
    let (mut sheet, mut pen) = (leaf(36.0), 10.0);

    for (key, colour) in LEGEND {
        let name = Text::new(key);
        sheet.picture.disc((pen, 8.0), 4.5, palette::INK);
        sheet.picture.disc((pen, 8.0), 3.5, colour);
        sheet.write(faint(name.clone(), (pen + 8.0, 8.0), 11.0));
        pen += desk.lexicon.width(&name, 11.0) + 24.0;
    }
    sheet.write(faint(Text::new("map-advice"), (5.0, 26.0), 12.0));
    desk.lay(sheet);
}
