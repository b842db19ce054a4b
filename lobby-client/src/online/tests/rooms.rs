//! Browsing a room, making a table, and sitting down or watching.

use yanwu_protocol::{Coins, Password, Person, TABLES_PER_PAGE, TableOptions, TableRequest, Watching};
use yanwu_sdk::Seat;
use yanwu_sdk::live::Clock;

use super::others::at_table;
use super::*;
use crate::app;
use crate::screen::{Anchor, Event};

fn tables_on_show(lobby: &mut Driver) -> Vec<u16> {
    lobby.sight().words().iter().filter_map(|words| words.strip_prefix("Table ")?.parse().ok()).collect()
}

async fn shows_tables(lobby: &mut Driver, numbers: impl IntoIterator<Item = u16>) {
    let numbers = Vec::from_iter(numbers);
    lobby.until(&format!("tables {numbers:?}"), |lobby| tables_on_show(lobby) == numbers).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_of_3000_tables_costs_the_lobby_one_page_and_a_search_reaches_any_of_them() {
    let server = Server::hosting("gomoku", 3000).await;
    let mut lobby = Driver::guest(&server, Language::English).await;
    let mut far = Other::new(&server, "Shi Lang").await;
    let _seat = far.sit(2718, 0).await;

    lobby.press("main-room").await;
    shows_tables(&mut lobby, 1..=24).await;
    lobby.see("Page 1 of 125").await;
    lobby.press("page-next").await;
    shows_tables(&mut lobby, 25..=48).await;
    lobby.click("»").await;
    shows_tables(&mut lobby, 2977..=3000).await;
    assert_eq!(lobby.state().tables.len(), TABLES_PER_PAGE);

    lobby.fill("find-table", "shi la").await;
    shows_tables(&mut lobby, [2718]).await;
    lobby.press("sit").await;
    lobby.placed(2718, true).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn filters_narrow_a_room_by_state_password_and_the_games_own_options() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let renju = TableOptions { choices: [("rules".into(), "renju".into())].into(), ..Default::default() };
    let (mut locker, mut purist) =
        (Other::new(&server, "Coyett").await, Other::new(&server, "Shi Lang").await);
    let _seats =
        [locker.open(3, Some("zeelandia"), TableOptions::default()).await, purist.open(5, None, renju).await];

    lobby.press("main-room").await;
    lobby.press("show-Waiting").await;
    shows_tables(&mut lobby, [3, 5]).await;
    lobby.press("more-filters").await;
    lobby.click("Freestyle").await;
    shows_tables(&mut lobby, [3]).await;
    lobby.press("without-password").await;
    lobby.read("no-tables").await;

    lobby.press("clear-filters").await;
    shows_tables(&mut lobby, 1..=24).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_is_made_with_the_games_own_options_a_clock_a_stake_and_a_password() {
    let (server, mut lobby) = lobby_with("gomoku").await;

    lobby.press("main-room").await;
    lobby.press("make-table").await;
    for choice in ["Renju", "5 min + 3 s", "Stake 120", "No spectators"] {
        lobby.click(choice).await;
    }
    lobby.fill("optional", "zeelandia").await;
    lobby.key(Named::Enter);
    lobby.placed(1, true).await;
    lobby.read("table-locked").await;
    lobby.see_no(&lobby.texts().get("sit-down")).await;

    let mut rival = Other::new(&server, "Shi Lang").await;
    let password = Some(Password("zeelandia".into()));
    let mut seat = rival.go(LobbyRequest::Sit { table: rival.table(1), seat: Seat(1), password }).await;
    at_table(&mut seat, |state| state.listing.is_some()).await;

    let wanted = TableOptions {
        clock: Some(Clock::Bank { seconds: 300, increment: 3 }),
        watching: Watching::Forbidden,
        stake: Coins(120),
        choices: [("rules".into(), "renju".into())].into(),
        tournament: None,
    };
    assert_eq!(seat.state().listing.as_ref().unwrap().options, wanted);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_position_that_the_game_refuses_is_explained_in_the_form_and_takes_no_seat() {
    let (_server, mut lobby) = lobby_with("xiangqi").await;

    lobby.press("main-room").await;
    lobby.press("sit").await;
    lobby.fill("optional", "nonsense").await;
    lobby.press("sit-down").await;

    lobby.see("That is not a position that can be played.").await;
    assert_eq!(lobby.state().place, None);
}

/// The first value keeps the server and the table.
async fn typing_a_wrong_table_password() -> (impl Sized, Driver) {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut owner = Other::new(&server, "Coyett").await;
    let seat = owner.open(1, Some("zeelandia"), TableOptions::default()).await;

    lobby.press("main-room").await;
    lobby.read("table-locked").await;
    lobby.press("sit").await;
    lobby.fill("password", "zeel").await;
    ((seat, owner, server), lobby)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_table_asks_for_its_password_until_it_is_right() {
    let (_held, mut lobby) = typing_a_wrong_table_password().await;
    lobby.key(Named::Enter);
    lobby.refused(Refusal::WrongTablePassword).await;

    lobby.type_text("zeelandia");
    lobby.key(Named::Enter);
    lobby.placed(1, true).await;
    lobby.see_no(&lobby.texts().get("locked-question")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_refusal_of_an_earlier_request_is_not_taken_for_that_of_the_last() {
    let (_held, mut lobby) = typing_a_wrong_table_password().await;
    lobby.send(app::Message::Online(Event::ask(Anchor::Bar, LobbyRequest::Leave).into()));
    lobby.key(Named::Enter);

    lobby.refused(Refusal::WrongTablePassword).await;
    lobby.refused(Refusal::NotAtTable).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_whom_the_owner_removes_is_told_so_and_refused_at_that_table() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut owner = Other::new(&server, "Coyett").await;
    let mut seat = owner.sit(1, 0).await;

    lobby.press("main-room").await;
    lobby.see("Owner: Coyett").await;
    lobby.press("sit").await;
    at_table(&mut seat, |state| state.people.len() == 2).await;

    let mut people = seat.state().people.iter();
    let (&member, _) = people.find(|(_, person)| **person == Person::Named(ME.into())).unwrap();
    seat.send(TableRequest::Remove(member));
    lobby.read("departure-removed").await;

    lobby.until("the seat to be free", |lobby| lobby.state().tables[&owner.table(1)].seated() == 1).await;
    lobby.press("sit").await;
    lobby.refused(Refusal::Unwelcome).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_shows_its_games_rules() {
    let (_server, mut lobby) = lobby_with("gomoku").await;
    let rules = yanwu_ui::Texts::of_game(&lobby.state().games[0].manifest, Language::English).get("rules");
    let last_paragraph = rules.lines().last().unwrap();

    lobby.press("main-room").await;
    lobby.press("show-rules").await;
    lobby.see(last_paragraph).await;
    lobby.key(Named::Escape);
    lobby.see_no(last_paragraph).await;
    lobby.read("room-hint").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn watch_now_lists_a_game_once_it_starts_and_one_click_watches_it() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    lobby.press("nav-Watch").await;
    lobby.read("nothing-to-watch").await;

    let (mut black, mut white) = (Other::new(&server, "Coyett").await, Other::new(&server, "Shi Lang").await);
    let _seats = black.play(&mut white, 7).await;
    lobby.see("Shi Lang").await;
    lobby.press("watch").await;

    lobby.placed(7, false).await;
    lobby.see("You are watching Gomoku, table 7.").await;
}
