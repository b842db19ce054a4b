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
mod spectacle;
mod standards;
mod theatre;
mod things;
mod timeline;
mod watcher;

use std::collections::BTreeMap;

use battle::Battle;
use campaign::Campaign;
use controls::Controls;
use yanwu_sdk::view::{Frame, Input, Stage, View};

use crate::wire::{FieldId, News, Request, Update};

pub struct BattleView {
    controls: Controls,
    /// There is none until the view has learnt what its table is.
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
        Self { controls: Controls::bind(stage), play: None, early: Vec::new() }
    }

    fn preview(&mut self, options: &BTreeMap<String, String>, stage: &mut Stage<Request>) {
        // A zone speaks at once, and the gate may be only a stop on the way to another.
        if options.contains_key("zone") {
            return;
        }

        let is_grand = options.get("field").is_some_and(|field| field == "grand");
        self.open_battle(if is_grand { FieldId::Grand } else { FieldId::Battle }, stage);
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match &update {
            Update::Snapshot(snapshot) => self.open_battle(snapshot.standing.field, stage),
            Update::Campaign(News::Roll(_)) => self.open_campaign(Campaign::home(), stage),
            Update::Campaign(News::Entered(zone)) => self.open_campaign(*zone, stage),
            _ => {}
        }

        match &mut self.play {
            Some(Play::Campaign(campaign)) => campaign.receive(update, stage),
            Some(Play::Battle(battle)) if battle.has_begun() || matches!(update, Update::Snapshot(_)) => {
                self.early.drain(..).chain([update]).for_each(|update| battle.receive(update, stage.now()));
            }
            _ if matches!(update, Update::Campaign(_)) => {}
            _ => self.early.push(update),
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
            None => Frame::default(),
        }
    }
}

impl BattleView {
    /// The operator's settings can overrule what a preview said.
    fn open_battle(&mut self, field: FieldId, stage: &mut Stage<Request>) {
        if self.play.take_if(|play| matches!(play, Play::Battle(battle) if battle.field() != field)).is_some()
        {
            stage.clear();
        }
        self.play.get_or_insert_with(|| Play::Battle(Box::new(Battle::new(field, stage))));
    }

    fn open_campaign(&mut self, zone: FieldId, stage: &mut Stage<Request>) {
        if self.play.take_if(|play| matches!(play, Play::Battle(_))).is_some() {
            stage.clear();
        }
        self.play.get_or_insert_with(|| Play::Campaign(Box::new(Campaign::new(zone, stage))));
    }
}
