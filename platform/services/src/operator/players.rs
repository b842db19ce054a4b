//! Finding players, and what an operator can do to one.

use std::collections::HashMap;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Coins, Expulsion, Name, PASSWORD_LENGTH, Password, Person, Refusal, Sanction, search_key,
};
use yanwu_rooms::{Decree, Rooms};
use yanwu_store::{AccountFile, Penalty, Sanctions, UnixTime};

use super::{Named, Operator, OperatorError, Outcome, Result, Sentence, line, name_of, page_of, tables};

/// No name has a colon.
const BY_ID: &str = "id:";
const MOST_GRANTED: u64 = 1_000_000_000;
const MOST_SANCTIONED_LISTED: u16 = 10_000;
/// With none that could be misread as another. Sixteen of them make 79 bits.
const PASSWORD_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const MADE_UP_LENGTH: usize = 16;

/// With neither a search nor `sanctioned`, it is for those who are signed in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerQuery {
    /// The start of a name, or `id:` and an account's id.
    pub search: Option<String>,
    pub sanctioned: bool,
    pub page: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: AccountId,
    pub name: String,
    pub guest: bool,
    pub online: bool,
    pub table: Option<String>,
    pub coins: i64,
    pub created_at: i64,
    pub mute: Option<Sanction>,
    pub ban: Option<Sanction>,
}

impl Operator {
    pub async fn players(&self, query: PlayerQuery) -> Result<Vec<Player>> {
        let mut files = Vec::new();
        for account in page_of(self.select(&query).await?, query.page) {
            files.extend(self.shared.store.account_file(account, UnixTime::now()).await?);
        }

        Ok(self.shared.hub.ask(|rooms| describe(rooms, files)).await)
    }

    pub(super) async fn kick(&self, player: &str, reason: &str) -> Result<String> {
        let (Named { id, name }, reason) = (self.find(player).await?.contact.into(), clean_reason(reason)?);

        let is_here =
            move |rooms: &mut Rooms| !rooms.present(vec![id]).is_empty() || rooms.table_of(id).is_some();
        if !self.shared.hub.ask(is_here).await {
            return Err(OperatorError::Invalid(format!("{name} is neither signed in nor at a table")));
        }

        self.decree(Decree::Expel(id, Expulsion::Kicked(reason))).await;
        Ok(format!("kicked {name}"))
    }

    pub(super) async fn impose(&self, penalty: Penalty, sentence: Sentence) -> Result<String> {
        let Sentence { player, reason, seconds } = sentence;
        if seconds == Some(0) {
            return Err(OperatorError::Invalid("a mute or a ban lasts at least a second".to_owned()));
        }
        let Named { id, name } = self.find(&player).await?.contact.into();

        let until = seconds.map(|seconds| UnixTime::now().after(Duration::from_secs(seconds.into())).0);
        let sanction = Sanction { reason: clean_reason(&reason)?, until };
        self.shared.store.impose(id, penalty, &sanction).await?;

        self.decree(match penalty {
            Penalty::Mute => Decree::Mute(id, sanction),
            Penalty::Ban => Decree::Expel(id, Expulsion::Banned(sanction)),
        })
        .await;
        Ok(format!("{} {name}", participle(penalty)))
    }

    pub(super) async fn lift(&self, penalty: Penalty, player: &str) -> Result<String> {
        let Named { id, name } = self.find(player).await?.contact.into();

        if !self.shared.store.lift(id, penalty, UnixTime::now()).await? {
            return Err(OperatorError::Invalid(format!("{name} is not {}", participle(penalty))));
        }
        if penalty == Penalty::Mute {
            self.decree(Decree::Unmute(id)).await;
        }
        Ok(format!("un{} {name}", participle(penalty)))
    }

    pub(super) async fn reset_password(&self, player: &str, chosen: Option<Password>) -> Result<Outcome> {
        let contact = self.find(player).await?.contact;
        let Person::Named(name) = contact.person else {
            return Err(OperatorError::Invalid("a guest has no password".to_owned()));
        };

        let password = chosen.clone().unwrap_or_else(make_up_password);
        let hash = self.shared.entry.hash(password.clone()).await.map_err(|refusal| match refusal {
            Refusal::BadPassword => {
                let (least, most) = PASSWORD_LENGTH.into_inner();
                OperatorError::Invalid(format!("a password must have {least} to {most} characters"))
            }
            refusal => refusal.into(),
        })?;
        self.shared.store.reset_password(contact.account, &hash).await?;

        self.decree(Decree::SignOut(contact.account)).await;
        let message = format!("reset the password of {name}, who is signed out everywhere");
        Ok(Outcome { message, password: chosen.is_none().then_some(password) })
    }

    pub(super) async fn grant(&self, player: &str, coins: i64) -> Result<String> {
        if !(1..=MOST_GRANTED).contains(&coins.unsigned_abs()) {
            let advice = format!("grant 1 to {MOST_GRANTED} coins, or take as many with a negative number");
            return Err(OperatorError::Invalid(advice));
        }
        let Named { id, name } = self.find(player).await?.contact.into();

        let Coins(balance) = self.shared.store.grant(id, Coins(coins), UnixTime::now()).await?;
        self.decree(Decree::Enrich(id)).await;
        Ok(format!("{name} now has {balance} coins"))
    }

    async fn select(&self, query: &PlayerQuery) -> Result<Vec<AccountId>> {
        let (store, search) = (&self.shared.store, query.search.as_deref().unwrap_or_default().trim());

        if let Some(id) = search.strip_prefix(BY_ID) {
            return Ok(id.parse().map(AccountId).into_iter().collect());
        }
        let contacts = if !search.is_empty() {
            // What is too long for a name starts none.
            let Ok(key) = search_key(search) else { return Ok(Vec::new()) };
            store.search_accounts(&key).await?
        } else if query.sanctioned {
            return Ok(store.sanctioned(UnixTime::now(), MOST_SANCTIONED_LISTED).await?);
        } else {
            let mut contacts: Vec<_> = self.shared.hub.ask(|rooms| rooms.signed_in().collect()).await;
            contacts.sort_by_cached_key(|contact| (name_of(&contact.person).to_lowercase(), contact.account));
            contacts
        };
        Ok(contacts.into_iter().map(|contact| contact.account).collect())
    }

    async fn find(&self, player: &str) -> Result<AccountFile> {
        let store = &self.shared.store;

        let account = match (player.strip_prefix(BY_ID), Name::parse(player)) {
            (Some(id), _) => id.parse().ok().map(AccountId),
            (None, Ok(name)) => store.find_account(&name).await?.map(|contact| contact.account),
            (None, Err(_)) => None,
        };
        let file = match account {
            Some(account) => store.account_file(account, UnixTime::now()).await?,
            None => None,
        };

        let advice =
            format!("there is no player {player:?}; give a whole name, or {BY_ID} and an account's id");
        file.ok_or(OperatorError::NotFound(advice))
    }
}

fn describe(rooms: &Rooms, files: Vec<AccountFile>) -> Vec<Player> {
    let online = rooms.present(files.iter().map(|file| file.contact.account).collect());
    let tables: HashMap<_, _> =
        rooms.tables_in_use().map(|(game, table)| (table.id, (game, table))).collect();

    let player = |AccountFile { contact, coins, created_at, sanctions: Sanctions { mute, ban } }| {
        let table = rooms.table_of(contact.account).and_then(|table| tables.get(&table));

        Player {
            id: contact.account,
            name: name_of(&contact.person),
            guest: matches!(contact.person, Person::Guest(_)),
            online: online.contains(&contact.account),
            table: table.map(|(game, table)| tables::label(rooms, game, table)),
            coins: coins.0,
            created_at: created_at.0,
            mute,
            ban,
        }
    };
    files.into_iter().map(player).collect()
}

fn participle(penalty: Penalty) -> &'static str {
    match penalty {
        Penalty::Mute => "muted",
        Penalty::Ban => "banned",
    }
}

fn clean_reason(typed: &str) -> Result<String> {
    if typed.trim().is_empty() { Ok(String::new()) } else { line("a reason", typed) }
}

fn make_up_password() -> Password {
    let letters = (0..MADE_UP_LENGTH).filter_map(|_| PASSWORD_LETTERS.choose(&mut rand::rng()));
    Password(letters.map(|&letter| char::from(letter)).collect())
}
