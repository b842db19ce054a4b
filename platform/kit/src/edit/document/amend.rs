//! Carries an edit into a TOML file as its author wrote it, so that comments and layout outlast the editor.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// `old` and `new` are what the program would write for the file before and after the edit.
pub fn amend(written: &[u8], old: &str, new: &str) -> Vec<u8> {
    if old == new {
        return written.to_vec();
    }
    let amended = || {
        let text = str::from_utf8(written).ok().filter(|&text| text != old)?;
        let [mut own, old, new] = [text.parse::<DocumentMut>().ok()?, old.parse().ok()?, new.parse().ok()?];
        amend_table(own.as_table_mut(), old.as_table(), new.as_table());

        let amended = own.to_string();
        Some(if text.contains("\r\n") {
            amended.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            amended
        })
    };
    amended().unwrap_or_else(|| new.to_owned()).into_bytes()
}

fn amend_table(own: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        own.remove(key);
    }

    for (name, item) in new.iter() {
        let before = old.get(name);
        if before.is_some_and(|before| gist(before) == gist(item)) {
            continue;
        }
        match own.get_mut(name) {
            Some(written) => amend_item(written, before.unwrap_or(&Item::None), item),
            None => _ = new.key(name).map(|key| own.entry_format(key).or_insert(unplaced(item))),
        }
    }
}

fn amend_item(own: &mut Item, old: &Item, new: &Item) {
    match (own, old, new) {
        (Item::Value(own), Item::Value(old), Item::Value(new)) => amend_value(own, old, new),
        (Item::Value(own), _, Item::Value(new)) => restate(own, new),
        (Item::Table(own), Item::Table(old), Item::Table(new)) => amend_table(own, old, new),
        (Item::ArrayOfTables(own), Item::ArrayOfTables(old), Item::ArrayOfTables(new)) => {
            let list =
                |tables: &toml_edit::ArrayOfTables| Vec::from_iter(tables.iter().cloned().map(Item::Table));
            let tables = amend_list(list(own), &list(old), &list(new));

            *own = tables.into_iter().filter_map(|item| unplaced(&item).into_table().ok()).collect();
        }
        (own, _, new) => *own = unplaced(new),
    }
}

fn amend_value(own: &mut Value, old: &Value, new: &Value) {
    match (own, old, new) {
        (Value::InlineTable(own), Value::InlineTable(old), Value::InlineTable(new))
            if own.len() == old.len()
                && old.iter().map(|(key, _)| key).eq(new.iter().map(|(key, _)| key)) =>
        {
            amend_table(own, old, new);
        }
        (Value::Array(own), Value::Array(old), Value::Array(new))
            if new.iter().all(Value::is_inline_table) =>
        {
            let list = |values: &toml_edit::Array| Vec::from_iter(values.iter().cloned().map(Item::Value));
            let values = amend_list(list(own), &list(old), &list(new));

            own.clear();
            values
                .into_iter()
                .filter_map(|item| item.into_value().ok())
                .for_each(|value| own.push_formatted(value));
        }
        (own, _, new) => restate(own, new),
    }
}

/// Entries that are still there stay as written. In a list of the same length, the others are amended in place.
fn amend_list(own: Vec<Item>, old: &[Item], new: &[Item]) -> Vec<Item> {
    let mut unclaimed: Vec<_> = own.into_iter().zip(old).map(|(own, old)| Some((gist(old), own))).collect();
    let mut claim = |item: &Item| {
        let wanted = gist(item);
        unclaimed.iter_mut().find_map(|entry| entry.take_if(|(own, _)| *own == wanted)).map(|(_, own)| own)
    };
    let kept: Vec<_> = new.iter().map(&mut claim).collect();

    let entries = kept.into_iter().zip(new).enumerate().map(|(index, (kept, item))| {
        kept.unwrap_or_else(|| {
            match unclaimed.get_mut(index).filter(|_| old.len() == new.len()).and_then(Option::take) {
                Some((_, mut own)) => {
                    amend_item(&mut own, &old[index], item);
                    own
                }
                None => item.clone(),
            }
        })
    });
    entries.collect()
}

/// Keeps the comment after it.
fn restate(own: &mut Value, new: &Value) {
    let decor = own.decor().clone();

    *own = new.clone();
    *own.decor_mut() = decor;
}

/// What an item says, wherever it stands.
fn gist(item: &Item) -> String {
    item.clone().into_value().map(|value| value.decorated("", "").to_string()).unwrap_or_default()
}

/// A table remembers its place in the file that it came from. This one follows whatever comes before it.
fn unplaced(item: &Item) -> Item {
    let mut item = item.clone();
    item.as_table_mut().into_iter().for_each(|table: &mut Table| table.set_position(None));
    item
}
