//! What a player sees of the server's operator.

use yanwu_protocol::{Expulsion, Notice, Sanction};
use yanwu_services::operator::{Action, Sentence};

use super::*;
use crate::testing::LANGUAGES;

fn sentence(reason: &str) -> (Sentence, Sanction) {
    let sentence = Sentence { player: ME.into(), reason: reason.into(), seconds: None };
    (sentence, Sanction { reason: reason.into(), until: None })
}

#[tokio::test(flavor = "multi_thread")]
async fn an_announcement_a_mute_and_a_ban_are_each_explained_in_either_language() {
    for language in LANGUAGES {
        let server = Server::hosting("gomoku", 24).await;
        let mut lobby = Driver::registered(&server, ME, language).await;
        lobby.size = WIDE;
        lobby.until("the lobby's chat", |lobby| !lobby.state().chat.is_empty()).await;

        server.act(Action::Announce { text: "Back at nine".into() }).await;
        let announcement = lobby.texts().notice(&Notice::Announcement("Back at nine".into()));
        lobby.see(&announcement).await;

        let (mute, sanction) = sentence("Spam");
        server.act(Action::Mute(mute)).await;
        lobby.see(&lobby.texts().notice(&Notice::Muted(sanction))).await;
        lobby.fill("chat-placeholder", "Buy").await;
        lobby.key(Named::Enter);
        lobby.refused(Refusal::Muted).await;
        lobby.see(&announcement).await;
        lobby.check_page();

        let (ban, sanction) = sentence("Cheating");
        server.act(Action::Ban(ban)).await;
        lobby.see(&lobby.texts().expulsion(&Expulsion::Banned(sanction))).await;
        lobby.check_page();
    }
}
