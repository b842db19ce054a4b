use yanwu_sdk::Seat;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Effect;
use yanwu_world::net::Inputs;

use super::*;
use crate::tuning::TUNING;
use crate::wire::{Action, Step, TICK_SECONDS};

const ME: Member = Member(1);
const NORTH: Vec2 = Vec2::NEG_Y;

struct Battle {
    game: Skirmish,
    steps: u32,
    /// How many ticks in the past the player says that they see.
    lag: f64,
    effects: Vec<Effect<Update>>,
}

impl Battle {
    fn against(soldiers: u16) -> Self {
        let game = Skirmish::new(Settings { soldiers, ..Settings::default() }, Random::seeded(1)).unwrap();
        let mut battle = Self { game, steps: 0, lag: 0.0, effects: Vec::new() };

        battle.handle(Event::Started(vec![Player { member: ME, seat: Seat(0), is_computer: false }]));
        battle
    }

    /// With the general this far south of the only soldier.
    fn duel(distance: f32) -> Self {
        let mut battle = Self::against(1);
        battle.me().position = FIELD.posts[0].spawn.at + Vec2::Y * distance;
        battle
    }

    fn handle(&mut self, event: Event<Request>) {
        let mut host = Host::at(Duration::ZERO);
        self.game.handle(event, &mut host);
        self.effects.extend(host.into_effects());
    }

    fn send(&mut self, count: usize, heading: Vec2, strike: bool) {
        self.steps += count as u32;
        let seen = f64::from(self.game.tick) - self.lag;
        let steps = Inputs::new(self.steps, seen, vec![Step { heading, strike }; count]);

        self.handle(Event::Request(ME, Request::Steps(steps)));
    }

    /// The last that was sent to a member.
    fn snapshot(&self, member: Member) -> Option<&Snapshot> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Send(members, Update::Snapshot(snapshot), _) if members.contains(&member) => {
                Some(snapshot)
            }
            _ => None,
        })
    }

    fn wait(&mut self, ticks: u16) {
        (0..ticks).for_each(|_| self.handle(Event::Tick));
    }

    fn hold(&mut self, ticks: u16, heading: Vec2, strike: bool) {
        for _ in 0..ticks {
            self.send(1, heading, strike);
            self.wait(1);
        }
    }

    fn me(&mut self) -> &mut Unit {
        &mut self.game.generals.get_mut(&ME).unwrap().unit
    }

    fn soldier(&mut self) -> &mut Unit {
        &mut self.game.garrison.soldiers[0].unit
    }

    fn strides_from_camp(&mut self) -> f32 {
        (self.me().position.distance(FIELD.camp) / (TUNING.general.speed * TICK_SECONDS) * 100.0).round()
            / 100.0
    }
}

#[test]
fn twenty_inputs_a_tick_move_a_general_no_faster() {
    let mut battle = Battle::against(1);

    for _ in 0..25 {
        battle.send(20, NORTH, false);
        battle.wait(1);
    }

    assert_eq!(battle.strides_from_camp(), 25.0);
}

#[test]
fn an_honest_burst_after_lag_still_counts() {
    let mut battle = Battle::against(1);

    battle.wait(14);
    battle.send(15, NORTH, false);
    battle.wait(1);

    assert_eq!(battle.strides_from_camp(), 15.0);
    assert_eq!(battle.snapshot(ME).unwrap().own.unwrap().receipt.taken(), 15);
}

#[test]
fn long_idling_and_reconnecting_bank_no_more_than_a_second() {
    let mut battle = Battle::against(1);

    battle.wait(200);
    for _ in 0..2 {
        battle.handle(Event::PlayerReconnected(ME));
        battle.send(200, NORTH, false);
        battle.wait(1);
    }

    assert_eq!(battle.strides_from_camp(), 21.0);
}

#[test]
fn no_nan_enters_the_world_from_an_input() {
    let mut battle = Battle::duel(2.0);

    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN_POSITIVE] {
        battle.hold(12, Vec2::splat(bad), false);
        battle.hold(3, Vec2::new(bad, 0.0), true);

        for unit in battle.game.units() {
            assert!(unit.position.is_finite() && unit.facing.is_normalized(), "{bad} gave {unit:?}");
        }
    }
}

#[test]
fn units_on_one_spot_part_without_nan() {
    let mut battle = Battle::against(3);
    let spot = FIELD.posts[0].spawn.at;
    battle.me().position = spot;
    battle.game.garrison.soldiers.iter_mut().for_each(|soldier| soldier.unit.position = spot);

    battle.hold(1, Vec2::ZERO, true);
    battle.wait(20);

    let units = battle.game.units();
    for (index, unit) in units.iter().enumerate() {
        assert!(unit.facing.is_normalized());
        assert!(units[..index].iter().all(|other| unit.distance_to(other) > 0.5), "{units:?}");
    }
}

#[test]
fn a_soldier_ignores_a_distant_general_and_chases_and_strikes_a_near_one() {
    let mut far = Battle::duel(TUNING.engagement + 1.0);
    far.wait(60);
    assert_eq!(far.soldier().position, FIELD.posts[0].spawn.at);

    let mut near = Battle::duel(TUNING.engagement - 1.0);
    near.wait(60);
    assert!(near.me().health < TUNING.general.health);
}

#[test]
fn a_computer_ally_waits_for_the_player_it_escorts() {
    let mut battle = Battle::against(1);
    let ally = Member(ME.0 + 1);
    battle.handle(Event::PlayerJoined(Player { member: ally, seat: Seat(2), is_computer: false }));
    let heading =
        |battle: &Battle| bot::step(&battle.game.generals[&ally].unit, &battle.game.units()).unwrap().heading;

    assert_eq!(heading(&battle), Vec2::ZERO);
    battle.hold(40, NORTH, false);
    assert!(heading(&battle).dot(NORTH) > 0.9);
}

#[test]
fn stepping_back_during_the_wind_up_dodges() {
    let mut battle = Battle::duel(1.5);

    battle.wait(4);
    assert!(matches!(battle.soldier().action, Action::Striking(_)));
    battle.hold(TUNING.soldier.wind_up, Vec2::Y, false);

    assert_eq!(battle.me().health, TUNING.general.health);
}

#[test]
fn a_blow_lands_where_its_player_saw_the_soldier_up_to_200_ms_ago() {
    for (lag, ticks_away, lands) in [(0.0, 2, false), (3.0, 2, true), (50.0, 4, true), (50.0, 5, false)] {
        let mut battle = Battle { lag, ..Battle::duel(2.0) };
        battle.wait(2);

        for ticks_left in (0..=TUNING.general.wind_up).rev() {
            if ticks_left == ticks_away.min(TUNING.general.wind_up) {
                battle.soldier().position += NORTH * 6.0;
                battle.wait(ticks_away.saturating_sub(TUNING.general.wind_up));
            }
            battle.hold(1, Vec2::ZERO, true);
        }

        assert_eq!(battle.soldier().health < TUNING.soldier.health, lands, "{lag} {ticks_away}");
    }
}

#[test]
fn the_fullest_battle_fits_a_datagram_and_tells_players_and_spectators_of_everyone() {
    let (mut battle, spectator) = (Battle::against(*SOLDIER_COUNTS.end()), Member(99));
    for seat in 1..8 {
        let member = Member(ME.0 + u32::from(seat));
        battle.handle(Event::PlayerJoined(Player { member, seat: Seat(seat), is_computer: false }));
    }
    battle.handle(Event::SpectatorJoined(spectator));

    for member in [ME, spectator] {
        let mut told = BTreeSet::new();

        for _ in 0..4 {
            battle.wait(1);
            let snapshot = battle.snapshot(member).unwrap();

            assert!(
                yanwu_sdk::codec::encode(snapshot).len() < 1100 && snapshot.own.is_some() == (member == ME)
            );
            told.extend(snapshot.open().iter().map(|unit| unit.id));
        }
        assert_eq!(told.len(), 128);
    }
}

#[test]
fn a_soldier_leaves_a_dropped_player_alone_and_goes_home() {
    let mut battle = Battle::duel(9.0);
    battle.wait(20);

    battle.handle(Event::PlayerDisconnected(ME));
    battle.wait(60);

    assert_eq!(battle.me().health, TUNING.general.health);
    assert!(battle.soldier().position.distance(FIELD.posts[0].spawn.at) < 1.0);
}

#[test]
fn a_fallen_general_cannot_move_and_returns_whole_at_camp() {
    let mut battle = Battle::duel(1.5);
    battle.me().health = 1;
    battle.wait(TUNING.soldier.wind_up + 1);
    let fell_at = battle.me().position;

    battle.hold(TUNING.respawn - 1, NORTH, true);
    assert_eq!((battle.me().health, battle.me().position), (0, fell_at));

    battle.wait(1);
    assert_eq!((battle.me().health, battle.me().position), (TUNING.general.health, FIELD.camp));
}

#[test]
fn felling_the_last_soldier_scores_and_then_wins() {
    let mut battle = Battle::duel(2.0);

    battle.hold(40, Vec2::ZERO, true);
    assert!(battle.effects.contains(&Effect::SetScore(ME, 1)));
    assert!(battle.effects.contains(&Effect::SetTimer(VICTORY_TIMER, VICTORY_PAUSE)));

    battle.handle(Event::Timer(VICTORY_TIMER));
    assert!(matches!(battle.effects.last(), Some(Effect::Finish(outcome)) if outcome.winners == [ME]));
}

#[test]
fn the_bot_alone_takes_the_whole_valley() {
    let mut battle = Battle::against(Settings::default().soldiers);

    for _ in 0..8000 {
        battle.effects.clear();
        battle.wait(1);
        if battle.effects.contains(&Effect::SetTimer(VICTORY_TIMER, VICTORY_PAUSE)) {
            return;
        }
        if let Some(request) = battle.snapshot(ME).and_then(bot::answer) {
            battle.handle(Event::Request(ME, request));
        }
    }
    panic!("it is stuck: {:?}", battle.game.units());
}
