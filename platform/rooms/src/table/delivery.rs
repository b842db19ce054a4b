//! Carries out a game's effects, once they may be seen.

use std::time::Duration;

use yanwu_protocol::{ServerMessage, TableEvent};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Effect, Event};

use super::run::{Audience, Showing};
use super::{Context, Table, connections};
use crate::errands::Errand;
use crate::{Connections, Report};

impl Table {
    /// `at` is when the game had the effect, on its own clock.
    pub(super) fn carry_out(&mut self, effect: Effect<Vec<u8>>, at: Duration, context: &mut Context) {
        let (is_live, is_zone) = (self.is_live(), self.is_zone());
        let Some(run) = self.phase.run() else { return };

        match effect {
            Effect::Send(members, update, delivery) => self.deliver(members, update, delivery, context),
            Effect::Broadcast(update, delivery) => {
                self.deliver(self.occupants.keys().copied().collect(), update, delivery, context);
            }
            Effect::ShowSpectators(update) => {
                run.gallery.queue(Showing::for_everyone(update), context.now);
                self.show_gallery(context.now, context);
            }
            Effect::SetTimer(timer, delay) => run.set_timer(timer, at.saturating_add(delay), context),
            Effect::CancelTimer(timer) => run.cancel_timer(timer, context),
            Effect::SetScore(member, score) => {
                if self.occupants.get(&member).is_some_and(|occupant| occupant.score != Some(score))
                    && let Some(occupant) = self.occupants.get_mut(member)
                {
                    (occupant.score, self.changed) = (Some(score), true);
                }
            }
            // A table game is played again from its journal, so it can depend on nothing else.
            Effect::Claim(_) | Effect::Release(_) | Effect::Commit(_) | Effect::List(..) if is_live => {
                if let Effect::Release(key) = &effect {
                    run.backlog
                        .withdraw(|event| matches!(event, Event::Claimed(record) if record.key == *key));
                }
                run.keeps_records = true;
                context.errands.push_back(Errand::Records(run.id, effect));
            }
            Effect::Transfer(member, passage) if is_live => {
                context.errands.push_back(Errand::Transfer(run.id, member, passage));
            }
            Effect::Publish(post) => context.errands.push_back(Errand::Publish(run.id, post)),
            Effect::Relay(members, line) if is_zone => {
                let hearers = members.iter().filter_map(|member| self.occupants.get(member));
                let willing = hearers.filter(|hearer| {
                    line.account.is_none_or(|from| !hearer.shuns(from.into(), &context.blocks))
                });
                let to: Vec<_> = connections(willing).collect();
                context.tell(to, TableEvent::Relayed(line));
            }
            Effect::WaitFor(players) => self.wait_for(players, context),
            // The chronicle has taken the rest.
            _ => {}
        }
    }

    /// The events before a failure were handled in full, so what they committed still lands.
    pub(super) fn salvage_commits(&mut self, report: Report, context: &mut Context) {
        let effects = report.handled.into_iter().flat_map(|handled| handled.effects);

        for effect in effects.take_while(|effect| !matches!(effect, Effect::Finish(_))) {
            if matches!(effect, Effect::Commit(_)) {
                self.carry_out(effect, Duration::ZERO, context);
            }
        }
    }

    /// Sends the spectators all that is due by `time`.
    pub(super) fn show_gallery(&mut self, time: Duration, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };

        for Showing { audience, update, delivery } in run.gallery.take_due(time, self.id, context) {
            let to: Connections = match audience {
                Audience::Everyone => connections(self.spectators()).collect(),
                Audience::Only(members) => {
                    connections(members.iter().filter_map(|member| self.occupants.get(member))).collect()
                }
            };
            context.deliver(to, ServerMessage::Table(TableEvent::Update(update)), delivery);
        }
    }

    fn deliver(&mut self, members: Vec<Member>, update: Vec<u8>, delivery: Delivery, context: &mut Context) {
        let takes_turns = !self.is_live();
        let Some(run) = self.phase.run() else { return };
        let (mut now, mut later) = (Connections::new(), Vec::new());

        for (member, occupant) in
            members.into_iter().filter_map(|member| Some((member, self.occupants.get(&member)?)))
        {
            // In a table game the computer may take over any seat at any time.
            if occupant.account.is_none() || (takes_turns && occupant.seat().is_some()) {
                run.bots.show(member, &update);
            }
            if occupant.seat().is_none() && run.gallery.is_delayed() {
                later.push(member);
            } else {
                now.extend_from_slice(&occupant.connections);
            }
        }

        if !later.is_empty() {
            let showing = Showing { audience: Audience::Only(later), update: update.clone(), delivery };
            run.gallery.queue(showing, context.now);
            self.show_gallery(context.now, context);
        }
        context.deliver(now, ServerMessage::Table(TableEvent::Update(update)), delivery);
    }
}
