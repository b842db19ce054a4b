//! Downloading a game from a real server. These lobbies lack Tanks.

use yanwu_plugins::pack::Signer;
use yanwu_ui::Language::English;

use super::*;
use crate::testing::{Driver, LANGUAGES, Server};

fn signer() -> Signer {
    Signer::from_file(&Signer::generate()).unwrap()
}

async fn download(lobby: &mut Driver) {
    lobby.press("download").await;
    lobby.press("download-yes").await;
    lobby.read("play-computer").await;
}

fn library_in(lobby: &Driver, signer: &Signer) -> PathBuf {
    let folder = lobby.folder().join("downloads").join(hex::encode(signer.publisher().0)).join("tanks");
    fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .find(|path| !path.ends_with(RECEIPT))
        .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_fetched_only_after_its_key_and_a_warning_are_shown_and_is_there_at_the_next_start() {
    let signer = signer();
    let server = Server::with_pack("tanks", &signer).await;

    for language in LANGUAGES {
        let mut lobby = Driver::guest(&server, language).await;
        lobby.press("download").await;
        lobby.see(&signer.publisher().to_string()).await;
        lobby.read("download-warning").await;
        lobby.check_sizes();
        lobby.press("cancel").await;
        assert!(!lobby.folder().join("downloads").exists() && !lobby.can_press("play-computer"));

        download(&mut lobby).await;
        let mut again = lobby.another().await;
        again.press("new-guest").await;
        again.read("play-computer").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_cannot_change_a_games_key_and_a_file_that_changes_is_not_loaded() {
    let first = signer();
    let mut server = Server::with_pack("tanks", &first).await;
    let mut lobby = Driver::guest(&server, English).await;
    download(&mut lobby).await;

    let mut newer = lobby.state().games[0].clone();
    newer.manifest.message_version += 1;
    let lack = lobby.home().copy_of(&newer).err().unwrap();
    assert_eq!((&*lack.reason.key, lack.can_download), ("game-too-old", true));

    assert!(!lobby.home().downloads.has_other_build(&newer));
    newer.seal.as_mut().unwrap().contents.push(' ');
    assert!(lobby.home().downloads.has_other_build(&newer));

    server.repack("tanks", &signer()).await;
    lobby.press("download").await;
    lobby.see("another publisher’s key").await;
    assert!(!lobby.can_press("download-yes"));

    fs::File::options().append(true).open(library_in(&lobby, &first)).unwrap().write_all(b"!").unwrap();
    lobby.another().await.see("has been changed since it was signed").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_forged_seal_a_swapped_library_and_a_pack_for_another_system_are_refused() {
    let (signer, lobby) = (signer(), Driver::open(English).await);
    let server = Server::with_pack("tanks", &signer).await;
    let (game, address) = (server.guest().await.state().games[0].clone(), &server.endpoint.address);
    let home = lobby.home();

    let mut forged = game.clone();
    forged.seal.as_mut().unwrap().contents.push(' ');
    assert_eq!(home.downloads.offer(&forged, address).unwrap_err().key, "download-changed");

    let offer = home.downloads.offer(&game, address).unwrap();
    let gomoku = fs::read(home.games.find("gomoku").unwrap().plugin.path()).unwrap();
    assert_eq!(home.downloads.install(offer, &gomoku).unwrap_err().key, "download-changed");
    assert!(!lobby.folder().join("downloads").exists());

    let elsewhere =
        yanwu_plugins::pack::Pack::read(signer.pack(&game.manifest, &[]).unwrap().into()).unwrap();
    let lack = home.copy_of(&GameListing { seal: Some(elsewhere.seal), ..game }).err().unwrap();
    assert_eq!((&*lack.reason.key, lack.can_download), ("game-no-build", false));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_comes_with_the_lobby_is_never_replaced() {
    let server = Server::with_pack("gomoku", &signer()).await;
    let (mut game, lobby) = (server.guest().await.state().games[0].clone(), Driver::open(English).await);
    assert!(Arc::ptr_eq(
        &lobby.home().copy_of(&game).ok().unwrap(),
        &lobby.home().games.find("gomoku").unwrap().plugin
    ));

    game.manifest.message_version += 1;
    let lack = lobby.home().copy_of(&game).err().unwrap();
    assert_eq!((&*lack.reason.key, lack.can_download), ("game-too-old", false));
}
