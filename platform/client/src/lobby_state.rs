//! All that a lobby connection has been told.

use std::collections::{BTreeMap, HashMap};

use yanwu_protocol::{
    AccountId, Career, Channel, ChatEvent, Circle, Contact, Conversation, GameListing, Invitation,
    InvitationId, Leaderboard, Line, LobbyEvent, MatchEvent, PeopleEvent, Place, Presence, Purse, RoomId,
    RoomListing, Search, Standings, TableId, TableListing, TablePage, Tournament, TournamentEvent, Welcome,
    ZoneListing,
};

use crate::Endpoint;

/// For each channel.
const LINES_KEPT: usize = 200;

/// Where a field is an answer, it is the last one that came.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LobbyState {
    /// The server, with the fingerprint to pin for next time.
    pub server: Endpoint,
    /// The account, with the token that signs in again.
    pub me: Welcome,
    /// All that the server offers, each as its newest build.
    pub games: Vec<GameListing>,
    /// How many people are at the tables of each room. A zone counts only its players.
    pub crowds: HashMap<RoomId, u32>,
    /// The one that is being browsed. It stays after browsing stops, and is then out of date.
    pub page: Option<TablePage>,
    /// The tables of that page.
    pub tables: BTreeMap<TableId, TableListing>,
    /// The games most worth watching, the best first.
    pub featured: Option<Vec<TableListing>>,
    /// Where the account sits or watches.
    pub place: Option<Place>,
    /// Whether its table game is waiting for it to act.
    pub is_my_turn: bool,
    /// It may be anyone's. [`LobbyEvent::CareerChanged`] does not clear it.
    pub career: Option<Career>,
    /// One page, of one game.
    pub leaderboard: Option<Leaderboard>,
    /// After [`LobbyEvent::CareerChanged`], it is out of date until it is asked for again.
    pub purse: Option<Purse>,
    /// The account's friends, requests to be friends, and blocks.
    pub circle: Circle,
    /// Where each friend is.
    pub presence: HashMap<AccountId, Presence>,
    /// Oldest first, without those of people who have since been blocked.
    pub chat: HashMap<Channel, Vec<Line>>,
    /// The fifty latest private ones, newest first.
    pub conversations: Vec<Conversation>,
    /// The quick match that the account or its party is waiting for.
    pub search: Option<Search>,
    /// Its leader first.
    pub party: Vec<Contact>,
    /// Those that are open, from this account or to it.
    pub invitations: BTreeMap<InvitationId, Invitation>,
    /// Those under way, then those to come, then those that are over.
    pub tournaments: Option<Vec<Tournament>>,
    /// A page of the tournament that is followed, or last was.
    pub standings: Option<Standings>,
}

impl LobbyState {
    /// As it is just after signing in.
    pub fn new(server: Endpoint, me: Welcome, games: Vec<GameListing>) -> Self {
        Self {
            server,
            me,
            games,
            crowds: HashMap::new(),
            page: None,
            tables: BTreeMap::new(),
            featured: None,
            place: None,
            is_my_turn: false,
            career: None,
            leaderboard: None,
            purse: None,
            circle: Circle::default(),
            presence: HashMap::new(),
            chat: HashMap::new(),
            conversations: Vec::new(),
            search: None,
            party: Vec::new(),
            invitations: BTreeMap::new(),
            tournaments: None,
            standings: None,
        }
    }

    /// Takes in one event. [`Lobby::next`](crate::Lobby::next) does this for its own state.
    pub fn apply(&mut self, event: &LobbyEvent) {
        match event {
            LobbyEvent::Tables(listings) => {
                self.tables.extend(listings.iter().map(|listing| (listing.id, listing.clone())));
            }
            LobbyEvent::Page(page) => {
                self.tables.retain(|id, _| id.room == page.room && page.numbers.contains(&id.number));
                self.page = Some(page.clone());
            }
            LobbyEvent::Featured(listings) => self.featured = Some(listings.clone()),
            LobbyEvent::Crowds(crowds) => self.crowds.extend(crowds.iter().copied()),
            LobbyEvent::Renewed(fingerprint) => self.server.fingerprint = Some(*fingerprint),
            LobbyEvent::Placed(place) => self.place = Some(*place),
            LobbyEvent::Unplaced(_) => (self.place, self.is_my_turn) = (None, false),
            LobbyEvent::Turn(is_my_turn) => self.is_my_turn = *is_my_turn,
            LobbyEvent::Career(career) => self.career = Some(career.clone()),
            LobbyEvent::Leaderboard(leaderboard) => self.leaderboard = Some(leaderboard.clone()),
            LobbyEvent::Purse(purse) => self.purse = Some(purse.clone()),
            LobbyEvent::Renamed(person) => self.me.person = person.clone(),
            LobbyEvent::People(event) => self.apply_people(event),
            LobbyEvent::Chat(event) => self.apply_chat(event),
            LobbyEvent::Match(event) => self.apply_match(event),
            LobbyEvent::Tournament(TournamentEvent::List(list)) => self.tournaments = Some(list.clone()),
            LobbyEvent::Tournament(TournamentEvent::Standings(standings)) => {
                self.standings = Some((**standings).clone());
            }
            LobbyEvent::Withdrawn(id) => self.games.retain(|game| game.manifest.id != *id),
            LobbyEvent::Game(new) => {
                match self.games.iter_mut().find(|old| old.manifest.id == new.manifest.id) {
                    Some(old) => *old = (**new).clone(),
                    None => self.games.push((**new).clone()),
                }
            }
            _ => {}
        }
    }

    /// The game whose manifest has this id.
    pub fn game(&self, id: &str) -> Option<&GameListing> {
        self.games.iter().find(|game| game.manifest.id == id)
    }

    /// A zone, and the game whose world it is in.
    pub fn zone(&self, id: RoomId) -> Option<(&GameListing, &ZoneListing)> {
        self.games.iter().find_map(|game| Some((game, game.zones.iter().find(|zone| zone.id == id)?)))
    }

    /// A room, and the game that is played there.
    pub fn room(&self, id: RoomId) -> Option<(&GameListing, &RoomListing)> {
        self.games.iter().find_map(|game| Some((game, game.rooms.iter().find(|room| room.id == id)?)))
    }

    fn apply_people(&mut self, event: &PeopleEvent) {
        match event {
            PeopleEvent::Circle(circle) => {
                let is_blocked =
                    |line: &Line| circle.blocked.iter().any(|blocked| blocked.account == line.from.account);
                self.chat.values_mut().for_each(|lines| lines.retain(|line| !is_blocked(line)));

                self.presence.retain(|&known, _| circle.friends.iter().any(|friend| friend.account == known));
                self.circle = circle.clone();
            }
            PeopleEvent::Presence(friends) => self.presence.extend(friends.iter().copied()),
            _ => {}
        }
    }

    fn apply_chat(&mut self, event: &ChatEvent) {
        match event {
            ChatEvent::Said(channel, said) => {
                let lines = self.chat.entry(*channel).or_default();
                lines.extend(said.iter().cloned());
                lines.drain(..lines.len().saturating_sub(LINES_KEPT));
            }
            ChatEvent::History(channel, lines) => self.chat.extend([(*channel, lines.clone())]),
            ChatEvent::Conversations(conversations) => self.conversations = conversations.clone(),
            _ => {}
        }
    }

    fn apply_match(&mut self, event: &MatchEvent) {
        match event {
            MatchEvent::Search(search) => self.search = search.clone(),
            MatchEvent::Party(party) => self.party = party.clone(),
            MatchEvent::Invited(invitation) => self.invitations.extend([(invitation.id, invitation.clone())]),
            MatchEvent::Replied(id, _) => self.invitations.retain(|open, _| open != id),
            _ => {}
        }
    }
}
