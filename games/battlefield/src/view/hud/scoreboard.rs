//! Each army's best generals, and what they have done.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Widget;
use yanwu_sdk::{Text, palette};

use super::names::{self, Names};
use super::sheet::{BRIGHT_GOLD, FAINT, Sheet, TROUGH, left, right};
use crate::view::present::Contest;
use crate::wire::{Army, Phase, Record, Row};

const WIDTH: f32 = 524.0;
const LINE: f32 = 27.0;
const MARGIN: f32 = 8.0;

/// Each column's message, its right edge, and its figure.
type Column = (&'static str, f32, fn(&Record) -> u32);
const COLUMNS: [Column; 7] = [
    ("column-felled", 216.0, |record| record.generals_felled),
    ("column-falls", 256.0, |record| record.falls),
    ("column-damage", 312.0, |record| record.damage),
    ("column-banners", 366.0, |record| record.banners_taken),
    ("column-revivals", 418.0, |record| record.revivals),
    ("column-combined", 468.0, |record| record.combined_skills),
    ("column-merit", 510.0, Record::merit),
];

pub fn widget(rows: &[Row], names: &Names, present: &Contest) -> Widget {
    let mut sheet = Sheet::shaded((WIDTH, (rows.len() as f32 + 4.0) * LINE + 3.0 * MARGIN));
    let best = rows.iter().map(|row| row.record.merit()).max();
    let mut top = MARGIN;

    for army in Army::BOTH {
        heading(army, top, present, &mut sheet);
        top += 2.0 * LINE;

        for row in rows.iter().filter(|row| row.army == army) {
            let middle = top + LINE / 2.0;
            let colour = if Some(row.record.merit()) == best { BRIGHT_GOLD } else { palette::PAPER };

            if present.is_mine(row.general) {
                sheet.slab((MARGIN, top), (WIDTH - 2.0 * MARGIN, LINE), TROUGH);
            }
            sheet.emblem(row.element, (24.0, middle), 21.0);
            sheet.write(
                left(names.of_general(row.general), (42.0, middle), 14.0).within(140.0).coloured(colour),
            );

            for (_, edge, figure) in COLUMNS {
                sheet.write(right(Text::of(figure(&row.record)), (edge, middle), 14.0).coloured(colour));
            }
            top += LINE;
        }
        top += MARGIN;
    }
    sheet.into()
}

fn heading(army: Army, top: f32, present: &Contest, sheet: &mut Sheet) {
    let (standing, middle) = (&present.standing, top + 16.0);
    let has_won = standing.phase == Phase::Over { winner: Some(army) };
    let title = Text::new(if has_won { "scoreboard-winner" } else { "scoreboard-army" })
        .with("army", names::army(army));

    sheet.slab((MARGIN, top), (WIDTH - 2.0 * MARGIN, 32.0), army.colour().mix(palette::INK, 0.15));
    sheet.sign(Some(army), Vec2::new(24.0, middle), 6.0, palette::PAPER);
    sheet.write(left(title, (42.0, middle), 18.0));
    sheet.write(right(Text::of(standing.points[army as usize]), (510.0, middle), 20.0));

    for (key, edge, _) in COLUMNS {
        sheet.write(right(Text::new(key), (edge, top + 44.0), 11.0).coloured(FAINT));
    }
}
