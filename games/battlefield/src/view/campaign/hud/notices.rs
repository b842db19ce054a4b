//! What the player is told once: gains in the feed, great news and complaints across the middle, and spoken lines.

use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Stage;
use yanwu_sdk::{Text, palette};

use super::company;
use crate::lore::{Craft, ItemKey, LORE, QuestKey};
use crate::view::campaign::desk::Desk;
use crate::view::campaign::lexicon::Lexicon;
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::windows::items;
use crate::view::campaign::wording;
use crate::view::controls::Controls;
use crate::view::hud::crier::{Aside, Crier, Headline};
use crate::view::hud::feed::{Feed, Sign};
use crate::view::hud::names;
use crate::view::hud::sheet::{BRIGHT_GOLD, Sheet, left};
use crate::view::icons;
use crate::view::spectacle::{Call, Occasion, Spectacle};
use crate::wire::{FieldId, Notice, Prize, Request};

const NEWS_FOR: Duration = Duration::from_secs(4);
const LINE_FOR: Duration = Duration::from_secs(9);
/// A complaint stays for the first, and for the second more for each pixel of its length.
const READING: (Duration, Duration) = (Duration::from_millis(1200), Duration::from_millis(7));
const WIDEST_ASIDE: f32 = 440.0;
/// A minimised window draws no frames, and must not save up every notice for when it does.
const MOST_EXPECTED: usize = 16;

#[derive(Default)]
pub struct Notices {
    pub feed: Feed,
    pub crier: Crier,
    expected: Vec<Notice>,
    /// The feed's last line, and who last spoke. Each has the time until which it is shown.
    latest: Option<(Text, Duration)>,
    line: Option<(Text, Text, Duration)>,
}

impl Notices {
    pub fn expect(&mut self, notice: Notice) {
        self.expected.push(notice);
        self.expected.drain(..self.expected.len().saturating_sub(MOST_EXPECTED));
    }

    /// Tells all that has come since the last frame.
    pub fn tell_all(&mut self, outlook: Outlook, spectacle: &mut Spectacle, stage: &mut Stage<Request>) {
        for notice in std::mem::take(&mut self.expected) {
            celebrate(&notice, outlook, spectacle, stage);
            self.tell(&notice, outlook, stage);
        }
    }

    fn tell(&mut self, notice: &Notice, outlook: Outlook, stage: &Stage<Request>) {
        let now = stage.now();

        if let Some(text) = headline_of(notice) {
            self.crier.cry(Headline::new(text, BRIGHT_GOLD), now + NEWS_FOR);
        }
        for (text, sign) in lines_of(notice, stage) {
            self.note(text, sign, now);
        }
        if let Some((speaker, words)) = speech_of(notice, outlook, stage) {
            self.line = Some((speaker, words, now + LINE_FOR));
        }
    }

    pub fn note(&mut self, text: Text, sign: Sign, now: Duration) {
        self.latest = Some((text.clone(), now + NEWS_FOR));
        self.feed.tell(text, sign, now);
    }

    pub fn name_zone(&mut self, zone: FieldId, now: Duration) {
        self.line = None;
        self.crier
            .cry(Headline { text: wording::zone(zone), size: 34.0, colour: palette::PAPER }, now + NEWS_FOR);
    }

    pub fn complain(
        &mut self,
        key: &'static str,
        lexicon: &Lexicon,
        spectacle: &mut Spectacle,
        stage: &mut Stage<Request>,
    ) {
        let reading = READING.0 + READING.1.mul_f32(lexicon.width(&Text::new(key), Aside::SIZE));

        self.crier.complain(key, stage.now() + reading);
        spectacle.announce(Call::Refused, stage);
    }

    pub fn latest(&self, now: Duration) -> Option<Text> {
        self.latest.clone().filter(|(_, until)| now < *until).map(|(text, _)| text)
    }

    pub fn draw_line(&self, outlook: Outlook, desk: &mut Desk) {
        let Some((speaker, text, _)) = self.line.clone().filter(|(.., until)| outlook.present.now < *until)
        else {
            return;
        };
        let width = company::width(desk);
        let height = desk.lexicon.height(&text, 14.0, width - 24.0);

        let mut sheet = Sheet::clear((width, height + 32.0));
        sheet.slab(Vec2::ZERO, sheet.size, palette::LACQUER);
        sheet.slab(Vec2::splat(2.0), sheet.size - 4.0, palette::PAPER);
        sheet.write(left(speaker, (12.0, 14.0), 12.0).coloured(palette::LACQUER));
        sheet.write(
            left(text, (12.0, 24.0 + height / 2.0), 14.0).coloured(palette::INK).wrapped(width - 24.0),
        );
        desk.put([sheet.into()]);
    }
}

/// On a ground that is just large enough.
pub fn fitted(text: Text, lexicon: &Lexicon) -> Aside {
    let width = lexicon.width(&text, Aside::SIZE) + 32.0;
    Aside {
        text,
        ground: if width > WIDEST_ASIDE { Vec2::new(WIDEST_ASIDE, 40.0) } else { Vec2::new(width, 24.0) },
    }
}

fn about(key: &str, quest: &QuestKey) -> Text {
    Text::new(key).with("quest", wording::quest(quest))
}

/// Who speaks, and what they say.
fn speech_of(notice: &Notice, outlook: Outlook, stage: &Stage<Request>) -> Option<(Text, Text)> {
    match notice {
        Notice::Line(speaker, key) => {
            Some((outlook.dossier.names.of(*speaker, outlook.present), Text::new(&format!("line-{key}"))))
        }
        Notice::Learnt(skill) => {
            let words =
                Controls::naming_keys("hermit-teaches", stage).with("skill", names::skill(&skill.name));
            Some((Text::new("sight-hermit"), words))
        }
        _ => None,
    }
}

fn headline_of(notice: &Notice) -> Option<Text> {
    Some(match notice {
        Notice::Level(level) => Text::new("notice-level").with("level", *level),
        Notice::Learnt(skill) => Text::new("notice-learnt").with("skill", names::skill(&skill.name)),
        Notice::QuestDone(quest) => about("notice-quest-done", quest),
        Notice::QuestFailed(_) => Text::new("notice-quest-failed"),
        Notice::Encounter(Prize::Beast(foe)) => Text::new("notice-beast").with("beast", names::foe(foe)),
        Notice::Encounter(Prize::Hermit) => Text::new("notice-hermit"),
        Notice::Encounter(_) => Text::new("notice-treasure"),
        _ => return None,
    })
}

fn lines_of(notice: &Notice, stage: &Stage<Request>) -> Vec<(Text, Sign)> {
    let of_item = |key: &str, item: &ItemKey| {
        (Text::new(key).with("item", wording::item(item)), Sign::Icon(items::picture(item)))
    };
    let on_page = |text: Text, page: &str| (text, Sign::Icon(icons::page(page)));

    match notice {
        Notice::Got(item, count) => {
            let (text, sign) =
                of_item(if item.wear.is_some() { "notice-got-gear" } else { "notice-got" }, item);
            vec![(text.with("count", *count).with("bag", stage.key_of("bag")), sign)]
        }
        Notice::Silver(silver) => {
            vec![on_page(Text::new("notice-silver").with("silver", *silver), "bag")]
        }
        Notice::Experience(gain) => {
            vec![on_page(Text::new("notice-experience").with("gain", *gain), "character")]
        }
        Notice::Wore(item) => vec![of_item("notice-wore", item)],
        Notice::Ate(item) => vec![of_item("notice-ate", item)],
        Notice::Crafted(item) => vec![of_item("notice-crafted", item)],
        Notice::QuestTaken(quest) => vec![on_page(about("notice-quest-taken", quest), "journal")],
        Notice::QuestAdvanced(quest) => vec![on_page(about("notice-quest-advanced", quest), "journal")],
        Notice::QuestDone(quest) => {
            let page = (!quest.is_main()).then(|| Controls::naming_keys("notice-page", stage));
            [about("notice-quest-done", quest)]
                .into_iter()
                .chain(page)
                .map(|text| on_page(text, "journal"))
                .collect()
        }
        Notice::Encounter(_) => vec![on_page(Controls::naming_keys("notice-marked", stage), "map")],
        Notice::Traded => vec![on_page(Text::new("notice-traded"), "party")],
        Notice::Stocked => vec![on_page(Text::new("notice-stocked"), "bag")],
        Notice::Sold(ware) => {
            let (text, sign) = of_item("notice-sold", &ware.stack.item);
            vec![(text.with("silver", ware.price), sign)]
        }
        Notice::Level(_) | Notice::Learnt(_) | Notice::QuestFailed(_) | Notice::Line(..) => Vec::new(),
    }
}

/// Plays a notice's sound, with any show at the general's feet.
fn celebrate(notice: &Notice, outlook: Outlook, spectacle: &mut Spectacle, stage: &mut Stage<Request>) {
    let present = outlook.present;
    let occasion = match notice {
        Notice::Silver(_) | Notice::Traded | Notice::Sold(_) => {
            return spectacle.announce(Call::Coins, stage);
        }
        Notice::Wore(_) | Notice::Stocked => return spectacle.announce(Call::Equip, stage),
        Notice::QuestTaken(_) | Notice::QuestAdvanced(_) => {
            return spectacle.announce(Call::QuestTaken, stage);
        }
        Notice::QuestFailed(_) => return spectacle.announce(Call::BannerLost, stage),
        Notice::Line(speaker, _)
            if let Some(boss) = present.find(*speaker).filter(|unit| unit.army.is_none()) =>
        {
            return spectacle.mark(Occasion::BossPhase, present.surface(boss.position), stage);
        }
        Notice::Got(..) if outlook.fixtures.is_by_spent_node(present.focus) => Occasion::Gather,
        Notice::Got(..) => Occasion::Loot,
        Notice::Ate(_) => Occasion::Heal,
        Notice::Level(_) | Notice::Learnt(_) => Occasion::LevelUp,
        Notice::Crafted(item) => match LORE.recipes.get(item).map(|recipe| recipe.craft) {
            Some(Craft::Cook) => Occasion::Cook,
            Some(Craft::Brew) => Occasion::Brew,
            _ => Occasion::Forge,
        },
        Notice::QuestDone(_) => Occasion::QuestDone,
        Notice::Encounter(_) => Occasion::Encounter,
        Notice::Experience(_) | Notice::Line(..) => return,
    };
    spectacle.mark(occasion, present.surface(present.focus), stage);
}
