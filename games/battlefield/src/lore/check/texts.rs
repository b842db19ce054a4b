//! Which messages each language has.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

use super::{Verdict, require};

pub struct Texts(Vec<(String, BTreeSet<String>)>);

impl Texts {
    pub fn read(locales: &[(&str, &str)]) -> Result<Self, String> {
        let read = |&(language, source): &(&str, &str)| {
            let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
                let faults = errors.iter().map(|error| {
                    let text = error.slice.clone().and_then(|slice| source.get(slice)).unwrap_or_default();
                    format!("{error}, in {:?}", text.trim())
                });
                format!("the texts in {language}: {}", Vec::from_iter(faults).join("; "))
            })?;

            let keys = resource.body.into_iter().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            });
            Ok((language.to_owned(), keys.collect()))
        };
        locales.iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub fn has(&self, keys: impl IntoIterator<Item = String>) -> Verdict {
        keys.into_iter().try_for_each(|key| {
            self.0.iter().try_for_each(|(language, known)| {
                require(known.contains(&key), format_args!("there is no text {key} in {language}"))
            })
        })
    }
}
