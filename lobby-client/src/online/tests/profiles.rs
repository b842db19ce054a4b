//! Profiles and rankings.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_profile_shows_the_escape_rate_the_rating_and_past_games_as_they_end() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let (mut me, mut rival) = (Other::twin(&server, &lobby).await, Other::new(&server, "Shi Lang").await);
    lobby.press("nav-Profile").await;
    lobby.read("no-past-games").await;

    for _ in 0..3 {
        me.rout(&mut rival).await;
    }
    rival.rout(&mut me).await;
    lobby.see("3 won · 0 drawn · 0 lost · 1 escaped").await;

    let sight = lobby.sight();
    assert!(sight.words().windows(4).any(|words| words == ["75%", "Win rate", "25%", "Escape rate"]));
    assert!(sight.has("Gomoku rating") && sight.has("4 rated games") && sight.has("Shi Lang left the game."));
}

#[tokio::test(flavor = "multi_thread")]
async fn another_players_past_game_opens_as_a_replay() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let (mut winner, mut loser) =
        (Other::new(&server, "Coyett").await, Other::new(&server, "Shi Lang").await);
    winner.rout(&mut loser).await;

    lobby.look_up("Coyett").await;
    lobby.see("Gomoku · Shi Lang").await;
    lobby.press("replay").await;

    lobby.until("the replay's window", |lobby| lobby.app.online().unwrap().windows.has_opened_replay()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_rankings_put_the_winner_first_and_show_the_players_own_place() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    lobby.press("nav-Rankings").await;
    lobby.read("nobody-ranked").await;
    lobby.read("not-ranked").await;

    let (mut me, mut rival) = (Other::twin(&server, &lobby).await, Other::new(&server, "Shi Lang").await);
    rival.rout(&mut me).await;
    lobby.see("1 rated game").await;

    let sight = lobby.sight();
    let places = |rank, name| sight.words().windows(2).filter(|words| *words == [rank, name]).count();
    assert_eq!([places("1", "Shi Lang"), places("2", ME)], [1, 1]);

    lobby.click("Shi Lang").await;
    lobby.read("past-games").await;
}
