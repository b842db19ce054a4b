//! What the lore's entries are called, and how an item is described.

use yanwu_sdk::Text;

use super::lexicon::Lexicon;
use crate::catalogue::Attributes;
use crate::lore::{Craft, ItemKey, PersonKey, Place, QuestKey};
use crate::view::hud::clock;
use crate::wire::FieldId;

pub fn item(item: &ItemKey) -> Text {
    Text::new(&format!("item-{item}"))
}

pub fn lore_of(item: &ItemKey) -> Text {
    Text::new(&format!("item-{item}-lore"))
}

pub fn counted(key: &ItemKey, count: u16) -> Text {
    if count == 1 { item(key) } else { Text::new("counted").with("item", item(key)).with("count", count) }
}

pub fn person(person: &PersonKey) -> Text {
    Text::new(&format!("person-{person}"))
}

pub fn quest(quest: &QuestKey) -> Text {
    Text::new(&format!("quest-{quest}"))
}

/// `step` is counted from 0.
pub fn step(quest: &QuestKey, step: usize) -> Text {
    Text::new(&format!("quest-{quest}-step-{}", step + 1))
}

pub fn zone_in_short(zone: FieldId) -> Text {
    Text::new(&format!("tab-{}", zone.name()))
}

pub fn zone(zone: FieldId) -> Text {
    Text::new(&format!("zone-{}", zone.name()))
}

pub fn station(craft: Craft) -> Text {
    Text::new(&format!("station-{}", craft.station()))
}

pub fn verb(craft: Craft) -> Text {
    Text::new(&format!("craft-{craft:?}").to_lowercase())
}

pub fn place(place: Place) -> Text {
    Text::new(&format!("place-{place:?}").to_lowercase())
}

pub fn silver(silver: u32) -> Text {
    Text::new("silver").with("silver", silver)
}

pub fn fraction(part: impl Into<u32>, whole: impl Into<u32>) -> Text {
    Text::of(format!("{} / {}", part.into(), whole.into()))
}

/// Each attribute's name and figure, in the order in which they are shown.
pub fn attributes(attributes: Attributes) -> [(Text, u16); 8] {
    let Attributes { health, qi, attack, defence, resistance, agility, luck, fortune } = attributes;
    let figures = [
        ("health", health),
        ("qi", qi),
        ("attack", attack),
        ("defence", defence),
        ("resistance", resistance),
        ("agility", agility),
        ("luck", luck),
        ("fortune", fortune),
    ];
    figures.map(|(name, figure)| (Text::new(&format!("attribute-{name}")), figure))
}

/// Its rarity, and what sort of thing it is.
pub fn kind_of(item: &ItemKey) -> Text {
    let kind = match &item.wear {
        Some(wear) => Text::new("kind-worn").with("place", place(wear.place)).with("level", wear.level),
        None => Text::new(if item.is_edible() { "kind-edible" } else { "kind-material" }),
    };
    kind.with("rarity", Text::new(&format!("rarity-{}", item.rarity.key())))
}

/// What wearing or eating it does.
pub fn effects_of(item: &ItemKey, lexicon: &Lexicon) -> String {
    let gains = |added: Attributes| {
        let gained = attributes(added).into_iter().filter(|&(_, figure)| figure > 0);
        Vec::from_iter(gained.map(|(name, figure)| format!("{}\u{a0}+{figure}", lexicon.say(&name))))
            .join(" · ")
    };

    let worn = item.wear.as_ref().map(|wear| gains(wear.attributes));
    let healing = (item.restores > 0.0).then(|| {
        lexicon.say(&Text::new("effect-restores").with("percent", (item.restores * 100.0).round() as u16))
    });
    let boon = item.boon.as_ref().map(|boon| {
        lexicon.say(
            &Text::new("effect-boon")
                .with("time", clock::face(boon.seconds.into()))
                .with("gains", gains(boon.attributes)),
        )
    });
    Vec::from_iter([worn, healing, boon].into_iter().flatten()).join(" · ")
}

pub fn tip_of(key: &ItemKey, lexicon: &Lexicon) -> Text {
    let [name, kind, lore] = [item(key), kind_of(key), lore_of(key)].map(|text| lexicon.say(&text));
    let lines = [name, kind, effects_of(key, lexicon), lore];

    Text::of(Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n"))
}
