//! The games that lobbies are offered, wherever they are hosted.

use std::sync::{Arc, PoisonError, RwLock};

use bytes::Bytes;
use yanwu_protocol::{GameListing, RoomId, ServerMessage, frame};

/// Its clones share one list, which the hub keeps.
#[derive(Clone, Default)]
pub struct Listings(Arc<RwLock<Vec<Listed>>>);

struct Listed {
    game: Arc<GameListing>,
    /// Encoded once.
    frame: Bytes,
}

impl Listings {
    /// With no listing, the game is withdrawn.
    pub fn set(&self, id: &str, game: Option<GameListing>) {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let place = all
            .iter()
            .position(|own| own.game.manifest.id == id)
            .map_or(all.len()..all.len(), |own| own..own + 1);

        let listed = |game: GameListing| Listed {
            frame: frame::encode(&ServerMessage::Game(Box::new(game.clone()))),
            game: Arc::new(game),
        };
        all.splice(place, game.map(listed));
    }

    pub fn frames(&self) -> Vec<Bytes> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).iter().map(|own| own.frame.clone()).collect()
    }

    pub fn find(&self, id: &str) -> Option<Arc<GameListing>> {
        self.first(|game| game.manifest.id == id)
    }

    /// The game that has this room or zone.
    pub fn of_room(&self, room: RoomId) -> Option<Arc<GameListing>> {
        self.first(|game| {
            game.rooms.iter().any(|own| own.id == room) || game.zones.iter().any(|own| own.id == room)
        })
    }

    fn first(&self, is_wanted: impl Fn(&GameListing) -> bool) -> Option<Arc<GameListing>> {
        let all = self.0.read().unwrap_or_else(PoisonError::into_inner);
        all.iter().map(|own| &own.game).find(|game| is_wanted(game)).cloned()
    }
}
