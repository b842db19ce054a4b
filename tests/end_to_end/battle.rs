//! The battlefield, through its library and real sockets.

use serde_json::json;
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::wire::{Army, Own, Phase, Request, Snapshot, Update};
use yanwu_protocol::{Coins, Standing, TableEvent, TableOptions, TableRequest};
use yanwu_sdk::codec;
use yanwu_sdk::live::Strength;
use yanwu_services::{PluginEntry, Source};

use crate::harness::*;

impl Seated {
    /// Skips to the first of a battle's updates that has what is wanted.
    pub async fn battle_update<T>(&mut self, find: impl Fn(Update) -> Option<T>) -> T {
        soon(async {
            loop {
                if let TableEvent::Update(update) = self.table.next().await.unwrap()
                    && let Some(found) = find(codec::decode(&update).unwrap())
                {
                    return found;
                }
            }
        })
        .await
    }

    pub async fn snapshot(&mut self, holds: impl Fn(&Snapshot) -> bool) -> Snapshot {
        self.battle_update(|update| {
            if let Update::Snapshot(snapshot) = update { Some(*snapshot).filter(&holds) } else { None }
        })
        .await
    }

    pub fn choose(&self, element: Element) {
        self.table.send(TableRequest::Game(codec::encode(&Request::Choose { element, is_final: true })));
    }
}

fn own(snapshot: &Snapshot) -> Own {
    snapshot.own.unwrap().1
}

pub fn choosing(choices: &[(&str, &str)]) -> TableOptions {
    TableOptions {
        choices: choices.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
        ..TableOptions::default()
    }
}

#[tokio::test]
async fn a_latecomer_takes_a_bots_place_the_server_decides_how_far_he_walks_and_he_returns_after_a_drop() {
    let server = Server::start().await;
    let [mut first] = Seated::playing(&server.endpoint, table("battlefield", 1)).await;
    first.choose(Element::Wood);
    first.snapshot(|snapshot| snapshot.standing.phase == Phase::Fighting).await;

    let mut late = Seated::guest(&server.endpoint, sit(table("battlefield", 1), 1)).await;
    let before = own(&late.snapshot(|_| true).await);
    late.table.send(TableRequest::Game(vec![255; 40]));

    let step = json!({ "heading": [0.0, 1000.0], "intent": null });
    late.ask(json!({ "Steps": { "newest": 3, "seen": 0.0, "stamp": null, "run": [step, step, step] } }));
    let after = own(&late.snapshot(|snapshot| snapshot.own.unwrap().0.taken() == 3).await);
    let walked = after.body.position.y - before.body.position.y;
    assert!(before.army == Army::Qing && (walked - 3.0 * before.body.speed / 20.0).abs() < 0.001, "{walked}");

    let is_there = |snapshot: &Snapshot| {
        snapshot
            .open()
            .iter()
            .any(|unit| unit.id == after.id && unit.position.distance(after.body.position) < 0.01)
    };
    let seen = first.snapshot(is_there).await;
    assert_eq!(seen.open().iter().filter(|unit| unit.is_general()).count(), 10);

    late.reattach().await;
    assert_eq!(own(&late.snapshot(|_| true).await).id, after.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_battle_between_two_accounts_with_no_bots_is_rated_and_rewarded_and_can_be_fought_again() {
    let settings = json!({ "points": 2 }).as_object().unwrap().clone();
    let entry = PluginEntry {
        source: Source::Bundled("battlefield".into()),
        settings,
        ..PluginEntry::all_bundled().remove(0)
    };
    let server = Server::with(|config| config.plugins = vec![entry]).await;
    let [mut zheng, mut qing] =
        Seated::rivals(&server.endpoint, table("battlefield", 1), choosing(&[("bots", "none")])).await;

    qing.choose(Element::Earth);
    let (me, idler) = (zheng.table.state().me, qing.table.state().me);
    let fight = async {
        loop {
            match soon(zheng.table.next()).await {
                Ok(TableEvent::Update(update)) => {
                    let request = plugin("battlefield").think(me, &update, 1, Strength::Hard).unwrap();
                    request.into_iter().for_each(|request| zheng.table.send(TableRequest::Game(request)));
                }
                Ok(TableEvent::Finished(summary)) => return summary,
                _ => {}
            }
        }
    };
    let idle = async { while !matches!(soon(qing.table.next()).await, Ok(TableEvent::Finished(_))) {} };
    let (summary, ()) = tokio::join!(fight, idle);

    let [won, lost] = [me, idler].map(|member| summary.player(member).unwrap());
    assert_eq!([won.standing, lost.standing], [Standing::Won, Standing::Lost]);
    assert!(won.rating.unwrap().1 > 1500 && lost.rating.unwrap().1 < 1500);
    assert!(
        won.coins > Coins(40)
            && lost.coins == Coins(0)
            && zheng.career().await.coins == Coins(1000 + won.coins.0)
    );

    [&zheng, &qing].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    zheng
        .snapshot(|snapshot| snapshot.standing.phase == Phase::Choosing && snapshot.standing.points == [0, 0])
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spectator_of_a_grand_battle_is_told_of_those_near_where_they_look_and_of_the_crowd_beyond() {
    let server = Server::start().await;
    let [mut player] =
        Seated::rivals(&server.endpoint, table("battlefield", 1), choosing(&[("field", "grand")])).await;
    let camp = own(&player.snapshot(|_| true).await).body.position;

    let mut spectator = Seated::as_window(&server.endpoint, watch(table("battlefield", 1))).await;
    spectator.snapshot(|_| true).await;
    spectator.table.send(TableRequest::Game(codec::encode(&Request::Look(-camp))));

    let has_the_far_army_and_a_crowd = |snapshot: &Snapshot| {
        let sight = snapshot.units.open(snapshot.standing.field.field().unwrap().area).unwrap();
        let crowd: u16 = sight.crowds.iter().flatten().map(|crowd| crowd.count).sum();

        crowd > 800 && snapshot.open().iter().all(|unit| unit.position.distance(-camp) < 30.0)
    };
    spectator.snapshot(has_the_far_army_and_a_crowd).await;
}
