//! Steps that the tests of the entrance and of accounts share.

use iced::Size;
use iced::keyboard::key::Named;
use yanwu_protocol::{Credentials, Secret};
use yanwu_ui::Language;

use super::{Driver, PASSWORD, Server, eventually};
use crate::settings::SettingsFile;

impl Driver {
    /// Signed in to a new account of this name, with its token kept.
    pub async fn kept(server: &Server, name: &str, language: Language) -> Self {
        server.register(name).await;
        let mut driver = Self::at(server, language).await;

        driver.press("keep-signed-in").await;
        driver.log_in(name, PASSWORD).await;
        driver.signed_in().await;
        driver
    }

    /// Types through the steps of registering, and stops with the focus on the last button.
    pub async fn choose_name_and_password(&mut self, name: &str) {
        for (field, words) in [("new-name", name), ("new-password", PASSWORD), ("password-again", PASSWORD)] {
            self.focus_on(field).await;
            self.type_text(words);
            self.key(Named::Enter);
        }
        self.focus_on("create-account").await;
    }

    /// Waits until the lobby has given the focus to this button or empty field.
    pub async fn focus_on(&mut self, key: &str) {
        let words = self.texts().get(key);
        self.until(&format!("the focus on {words:?}"), |driver| driver.focused().as_ref() == Some(&words))
            .await;
    }

    pub fn can_press(&mut self, key: &str) -> bool {
        let words = self.texts().get(key);
        self.sight().live().any(|thing| thing.words == words)
    }

    /// Checks the page in a large window and in a small one.
    pub fn check_sizes(&mut self) {
        for size in [Size::new(1280.0, 720.0), Size::new(800.0, 600.0)] {
            self.size = size;
            self.input([iced::Event::Window(iced::window::Event::RedrawRequested(
                iced::time::Instant::now(),
            ))]);
            self.check_page();
        }
    }

    /// As they are on disk.
    pub fn settings(&self) -> SettingsFile {
        SettingsFile::open(self.folder()).unwrap()
    }
}

impl Server {
    pub async fn until_revoked(&self, token: &Secret) {
        let is_refused = async || self.sign_in(Credentials::Token(token.clone())).await.is_err();
        eventually("a token to be revoked", is_refused).await;
    }
}
