//! What a new build of its game means to a table.

use std::sync::Arc;

use yanwu_protocol::Departure;
use yanwu_sdk::{Manifest, Member};

use super::{Context, Phase, Table};
use crate::RunId;
use crate::errands::Errand;

impl Table {
    pub fn reload(&mut self, manifest: Arc<Manifest>, outdates_views: bool) {
        self.manifest = manifest;
        self.wind_down();

        if outdates_views {
            self.last_outdated = Member(self.members_so_far);
        }
    }

    /// Has it save and close, if it is a zone that is running.
    pub fn wind_down(&mut self) {
        self.is_retiring |= self.is_zone() && self.run_id().is_some();
    }

    /// Whether it is a zone on an old build, which takes nobody in.
    pub fn is_retiring(&self) -> bool {
        self.is_retiring
    }

    /// Its game, if that is retiring and has handled all that it will be given.
    pub fn wound_down(&self) -> Option<RunId> {
        self.run_id().filter(|_| self.is_retiring && self.is_saved())
    }

    pub fn retire(&mut self, context: &mut Context) {
        if let Some(run) = self.run_id() {
            self.void(Phase::Closing(run), context);
            context.errands.push_back(Errand::Evacuate(self.id));
        }
    }

    /// Whether a member's window may have a view that cannot read the newest build.
    pub fn is_outdated(&self, member: Member) -> bool {
        member <= self.last_outdated && self.identify(member).is_some()
    }

    pub(super) fn remove_outdated(&mut self, context: &mut Context) {
        for member in
            self.occupants.keys().copied().filter(|&member| self.is_outdated(member)).collect::<Vec<_>>()
        {
            self.remove(member, Departure::Outdated, context);
        }
    }
}
