//! Arena tournaments.

use yanwu_sdk::live::Clock;

use super::*;

fn plan() -> Plan {
    let options = TableOptions { clock: Some(Clock::PerMove { seconds: 30 }), ..Default::default() };
    Plan { name: "Arena".into(), game: "board".into(), options, seconds_to_start: 10, seconds: 100 }
}

fn standings(world: &mut World, follower: Caller) -> Standings {
    let pick = |event| match event {
        LobbyEvent::Tournament(TournamentEvent::Standings(standings)) => Some(*standings),
        _ => None,
    };
    world.events(follower.lobby, pick).pop().unwrap()
}

/// The first organises it, and follows it.
fn arena<const N: usize>() -> (World, [Caller; N], TournamentId) {
    let mut world = World::with_tables(Manifest::table("board", "1", 2..=2), 4);
    world.registers = true;
    let callers = world.callers([1500; N]);

    world.request(callers[0].lobby, TournamentRequest::Organise(plan()));
    let id = standings(&mut world, callers[0]).tournament.id;
    callers.iter().for_each(|caller| world.request(caller.lobby, TournamentRequest::Join(id)));
    (world, callers, id)
}

fn win(world: &mut World, winner: Caller, loser: Caller) {
    let [winner, _] = [winner, loser].map(|caller| world.turn_up(caller));
    world.settle();
    world.act(winner, vec![won_by(&[winner])]);
}

#[test]
fn entrants_are_paired_from_the_start_again_and_again_and_a_streak_scores_double() {
    let (mut world, [ann, bo], id) = arena();
    world.pass(9);
    assert_eq!(world.table_of(ann.account), None);
    world.pass(1);

    let mut first_movers = Vec::new();
    for _ in 0..3 {
        let table = world.listing(world.table_of(ann.account).unwrap());
        first_movers.push(table.sitters().next().unwrap().account);
        win(&mut world, bo, ann);
        world.pass(6);
    }

    let entrants = standings(&mut world, ann).entrants;
    assert_eq!(
        (entrants[0].contact.account, entrants[0].points, &entrants[0].sheet[..]),
        (bo.account, 8, &[2, 2, 4][..])
    );
    assert_eq!((entrants[1].rank, entrants[1].points, world.last_result().tournament), (2, 0, Some(id)));
    assert_ne!(first_movers[0], first_movers[1]);
}

#[test]
fn a_game_that_starts_in_time_counts_and_none_starts_after_the_end() {
    let (mut world, [ann, bo], id) = arena();
    world.pass(10);
    let [winner, _] = [ann, bo].map(|caller| world.turn_up(caller));
    world.settle();

    world.pass(110);
    world.act(winner, vec![won_by(&[winner])]);
    world.pass(20);

    let Standings { tournament, entrants, .. } = standings(&mut world, ann);
    assert_eq!(
        (tournament.stage, entrants[0].points, world.passes(ann.lobby).len()),
        (Stage::Over { at: 110 }, 2, 1)
    );
    assert_eq!(world.refusal_of(bo.lobby, TournamentRequest::Join(id)), Some(Refusal::TournamentOver));
}

#[test]
fn someone_who_does_not_come_is_paused_and_their_opponent_gets_another() {
    let (mut world, [ann, absent], id) = arena();
    world.pass(10);
    world.turn_up(ann);
    let [late] = world.callers([1500]);
    world.request(late.lobby, TournamentRequest::Join(id));

    world.pass(31);

    let entrants = standings(&mut world, ann).entrants;
    let paused: Vec<_> =
        entrants.iter().filter(|entrant| entrant.is_paused).map(|entrant| entrant.contact.account).collect();
    assert_eq!((paused, world.table_of(absent.account)), (vec![absent.account], None));
    assert_eq!(world.table_of(late.account), Some(world.table_of(ann.account).unwrap()));
}

#[test]
fn a_tournaments_table_seats_no_stranger_and_takes_nobody_from_another_table() {
    let (mut world, [ann, _, busy], _) = arena();
    world.request(busy.lobby, sit(ARENA, 0));
    world.pass(10);
    let (table, [stranger]) = (world.table_of(ann.account).unwrap(), world.callers([1500]));

    world.request(ann.lobby, LobbyRequest::Leave);

    let refusals = [0, 1].map(|seat| world.refusal_of(stranger.lobby, sit(table, seat)));
    assert!(refusals.contains(&Some(Refusal::Reserved)) && !refusals.contains(&None));
    assert_eq!(world.table_of(busy.account), Some(ARENA));
}

#[test]
fn organising_takes_an_account_a_clock_a_game_for_two_and_no_other_tournament() {
    let (mut world, [ann, bo], id) = arena();
    world.registers = false;
    let [guest] = world.callers([1500]);

    for (caller, plan, expected) in [
        (guest, plan(), Refusal::NotRegistered),
        (ann, plan(), Refusal::TooMany),
        (bo, Plan { options: TableOptions::default(), ..plan() }, Refusal::BadOptions),
        (bo, Plan { game: "arena".into(), ..plan() }, Refusal::BadOptions),
        (bo, Plan { name: "a\u{202E}b".into(), ..plan() }, Refusal::BadName),
    ] {
        assert_eq!(world.refusal_of(caller.lobby, TournamentRequest::Organise(plan)), Some(expected));
    }
    assert_eq!(world.refusal_of(guest.lobby, TournamentRequest::Join(id)), Some(Refusal::NotRegistered));
}
