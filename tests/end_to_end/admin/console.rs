//! The web console, in a real browser.

use sqlx::{Connection, Executor};
use yanwu_client::Lobby;
use yanwu_protocol::{Complaint, LobbyEvent, LobbyRequest, Notice, PeopleEvent, PeopleRequest};
use yanwu_sdk::live::Strength;

use super::browser::Browser;
use super::*;

const NAME: &str = "<img src=x onerror=alert(1)>";
const NOTE: &str = "</td><script>alert(2)</script><b>&amp; 用了软件</b>";
const SERVER: &str = "<i>Fort</i> Zeelandia";

impl Browser {
    async fn sign_in(&self, token: &str) {
        self.type_in("//input[@id='token']", token).await;
        self.click("//button[.='Sign in']").await;
    }

    async fn turn_to(&self, page: &str) {
        self.click(&format!("//nav/a[.='{page}']")).await;
        self.until(&format!("document.querySelector('main h1').textContent === '{page}'")).await;
    }

    /// In the row that has these words.
    async fn press(&self, row: &str, label: &str) {
        self.click(&format!("//tr[contains(., '{row}')]//button[.='{label}']")).await;
    }

    async fn answer(&self, field: &str, text: &str) {
        self.type_in(&format!("//dialog//input[@name='{field}']"), text).await;
    }

    async fn confirm(&self) {
        self.click("//dialog//button[@class='primary']").await;
    }

    /// Checks that the words are there as they were written, and have made no element.
    async fn see_as_text(&self, words: &str) {
        self.see(words).await;
        assert_eq!(
            self.evaluate("return document.querySelector('body :is(script, b, i), img[src=x]')"),
            Value::Null
        );
    }
}

async fn console(server: &Process) -> Browser {
    let browser = Browser::open().await;

    browser.visit(&format!("http://{}/", server.admin_address()));
    browser
}

/// Nobody can register such a name, so it is put into the database.
async fn mischief_maker(server: &Process) -> Lobby {
    let lobby = member(&server.endpoint, "Mallory").await;
    let mut database = server.block_storage().await;

    sqlx::query("UPDATE accounts SET name = $1 WHERE name = 'Mallory'")
        .bind(NAME)
        .execute(&mut database)
        .await
        .unwrap();
    database.execute("COMMIT").await.unwrap();
    database.close().await.unwrap();
    lobby.again().await
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium, which tests/run provides"]
async fn a_name_and_a_report_with_html_stay_text_on_every_page_and_through_a_ban() {
    let server = Process::start(&format!("name = '{SERVER}'\n{GOMOKU}")).await;
    let accused = Seated::from(mischief_maker(&server).await, sit(table("gomoku", 1), 0)).await;
    let mut reporter = member(&server.endpoint, "郑成功").await;
    let account = accused.lobby.account();
    reporter.send(PeopleRequest::Report { account, complaint: Complaint::Cheating, note: NOTE.into() });
    reporter.event(|event| matches!(event, LobbyEvent::People(PeopleEvent::Reported(_))).then_some(())).await;

    let browser = console(&server).await;
    browser.sign_in(&server.token()).await;
    browser.see_as_text(SERVER).await;
    for page in ["Tables", "Players", "Reports"] {
        browser.turn_to(page).await;
        browser.see_as_text(NAME).await;
        browser.save(&page.to_lowercase());
    }
    browser.see_as_text(NOTE).await;

    browser.press("onerror", "Ban").await;
    browser.see_as_text(&format!("Ban {NAME}?")).await;
    browser.answer("reason", "<b>Cheating</b>").await;
    browser.save("ban");
    browser.confirm().await;
    browser.see_as_text(&format!("Banned {NAME}.")).await;
    browser.press("onerror", "Close").await;
    browser.see("No report is waiting").await;

    browser.turn_to("Players").await;
    browser.click("//button[.='Muted or banned']").await;
    browser.see_as_text("<b>Cheating</b>").await;
    browser.save("banned");
    browser.turn_to("Record").await;
    browser.see_as_text("reason: <b>Cheating</b>").await;
    browser.save("record");

    assert_eq!(server.admin_json(&["players", "--sanctioned"]).await[0]["ban"]["reason"], "<b>Cheating</b>");
    assert_eq!(browser.complaints(), [""; 0]);
    let refuses_markup = "try { document.body.innerHTML = '<p>'; } catch (error) { return error.name; }";
    assert_eq!(browser.evaluate(refuses_markup), "TypeError");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium, which tests/run provides"]
async fn the_graphs_follow_the_server_and_each_page_acts_on_it() {
    let mut server =
        Process::start(&format!("name = 'Fort Zeelandia'\n{GOMOKU}[[plugin]]\nbundled = 'tanks'")).await;
    let browser = console(&server).await;
    browser.sign_in("not-the-admin-token").await;
    browser.see("The admin token is wrong").await;
    browser.save("gate");
    assert!(browser.complaints().iter().all(|complaint| complaint.contains("401")));

    let readings = "[...document.querySelectorAll('output')].map((one) => one.value).join()";
    browser.sign_in(&server.token()).await;
    browser.until(&format!("{readings}.startsWith('0,0,0,0')")).await;

    let mut li = Seated::from(
        member(&server.endpoint, "Li").await,
        LobbyRequest::PlayComputer("gomoku".into(), Strength::Easy),
    )
    .await;
    browser.until(&format!("/^1,2,1,1(,[\\d.,]+ ms){{4}}$/.test({readings})")).await;
    let [_black, _white] = Seated::playing(&server.endpoint, table("gomoku", 5)).await;
    browser.until(&format!("{readings}.startsWith('3,4,2,2')")).await;
    browser.until("[...document.querySelectorAll('.line')].filter((line) => line.getTotalLength() > 0).length === 8").await;
    browser.save("overview");
    browser.prefer("dark");
    browser.save("overview-dark");
    browser.prefer("light");

    browser.click("//button[.='Announce']").await;
    browser.answer("text", "Good evening").await;
    browser.confirm().await;
    let announcement = LobbyEvent::Notice(Notice::Announcement("Good evening".into()));
    li.lobby.event(|event| (event == announcement).then_some(())).await;
    browser.click("//button[.='Tournament']").await;
    browser.answer("name", "Lantern Cup").await;
    browser.confirm().await;
    browser.see("Founded the gomoku tournament Lantern Cup").await;

    browser.turn_to("Plugins").await;
    browser.press("tanks", "Disable").await;
    browser.confirm().await;
    browser.see("Enable").await;
    browser.save("plugins");
    browser.click("//button[.='Load a plugin']").await;
    browser.answer("game", "xiang").await;
    browser.confirm().await;
    browser.see("there is no such game").await;
    browser.answer("game", "qi").await;
    browser.confirm().await;
    li.lobby.until(|state| state.game("xiangqi").is_some()).await;

    browser.turn_to("Tables").await;
    browser.press("Computer", "Close").await;
    browser.confirm().await;
    li.until(|state| state.removed.is_some()).await;

    browser.turn_to("Players").await;
    browser.type_in("//input[@type='search']", "li").await;
    browser.until("document.querySelectorAll('tbody tr').length === 1").await;
    browser.press("Li", "Password").await;
    browser.confirm().await;
    browser.see("It is shown only this once").await;
    let password = browser.evaluate("return document.querySelector('.secret').textContent");
    Lobby::sign_in(&server.endpoint, log_in("Li", password.as_str().unwrap())).await.unwrap();

    assert!(browser.complaints().iter().all(|complaint| complaint.contains("422")));
    server.kill().await;
    browser.see("The server does not answer").await;
}
