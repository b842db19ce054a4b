use yanwu_protocol::Refusal;

use super::*;

#[tokio::test]
async fn each_step_is_checked_as_it_is_typed() {
    let server = Server::start().await;
    server.register("Koxinga").await;

    for (language, ending) in LANGUAGES.into_iter().zip(["I", "郑成功"]) {
        let mut lobby = Driver::at(&server, language).await;
        lobby.press("register").await;
        lobby.focus_on("new-name").await;

        lobby.type_text("KOXINGA");
        lobby.read("refused-NameTaken").await;
        assert!(!lobby.can_press("next-step"));
        lobby.type_text("\u{202E}");
        lobby.see(&lobby.texts().refusal(Refusal::BadName)).await;
        lobby.check_sizes();
        lobby.key(Named::Backspace);
        lobby.type_text(&format!(" {ending}"));
        lobby.read("name-free").await;
        lobby.press("next-step").await;

        lobby.focus_on("new-password").await;
        lobby.type_text("short");
        lobby.see(&lobby.texts().refusal(Refusal::BadPassword)).await;
        lobby.type_text(" no more");
        lobby.fill("password-again", "short no morr").await;
        lobby.read("passwords-differ").await;
        assert!(!lobby.can_press("next-step"));
        lobby.check_sizes();
        lobby.key(Named::Backspace);
        lobby.type_text("e");
        lobby.read("passwords-match").await;
        lobby.press("next-step").await;

        lobby.read("register-last-word").await;
        lobby.check_sizes();
        lobby.press("create-account").await;
        lobby.signed_in().await;

        let (name, password) = (format!("Koxinga {ending}"), Password("short no more".to_owned()));
        let again = server.sign_in(Credentials::Password { name, password }).await.unwrap();
        assert_eq!(again.state().me.account, lobby.state().me.account);
    }
}

#[tokio::test]
async fn a_name_and_a_password_typed_on_the_first_screen_carry_over() {
    let server = Server::start().await;
    let mut lobby = Driver::at(&server, English).await;
    lobby.fill("name", "Shi Lang").await;
    lobby.fill("password", "a fair wind").await;

    lobby.press("register").await;
    lobby.read("name-free").await;
    lobby.press("next-step").await;
    lobby.focus_on("password-again").await;
    lobby.type_text("a fair wind");
    lobby.press("next-step").await;
    lobby.press("create-account").await;

    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}

#[tokio::test]
async fn a_name_that_is_taken_meanwhile_leads_back_to_it_and_the_password_is_kept() {
    let server = Server::start().await;
    let mut lobby = Driver::at(&server, English).await;
    lobby.press("register").await;
    lobby.choose_name_and_password("Shi Lang").await;

    server.register("Shi Lang").await;
    lobby.key(Named::Enter);
    lobby.read("refused-NameTaken").await;

    lobby.until("the name's field", |lobby| lobby.focused().as_deref() == Some("Shi Lang")).await;
    lobby.type_text(" II");
    lobby.key(Named::Enter);
    lobby.read("passwords-match").await;
    lobby.press("next-step").await;
    lobby.press("create-account").await;

    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang II"));
}

#[tokio::test]
async fn with_the_server_down_it_says_so_and_nothing_typed_is_lost() {
    let mut server = Server::start().await;
    let mut lobby = Driver::at(&server, English).await;
    server.stop().await;

    lobby.press("register").await;
    lobby.choose_name_and_password("Shi Lang").await;
    lobby.key(Named::Enter);
    lobby.see("Cannot reach the server").await;
    lobby.check_sizes();

    server.start_again().await;
    lobby.press("create-account").await;
    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}
