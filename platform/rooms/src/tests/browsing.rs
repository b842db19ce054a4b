//! Pages of tables, filters, and the games most worth watching.

use super::*;

fn browse(world: &mut World, lobby: ConnectionId, filter: TableFilter, page: u16) -> TablePage {
    world.request(lobby, LobbyRequest::Browse(Some(TableQuery { room: BOARD.room, filter, page })));
    world
        .events(lobby, |event| if let LobbyEvent::Page(page) = event { Some(page) } else { None })
        .pop()
        .unwrap()
}

fn listed(world: &mut World, lobby: ConnectionId) -> Vec<u16> {
    let listings = world
        .events(lobby, |event| if let LobbyEvent::Tables(listings) = event { Some(listings) } else { None });
    listings.concat().iter().map(|listing| listing.id.number).collect()
}

fn board(number: u16) -> TableId {
    TableId { number, ..BOARD }
}

#[test]
fn among_three_thousand_tables_a_lobby_hears_only_of_its_own_page() {
    let mut world = World::with_tables(Manifest::table("board", "1", 2..=2), 3000);
    let lobby = world.sign_in(AccountId(-1));

    let last = browse(&mut world, lobby, TableFilter::default(), u16::MAX);
    assert_eq!((last.page, last.pages(), last.numbers), (124, 125, (2977..=3000).collect()));

    for number in [1, 2976, 2977] {
        world.sit(board(number), 0);
    }
    let mut changed = listed(&mut world, lobby);
    changed.dedup();
    assert_eq!(changed, [2977]);
}

#[test]
fn each_filter_picks_its_tables_and_follows_their_changes() {
    let mut world =
        World::with_tables(Manifest::table("board", "1", 2..=2).with_option("rules", &["a", "b"]), 5);
    world.registers = true;
    let lobby = world.sign_in(AccountId(-1));
    let options = TableOptions {
        stake: Coins(5),
        choices: [("rules".into(), "b".into())].into(),
        ..Default::default()
    };

    let staker = world.arrive(BOARD, open(options.clone()));
    world.arrive(
        board(2),
        LobbyRequest::Sit { table: board(2), seat: Seat(0), password: Some(Password("p".into())) },
    );
    world.start(board(3));

    let all = TableFilter::default;
    for (filter, expected) in [
        (TableFilter { show: Show::Playing, ..all() }, vec![3]),
        (TableFilter { show: Show::Empty, ..all() }, vec![4, 5]),
        (TableFilter { without_password: true, without_stake: true, ..all() }, vec![3, 4, 5]),
        (TableFilter { choices: options.choices, ..all() }, vec![1]),
        (TableFilter { search: format!("ＰＬＡＹＥＲ {}", staker.account.0), ..all() }, vec![1]),
        (TableFilter { show: Show::Waiting, ..all() }, vec![1, 2]),
    ] {
        assert_eq!(browse(&mut world, lobby, filter, 0).numbers, expected);
    }

    world.sit(board(5), 0);
    assert!(listed(&mut world, lobby).contains(&5));
}

#[test]
fn a_new_table_takes_the_first_that_is_empty() {
    let mut world = World::new();
    let request =
        LobbyRequest::Open { table: board(0), seat: Seat(0), password: None, options: Default::default() };
    let callers = world.callers([1500; 3]);

    let refusals = callers.map(|caller| world.refusal_of(caller.lobby, request.clone()));

    assert_eq!(callers.map(|caller| world.table_of(caller.account)), [Some(BOARD), Some(NEXT_BOARD), None]);
    assert_eq!(refusals[2], Some(Refusal::NoEmptyTable));
}

#[test]
fn the_featured_games_are_those_that_can_be_watched_with_the_strongest_first() {
    let mut world = World::with_tables(Manifest::table("board", "1", 2..=2), 4);
    let closed = TableOptions { watching: Watching::Forbidden, ..Default::default() };

    for (number, rating, options) in
        [(1, 1400, TableOptions::default()), (2, 1900, TableOptions::default()), (3, 2500, closed)]
    {
        let (table, callers) = (board(number), world.callers([rating; 2]));
        world.request(callers[0].lobby, LobbyRequest::Open { table, seat: Seat(0), password: None, options });
        world.request(callers[1].lobby, sit(table, 1));

        for player in callers.map(|caller| world.turn_up(caller)) {
            world.ask(player, TableRequest::Ready(true));
        }
        world.settle();
    }
    let idler = world.sit(board(4), 0);
    world.request(idler.lobby, LobbyRequest::Featured);

    let featured = world
        .events(idler.lobby, |event| if let LobbyEvent::Featured(best) = event { Some(best) } else { None });
    assert_eq!(featured[0].iter().map(|listing| listing.id.number).collect::<Vec<_>>(), [2, 1]);
}
