use yanwu_sdk::Text;

use super::*;

/// The words before the ping, which no test can know.
fn players(count: i64, lobby: &Driver) -> String {
    let state = lobby.texts().say(&Text::new("server-state").with("players", count).with("ping", 0_i64));
    state.split('·').next().unwrap().to_owned()
}

async fn add(lobby: &mut Driver, address: &str) {
    lobby.press("change-server").await;
    lobby.focus_on("server-address").await;
    lobby.type_text(address);
    lobby.key(Named::Enter);
}

#[tokio::test]
async fn an_added_server_gives_its_name_its_players_and_the_servers_that_it_lists() {
    let far = Server::with(|config| config.name = Some("Tainan".to_owned())).await;
    let near = Server::with(|config| {
        (config.name, config.servers) = (Some("Xiamen".to_owned()), vec![far.endpoint.address.clone()]);
    })
    .await;
    let _players = [near.guest().await, near.guest().await, near.guest().await];

    for language in LANGUAGES {
        let mut lobby = Driver::open(language).await;
        add(&mut lobby, &near.endpoint.address.to_string()).await;
        lobby.see("Xiamen").await;
        lobby.see(&players(3, &lobby)).await;
        lobby.quit().await;

        let mut lobby = lobby.another().await;
        lobby.press("change-server").await;
        lobby.see("Tainan").await;
        lobby.read("server-suggested").await;
        lobby.check_sizes();
        lobby.click("Tainan").await;
        lobby.press("play-as-guest").await;

        lobby.signed_in().await;
        assert_eq!(lobby.state().server, far.endpoint);
        assert_eq!(lobby.settings().endpoint(&far.endpoint.address), far.endpoint);
    }
}

#[tokio::test]
async fn what_is_no_address_is_refused_where_it_was_typed() {
    for language in LANGUAGES {
        let mut lobby = Driver::open(language).await;

        add(&mut lobby, "two words:port").await;

        lobby.read("bad-address").await;
        lobby.check_sizes();
        assert!(lobby.settings().servers.is_empty());
    }
}

#[tokio::test]
async fn a_server_that_is_down_is_marked_and_signing_in_says_why() {
    let mut server = Server::start().await;
    server.stop().await;
    let mut lobby = Driver::at(&server, English).await;

    lobby.read("server-unreachable").await;
    lobby.press("play-as-guest").await;
    lobby.see("Cannot reach the server").await;
    lobby.check_sizes();

    server.start_again().await;
    lobby.press("change-server").await;
    lobby.see_no(&lobby.texts().get("server-unreachable")).await;
}

#[tokio::test]
async fn removing_a_server_warns_that_its_accounts_go_with_it() {
    let server = Server::start().await;

    for (language, name) in LANGUAGES.into_iter().zip(["Shi Lang", "Liu Guoxuan"]) {
        let mut lobby = Driver::kept(&server, name, language).await;
        lobby.quit().await;

        let mut lobby = lobby.another().await;
        lobby.press("change-server").await;
        lobby.click("×").await;
        lobby.read("remove-server-warning").await;
        lobby.check_sizes();
        lobby.key(Named::Escape);
        assert_eq!(lobby.settings().servers.len(), 1);

        lobby.click("×").await;
        lobby.press("remove").await;
        lobby.key(Named::Escape);

        lobby.see_no(name).await;
        lobby.read("this-computer").await;
        let settings = lobby.settings();
        assert!(settings.servers.is_empty() && settings.accounts.is_empty() && settings.chosen.is_none());
    }
}
