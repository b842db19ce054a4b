//! The campaign's windows, of which one is open at a time. Each is plain data, and a click on it shows another.

mod bag;
mod character;
mod dialogue;
mod gate;
pub mod items;
mod journal;
mod map;
mod market;
mod paper;
mod party;
mod shop;
mod stall;
mod trade;
mod workshop;

use std::time::Duration;

use yanwu_sdk::glam::Vec2;

pub use self::bag::Bag;
pub use self::character::Character;
pub use self::dialogue::Dialogue;
pub use self::gate::Gate;
use self::journal::Journal;
use self::map::Map;
pub use self::market::Market;
use self::party::Party;
use self::shop::Shop;
use self::stall::Stocking;
use self::trade::Trading;
pub use self::workshop::Workshop;
use super::desk::{Act, Desk};
use super::dossier::Dossier;
use super::lexicon::Lexicon;
use super::outlook::Outlook;
use crate::hero::{Hero, Name};
use crate::lore::PersonKey;
use crate::view::controls::Page;
use crate::view::present::Present;
use crate::wire::{Ask, FieldId, MarketAsk, News, Refusal, Search, TradeAsk};

/// A window that belongs to a place closes when the general has walked this far from where it opened.
const LEAVING: f32 = 3.0;
/// The market is searched as the player types, but no more often than this.
const SEARCH_EVERY: Duration = Duration::from_millis(400);
const LONGEST_SEARCH: usize = 24;
const MOST_DIGITS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Window {
    Gate(Gate),
    Bag(Bag),
    Character(Character),
    Journal(Journal),
    Map(Map),
    Party(Party),
    Dialogue(Dialogue),
    Shop(Shop),
    Workshop(Workshop),
    Trade(Trading),
    /// These three are the market's tabs.
    Market(Market),
    Stocking(Stocking),
    Stall,
}

#[derive(Default)]
pub struct Windows {
    pub open: Option<Window>,
    /// Where the general stood when a window that belongs to a place opened.
    opened_at: Option<Vec2>,
    /// The search whose answer still holds, and when the next may be sent.
    searched: Option<Search>,
    search_at: Duration,
}

impl Window {
    pub fn page(&self) -> Option<Page> {
        Some(match self {
            Self::Bag(_) => Page::Bag,
            Self::Character(_) => Page::Character,
            Self::Journal(_) => Page::Journal,
            Self::Map(_) => Page::Map,
            Self::Party(_) => Page::Party,
            _ => return None,
        })
    }

    /// Whom it is a talk with.
    pub fn person(&self) -> Option<&'static PersonKey> {
        match self {
            Self::Dialogue(Dialogue { person, .. }) | Self::Shop(Shop { merchant: person, .. }) => {
                Some(person)
            }
            _ => None,
        }
    }

    pub fn draw(&self, hero: &Hero, outlook: Outlook, desk: &mut Desk) {
        match self {
            // It is drawn before there is a general.
            Self::Gate(_) => {}
            Self::Bag(bag) => bag.draw(hero, outlook, desk),
            Self::Character(character) => character.draw(hero, desk),
            Self::Journal(journal) => journal.draw(hero, desk),
            Self::Map(map) => map.draw(outlook, desk),
            Self::Party(party) => party.draw(hero, &outlook.dossier.party, desk),
            Self::Dialogue(dialogue) => dialogue.draw(hero, desk),
            Self::Shop(shop) => shop.draw(hero, desk),
            Self::Workshop(workshop) => workshop.draw(hero, outlook.here(), desk),
            Self::Trade(trading) => {
                outlook.dossier.trade.iter().for_each(|trade| trading.draw(hero, trade, desk))
            }
            Self::Market(market) => market.draw(hero, outlook.dossier, desk),
            Self::Stocking(stocking) => stocking.draw(hero, &outlook.dossier.stall, desk),
            Self::Stall => stall::draw(hero, &outlook.dossier.stall, desk),
        }
    }

    fn belongs_to_a_place(&self) -> bool {
        self.page().is_none() && !matches!(self, Self::Gate(_) | Self::Trade(_))
    }
}

impl Windows {
    /// A trade stays open until it is done or called off.
    pub fn show(&mut self, window: Window) {
        if !matches!(self.open, Some(Window::Trade(_))) || matches!(window, Window::Trade(_)) {
            self.open = Some(window);
        }
    }

    /// Closing a trade calls it off, and closing the gate only starts it afresh.
    pub fn close(&mut self) -> Option<Ask> {
        match self.open.take()? {
            Window::Trade(_) => return Some(Ask::Trade(TradeAsk::Cancel)),
            Window::Gate(_) => self.open = Some(Window::Gate(Gate::default())),
            _ => {}
        }
        None
    }

    pub fn toggling(&self, page: Page, zone: FieldId) -> Act {
        Act::Show(match page {
            _ if self.open.as_ref().and_then(Window::page) == Some(page) => return Act::Close,
            Page::Bag => Window::Bag(Bag::default()),
            Page::Character => Window::Character(Character::default()),
            Page::Journal => Window::Journal(Journal::default()),
            Page::Map => Window::Map(Map { zone }),
            Page::Party => Window::Party(Party::default()),
        })
    }

    /// Comes before the dossier has the news.
    pub fn hear(&mut self, news: &News, dossier: &Dossier) {
        match news {
            News::Roll(_) => self.open = Some(Window::Gate(Gate::default())),
            News::Trade(Some(_)) if dossier.trade.is_none() => {
                self.open = Some(Window::Trade(Trading::default()))
            }
            News::Trade(None) => drop(self.open.take_if(|window| matches!(window, Window::Trade(_)))),
            News::Hero(_) | News::Stall(_) | News::Refused(Refusal::StaleOffer) => self.searched = None,
            _ => {}
        }
    }

    /// Only what can be opened anywhere comes along into another zone.
    pub fn arrive(&mut self) {
        self.open.take_if(|window| window.page().is_none());
    }

    pub fn take_typing(&mut self, text: &str, dossier: &Dossier) -> Option<Act> {
        let cut = |length: usize| text.chars().take(length).collect();
        let digits = || text.chars().filter(char::is_ascii_digit).take(MOST_DIGITS).collect();

        match self.open.as_mut()? {
            Window::Gate(Gate { name, .. }) | Window::Party(Party { name }) => {
                *name = cut(*Name::LENGTHS.end())
            }
            Window::Market(market) => market.look_for(cut(LONGEST_SEARCH)),
            Window::Stocking(stocking) => stocking.price = digits(),
            Window::Trade(trading) => return trading.put_up(digits(), dossier),
            _ => {}
        }
        None
    }

    /// Closes what has been left behind, and returns the search that the market needs, if it needs one.
    pub fn follow(&mut self, present: &Present, lexicon: &Lexicon) -> Option<Ask> {
        let is_placed = self.open.as_ref().is_some_and(Window::belongs_to_a_place);
        self.opened_at = is_placed.then(|| self.opened_at.unwrap_or(present.focus));
        self.open.take_if(|_| self.opened_at.is_some_and(|at| at.distance(present.focus) > LEAVING));

        let wanted =
            if let Some(Window::Market(market)) = &self.open { market.search(lexicon) } else { None };
        if wanted == self.searched || present.now < self.search_at {
            return None;
        }
        (self.searched, self.search_at) = (wanted.clone(), present.now + SEARCH_EVERY);
        wanted.map(|search| Ask::Market(MarketAsk::Search(search)))
    }
}
