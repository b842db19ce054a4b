//! A connection into the campaign, and the haggling that the bots of `economy` and `zone` share.

use anyhow::{Context, Result, bail};
use rand::seq::IndexedRandom;
use yanwu_battlefield::bot::Knowledge;
use yanwu_battlefield::hero::{Lot, Stack};
use yanwu_battlefield::wire::{Ask, News, Request, TradeAsk, Update};
use yanwu_client::Table;
use yanwu_protocol::{TableEvent, TableRequest};
use yanwu_sdk::codec;

pub const GAME: &str = "battlefield";
/// A bot asks only a general who is this near to trade.
const HAILING: f32 = 8.0;

/// The next news, with its size in bytes and that of any deeds before it.
pub async fn listen(table: &mut Table) -> Result<(News, usize)> {
    let mut size = 0;

    loop {
        match table.next().await? {
            TableEvent::Update(bytes) => {
                size += bytes.len();
                if let Update::Campaign(news) = codec::decode(&bytes).context("an update did not decode")? {
                    return Ok((news, size));
                }
            }
            TableEvent::Removed(departure) => bail!("it was removed from the world: {departure:?}"),
            _ => {}
        }
    }
}

/// As a window does.
pub fn send(table: &Table, request: &Request) {
    match request {
        Request::Steps(_) => table.send_unreliably(codec::encode(request)),
        _ => table.send(TableRequest::Game(codec::encode(request))),
    }
}

/// Some of a stack, at random.
pub fn any_lot<'a>(stacks: impl Iterator<Item = &'a Stack>) -> Option<Lot> {
    let stack = *Vec::from_iter(stacks).choose(&mut rand::rng())?;
    Some(Lot { serial: stack.serial, count: rand::random_range(1..=stack.count) })
}

/// The next move in a trade, or towards one, which it seeks by these odds. It offers what `is_spare`, and some silver.
pub fn haggle(knows: &mut Knowledge, eagerness: f64, is_spare: impl Fn(&Stack) -> bool) -> Option<Ask> {
    let (solicitor, hero, now) = (knows.solicitor.take(), knows.hero.as_ref()?, knows.moment?);

    let ask = match &knows.trade {
        Some(_) if rand::random_bool(0.02) => TradeAsk::Cancel,
        Some(trade) if trade.mine.stacks.is_empty() && trade.mine.silver == 0 && hero.silver > 0 => {
            TradeAsk::Offer {
                lots: Vec::from_iter(any_lot(hero.bag.stacks().iter().filter(|stack| is_spare(stack)))),
                silver: rand::random_range(1..=hero.silver.min(5)),
            }
        }
        Some(trade) if trade.mine.is_confirmed => return None,
        Some(trade) => TradeAsk::Confirm(trade.revision),
        None => {
            let near = knows.units().filter(|unit| unit.is_general() && unit.id != now.own.id);
            let mut near =
                near.filter(|unit| unit.position.distance(now.spot().at) < HAILING).map(|unit| unit.id);
            TradeAsk::With(solicitor.or_else(|| rand::random_bool(eagerness).then(|| near.next())?)?)
        }
    };
    Some(Ask::Trade(ask))
}
