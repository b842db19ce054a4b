//! A battle of 500 units before the camp, as the server's updates would tell of it.

use yanwu_battlefield::catalogue::{ConditionSet, Element, Gear, Owner, People, SKILLS, TICK_SECONDS};
use yanwu_battlefield::wire::{
    Action, Army, Deed, Edge, FieldId, Hit, Kind, Mood, Phase, Snapshot, Standing, Unit, UnitId, Update,
};
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{Budget, Interest, Tick, Viewer};

pub const UNITS: u16 = 500;
/// Five of each army.
const GENERALS: u16 = 10;
/// The camera follows the first general, who stands here and faces north.
const CAMP: Vec2 = Vec2::new(0.0, 54.0);
const SPACING: f32 = 2.0;

pub struct Throng(Vec<Vec2>);

impl Throng {
    /// In ranks that widen as the view does, from just ahead of the generals.
    pub fn muster() -> Self {
        let generals = [0.0, -3.0].into_iter().flat_map(|south| {
            [0.0_f32, -2.5, 2.5, -5.0, 5.0].map(|east| CAMP + Vec2::new(east, south - east.abs() / 2.0))
        });
        let ranks = (0_i16..).flat_map(|rank| {
            let files = 4 + rank / 2;
            (-files..=files).map(move |file| CAMP + Vec2::new(file.into(), -4.0 - f32::from(rank)) * SPACING)
        });
        Self(generals.chain(ranks).take(UNITS.into()).collect())
    }

    /// One unit in four strikes, and the rest run in small circles. A blow lands on every fourth tick.
    pub fn updates(&self, tick: u32) -> Vec<Update> {
        let units: Vec<_> =
            self.0.iter().zip(0..).map(|(&place, number)| unit(number, place, tick)).collect();
        let target = units[usize::from(GENERALS) + tick as usize % 19].id;
        let hit = Deed::Hit(Hit { striker: units[0].id, target, damage: 90, edge: Edge::Plain });
        let deeds = tick.is_multiple_of(4).then(|| Update::Deeds { tick, deeds: vec![hit] });

        // No datagram would hold them all, but the view's work is greatest when every unit comes every tick.
        let (budget, field) =
            (Budget { tracked: UNITS.into(), bytes: usize::MAX, ..Budget::default() }, FieldId::Battle);
        let units = Interest::new(field.get().area, budget, Tick(tick), units.iter().map(Unit::entry))
            .packet(Viewer::default());

        let standing = Standing {
            field: field.get().venue(),
            phase: Phase::Fighting,
            ticks_left: 12_000,
            points: [0; 2],
            goal: 1000,
            morale: [50; 2],
            banners: Default::default(),
            pickups: Vec::new(),
        };
        let snapshot = Snapshot { standing, own: None, rings: Vec::new(), units };
        deeds.into_iter().chain([Update::Snapshot(Box::new(snapshot))]).collect()
    }
}

fn unit(number: u16, place: Vec2, tick: u32) -> Unit {
    let (element, side) = (Element::ALL[usize::from(number) % 5], usize::from(number / 5 % 2));
    let (kind, owner) = match [People::Ming, People::Qing][side] {
        _ if number < GENERALS => (Kind::General(element, Gear::default()), Owner::General(element)),
        people => (Kind::Soldier(people), Owner::Soldier(people)),
    };

    let (blow, around) =
        (SKILLS.first_of(owner), Vec2::from_angle(f32::from(number) + tick as f32 * TICK_SECONDS * 5.0));
    let (position, facing, action) = match number % 4 {
        0 => (
            place,
            Vec2::NEG_Y,
            Action::Casting(blow, ((tick + u32::from(number)) % u32::from(blow.length())) as u16),
        ),
        _ => (place + around * 0.6, around.perp(), Action::Ready),
    };

    Unit {
        id: UnitId(number),
        army: Some(Army::BOTH[side]),
        kind,
        position,
        facing,
        health: 1.0,
        action,
        conditions: ConditionSet::default(),
        mood: Mood::Calm,
        is_hidden: false,
        is_duelling: false,
        life: 0,
    }
}
