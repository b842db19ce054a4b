//! The operator's maps, and how a message names the field of a battle.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use yanwu_sdk::{MapVersion, Parcel};
use yanwu_world::map::Map;

use super::{Field, FieldId, fitness};

/// A field is kept for as long as the library is loaded. This is more than a server can offer.
const MOST_KEPT: usize = 256;

/// Each map, for five a side and for a grand battle. A bot has only a snapshot, and finds its field here.
static SERVED: Mutex<BTreeMap<MapVersion, &[Field; 2]>> = Mutex::new(BTreeMap::new());

/// Where a battle is fought. The first two are encoded as the [`FieldId`]s of the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Battle,
    Grand,
    Served { version: MapVersion, is_grand: bool },
}

impl Venue {
    /// `kind` is that of the battle. With no version, it is on the game's own map.
    pub fn new(kind: FieldId, version: Option<MapVersion>) -> Self {
        match (version, kind == FieldId::Grand) {
            (Some(version), is_grand) => Self::Served { version, is_grand },
            (None, true) => Self::Grand,
            (None, false) => Self::Battle,
        }
    }

    /// An operator's map has none until it has been [admitted](admit).
    pub fn field(self) -> Option<&'static Field> {
        match self {
            Self::Battle => Some(FieldId::Battle.get()),
            Self::Grand => Some(FieldId::Grand.get()),
            Self::Served { version, is_grand } => Some(&find(version)?[usize::from(is_grand)]),
        }
    }
}

/// Checks all of a map but its Lua, which a view must never run, and keeps it for [`Venue::field`].
pub fn admit(Parcel { version, files, .. }: Parcel) -> Result<(), String> {
    if find(version).is_some() {
        return Ok(());
    }

    let map = Map::open(files).map_err(|fault| fault.to_string())?;
    if let Some((_, excess)) = fitness::excesses(map.outline()).into_iter().next() {
        return Err(format!("map.toml: {excess}"));
    }
    map.check().map_err(|fault| fault.to_string())?;

    let field = |id| Field { version: Some(version), ..Field::of_kind(id, map.clone()) };
    let fields = Box::new([FieldId::Battle, FieldId::Grand].map(field));

    let mut served = SERVED.lock().unwrap_or_else(PoisonError::into_inner);
    if served.len() >= MOST_KEPT {
        return Err(format!("{MOST_KEPT} other maps are already open"));
    }
    served.entry(version).or_insert_with(|| Box::leak(fields));
    Ok(())
}

fn find(version: MapVersion) -> Option<&'static [Field; 2]> {
    SERVED.lock().unwrap_or_else(PoisonError::into_inner).get(&version).copied()
}
