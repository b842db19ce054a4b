//! What a server could send to each bundled game's view, which then draws. A replay's steps are such updates too.
#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use yanwu_battlefield::wire::{News, Update};
use yanwu_fuzz::games::{GAMES, unless_refused};
use yanwu_fuzz::pieces::{self, tagged, untagged};
use yanwu_fuzz::playthrough::Playthrough;
use yanwu_fuzz::table::{SPECTATOR, Table};
use yanwu_fuzz::{corpus, extremes};
use yanwu_plugins::{Plugin, View};
use yanwu_sdk::boundary::Cue;
use yanwu_sdk::{Member, codec};

const ME: Member = Member(1);
const MOST_UPDATES: usize = 12;
/// Making a view's meshes takes far longer than an input does. So a finding may need the inputs before it.
const INPUTS_FOR_A_VIEW: u32 = 5000;

struct Window {
    view: View,
    now: Duration,
    inputs: u32,
}

thread_local! {
    static WINDOWS: RefCell<BTreeMap<usize, Window>> = RefCell::default();
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_bytes(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let Some((game, updates)) = untagged(input).filter(|&(game, _)| game < GAMES.len()) else { return };
    let plugin = &GAMES[game];

    let is_readable = |update: &&[u8]| unless_refused(plugin.update_to_json(update)).is_some();
    let updates = Vec::from_iter(pieces::split(updates).take(MOST_UPDATES).filter(is_readable));
    if updates.is_empty() {
        return;
    }

    WINDOWS.with_borrow_mut(|windows| {
        let kept = windows.remove(&game).filter(|window| window.inputs < INPUTS_FOR_A_VIEW);
        let mut window = kept.unwrap_or_else(|| Window::open(plugin));

        window.show(&updates);
        windows.insert(game, window);
    });
});

impl Window {
    fn open(plugin: &Plugin) -> Self {
        Self { view: plugin.create_view(ME).unwrap(), now: Duration::ZERO, inputs: 0 }
    }

    fn show(&mut self, updates: &[&[u8]]) {
        self.inputs += 1;
        self.cue(Cue::Moved(ME));

        for update in updates {
            self.cue(Cue::Update(update.to_vec()));
            self.cue(Cue::Frame { aspect: 1.6 });
        }
        // A live view shows things a little late.
        self.now += Duration::from_millis(300);
        self.cue(Cue::Frame { aspect: 1.6 });
    }

    fn cue(&mut self, cue: Cue) {
        self.now += Duration::from_millis(25);
        unless_refused(self.view.handle(self.now, &cue));
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = campaign_seeds();

    for (index, game) in GAMES.iter().enumerate() {
        let mut table = Table::usual(game);
        let rounds = if table.is_live() { 900 } else { 12 };
        table.let_bots_play(rounds);

        for inbox in [&table.inboxes[&ME], &table.inboxes[&SPECTATOR]] {
            let runs = inbox.chunks(if table.is_live() { 4 } else { 1 });
            let chosen = runs.clone().step_by(runs.len().div_ceil(12));
            seeds.extend(chosen.map(|run| tagged(index, &pieces::join(run.to_vec()))));
        }
    }
    seeds
}

/// A few of each kind of news, after what a view needs to make sense of it.
fn campaign_seeds() -> Vec<Vec<u8>> {
    let [mut entered, mut hero, mut snapshot]: [Vec<u8>; 3] = Default::default();
    let mut by_kind = BTreeMap::<Vec<u8>, Vec<_>>::new();

    for update in Playthrough::run().updates {
        let bytes = codec::encode(&update);
        match update {
            Update::Campaign(News::Entered(_)) => entered.clone_from(&bytes),
            Update::Campaign(News::Hero(_)) => hero.clone_from(&bytes),
            Update::Campaign(News::Snapshot(_)) => snapshot.clone_from(&bytes),
            _ => {}
        }

        let kind = if matches!(update, Update::Campaign(_)) { &bytes[..2] } else { &bytes[..1] };
        let seed = pieces::join([entered.clone(), hero.clone(), snapshot.clone(), bytes.clone()]);
        by_kind.entry(kind.to_vec()).or_default().push(tagged(GAMES.len() - 1, &seed));
    }

    let few = |all: Vec<_>| Vec::from_iter(all.iter().step_by(all.len().div_ceil(4)).cloned());
    by_kind.into_values().flat_map(few).collect()
}
