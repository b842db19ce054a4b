//! The names by which data files, records and messages refer to the lore.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Foe, Item, LORE, Person, Quest};

macro_rules! key {
    ($key:ident, $entry:ty, $table:ident) => {
        /// One that a player sent may name nothing, so look it up with `find`. Those in the lore and in a
        /// loaded general have been checked, and can be dereferenced.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $key(pub String);

        impl $key {
            pub fn find(&self) -> Option<&'static $entry> {
                LORE.$table.get(self)
            }
        }

        impl Deref for $key {
            type Target = $entry;

            fn deref(&self) -> &'static $entry {
                self.find().expect("the key has been checked")
            }
        }

        impl From<&str> for $key {
            fn from(name: &str) -> Self {
                Self(name.to_owned())
            }
        }

        impl fmt::Display for $key {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

key!(ItemKey, Item, items);
key!(FoeKey, Foe, foes);
key!(PersonKey, Person, people);
key!(QuestKey, Quest, quests);
