//! News that names what this build's lore lacks is refused as it is decoded, so that a view can trust every key.

use serde::{Deserialize, Deserializer, de};

use super::{FieldId, News, Notice, Prize, Tag};
use crate::hero::{Hero, Stack};
use crate::lore::{FoeKey, ItemKey, LORE, QuestKey};

type Checked = Result<(), String>;

pub(super) fn known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<News, D::Error> {
    let decoded = News::deserialize(deserializer)?;
    news(&decoded).map(|()| decoded).map_err(de::Error::custom)
}

fn news(news: &News) -> Checked {
    match news {
        News::Roll(heroes) => heroes.iter().try_for_each(Hero::check),
        News::Hero(hero) => hero.check(),
        News::Entered(entered) => zone(*entered),
        News::Tags(tags) => tags.iter().try_for_each(|(_, tag)| match tag {
            Tag::Foe(key) => foe(key),
            Tag::General { .. } => Ok(()),
        }),
        News::Notice(given) => notice(given),
        News::Finds(finds) => finds.iter().try_for_each(|find| prize(&find.prize)),
        News::Scene(Some(scene)) => quest(&scene.quest),
        News::Trade(Some(trade)) => trade.mine.stacks.iter().chain(&trade.theirs.stacks).try_for_each(stack),
        News::Party(party) => party.iter().try_for_each(|companion| zone(companion.spot.zone)),
        News::Listings { listings, .. } => listings.iter().try_for_each(|listing| stack(&listing.ware.stack)),
        News::Stall(stall) => stall.check(),
        _ => Ok(()),
    }
}

fn notice(notice: &Notice) -> Checked {
    match notice {
        Notice::Got(key, _) | Notice::Wore(key) | Notice::Ate(key) | Notice::Crafted(key) => item(key),
        Notice::QuestTaken(key)
        | Notice::QuestAdvanced(key)
        | Notice::QuestDone(key)
        | Notice::QuestFailed(key) => quest(key),
        Notice::Encounter(found) => prize(found),
        Notice::Sold(ware) => stack(&ware.stack),
        _ => Ok(()),
    }
}

fn prize(prize: &Prize) -> Checked {
    match prize {
        Prize::Loot(key) => item(key),
        Prize::Beast(key) => foe(key),
        Prize::Chest | Prize::Hermit => Ok(()),
    }
}

fn stack(stack: &Stack) -> Checked {
    item(&stack.item)
}

fn item(key: &ItemKey) -> Checked {
    key.find().map(drop).ok_or_else(|| format!("there is no item {key}"))
}

fn quest(key: &QuestKey) -> Checked {
    key.find().map(drop).ok_or_else(|| format!("there is no quest {key}"))
}

fn foe(key: &FoeKey) -> Checked {
    key.find().map(drop).ok_or_else(|| format!("there is no foe {key}"))
}

fn zone(id: FieldId) -> Checked {
    LORE.zones.get(&id).map(drop).ok_or_else(|| format!("there is no zone {}", id.name()))
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::codec;

    use super::*;
    use crate::wire::{UnitId, Update};

    #[test]
    fn news_of_what_the_lore_lacks_is_refused_by_name() {
        let decode = |news| codec::decode::<Update>(&codec::encode(&Update::Campaign(news)));
        assert!(decode(News::Notice(Notice::Got("iron-ore".into(), 1))).is_ok());

        for (news, cause) in [
            (News::Notice(Notice::Got("moon-ore".into(), 1)), "no item moon-ore"),
            (News::Notice(Notice::QuestDone("the-moon".into())), "no quest the-moon"),
            (News::Tags(vec![(UnitId(1), Tag::Foe("moon-hare".into()))]), "no foe moon-hare"),
            (News::Entered(FieldId::Grand), "no zone"),
        ] {
            let error = decode(news).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
