//! Quick match and parties.

use super::*;

fn queue() -> MatchRequest {
    MatchRequest::Queue("board".into())
}

fn last_search(world: &mut World, caller: Caller) -> Option<Search> {
    let search =
        |event| if let LobbyEvent::Match(MatchEvent::Search(search)) = event { Some(search) } else { None };
    world.events(caller.lobby, search).pop().unwrap()
}

fn form_party(world: &mut World, leader: Caller, friend: Caller) {
    world.befriend(&[leader.account, friend.account]);
    world.request(leader.lobby, MatchRequest::Invite(friend.account, Occasion::Party));

    let invitation = world.invitation(friend);
    world.request(friend.lobby, MatchRequest::Answer { invitation, accepts: true });
}

#[test]
fn a_double_click_takes_one_place_in_the_queue_and_nobody_meets_themselves() {
    let mut world = World::new();
    let [ann, bo, cy] = world.callers([1500; 3]);
    let twin = world.sign_in_rated(ann.account, Some(1500));

    [ann.lobby, ann.lobby, twin].into_iter().for_each(|lobby| world.request(lobby, queue()));
    world.pass(60);
    assert_eq!(world.table_of(ann.account), None);
    assert_eq!(last_search(&mut world, ann).map(|search| (search.seconds, search.others)), Some((60, 0)));

    [bo, bo, cy].into_iter().for_each(|caller| world.request(caller.lobby, queue()));
    world.pass(5);

    // Bo's second click came once he was seated, and did not take him from that table.
    assert_eq!([ann, bo, cy].map(|caller| world.table_of(caller.account)), [Some(BOARD), Some(BOARD), None]);
    assert_eq!([ann.lobby, twin, bo.lobby].map(|lobby| world.passes(lobby).len()), [0, 1, 1]);
    assert_eq!(last_search(&mut world, ann), None);
}

#[test]
fn the_nearest_in_rating_meet_and_the_range_widens_for_the_rest() {
    let mut world = World::new();
    let [low, high, middle, near] = world.callers([1200, 1800, 1500, 1550]);
    [low, high, middle, near].into_iter().for_each(|caller| world.request(caller.lobby, queue()));
    assert_eq!(
        [low, high, middle, near].map(|caller| world.table_of(caller.account)),
        [None, None, Some(BOARD), Some(BOARD)]
    );

    world.pass(24);
    assert_eq!(last_search(&mut world, low).unwrap().range, Some(580));
    assert_eq!(world.table_of(low.account), None);

    world.pass(1);
    assert_eq!([low, high].map(|caller| world.table_of(caller.account)), [Some(NEXT_BOARD); 2]);
}

#[test]
fn a_match_starts_on_a_clock_as_soon_as_both_windows_are_open() {
    let mut world = World::new();
    let callers = world.callers([1500; 2]);
    callers.iter().for_each(|caller| world.request(caller.lobby, queue()));

    world.turn_up(callers[0]);
    assert_eq!(world.batch_time(), None);
    world.turn_up(callers[1]);

    assert!(matches!(world.batch().unwrap().1[..], [Event::Timed(_), Event::Started(_)]));
    assert!(world.listing(BOARD).options.clock.is_some());
    assert_eq!(world.refusal_of(callers[0].lobby, queue()), Some(Refusal::AlreadyPlaying));
}

#[test]
fn bots_are_offered_after_a_wait_and_taking_them_ends_the_search() {
    let mut world = World::new();
    let [ann] = world.callers([1500]);
    assert_eq!(world.refusal_of(ann.lobby, MatchRequest::TakeBots(Strength::Easy)), Some(Refusal::NotQueued));
    world.request(ann.lobby, queue());

    world.pass(14);
    assert!(!last_search(&mut world, ann).unwrap().offers_bots);
    world.pass(1);
    assert!(last_search(&mut world, ann).unwrap().offers_bots);

    world.request(ann.lobby, MatchRequest::TakeBots(Strength::Easy));
    assert_eq!((last_search(&mut world, ann), world.passes(ann.lobby)), (None, vec![BOARD]));
    assert_eq!(world.listing(BOARD).sitters().last().unwrap().person, Person::Computer(Strength::Easy));
}

#[test]
fn nobody_is_matched_with_someone_who_has_gone_sat_down_or_blocked_them() {
    let mut world = World::new();
    let [gone, seated, blocker, ann] = world.callers([1500; 4]);
    world.block(blocker.account, ann.account);

    world.request(gone.lobby, queue());
    world.input(Input::Closed(gone.lobby));
    world.request(seated.lobby, queue());
    world.request(seated.lobby, sit(ARENA, 0));
    [blocker, ann].into_iter().for_each(|caller| world.request(caller.lobby, queue()));
    world.pass(50);

    assert_eq!(world.listing(BOARD).seated(), 0);
}

#[test]
fn a_match_waits_for_a_table_to_come_free() {
    let mut world = World::new();
    let ([first, _], callers) =
        ([BOARD, NEXT_BOARD].map(|table| world.sit(table, 0)), world.callers([1500; 2]));
    callers.iter().for_each(|caller| world.request(caller.lobby, queue()));

    world.ask(first, TableRequest::Leave);
    world.pass(1);

    assert_eq!(callers.map(|caller| world.table_of(caller.account)), [Some(BOARD); 2]);
}

#[test]
fn friends_who_queue_together_land_on_one_side() {
    let mut world = World::with(armies());
    let callers @ [leader, friend, rival, other] = world.callers([1500; 4]);
    form_party(&mut world, leader, friend);
    assert_eq!(world.refusal_of(friend.lobby, queue()), Some(Refusal::NotLeader));

    [leader, rival, other].into_iter().for_each(|caller| world.request(caller.lobby, queue()));
    world.pass(6);

    let listing = world.listing(BOARD);
    let side = |caller: Caller| {
        let is_theirs = |seat: &Option<Sitter>| {
            seat.as_ref().is_some_and(|sitter| sitter.account == Some(caller.account))
        };
        listing.seats.iter().position(is_theirs).unwrap() % 2
    };
    let sides = callers.map(side);
    assert!(sides[0] == sides[1] && sides[2] == sides[3] && sides[0] != sides[2], "{sides:?}");
}

#[test]
fn a_party_takes_only_friends_fits_its_game_and_stops_searching_when_one_leaves() {
    let mut world = World::new();
    let [leader, friend, third] = world.callers([1500; 3]);
    let invite = MatchRequest::Invite(friend.account, Occasion::Party);
    assert_eq!(world.refusal_of(leader.lobby, invite), Some(Refusal::NotFriends));

    form_party(&mut world, leader, friend);
    form_party(&mut world, leader, third);
    assert_eq!(world.refusal_of(leader.lobby, queue()), Some(Refusal::PartyTooLarge));

    world.request(leader.lobby, MatchRequest::Queue("arena".into()));
    world.input(Input::Closed(third.lobby));
    assert_eq!(last_search(&mut world, friend), None);
}
