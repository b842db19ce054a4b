//! What a player or a spectator sees of a battle, or of the campaign.

mod battle;
mod camera;
mod campaign;
mod controls;
mod crowds;
mod figures;
mod happenings;
mod hud;
mod icons;
mod marks;
mod models;
mod numbers;
mod people;
mod pilot;
mod present;
mod scenery;
mod sourcing;
mod spectacle;
mod standards;
mod theatre;
mod things;
mod timeline;
mod watcher;

use std::collections::BTreeMap;
use std::mem::discriminant;

use battle::Battle;
use campaign::Campaign;
use controls::Controls;
use sourcing::Sourcing;
use yanwu_sdk::view::{Frame, Input, Stage, View};
use yanwu_sdk::{GameOption, Parcel};

use crate::field::Field;
use crate::wire::{FieldId, News, Request, Update};

/// What `yanwu-kit edit` draws maps through.
pub type Editor = yanwu_world::map::Easel<scenery::Art>;

pub struct BattleView {
    controls: Controls,
    sourcing: Sourcing,
    /// There is none until the view has learnt what its table is, and has its map.
    play: Option<Play>,
    /// What came before a battle's first snapshot.
    early: Vec<Update>,
}

enum Play {
    Battle(Box<Battle>),
    Campaign(Box<Campaign>),
}

impl View for BattleView {
    type Request = Request;
    type Update = Update;

    fn new(stage: &mut Stage<Request>) -> Self {
        Self { controls: Controls::bind(stage), sourcing: Sourcing::default(), play: None, early: Vec::new() }
    }

    fn preview(&mut self, options: &BTreeMap<String, String>, stage: &mut Stage<Request>) {
        // A zone speaks at once, and the gate may be only a stop on the way to another.
        if options.contains_key("zone") {
            return;
        }

        let is_grand = options.get("field").is_some_and(|field| field == "grand");
        let map = options.get(GameOption::MAP).filter(|&name| name != GameOption::OWN_MAP);

        let field = self.sourcing.named(map, if is_grand { FieldId::Grand } else { FieldId::Battle }, stage);
        self.open_battle(field, stage);
    }

    fn receive_map(&mut self, map: Parcel, stage: &mut Stage<Request>) {
        if let Some(field) = self.sourcing.receive(map) {
            self.open_battle(Some(field), stage);
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match &update {
            Update::Snapshot(snapshot) => {
                let field = self.sourcing.exactly(snapshot.standing.field, stage);
                self.open_battle(field, stage);
            }
            Update::Campaign(News::Roll(_)) => self.open_campaign(Campaign::home(), stage),
            Update::Campaign(News::Entered(zone)) => self.open_campaign(*zone, stage),
            _ => {}
        }

        match &mut self.play {
            Some(Play::Campaign(campaign)) => campaign.receive(update, stage),
            Some(Play::Battle(battle)) if battle.has_begun() || matches!(update, Update::Snapshot(_)) => {
                self.early.drain(..).chain([update]).for_each(|update| battle.receive(update, stage.now()));
            }
            _ => self.keep_for_later(update),
        }
    }

    fn moved(&mut self, _: &mut Stage<Request>) {
        if let Some(Play::Campaign(campaign)) = &mut self.play {
            campaign.set_out();
        }
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Request>) {
        if let Some(Play::Campaign(campaign)) = &mut self.play
            && campaign.takes(&input, stage)
        {
            return;
        }
        self.controls.take(input);
    }

    fn draw(&mut self, stage: &mut Stage<Request>) -> Frame {
        match &mut self.play {
            Some(Play::Battle(battle)) => battle.draw(&mut self.controls, stage),
            Some(Play::Campaign(campaign)) => campaign.draw(&mut self.controls, stage),
            None => self.sourcing.draw(),
        }
    }
}

impl BattleView {
    /// The operator's settings can overrule what a preview said. There is no field while its map is on the way.
    fn open_battle(&mut self, field: Option<&'static Field>, stage: &mut Stage<Request>) {
        let is_elsewhere = |battle: &Battle| Some(battle.field.venue()) != field.map(Field::venue);

        if self.play.take_if(|play| matches!(play, Play::Battle(battle) if is_elsewhere(battle))).is_some() {
            stage.clear();
        }
        if let Some(field) = field {
            self.play.get_or_insert_with(|| Play::Battle(Box::new(Battle::new(field, stage))));
        }
    }

    /// A download can take long, so only what will still matter after it is kept.
    fn keep_for_later(&mut self, update: Update) {
        match update {
            Update::Snapshot(_) | Update::Deeds { .. } | Update::Campaign(_) => return,
            Update::Commanders(_) => {}
            Update::Scoreboard(_) | Update::OwnRow(_) => {
                self.early.retain(|early| discriminant(early) != discriminant(&update));
            }
        }
        self.early.push(update);
    }

    fn open_campaign(&mut self, zone: FieldId, stage: &mut Stage<Request>) {
        if self.play.take_if(|play| matches!(play, Play::Battle(_))).is_some() {
            stage.clear();
        }
        self.play.get_or_insert_with(|| Play::Campaign(Box::new(Campaign::new(zone, stage))));
    }
}
