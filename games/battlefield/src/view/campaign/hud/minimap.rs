//! The land round the player, with north at the top. A click on it walks or flies there.

use std::time::Duration;

use yanwu_sdk::Picture;
use yanwu_sdk::glam::Vec2;

use crate::lore::Spot;
use crate::view::campaign::atlas::Projection;
use crate::view::campaign::desk::Desk;
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::pins::Pinner;
use crate::view::campaign::wording;
use crate::view::hud::is_narrow;
use crate::view::hud::sheet::{SHADE, Sheet, centred};

/// In pixels. It is as wide as the tracker, and less tall on a narrow stage.
pub const WIDTH: f32 = 216.0;
const HEIGHTS: [f32; 2] = [160.0, 124.0];
const CAPTION: f32 = 20.0;
const RIM: f32 = 3.0;
const SQUARE: f32 = 2.0;
const PIXELS_PER_METRE: f32 = 1.2;
/// It is painted afresh this often.
const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Minimap {
    /// The land, how it lies, and until when it is shown.
    land: Option<(Picture, Projection, Duration)>,
    /// With the marks on it. It is held back likewise, since each change makes the window cut it into triangles.
    shown: Option<Sheet>,
}

impl Minimap {
    pub fn draw(&mut self, outlook: Outlook, desk: &mut Desk) {
        let (Spot { zone, at }, now) = (outlook.here(), outlook.present.now);
        let size = Vec2::new(WIDTH, HEIGHTS[usize::from(is_narrow(desk.stage))]);

        if self.land.take_if(|(.., until)| now >= *until).is_some() {
            self.shown = None;
        }
        let (land, projection, _) = self.land.get_or_insert_with(|| {
            let middle = (size + Vec2::Y * CAPTION) / 2.0;
            let projection =
                Projection { zone, corner: at - middle / PIXELS_PER_METRE, scale: PIXELS_PER_METRE };
            let mut land = Picture::default();

            outlook.atlas.paint(projection, size, SQUARE, &mut land);
            (land, projection, now + REFRESH)
        });

        let mut sheet = Sheet::clear(size);
        Pinner { projection: *projection, sheet: &mut sheet, desk }.pin_all(outlook);

        let shown = self.shown.get_or_insert_with(|| {
            sheet.picture.0.splice(..0, std::mem::take(&mut land.0));
            frame(&mut sheet);
            sheet.write(centred(wording::zone(zone), (WIDTH / 2.0, CAPTION / 2.0), 12.0));
            sheet
        });
        desk.float(shown.clone());
    }
}

fn frame(sheet: &mut Sheet) {
    let size = sheet.size;
    let sides = [
        (Vec2::ZERO, size.with_y(CAPTION)),
        (Vec2::ZERO, size.with_x(RIM)),
        (Vec2::X * (size.x - RIM), size.with_x(RIM)),
        (Vec2::Y * (size.y - RIM), size.with_y(RIM)),
    ];
    sides
        .into_iter()
        .for_each(|(corner, size)| sheet.picture.rectangle(corner, size, SHADE.with_opacity(1.0)));
}
