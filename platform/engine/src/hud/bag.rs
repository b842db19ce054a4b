//! The sidebar's other page: this game's props and the gifts, to use or to buy.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Coins, Gift, Purse, Refusal, ShopRequest, Sitter, TableEvent, TableRequest, Ware};
use yanwu_sdk::{Member, Picture, Prop, Text};
use yanwu_ui::parts::{Press, divider, press, quiet, scroll, small_action, warning};
use yanwu_ui::{style, wares};

use super::{Hud, sheet};
use crate::link::News;
use crate::session::{Problem, Session};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Toggle,
    /// Opens it, with the gifts meant for this player.
    Aim(Member),
    Use(Ware),
    Buy(Ware),
    Collect,
}

#[derive(Default)]
pub struct Bag {
    pub is_open: bool,
    aim: Option<Member>,
    /// What the last request was about, so that a refusal is shown under it.
    asked: Option<Ware>,
}

/// One ware, as the page shows it.
struct Entry {
    ware: Ware,
    name: String,
    blurb: String,
    picture: Picture,
    price: Coins,
    /// The key of what its button says, and whether that can be done now.
    verb: &'static str,
    is_usable: bool,
}

struct Page<'s> {
    purse: &'s Purse,
    hud: &'s Hud,
    session: &'s Session,
}

impl Bag {
    pub fn update(&mut self, message: Message, session: &Session) {
        self.asked = None;

        let request = match message {
            Message::Toggle if self.is_open => return self.is_open = false,
            Message::Toggle => self.open(),
            Message::Aim(member) => {
                self.aim = Some(member);
                self.open()
            }
            Message::Collect => TableRequest::Shop(ShopRequest::CollectAllowance),
            Message::Buy(ware) => TableRequest::Shop(ShopRequest::Buy(self.asked.insert(ware).clone(), 1)),
            Message::Use(ware) => match (self.asked.insert(ware).clone(), self.target(session)) {
                (Ware::Prop { key, .. }, _) => TableRequest::UseProp(key),
                (Ware::Gift(gift), Some(target)) => TableRequest::Throw(gift, target),
                (Ware::Gift(_), None) => return,
            },
        };
        session.send(request);
    }

    /// It closes to show what a ware does, or a new game. A new connection knows no purse.
    pub fn hear(&mut self, news: &News) {
        self.is_open &=
            !matches!(news, News::Attached(..) | News::Table(TableEvent::Spent(_) | TableEvent::Started(_)));
    }

    fn open(&mut self) -> TableRequest {
        self.is_open = true;
        TableRequest::Shop(ShopRequest::Purse)
    }

    fn target(&self, session: &Session) -> Option<Member> {
        let members = || targets(session).map(|sitter| sitter.member);
        members().find(|&member| Some(member) == self.aim).or_else(|| members().next())
    }
}

/// Those at whom this window can throw a gift.
pub fn targets(session: &Session) -> impl Iterator<Item = &Sitter> {
    let table = &session.table;
    let listing = table.listing.iter().filter(|_| table.zone().is_none() && session.playback.is_none());

    listing.flat_map(|listing| listing.sitters()).filter(|sitter| sitter.member != table.me)
}

/// The prop that has a key of its own, for games that leave no time to open the bag.
pub fn first_prop(session: &Session) -> Option<Ware> {
    session.manifest().props.first().map(|prop| ware_of(prop, session))
}

/// A game may say for itself why it would not take a prop.
pub fn explain(refusal: Refusal, hud: &Hud) -> String {
    let usual = hud.texts.refusal(refusal);

    match (refusal, &hud.bag.asked) {
        (Refusal::PropRefused, Some(Ware::Prop { key, .. })) => {
            hud.game_texts.get_or(&format!("prop-{key}-refused"), &usual)
        }
        _ => usual,
    }
}

pub fn button<'a>(hud: &Hud) -> Press<'a, super::Message> {
    let look = if hud.bag.is_open { style::chosen } else { style::outlined };
    let label = text(hud.texts.get("table-bag")).size(13).wrapping(Wrapping::None);

    press(row![sheet::icon(wares::picture(Gift::Flower), 20.0), label].spacing(4).align_y(Center))
        .padding([4, 6])
        .style(look)
        .on_press(super::Message::Bag(Message::Toggle))
}

pub fn view<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    match (&session.table.purse, &session.problem) {
        (Some(purse), _) => Page { purse, hud, session }.view(),
        (None, Some(Problem::Refused(refusal))) => warning(explain(*refusal, hud)).into(),
        (None, _) => quiet(hud.texts.get("table-bag-opening")).into(),
    }
}

fn ware_of(prop: &Prop, session: &Session) -> Ware {
    Ware::Prop { game: session.manifest().id.clone(), key: prop.key.clone() }
}

impl Page<'_> {
    fn view<'a>(&self) -> Element<'a, Message> {
        let props = self.session.manifest().props.iter().map(|prop| self.entry(self.prop(prop)));
        let gifts = self.purse.gifts.iter().map(|&(gift, price)| self.entry(self.gift(gift, price)));
        let list = Column::from_iter(props).push(self.aims()).extend(gifts).spacing(8);

        column![self.coins(), self.refusal(None), scroll(list).height(Fill)].spacing(6).into()
    }

    fn coins<'a>(&self) -> Element<'a, Message> {
        let (texts, purse) = (&self.hud.texts, self.purse);
        let coins = texts.say(&Text::new("table-bag-coins").with("coins", purse.coins.0));

        let collect = (purse.allowance_in == 0 && purse.allowance > Coins(0)).then(|| {
            let label = texts.say(&Text::new("table-bag-collect").with("coins", purse.allowance.0));
            small_action(label, style::dark).width(104).on_press(Message::Collect)
        });
        row![text(coins).size(15).color(style::PINE).width(Fill), collect].height(28).align_y(Center).into()
    }

    fn prop(&self, prop: &Prop) -> Entry {
        let (texts, table) = (&self.hud.game_texts, &self.session.table);
        let ware = ware_of(prop, self.session);

        Entry {
            name: texts.get(&format!("prop-{}", prop.key)),
            blurb: texts.get_or(&format!("prop-{}-blurb", prop.key), ""),
            picture: prop.picture.clone(),
            price: Coins(prop.price.into()),
            verb: if first_prop(self.session).as_ref() == Some(&ware) {
                "table-bag-use-first"
            } else {
                "table-bag-use"
            },
            is_usable: table.is_running() && table.sitter().is_some() && self.session.can_act(),
            ware,
        }
    }

    fn gift(&self, gift: Gift, price: Coins) -> Entry {
        Entry {
            ware: Ware::Gift(gift),
            name: self.hud.texts.get(&format!("gift-{gift:?}")),
            blurb: String::new(),
            picture: wares::picture(gift),
            price,
            verb: if gift == Gift::Flower { "table-bag-give" } else { "table-bag-throw" },
            is_usable: targets(self.session).next().is_some(),
        }
    }

    fn entry<'a>(
        &self,
        Entry { ware, name, blurb, picture, price, verb, is_usable }: Entry,
    ) -> Element<'a, Message> {
        let (texts, count) = (&self.hud.texts, self.purse.count(&ware));
        let refusal = self.refusal(Some(&ware));

        let action = match count {
            0 => small_action(texts.say(&Text::new("table-bag-buy").with("coins", price.0)), style::outlined)
                .on_press(Message::Buy(ware)),
            _ => small_action(texts.get(verb), style::primary)
                .on_press_maybe(is_usable.then_some(Message::Use(ware))),
        };
        let name = row![text(name).size(14).width(Fill), quiet(format!("×{count}"))].align_y(Center);
        let top =
            row![sheet::icon(picture, 52.0), column![name, action].spacing(4)].spacing(8).align_y(Center);
        let blurb = (!blurb.is_empty()).then(|| quiet(blurb).size(12));

        container(column![top, refusal.or(blurb.map(Element::from))].spacing(4))
            .padding(8)
            .style(style::card)
            .into()
    }

    fn aims<'a>(&self) -> Element<'a, Message> {
        let (texts, target) = (&self.hud.texts, self.hud.bag.target(self.session));

        let names = targets(self.session).map(|sitter| {
            let look = if Some(sitter.member) == target { style::chosen } else { style::outlined };
            let name = text(self.hud.name(sitter.member, &sitter.person, self.session))
                .size(12)
                .wrapping(Wrapping::None);
            press(name).padding([3, 7]).clip(true).style(look).on_press(Message::Aim(sitter.member)).into()
        });
        let heading = quiet(texts.get(if target.is_some() { "table-bag-aim" } else { "table-bag-nobody" }));

        column![divider(), heading, Row::from_iter(names).spacing(3).wrap()].spacing(4).into()
    }

    /// With no ware, any that concerns none.
    fn refusal<'a>(&self, ware: Option<&Ware>) -> Option<Element<'a, Message>> {
        let Some(Problem::Refused(refusal)) = self.session.problem else { return None };
        (self.hud.bag.asked.as_ref() == ware).then(|| warning(explain(refusal, self.hud)).size(12).into())
    }
}
