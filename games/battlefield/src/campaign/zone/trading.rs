//! Trades face to face. Nothing moves until both have confirmed the same revision, and then all of it moves in
//! one commit.

use yanwu_sdk::{Member, Random};

use super::{Answer, Out, Zone};
use crate::campaign::tell;
use crate::hero::{Hero, Lot, Stack};
use crate::lore::LORE;
use crate::wire::{News, Notice, Offer, Refusal, Trade, TradeAsk, UnitId};

pub struct Deal {
    traders: [Member; 2],
    offers: [Offer; 2],
    revision: u32,
}

impl Deal {
    fn revise(&mut self, side: usize, offer: Offer) {
        (self.offers[side], self.revision) = (offer, self.revision.wrapping_add(1));
        self.offers.iter_mut().for_each(|offer| offer.is_confirmed = false);
    }
}

impl Zone {
    pub(super) fn answer_trade(&mut self, member: Member, ask: TradeAsk, host: &mut Out) -> Answer {
        match ask {
            TradeAsk::With(unit) => self.solicit(member, unit, host),
            TradeAsk::Offer { lots, silver } => {
                let (deal, side) = self.seat_of(member).ok_or(Refusal::StaleOffer)?;
                let offer = draw_up(self.hero(member), &lots, silver)?;

                self.deals[deal].revise(side, offer);
                self.show_deal(deal, host);
                Ok(())
            }
            TradeAsk::Confirm(revision) => self.confirm(member, revision, host),
            TradeAsk::Cancel => {
                self.end_deal(member, Refusal::PartnerCancelled, host);

                for (&other, guest) in &mut self.guests {
                    if guest.solicits.take_if(|(asked, _)| *asked == member).is_some() {
                        tell(other, News::Refused(Refusal::Declined), host);
                    }
                }
                Ok(())
            }
        }
    }

    /// Ends each trade whose traders have fallen or parted, and withdraws each offer that is no longer held.
    pub(super) fn review_deals(&mut self, host: &mut Out) {
        for member in Vec::from_iter(self.deals.iter().flat_map(|deal| deal.traders)) {
            let Some((deal, side)) = self.seat_of(member) else { continue };
            let Deal { traders, offers, .. } = &self.deals[deal];
            let lots: Vec<_> = offers[side].stacks.iter().map(Stack::lot).collect();

            match self.require_near(member, [self.spot(traders[1 - side])], LORE.tuning.reach.trade) {
                Err(own) => {
                    self.end_deal(
                        member,
                        if own == Refusal::Fallen { Refusal::PartnerFell } else { own },
                        host,
                    );
                    tell(member, News::Refused(own), host);
                }
                Ok(()) if draw_up(self.hero(member), &lots, offers[side].silver).is_err() => {
                    self.deals[deal].revise(side, Offer::default());
                    self.show_deal(deal, host);
                }
                Ok(()) => {}
            }
        }
    }

    /// Ends a general's trade, if he has one, and tells his partner why.
    pub(super) fn end_deal(&mut self, member: Member, reason: Refusal, host: &mut Out) {
        if let Some((deal, side)) = self.seat_of(member) {
            let partner = self.close_deal(deal, host)[1 - side];
            tell(partner, News::Refused(reason), host);
        }
    }

    /// Which deal a general is in, and on which side.
    fn seat_of(&self, member: Member) -> Option<(usize, usize)> {
        let side = |deal: &Deal| deal.traders.iter().position(|&trader| trader == member);
        self.deals.iter().enumerate().find_map(|(index, deal)| Some((index, side(deal)?)))
    }

    fn solicit(&mut self, member: Member, unit: UnitId, host: &mut Out) -> Answer {
        let other =
            self.find_guest(|guest| guest.unit == unit && guest.is_connected && guest.bound.is_none());
        let other = other.filter(|&other| other != member).ok_or(Refusal::PartnerLeft)?;

        self.require_near(member, [self.spot(other)], LORE.tuning.reach.trade)?;
        self.require_standing(other).map_err(|_| Refusal::PartnerFell)?;
        if self.seat_of(member).or(self.seat_of(other)).is_some() {
            return Err(Refusal::PartnerBusy);
        }

        let tick = self.world.tick;
        if self.guest(other).solicits.take_if(|(asked, until)| *asked == member && tick < *until).is_some() {
            self.guest(member).solicits = None;
            self.deals.push(Deal { traders: [other, member], offers: Default::default(), revision: tick });
            self.show_deal(self.deals.len() - 1, host);
        } else {
            self.guest(member).solicits = Some((other, LORE.tuning.times.answering.after(tick)));
            tell(other, News::Solicited(self.guests[&member].unit), host);
        }
        Ok(())
    }

    fn confirm(&mut self, member: Member, revision: u32, host: &mut Out) -> Answer {
        self.review_deals(host);
        let seat = self.seat_of(member).filter(|&(deal, _)| self.deals[deal].revision == revision);
        let (deal, side) = seat.ok_or(Refusal::StaleOffer)?;

        self.deals[deal].offers[side].is_confirmed = true;
        let Deal { traders, offers, .. } = &self.deals[deal];
        if !offers.iter().all(|offer| offer.is_confirmed) {
            self.show_deal(deal, host);
            return Ok(());
        }

        let traders = *traders;
        match exchange(traders.map(|trader| self.hero(trader).clone()), offers, &mut self.random) {
            Ok(heroes) => {
                for (trader, hero) in self.close_deal(deal, host).into_iter().zip(heroes) {
                    self.announce(trader, [Notice::Traded]);
                    self.adopt(trader, hero);
                }
            }
            Err((side, refusal)) => {
                let offer = self.deals[deal].offers[side].clone();
                self.deals[deal].revise(side, offer);
                self.show_deal(deal, host);

                tell(traders[side], News::Refused(refusal), host);
                tell(traders[1 - side], News::Refused(Refusal::PartnerHasNoRoom), host);
            }
        }
        Ok(())
    }

    fn show_deal(&self, deal: usize, host: &mut Out) {
        let Deal { traders, offers, revision } = &self.deals[deal];

        for (side, other) in [(0, 1), (1, 0)] {
            let (partner, mine, theirs) =
                (self.hero(traders[other]).name.clone(), offers[side].clone(), offers[other].clone());
            tell(
                traders[side],
                News::Trade(Some(Box::new(Trade { partner, revision: *revision, mine, theirs }))),
                host,
            );
        }
    }

    fn close_deal(&mut self, deal: usize, host: &mut Out) -> [Member; 2] {
        let Deal { traders, .. } = self.deals.swap_remove(deal);

        traders.into_iter().for_each(|trader| tell(trader, News::Trade(None), host));
        traders
    }
}

fn draw_up(hero: &Hero, lots: &[Lot], silver: u32) -> Answer<Offer> {
    let is_repeated =
        |(index, lot): (usize, &Lot)| lots[..index].iter().any(|earlier| earlier.serial == lot.serial);
    if lots.len() > Offer::MOST_STACKS || lots.iter().enumerate().any(is_repeated) {
        return Err(Refusal::OfferTooLarge);
    }
    if silver > hero.silver {
        return Err(Refusal::TooLittleSilver);
    }

    let stacks = lots.iter().map(|&lot| Ok(Stack { count: lot.count, ..hero.bag.find(lot)?.clone() }));
    Ok(Offer { stacks: stacks.collect::<Answer<_>>()?, silver, is_confirmed: false })
}

/// Both give before either takes, so full bags can swap. A refusal comes with the side that it is about.
fn exchange(
    mut heroes: [Hero; 2],
    offers: &[Offer; 2],
    random: &mut Random,
) -> Result<[Hero; 2], (usize, Refusal)> {
    let mut give = |side: usize| {
        let hero = &mut heroes[side];
        let stacks = offers[side].stacks.iter().map(|stack| hero.bag.take(stack.lot(), random));
        let given = stacks.collect::<Answer<Vec<_>>>();
        hero.pay(offers[side].silver).and(given).map_err(|refusal| (side, refusal))
    };
    let received = [give(1)?, give(0)?];

    for (side, stacks) in received.into_iter().enumerate() {
        let hero = &mut heroes[side];
        let taken = stacks.into_iter().try_for_each(|stack| hero.bag.add(stack));
        taken.and_then(|()| hero.earn(offers[1 - side].silver)).map_err(|refusal| (side, refusal))?;
    }
    Ok(heroes)
}
