//! The last accounts that were used here.

use std::sync::Arc;

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, text};
use iced::{Center, Element, Fill, Task};
use yanwu_client::Lobby;
use yanwu_protocol::{ClientMessage, Credentials};
use yanwu_sdk::Text;
use yanwu_ui::parts::{action, dialog, portrait, press, quiet, scroll};
use yanwu_ui::{Texts, fonts, style};

use super::{Message, server_label};
use crate::home::Home;
use crate::link::{self, Failure};
use crate::screen::pieces::{cross, fitted, within};
use crate::settings::{Recent, Settings, SettingsFile};

/// Its token is revoked too, if the server can be reached.
pub fn remove(account: Recent, home: Arc<Home>, settings: &mut SettingsFile) -> Task<Message> {
    settings.edit(|settings| settings.forget_account(&account));
    let Some(token) = account.token else { return Task::none() };
    let server = account.server.map(|address| settings.endpoint(&address));

    let revoke = async move {
        let server = link::locate(&home, server).await?;
        Lobby::sign_in(&server, Credentials::Token(token.secret()))
            .await?
            .sender()
            .send(ClientMessage::SignOut);
        Ok::<_, Failure>(())
    };
    Task::future(revoke).discard()
}

pub fn list<'a>(settings: &Settings, texts: &Texts) -> Option<Element<'a, Message>> {
    if settings.accounts.is_empty() {
        return None;
    }
    let caption = container(quiet(texts.get("welcome-back"))).padding([4, 8]);
    let lines = Column::from_iter(settings.accounts.iter().map(|account| line(account, settings, texts)));

    Some(container(column![caption, scroll(lines)]).padding(8).style(style::card).into())
}

pub fn confirmation<'a>(guest: &Recent, texts: &Texts) -> Element<'a, Message> {
    let question = texts.say(&Text::new("remove-question").with("name", texts.person(&guest.person)));
    let remove = action(texts.get("remove"), style::primary).on_press(Message::Remove(guest.clone()));
    let cancel = action(texts.get("cancel"), style::dark).on_press(Message::Dismiss);

    dialog(question, text(texts.get("remove-guest-warning")), [remove, cancel])
}

fn line<'a>(account: &Recent, settings: &Settings, texts: &Texts) -> Element<'a, Message> {
    let state = match account.token {
        Some(_) => quiet(texts.get("account-kept")).style(style::words(|tones| tones.good)),
        None => quiet(texts.get("account-not-kept")),
    };
    let server = server_label(account.server.as_ref(), settings, texts);

    let words = column![
        within(200.0, fonts::SIZE, &texts.person(&account.person)),
        row![state.wrapping(Wrapping::None), fitted(13.0, format!(" · {server}"), |tones| tones.quiet)],
    ];
    let who = row![portrait(&account.person, 40.0), container(words).width(Fill).clip(true)];
    let resume = press(who.spacing(8).align_y(Center)).padding([6, 8]).width(Fill);

    row![resume.on_press(Message::Resume(account.clone())), cross(Message::AskToRemove(account.clone()))]
        .align_y(Center)
        .into()
}
