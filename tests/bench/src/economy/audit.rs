//! What the records hold, and whether it adds up.
//!
//! Pedlars only buy at a merchant's price, craft, and deal with each other. So if a crafted item is worth what went
//! into it, their wealth in all never changes.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, anyhow};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use yanwu_battlefield::campaign::records::{self, Key};
use yanwu_battlefield::hero::{Hero, Serial, Stack, Stall};
use yanwu_battlefield::lore::{ItemKey, LORE};
use yanwu_sdk::live::Record;

#[derive(Clone, Default)]
pub struct Holdings {
    heroes: Vec<Hero>,
    stalls: Vec<Stall>,
}

impl Holdings {
    pub async fn read(database: &Path) -> Result<Self> {
        let mut connection =
            SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(database)).await?;
        let rows = sqlx::query_as("SELECT record_key, record_value FROM records");
        let rows: Vec<(Vec<u8>, Option<Vec<u8>>)> = rows.fetch_all(&mut connection).await?;

        let mut holdings = Self::default();
        for (key, value) in rows {
            let record = Record { key: String::from_utf8(key)?, version: 0, value };

            match Key::parse(&record.key) {
                Some(Key::Roll(_)) => {
                    holdings.heroes.extend(records::roll(&record).map_err(|cause| anyhow!(cause))?.heroes)
                }
                Some(Key::Stall(_)) => {
                    holdings.stalls.push(records::stall(&record).map_err(|cause| anyhow!(cause))?)
                }
                _ => {}
            }
        }
        Ok(holdings)
    }

    /// `shown` are the serials of the equipment that any player has ever been shown.
    pub fn audit(&self, shown: &BTreeSet<Serial>) -> Vec<String> {
        let wares = self.stalls.iter().flat_map(|stall| &stall.wares).map(|ware| &ware.stack);
        let stacks: Vec<&Stack> = self.heroes.iter().flat_map(Hero::stacks).chain(wares).collect();

        let mut serials = BTreeSet::new();
        let copies = stacks.iter().filter(|stack| !serials.insert(stack.serial));
        let mut violations: Vec<_> = copies.map(|stack| format!("{stack:?} exists twice")).collect();
        violations
            .extend(shown.difference(&serials).map(|serial| format!("{serial:?} was shown, and is lost")));

        let silver =
            self.heroes.iter().map(|hero| hero.silver).chain(self.stalls.iter().map(|stall| stall.takings));
        let wealth =
            silver.sum::<u32>() + stacks.iter().map(|stack| worth(&stack.item, stack.count)).sum::<u32>();

        let start = &LORE.tuning.start;
        let each = start.silver + start.items.iter().map(|(item, &count)| worth(item, count)).sum::<u32>();
        let given = each * self.heroes.len() as u32;

        violations.extend(
            (wealth != given).then(|| format!("the generals were given {given} in all, and have {wealth}")),
        );
        violations
    }
}

fn worth(item: &ItemKey, count: u16) -> u32 {
    let made = LORE
        .recipes
        .get(item)
        .map(|recipe| recipe.needs.iter().map(|(need, &count)| worth(need, count)).sum());
    made.unwrap_or(item.price) * u32::from(count)
}

#[cfg(test)]
mod tests {
    use yanwu_battlefield::catalogue::Element;
    use yanwu_battlefield::hero::Name;
    use yanwu_sdk::Random;

    use super::*;

    /// Two generals, one of whom has forged a weapon and put it on his stall. Then the fault is planted.
    fn audit_after(plant: impl FnOnce(&mut Holdings)) -> String {
        let random = &mut Random::seeded(1);
        let [mut smith, other] =
            ["Gan", "Lin"].map(|name| Hero::new(Name::parse(name).unwrap(), Element::Fire, random));
        smith.buy(&"iron-ore".into(), 3, random).unwrap();
        smith.craft(&"harbour-iron".into(), random).unwrap();

        let (weapon, mut stall) = (smith.bag.stacks()[1].lot(), Stall::default());
        stall.stock(&mut smith, weapon, 50, random).unwrap();

        let mut holdings = Holdings { heroes: vec![smith, other], stalls: vec![stall] };
        plant(&mut holdings);
        holdings.audit(&[weapon.serial].into()).join("\n")
    }

    #[test]
    fn each_planted_fault_is_caught() {
        assert_eq!(audit_after(|_| {}), "");

        let copied =
            audit_after(|books| books.heroes[1].bag.add(books.stalls[0].wares[0].stack.clone()).unwrap());
        assert!(copied.contains("exists twice"), "{copied}");
        assert!(audit_after(|books| books.stalls[0].wares[0].stack.serial = Serial(1)).contains("is lost"));
        assert!(audit_after(|books| books.heroes[1].silver -= 1).contains("were given"));
        assert!(audit_after(|books| books.stalls[0].takings += 50).contains("were given"));
    }
}
