//! A battle of 500 units before the camp, as the server's updates would tell of it.

use yanwu_battlefield::wire::{AREA, Action, Hit, Rank, Snapshot, TICK_SECONDS, Unit, UnitId, Update};
use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{Budget, Interest, Tick, Viewer};

pub const UNITS: u16 = 500;
const GENERALS: u16 = 5;
/// The camera follows the first general, who stands here and faces north.
const CAMP: Vec2 = Vec2::new(0.0, 44.0);
const SPACING: f32 = 2.0;
/// In ticks.
const STRIKE: u32 = 26;

pub struct Army(Vec<Vec2>);

impl Army {
    /// In ranks that widen as the view does, from just ahead of the generals.
    pub fn muster() -> Self {
        let generals = [0.0, -2.5, 2.5, -5.0, 5.0].map(|east| CAMP + Vec2::new(east, -east.abs() / 2.0));
        let ranks = (0_i16..).flat_map(|rank| {
            let files = 4 + rank / 2;
            (-files..=files).map(move |file| CAMP + Vec2::new(file.into(), -3.0 - f32::from(rank)) * SPACING)
        });
        Self(generals.into_iter().chain(ranks).take(UNITS.into()).collect())
    }

    /// One unit in four strikes, and the rest run in small circles. A blow lands on every fourth tick.
    pub fn updates(&self, tick: u32) -> Vec<Update> {
        let units: Vec<_> =
            self.0.iter().zip(0..).map(|(&place, number)| unit(number, place, tick)).collect();
        let target = units[usize::from(GENERALS) + tick as usize % 19].id;
        let hit = Hit { striker: units[1].id, target, damage: 30, fatal: tick.is_multiple_of(16) };

        let hits = tick.is_multiple_of(4).then(|| Update::Hits { tick, hits: vec![hit] });

        // No datagram would hold them all, but the view's work is greatest when every unit comes every tick.
        let budget = Budget { tracked: UNITS.into(), bytes: usize::MAX, ..Budget::default() };
        let units =
            Interest::new(AREA, budget, Tick(tick), units.iter().map(Unit::entry)).packet(Viewer::default());
        hits.into_iter().chain([Update::Snapshot(Snapshot { own: None, units })]).collect()
    }
}

fn unit(number: u16, place: Vec2, tick: u32) -> Unit {
    let id = if number < GENERALS {
        UnitId::General(Member(u32::from(number) + 1))
    } else {
        UnitId::Soldier(number)
    };
    let standing =
        Unit { rank: Rank { seat: number as u8, victories: 0 }, ..Unit::new(id, place, Vec2::NEG_Y) };

    if number.is_multiple_of(4) {
        return Unit { action: Action::Striking(((tick + u32::from(number)) % STRIKE) as u16), ..standing };
    }
    let around = Vec2::from_angle(f32::from(number) + tick as f32 * TICK_SECONDS * 5.0);
    Unit { position: place + around * 0.6, facing: around.perp(), ..standing }
}
