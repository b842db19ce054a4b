//! Getting one of a server's maps: from the cache, or else part by part.

use yanwu_protocol::{BadMap, MapListing, TableEvent, TableRequest};
use yanwu_sdk::{MapId, Parcel};

use crate::MapCache;

/// One map on its way. It has no connection of its own, and so outlasts a drop: send its [request](Self::request)
/// at first and after each attaching, and let it [hear](Self::hear) what the table says.
#[derive(Debug)]
pub struct MapFetch {
    id: MapId,
    cache: MapCache,
    /// There is one once the server has answered, and the cache has not.
    listing: Option<MapListing>,
    packed: Vec<u8>,
}

/// What follows from an answer.
#[derive(Debug, PartialEq)]
pub enum MapStep {
    /// Send this.
    Ask(TableRequest),
    /// The fetch is over.
    Done(Result<Parcel, MapError>),
}

/// Why a map did not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    /// Its operator may have taken it away.
    #[error("the server has no such map")]
    NotServed,
    /// What the server sent cannot be used.
    #[error(transparent)]
    Bad(#[from] BadMap),
}

impl MapFetch {
    /// Nothing has been asked yet.
    pub fn new(id: MapId, cache: MapCache) -> Self {
        Self { id, cache, listing: None, packed: Vec::new() }
    }

    /// Whether it is known to be getting this map, by either of its ids.
    pub fn is_for(&self, id: &MapId) -> bool {
        self.id == *id
            || self.listing.as_ref().is_some_and(|listing| id.matches(&listing.name, listing.version()))
    }

    /// The map that is being downloaded, and how many of its bytes have come.
    pub fn progress(&self) -> Option<(&MapListing, u32)> {
        Some((self.listing.as_ref()?, self.packed.len() as u32))
    }

    /// What it waits to have answered. It is safe to send again.
    pub fn request(&self) -> TableRequest {
        match self.progress() {
            Some((listing, offset)) => TableRequest::FetchMap { sha256: listing.sha256, offset },
            None => TableRequest::FindMap(self.id.clone()),
        }
    }

    /// Ignores all but the answer to its request. It reads and writes the cache, and so blocks.
    pub fn hear(&mut self, event: &TableEvent) -> Option<MapStep> {
        let outcome = match (event, self.request()) {
            (TableEvent::Map(id, listing), TableRequest::FindMap(asked)) if *id == asked => {
                self.take_listing(listing.as_ref())
            }
            (&TableEvent::MapPart { sha256, offset, ref bytes }, asked)
                if asked == (TableRequest::FetchMap { sha256, offset }) =>
            {
                self.take_part(bytes)
            }
            _ => return None,
        };
        Some(outcome.transpose().map_or_else(|| MapStep::Ask(self.request()), MapStep::Done))
    }

    fn take_listing(&mut self, listing: Option<&MapListing>) -> Result<Option<Parcel>, MapError> {
        let listing = listing.ok_or(MapError::NotServed)?;
        if !self.id.matches(&listing.name, listing.version())
            || listing.size as usize > MapListing::MOST_BYTES
        {
            return Err(BadMap::Damaged.into());
        }

        let cached = self.cache.read(listing);
        self.listing = cached.is_none().then(|| listing.clone());
        Ok(cached)
    }

    fn take_part(&mut self, bytes: &[u8]) -> Result<Option<Parcel>, MapError> {
        let listing = self.listing.as_ref().filter(|_| !bytes.is_empty()).ok_or(MapError::NotServed)?;

        self.packed.extend(bytes);
        if self.packed.len() < listing.size as usize {
            return Ok(None);
        }

        let parcel = listing.unpack(&self.packed)?;
        if let Err(error) = self.cache.keep(listing, &self.packed) {
            tracing::warn!(%error, "a map cannot be cached, and may have to be fetched again");
        }
        Ok(Some(parcel))
    }
}
