//! Fetches the maps that a view asks for.

use yanwu_client::{MapError, MapFetch, MapStep};
use yanwu_plugins::Fault;
use yanwu_protocol::TableEvent;
use yanwu_sdk::MapId;
use yanwu_sdk::boundary::Cue;

use super::Session;

/// It outlasts a connection and a view, since the next view will want the same map.
pub enum Fetching {
    Nothing,
    UnderWay(MapFetch),
    Failed(MapError),
}

impl Session {
    pub(super) fn fetch_map(&mut self, id: MapId) {
        if !matches!(&self.fetching, Fetching::UnderWay(fetch) if fetch.is_for(&id)) {
            self.fetching = Fetching::UnderWay(MapFetch::new(id, self.map_cache.clone()));
            self.ask_for_map();
        }
    }

    pub(super) fn ask_for_map(&self) {
        if let Fetching::UnderWay(fetch) = &self.fetching {
            self.send(fetch.request());
        }
    }

    pub(super) fn hear_of_map(&mut self, event: &TableEvent) -> Result<(), Fault> {
        let Fetching::UnderWay(fetch) = &mut self.fetching else { return Ok(()) };

        match fetch.hear(event) {
            None => {}
            Some(MapStep::Ask(request)) => self.send(request),
            Some(MapStep::Done(Err(error))) => self.fetching = Fetching::Failed(error),
            Some(MapStep::Done(Ok(parcel))) => {
                self.fetching = Fetching::Nothing;
                self.cue(Cue::Map(parcel))?;
            }
        }
        Ok(())
    }
}
