//! The player's ratings and past games, each of which opens as a replay.

use iced::widget::{Column, Row, column, container, row, scrollable, space, text};
use iced::{Center, Element, Fill};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use yanwu_protocol::{Career, GameId, Rating, Standing, Summary};
use yanwu_sdk::{Member, Text};
use yanwu_ui::parts::{action, heading, quiet};
use yanwu_ui::{Texts, style};

use super::Surroundings;

/// A rating less certain than this is shown with a question mark.
const SETTLED_DEVIATION: i32 = 110;
/// Of the other players of one game.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Page(u32),
    Replay(GameId),
}

pub fn view(around: Surroundings<'_>) -> Element<'_, Message> {
    let texts = around.texts;
    let top = row![
        action(texts.get("back"), style::outlined).on_press(Message::Back),
        heading(texts.get("my-games"))
    ];

    let body = match &around.state.career {
        None => column![quiet(texts.get("loading-games"))],
        Some(career) if career.games.is_empty() => column![text(texts.get("no-past-games"))],
        Some(career) => column![
            Row::from_iter(career.ratings.iter().map(|shown| rating(shown, around)))
                .spacing(8)
                .wrap()
                .vertical_spacing(8),
            Column::from_iter(career.games.iter().map(|(me, summary)| game(*me, summary, around))).spacing(4),
            pages(career, texts),
        ],
    };

    column![
        container(top.spacing(16).align_y(Center)).padding([12, 24]),
        scrollable(container(body.spacing(12).max_width(880)).padding([8, 24]).center_x(Fill)).height(Fill),
    ]
    .into()
}

/// The server may no longer have the game.
fn texts_for<'a>(game: &str, around: Surroundings<'a>) -> &'a Texts {
    around.game_texts.get(game).unwrap_or(around.texts)
}

fn rating<'a>(rating: &Rating, around: Surroundings) -> Element<'a, Message> {
    let doubt = if rating.deviation > SETTLED_DEVIATION { "?" } else { "" };
    let games = Text::new("rated-games").with("count", i64::from(rating.games));

    let words = column![
        text(texts_for(&rating.game, around).get_or("title", &rating.game)).size(14),
        heading(format!("{}{doubt}", rating.rating)),
        quiet(around.texts.say(&games)),
    ];
    container(words).padding([8, 16]).width(160).style(style::card).into()
}

fn game<'a>(me: Member, summary: &Summary, around: Surroundings) -> Element<'a, Message> {
    let (texts, own) = (around.texts, texts_for(&summary.game, around));
    let mine = summary.player(me);
    let standing = mine.map_or(Standing::Void, |mine| mine.standing);
    let ink = match standing {
        Standing::Won => style::PINE,
        Standing::Lost | Standing::Escaped => style::WARNING,
        Standing::Drew | Standing::Void => style::LIGHT_INK,
    };

    let others = summary.players.iter().filter(|player| player.member != me);
    let unnamed = summary.unlisted + others.clone().skip(MOST_NAMED).count() as u32;
    let others: Vec<_> = others.take(MOST_NAMED).map(|player| texts.person(&player.person)).collect();
    let title = own.get_or("title", &summary.game);
    let title =
        if others.is_empty() { title } else { format!("{title} · {}", texts.names(&others, unnamed)) };
    let reason =
        own.say_naming(&summary.reason, |member| summary.player(member).map(|player| player.person.clone()));
    let ended = Timestamp::from_second(summary.ended_at)
        .map(|time| time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string());

    let can_replay = summary.has_replay
        && around.state.game(&summary.game).is_some_and(|game| around.home.copy_of(&game.manifest).is_ok());
    let line = row![
        text(texts.standing(standing)).color(ink).width(56),
        column![text(title), quiet(reason)].width(Fill),
        column![
            quiet(ended.unwrap_or_default()),
            mine.and_then(|mine| texts.winnings(mine)).map(|line| quiet(line).color(ink))
        ]
        .align_x(iced::Right),
        action(texts.get("replay"), style::dark)
            .on_press_maybe(can_replay.then_some(Message::Replay(summary.id))),
    ];
    container(line.spacing(12).align_y(Center)).padding([8, 16]).style(style::card).into()
}

fn pages<'a>(career: &Career, texts: &Texts) -> Element<'a, Message> {
    let turn = |key, page: u32| action(texts.get(key), style::outlined).on_press(Message::Page(page));

    row![
        career.page.checked_sub(1).map(|page| turn("newer-games", page)),
        space::horizontal(),
        career.has_more.then(|| turn("older-games", career.page + 1)),
    ]
    .into()
}
