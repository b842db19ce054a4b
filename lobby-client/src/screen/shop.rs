//! The player's coins, the daily allowance, the bag, and what can be bought.

use std::borrow::Cow;

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Coins, MOST_OF_A_KIND, Purse, ShopRequest, Ware};
use yanwu_sdk::Picture;
use yanwu_ui::parts::{action, heading, quiet};
use yanwu_ui::{style, wares};

use super::icons::{Icon, icon};
use super::pieces::{self, card, line, page, small, subheading, tiles, toned};
use super::{Anchor, Event, Heard, Surroundings, say, times};
use crate::painting;

/// How many the second button buys.
const BUNDLE: u32 = 5;

/// A gift or a prop, as the shop shows it.
struct Offer<'a> {
    ware: Ware,
    name: String,
    blurb: String,
    /// Where it can be used.
    scope: String,
    price: Coins,
    picture: Cow<'a, Picture>,
}

pub fn view(around: Surroundings<'_>) -> Element<'_, Event> {
    let texts = around.texts;
    let top = pieces::top(texts.get("nav-Shop"), texts.get("no-real-money"), around);
    let Some(purse) = &around.state.purse else { return page(top, around.loading(), None) };

    let offers = offers(purse, around);
    let owned = card(
        column![coins(purse, around), around.feedback(Anchor::Top), bag(purse, &offers, around)].spacing(8),
    );
    let shelves = tiles(offers.into_iter().map(|offer| shelf(offer, purse, around)), 272.0, around);

    page(top, column![owned, shelves].spacing(8), None)
}

fn offers<'a>(purse: &Purse, around: Surroundings<'a>) -> Vec<Offer<'a>> {
    let texts = around.texts;

    let gifts = purse.gifts.iter().map(|&(gift, price)| Offer {
        ware: Ware::Gift(gift),
        name: texts.get(&format!("gift-{gift:?}")),
        blurb: texts.get(&format!("gift-{gift:?}-blurb")),
        scope: texts.get("for-any-table"),
        price,
        picture: Cow::Owned(wares::picture(gift)),
    });
    let props = around.state.games.iter().flat_map(|game| {
        let (id, own) = (&game.manifest.id, around.texts_of(&game.manifest.id));

        game.manifest.props.iter().map(move |prop| Offer {
            ware: Ware::Prop { game: id.clone(), key: prop.key.clone() },
            name: own.get_or(&format!("prop-{}", prop.key), &prop.key),
            blurb: own.get_or(&format!("prop-{}-blurb", prop.key), ""),
            scope: if prop.is_for_unrated {
                say!(texts, "for-unrated", game = around.title(id))
            } else {
                around.title(id)
            },
            price: Coins(prop.price.into()),
            picture: Cow::Borrowed(&prop.picture),
        })
    });
    gifts.chain(props).collect()
}

fn coins<'a>(purse: &Purse, around: Surroundings) -> Row<'a, Event> {
    let texts = around.texts;

    let allowance: Element<_> = match around.countdowns.left(Heard::Purse, purse.allowance_in) {
        _ if purse.allowance == Coins(0) => space().into(),
        0 => action(say!(texts, "collect-allowance", coins = purse.allowance.0), style::primary)
            .on_press(Event::go(Anchor::Top, ShopRequest::CollectAllowance))
            .into(),
        seconds => {
            let time = times::countdown(seconds, texts);
            quiet(say!(texts, "next-allowance", coins = purse.allowance.0, time = time)).into()
        }
    };
    let total = heading(say!(texts, "coins", coins = purse.coins.0)).width(Fill);

    row![icon(Icon::Coin, 36.0, |tones| tones.gold), total, allowance].spacing(8).align_y(Center)
}

fn bag<'a>(purse: &Purse, offers: &[Offer<'a>], around: Surroundings) -> Element<'a, Event> {
    let owned: Vec<_> = offers
        .iter()
        .map(|offer| (offer, purse.count(&offer.ware)))
        .filter(|&(_, count)| count > 0)
        .collect();
    let advice = quiet(around.texts.get(if owned.is_empty() { "bag-empty" } else { "bag-about" }));

    let items = owned.into_iter().map(|(offer, count)| {
        let words =
            column![text(format!("{} × {count}", offer.name)).size(14), quiet(offer.scope.clone()).size(11)];
        let item = row![painting::ware(offer.picture.clone(), 32.0), words].spacing(8).align_y(Center);
        container(item).padding([4, 8]).style(style::ground(|tones| tones.paper, style::RADIUS)).into()
    });
    let title = row![text(around.texts.get("your-bag")), advice].spacing(12).align_y(Center);

    // It has the room of one line even while empty, so that the first purchase moves no button.
    column![title, row![space().height(42), Row::from_iter(items).spacing(4).wrap()]].spacing(4).into()
}

fn shelf<'a>(offer: Offer<'a>, purse: &Purse, around: Surroundings<'a>) -> Element<'a, Event> {
    let Offer { ware, name, blurb, scope, price, picture } = offer;
    let (texts, anchor, owned) = (around.texts, Anchor::Ware(ware.clone()), purse.count(&ware));

    let obstacle = |count: u32| match () {
        () if owned.saturating_add(count) > MOST_OF_A_KIND => Some("bag-full"),
        () if price.0.saturating_mul(count.into()) > purse.coins.0 => Some("cannot-afford"),
        () => None,
    };
    let buy = |count, words, look| {
        let request = Event::ask(anchor.clone(), ShopRequest::Buy(ware.clone(), count));
        small(words, look).on_press_maybe(obstacle(count).is_none().then_some(request))
    };
    let note = obstacle(1).map(|key| toned(texts.get(key), |tones| tones.warning).size(12));

    let picture = container(painting::ware(picture, 72.0))
        .padding(6)
        .style(style::ground(|tones| tones.paper, style::RADIUS));
    let words = column![
        line(subheading(name)),
        line(toned(scope, |tones| tones.good).size(12)),
        container(quiet(blurb)).height(68).clip(true)
    ];
    let till = row![
        icon(Icon::Coin, 18.0, |tones| tones.gold),
        text(price.0),
        container(note).width(Fill),
        buy(BUNDLE, format!("× {BUNDLE}"), style::outlined),
        buy(1, texts.get("buy"), style::dark),
    ];

    card(
        column![row![picture, words].spacing(12), till.spacing(4).align_y(Center), around.feedback(anchor)]
            .spacing(4),
    )
    .into()
}
