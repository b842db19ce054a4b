//! What the lobby remembers: its look, its servers and its last accounts.

mod file;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};
use yanwu_client::{Address, Endpoint};
use yanwu_protocol::{AccountId, Fingerprint, Person, Secret, Survey, Welcome};
use yanwu_ui::Language;
use yanwu_ui::style::Mode;

pub use self::file::SettingsFile;

const VERSION: u32 = 1;
pub const MOST_ACCOUNTS: usize = 10;
pub const MOST_SERVERS: usize = 32;
const MOST_DECLINED: usize = 64;
const SERVER_NAME_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// With none, the system's.
    pub language: Option<Language>,
    pub theme: Mode,
    /// How the switch was left.
    pub keep_signed_in: bool,
    /// The server that was chosen last. With none, this computer.
    pub chosen: Option<Address>,
    /// Servers that the player has removed, which no other server can put back.
    declined: Vec<Address>,
    #[serde(rename = "server")]
    pub servers: Vec<Server>,
    /// The latest first.
    #[serde(rename = "account")]
    pub accounts: Vec<Recent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub address: Address,
    pub name: Option<String>,
    /// The certificate that it showed last time.
    pub fingerprint: Option<Fingerprint>,
    /// Whether it is here only because another server lists it.
    #[serde(default)]
    pub suggested: bool,
}

/// An account that has been used here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    /// With none, this computer.
    pub server: Option<Address>,
    pub id: AccountId,
    pub person: Person,
    /// There is one if the player asked to be kept signed in.
    pub token: Option<Token>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Token(#[serde(with = "hex")] [u8; 32]);

impl Token {
    pub fn secret(&self) -> Secret {
        Secret(self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.secret().fmt(formatter)
    }
}

impl Recent {
    pub fn new(server: Option<Address>, me: &Welcome, is_kept: bool) -> Self {
        Self {
            server,
            id: me.account,
            person: me.person.clone(),
            token: is_kept.then_some(Token(me.token.0)),
        }
    }

    /// A guest has no password, so nothing but its token leads back to it.
    pub fn is_guest(&self) -> bool {
        !matches!(self.person, Person::Named(_))
    }

    fn is(&self, other: &Self) -> bool {
        (&self.server, self.id) == (&other.server, other.id)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Mode::default(),
            keep_signed_in: false,
            chosen: None,
            declined: Vec::new(),
            servers: Vec::new(),
            accounts: Vec::new(),
        }
    }
}

impl Settings {
    pub fn server(&self, address: &Address) -> Option<&Server> {
        self.servers.iter().find(|server| &server.address == address)
    }

    /// An address with its pinned certificate, if it has one.
    pub fn endpoint(&self, address: &Address) -> Endpoint {
        Endpoint {
            address: address.clone(),
            fingerprint: self.server(address).and_then(|known| known.fingerprint),
        }
    }

    /// Lists a server as the player's own choice. A pinned certificate changes only for another. A full list
    /// gives up a suggestion for it; with none to give up, nothing is returned.
    pub fn adopt(&mut self, Endpoint { address, fingerprint }: Endpoint) -> Option<&mut Server> {
        if self.server(&address).is_none() {
            if self.servers.len() >= MOST_SERVERS {
                self.servers.remove(self.servers.iter().rposition(|server| server.suggested)?);
            }
            self.servers.push(Server { address: address.clone(), name: None, fingerprint, suggested: false });
        }
        self.declined.retain(|declined| *declined != address);

        let server = self.servers.iter_mut().find(|server| server.address == address)?;
        (server.fingerprint, server.suggested) = (fingerprint.or(server.fingerprint), false);
        Some(server)
    }

    /// Its accounts go with it, since their tokens must not be shown to a certificate that is no longer pinned.
    pub fn forget_server(&mut self, address: &Address) {
        self.servers.retain(|server| &server.address != address);
        self.accounts.retain(|account| account.server.as_ref() != Some(address));
        self.chosen.take_if(|chosen| chosen == address);

        self.declined.insert(0, address.clone());
        self.declined.truncate(MOST_DECLINED);
    }

    /// Takes in what a server says of itself. Only one that the player chose may suggest others.
    pub fn learn(&mut self, address: &Address, survey: &Survey) {
        let Some(server) = self.servers.iter_mut().find(|server| &server.address == address) else { return };
        server.name = survey.name.as_deref().and_then(server_name).or(server.name.take());
        if server.suggested {
            return;
        }

        for address in survey.others.iter().take(MOST_SERVERS).filter_map(|other| other.parse().ok()) {
            let is_new = self.server(&address).is_none() && !self.declined.contains(&address);

            if is_new && self.servers.len() < MOST_SERVERS {
                self.servers.push(Server { address, name: None, fingerprint: None, suggested: true });
            }
        }
    }

    /// Puts an account first. One too many pushes out the oldest, but spares a guest while it can.
    pub fn remember(&mut self, account: Recent) {
        self.forget_account(&account);
        if account.is_guest() && account.token.is_none() {
            return;
        }

        if self.accounts.len() >= MOST_ACCOUNTS {
            let named = self.accounts.iter().rposition(|known| !known.is_guest());
            self.accounts.remove(named.unwrap_or(self.accounts.len() - 1));
        }
        self.accounts.insert(0, account);
    }

    pub fn forget_account(&mut self, account: &Recent) {
        self.accounts.retain(|known| !known.is(account));
    }

    pub fn keeps(&self, token: &Secret) -> bool {
        self.accounts.iter().any(|account| account.token == Some(Token(token.0)))
    }

    /// A named account stays listed, to be signed in to by its password.
    pub fn forget_token(&mut self, token: &Secret) {
        self.accounts.retain_mut(|account| {
            account.token.take_if(|kept| kept.0 == token.0).is_none() || !account.is_guest()
        });
    }
}

/// What a stranger calls a server, made fit to show.
pub fn server_name(given: &str) -> Option<String> {
    yanwu_protocol::clean_chat(&given.chars().take(SERVER_NAME_LENGTH).collect::<String>()).ok()
}
