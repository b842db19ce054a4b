//! The screens after signing in, used by mouse and keyboard against a real server.

mod chat;
mod matching;
mod operator;
mod others;
mod pages;
mod people;
mod profiles;
mod rooms;
mod shell;
mod shop;
mod tournaments;

use iced::Size;
use iced::keyboard::key::Named;
use yanwu_protocol::{LobbyRequest, Refusal};
use yanwu_ui::Language;

use self::others::Other;
use crate::screen::say;
use crate::testing::{Driver, Server};

const ME: &str = "Koxinga";
const WIDE: Size = Size::new(1280.0, 720.0);

/// A server with one game, and a registered player's lobby on it.
async fn lobby_with(game: &str) -> (Server, Driver) {
    let server = Server::hosting(game, 24).await;
    let lobby = Driver::registered(&server, ME, Language::English).await;

    (server, lobby)
}

impl Driver {
    async fn refused(&mut self, refusal: Refusal) {
        self.see(&self.texts().refusal(refusal)).await;
    }

    /// Waits until the player is at the table with this number.
    async fn placed(&mut self, number: u16, seated: bool) {
        let is_there = |lobby: &mut Self| {
            lobby.state().place.is_some_and(|place| (place.table.number, place.seated) == (number, seated))
        };
        self.until("a place at the table", is_there).await;
    }

    /// Opens someone's profile, by way of the search.
    async fn look_up(&mut self, name: &str) {
        self.press("nav-People").await;
        self.press("people-Friends").await;
        self.fill("find-people", &name[..3]).await;
        self.click(name).await;
        self.read("figure-escapes").await;
    }
}
