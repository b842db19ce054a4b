//! The top of the stage: each army's points and morale, the banners, and the clock.

use std::f32::consts::TAU;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Widget;
use yanwu_sdk::{Text, palette};

use super::sheet::{BRIGHT_GOLD, FAINT, Sheet, TROUGH, centred, left, right, tint_of};
use super::{clock, minimap};
use crate::view::present::Contest;
use crate::wire::{Army, Banner, Phase, Standing};

const SIZE: Vec2 = Vec2::new(356.0, 58.0);
const BAR: f32 = 112.0;
const MARGIN: f32 = 9.0;

pub fn widget(present: &Contest) -> Widget {
    let (standing, mut sheet) = (&present.standing, Sheet::shaded(SIZE));

    for army in Army::BOTH {
        fortunes(army, standing, &mut sheet);
    }

    let count = present.field.banners.len();
    for (index, &banner) in standing.banners.iter().enumerate().take(count) {
        // As they lie on the minimap.
        let turn = minimap::turn(present.field, present.army().unwrap_or(Army::Zheng));
        let place = (index as f32 - (count - 1) as f32 / 2.0) * turn;
        badge(banner, Vec2::new(SIZE.x / 2.0 + place * 33.0, 20.0), 13.0, index, &mut sheet);
    }

    if standing.phase == Phase::Fighting {
        let time_left = Text::of(clock::face(clock::seconds(standing.ticks_left)));
        sheet.write(centred(time_left, (SIZE.x / 2.0, 47.0), 14.0));
    }
    sheet.into()
}

/// A ring that fills as the banner leans, round its holder's sign.
pub fn badge(banner: Banner, centre: Vec2, radius: f32, index: usize, sheet: &mut Sheet) {
    let leaning = if banner.lean > 0.0 { Army::Zheng } else { Army::Qing };
    let steps = (banner.lean.abs() * 24.0).round() as u8;
    let rim =
        (0..=steps).map(|step| centre + Vec2::from_angle(TAU * (f32::from(step) / 24.0 - 0.25)) * radius);

    sheet.picture.disc(centre, radius, palette::PAPER);
    if steps > 0 {
        sheet.picture.polygon([centre].into_iter().chain(rim), leaning.colour());
    }
    sheet.picture.disc(centre, radius * 0.72, banner.holder.map_or(TROUGH, Army::colour));
    sheet.write(centred(Text::new(&format!("banner-letter-{index}")), centre, (radius * 0.95).round()));
}

fn fortunes(army: Army, standing: &Standing, sheet: &mut Sheet) {
    let (points, morale) = (standing.points[army as usize], standing.morale[army as usize]);
    let start = if army == Army::Zheng { MARGIN } else { SIZE.x - MARGIN - BAR };

    sheet.sign(Some(army), Vec2::new(start + 5.0, 15.0), 4.5, tint_of(Some(army)));
    sheet.write(
        left(Text::new(&format!("short-{}", army.name())), (start + 14.0, 15.0), 13.0)
            .coloured(tint_of(Some(army))),
    );
    sheet.write(right(Text::of(points), (start + BAR, 14.0), 18.0));
    sheet.bar((start, 27.0), (BAR, 9.0), f32::from(points) / f32::from(standing.goal), army.colour());

    sheet.write(left(Text::new("morale"), (start, 47.0), 11.0).coloured(FAINT));
    sheet.bar((start + 42.0, 45.0), (BAR - 42.0, 4.0), f32::from(morale) / 100.0, BRIGHT_GOLD);
}
