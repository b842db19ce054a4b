//! A past game, which opens as a replay.

use iced::widget::{column, row, text};
use iced::{Center, Element, Fill, Right};
use yanwu_protocol::{LobbyRequest, Standing, Summary};
use yanwu_sdk::Member;
use yanwu_ui::parts::quiet;
use yanwu_ui::style::{self, Tone};

use crate::screen::pieces::{line, small, strip, toned};
use crate::screen::{Anchor, Event, Surroundings, times};

/// Of the other players of one game.
const MOST_NAMED: usize = 4;

/// From the side of one member.
pub fn entry<'a>(member: Member, summary: &Summary, around: Surroundings<'a>) -> Element<'a, Event> {
    let (texts, anchor) = (around.texts, Anchor::PastGame(summary.id));
    let player = summary.player(member);
    let standing = player.map_or(Standing::Void, |player| player.standing);
    let tone: Tone = match standing {
        Standing::Won => |tones| tones.good,
        Standing::Lost | Standing::Escaped => |tones| tones.warning,
        Standing::Drew | Standing::Void => |tones| tones.quiet,
    };

    let name = |member| summary.player(member).map(|player| player.person.clone());
    let reason = around.texts_of(&summary.game).say_naming(&summary.reason, name);
    let winnings = player.and_then(|player| texts.winnings(player)).map(|words| toned(words, tone).size(13));

    let can_replay =
        summary.has_replay && around.state.game(&summary.game).is_some_and(|game| around.has(game));
    let replay = can_replay.then(|| Event::Go(anchor.clone(), LobbyRequest::Replay(summary.id)));

    let content = row![
        toned(texts.standing(standing), tone).width(40),
        column![line(text(title(member, summary, around))), quiet(reason)].width(Fill),
        column![quiet(times::moment(summary.ended_at)), winnings].align_x(Right),
        small(texts.get("replay"), style::dark).on_press_maybe(replay),
    ];
    strip(column![content.spacing(12).align_y(Center), around.feedback(anchor)], false).into()
}

/// The game, and who else played.
fn title(member: Member, summary: &Summary, around: Surroundings) -> String {
    let others = summary.players.iter().filter(|player| player.member != member);
    let unnamed = summary.unlisted + others.clone().skip(MOST_NAMED).count() as u32;
    let company = || summary.players.iter().map(|player| (player.member, &player.person));
    let others =
        others.take(MOST_NAMED).map(|other| around.texts.among((other.member, &other.person), company()));
    let others = Vec::from_iter(others);

    let game = around.title(&summary.game);
    if others.is_empty() { game } else { format!("{game} · {}", around.texts.names(&others, unnamed)) }
}
