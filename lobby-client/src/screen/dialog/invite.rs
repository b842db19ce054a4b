//! Inviting: choosing what to ask one person to, or which friends to ask to one thing.

use iced::widget::{row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Contact, MatchRequest, Occasion, Presence};
use yanwu_ui::parts::{press, quiet};
use yanwu_ui::style;

use super::{NARROW, Sheet};
use crate::painting;
use crate::screen::icons::{Icon, icon};
use crate::screen::person::{self, Relation};
use crate::screen::pieces::{card_button, empty, line, list, small};
use crate::screen::{Anchor, Event, Surroundings, say};

pub(super) fn occasions<'a>(guest: &Contact, around: Surroundings<'a>) -> Sheet<'a, Event> {
    let (state, texts) = (around.state, around.texts);
    let choice = |picture: Element<'a, Event>, words, occasion| {
        let content = row![picture, line(text(words)).width(Fill), text("›")].spacing(12).align_y(Center);
        let request = Event::go(Anchor::Dialog, MatchRequest::Invite(guest.account, occasion));
        Element::from(press(content).padding([6, 12]).style(card_button).on_press(request))
    };
    let emblem =
        |drawing| iced::widget::container(icon(drawing, 32.0, |tones| tones.good)).center_x(64).into();

    let place = state.place.filter(|place| place.seated && state.room(place.table.room).is_some());
    let table = place.map(|place| {
        let words = say!(texts, "to-my-table", place = around.whereabouts(place));
        choice(emblem(Icon::Gate), words, Occasion::Table(place.table))
    });
    let party = (Relation::to(guest.account, around) == Relation::Friend)
        .then(|| choice(emblem(Icon::People), texts.get("to-my-party"), Occasion::Party));
    let games =
        state.games.iter().filter(|game| around.has(game) && *game.manifest.seats.end() > 1).map(|game| {
            let (manifest, id) = (&game.manifest, &game.manifest.id);
            let words = say!(texts, "to-a-game", game = around.title(id));
            choice(painting::picture(&manifest.picture, 64.0), words, Occasion::Game(id.clone()))
        });

    Sheet {
        title: say!(texts, "invite-name", name = texts.person(&guest.person)),
        body: list(table.into_iter().chain(party).chain(games)),
        width: NARROW,
        confirm: None,
    }
}

/// It stays open, so that several can be asked.
pub(super) fn friends<'a>(occasion: &Occasion, around: Surroundings) -> Sheet<'a, Event> {
    let (state, texts) = (around.state, around.texts);
    let online = state.circle.friends.iter().filter(|one| around.is_online(one.account));
    let friends: Vec<_> = online.map(|one| friend(one, occasion, around)).collect();
    Sheet {
        title: texts.get(if *occasion == Occasion::Party { "invite-to-party" } else { "invite-to-table" }),
        body: if friends.is_empty() {
            empty(Icon::People, texts.get("no-friends-online"), None)
        } else {
            list(friends)
        },
        width: NARROW,
        confirm: None,
    }
}

fn friend<'a>(friend: &Contact, occasion: &Occasion, around: Surroundings) -> Element<'a, Event> {
    let (state, texts, account) = (around.state, around.texts, friend.account);
    let is_asked =
        state.invitations.values().any(|open| open.guest.account == account && open.occasion == *occasion);
    let has_come = match (occasion, state.presence.get(&account)) {
        (Occasion::Table(table), Some(Presence::At(place))) => place.table == *table && place.seated,
        (Occasion::Party, _) => state.party.contains(friend),
        _ => false,
    };

    let action: Element<_> = if has_come || is_asked {
        quiet(texts.get(if has_come { "joined" } else { "invited" })).into()
    } else {
        let request = Event::ask(Anchor::Dialog, MatchRequest::Invite(account, occasion.clone()));
        small(texts.get("invite"), style::dark).on_press(request).into()
    };
    person::nameplate(friend, person::presence(account, around), around).push(action).padding([4, 0]).into()
}
