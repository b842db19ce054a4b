//! What a player or a spectator sees of the battle.

mod camera;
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

use controls::Controls;
use theatre::Theatre;
use yanwu_sdk::view::{Frame, Input, Stage, View};

use crate::wire::{FieldId, Request, Update};

pub struct BattleView {
    controls: Controls,
    /// There is none until the view has learnt which field it is.
    theatre: Option<Theatre>,
    /// What came before the first snapshot.
    early: Vec<Update>,
}

impl View for BattleView {
    type Request = Request;
    type Update = Update;

    fn new(stage: &mut Stage<Request>) -> Self {
        Self { controls: Controls::bind(stage), theatre: None, early: Vec::new() }
    }

    fn preview(&mut self, options: &BTreeMap<String, String>, stage: &mut Stage<Request>) {
        let is_grand = options.get("field").is_some_and(|field| field == "grand");
        self.open(if is_grand { FieldId::Grand } else { FieldId::Battle }, stage);
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        if let Update::Snapshot(snapshot) = &update {
            self.open(snapshot.standing.field, stage);
        }
        self.early.push(update);

        if let Some(theatre) = &mut self.theatre
            && (theatre.has_begun() || matches!(self.early.last(), Some(Update::Snapshot(_))))
        {
            self.early.drain(..).for_each(|update| theatre.receive(update, stage.now()));
        }
    }

    fn input(&mut self, input: Input, _: &mut Stage<Request>) {
        self.controls.take(input);
    }

    fn draw(&mut self, stage: &mut Stage<Request>) -> Frame {
        self.theatre.as_mut().map(|theatre| theatre.draw(&mut self.controls, stage)).unwrap_or_default()
    }
}

impl BattleView {
    /// The operator's settings can overrule what a preview said.
    fn open(&mut self, field: FieldId, stage: &mut Stage<Request>) {
        if self.theatre.take_if(|theatre| theatre.id != field).is_some() {
            stage.clear();
        }
        self.theatre.get_or_insert_with(|| Theatre::new(field, stage));
    }
}
