//! Listing tables, closing one, and founding a tournament.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{Plan, Refusal, TableListing};
use yanwu_rooms::{Decree, Rooms};

use super::{Operator, OperatorError, Result, name_of, page_of};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TableQuery {
    pub game: Option<String>,
    pub page: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableInUse {
    /// Its game, its room or zone, and its number: `gomoku/main/7`.
    pub table: String,
    pub game: String,
    pub zone: bool,
    pub playing: bool,
    pub seated: usize,
    pub spectators: u16,
    pub stake: i64,
    /// A large table lists none.
    pub players: Vec<String>,
}

impl Operator {
    /// By game, room and number.
    pub async fn tables(&self, TableQuery { game, page }: TableQuery) -> Vec<TableInUse> {
        let list = move |rooms: &mut Rooms| {
            let is_wanted = |&(id, _): &(&str, _)| game.as_ref().is_none_or(|game| game == id);
            let mut tables: Vec<_> = rooms.tables_in_use().filter(is_wanted).collect();

            tables.sort_by_key(|&(game, table)| (game, table.id));
            page_of(tables, page).map(|(game, table)| describe(rooms, game, table)).collect()
        };
        self.shared.hub.ask(list).await
    }

    pub(super) async fn close_table(&self, name: String) -> Result<String> {
        let sought = name.clone();
        let find = move |rooms: &mut Rooms| {
            let found = rooms.tables_in_use().find(|(game, table)| label(rooms, game, table) == sought);
            found.map(|(_, table)| (table.id, table.options.zone().is_some()))
        };
        let unknown =
            || format!("nobody is at a table {name:?}; name one as it is listed, like gomoku/main/7");
        let (table, is_zone) =
            self.shared.hub.ask(find).await.ok_or_else(|| OperatorError::NotFound(unknown()))?;

        self.decree(Decree::CloseTable(table)).await;
        Ok(if is_zone { format!("{name} is saving, and will reopen") } else { format!("closed {name}") })
    }

    pub(super) async fn found_tournament(&self, plan: Plan) -> Result<String> {
        let game = plan.game.clone();
        let drafted = self.shared.hub.ask(move |rooms| rooms.draft_charter(plan)).await;

        let charter = drafted.map_err(|refusal| match refusal {
            Refusal::NotFound => OperatorError::NotFound(format!("no game {game:?} is being offered")),
            Refusal::BadOptions => OperatorError::Invalid(
                "a tournament needs a table game for two, a clock, and options that the game offers; \
                 it starts within a week, and lasts from 10 seconds to 12 hours"
                    .to_owned(),
            ),
            Refusal::TooMany => {
                OperatorError::Invalid("too many tournaments are under way or to come".to_owned())
            }
            refusal => refusal.into(),
        })?;

        let message = format!("founded the {game} tournament {}", charter.name);
        self.decree(Decree::FoundTournament(Box::new(charter))).await;
        Ok(message)
    }
}

/// The last two parts are as in the log.
pub(super) fn label(rooms: &Rooms, game: &str, table: &TableListing) -> String {
    format!("{game}/{}/{}", rooms.name_of(game, table.id.room).unwrap_or("main"), table.id.number)
}

fn describe(rooms: &Rooms, game: &str, table: &TableListing) -> TableInUse {
    TableInUse {
        table: label(rooms, game, table),
        game: game.to_owned(),
        zone: table.options.zone().is_some(),
        playing: table.playing,
        seated: table.seated(),
        spectators: table.spectators,
        stake: table.options.stake.0,
        players: table.sitters().map(|sitter| name_of(&sitter.person)).collect(),
    }
}
