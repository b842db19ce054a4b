//! Asking whether to download a game, and run it.

use iced::Font;
use iced::widget::{column, text};
use yanwu_sdk::Text;
use yanwu_ui::fonts;
use yanwu_ui::parts::{quiet, warning};

use super::{NARROW, Sheet};
use crate::downloads::Offer;
use crate::screen::pieces::cut;
use crate::screen::{Event, Surroundings, say};

pub(super) fn sheet<'a>(game: &str, offer: &Result<Offer, Text>, around: Surroundings) -> Sheet<'a, Event> {
    let texts = around.texts;
    let body = match offer {
        Ok(Offer { seal, contents, library, .. }) => {
            let size = format!("{:.1}", f64::from(library.bytes) / 1e6);
            let version = fonts::legible(&cut(&contents.version, 32));

            column![
                warning(texts.get("download-warning")),
                quiet(say!(texts, "download-details", id = &contents.id, version = version, size = size)),
                text(seal.publisher.to_string()).font(Font::MONOSPACE),
            ]
        }
        Err(refusal) => column![warning(texts.say(refusal))],
    };

    Sheet {
        title: say!(texts, "download-question", game = around.title(game)),
        body: body.spacing(8).into(),
        width: NARROW,
        confirm: offer
            .as_ref()
            .ok()
            .map(|offer| ("download-yes", Some(Event::Download(Box::new(offer.clone()))))),
    }
}
