//! Passes cues to the view, and carries out what it answers.

use yanwu_plugins::Fault;
use yanwu_protocol::TableRequest;
use yanwu_sdk::boundary::{Change, Cue};
use yanwu_sdk::live::Delivery;
use yanwu_sdk::view::{Input, Reader};

use super::{Fetching, Session, Status};
use crate::audio::Channel;
use crate::keys::Bindings;
use crate::settings::Edit;

/// That may wait to be saved.
const MOST_EXPORTS: usize = 16;

impl Session {
    pub fn cue(&mut self, cue: Cue) -> Result<(), Fault> {
        let Some(view) = &mut self.view else { return Ok(()) };
        let changes = view.handle(self.opened.elapsed(), &cue)?;
        let binds_keys = changes.iter().any(|change| matches!(change, Change::Bind { .. }));

        changes.into_iter().for_each(|change| self.carry_out(change));
        if binds_keys { self.resolve_keys() } else { Ok(()) }
    }

    /// Has the view describe a frame, for a stage of this width over height, and moves the scene on.
    pub fn next_frame(&mut self, aspect: f32) -> Result<(), Fault> {
        self.showing.changed |= self.showing.is_moving();
        self.cue(Cue::Frame { aspect })?;

        self.showing.scene.advance(self.opened.elapsed());
        self.audio.listen_from(&self.showing.scene.camera());
        Ok(())
    }

    /// Shows what the scene has had to skip. A feature that a model is drawn without is only logged.
    pub fn report_scene(&mut self) {
        for report in self.showing.scene.take_reports() {
            if report.is_skipped {
                self.report(report.to_string());
            } else {
                tracing::info!("{report}");
            }
        }
    }

    /// Passes on the player's input, with their keys turned into the view's controls.
    pub fn input(&mut self, input: Input) -> Result<(), Fault> {
        // Several keys can arrive before the view's next frame, and each builds on the last.
        if let Input::Typed { id, text } = &input
            && let Some(field) = self.panels.field_mut(*id)
        {
            field.text.clone_from(text);
        }
        self.keys.translate(input, &self.reader.keys).map_or(Ok(()), |input| self.cue(Cue::Input(input)))
    }

    /// Logs something of the view's that cannot be used, and shows it in the sidebar.
    fn report(&mut self, fault: String) {
        self.panels.changed |= self.faults.add(&fault);
    }

    pub fn bindings(&self) -> &Bindings {
        &self.reader.keys
    }

    /// Puts a setting into effect. It is remembered once the settings are saved.
    pub fn change_setting(&mut self, edit: Edit) -> Result<(), Fault> {
        self.settings.edit(edit);
        self.follow_volumes();
        self.resolve_keys()
    }

    pub(super) fn follow_volumes(&mut self) {
        for channel in Channel::ALL {
            self.audio.set_volume(channel, f32::from(self.settings.get().volume(channel)) / 100.0);
        }
    }

    /// Makes a new view, with nothing left of the last.
    pub(super) fn replace_view(&mut self) -> Result<(), Fault> {
        self.view = Some(self.plugin.create_view(self.table.me)?);
        self.view_number += 1;
        (self.showing, self.panels, self.keys) = Default::default();
        self.audio.free_all();
        if matches!(self.fetching, Fetching::Failed(_)) {
            self.fetching = Fetching::Nothing;
        }

        let chosen = self.settings.of_game();
        self.reader = Reader { switches: chosen.switches, keys: chosen.keys, ..self.reader.clone() };
        self.cue(Cue::Reader(self.reader.clone()))
    }

    fn carry_out(&mut self, change: Change) {
        let fault = match change {
            Change::Send(request, delivery) => return self.ask_game(request, delivery),
            Change::Sound(change) => self.audio.apply(change).err().map(|fault| fault.to_string()),
            Change::Hud(change) => self.panels.apply(change).err().map(|fault| fault.to_string()),
            Change::Bind { id, label, default_key } => {
                self.keys.bind(id, label, default_key).err().map(|fault| fault.to_string())
            }
            Change::Export { .. } if self.exports.len() >= MOST_EXPORTS => {
                Some(format!("more than {MOST_EXPORTS} exports wait to be saved"))
            }
            Change::Export { extension, contents } => return self.exports.push((extension, contents)),
            Change::FetchMap(id) => return self.fetch_map(id),
            Change::Switches(switches) => {
                for &number in switches.symmetric_difference(&self.reader.switches) {
                    self.settings.edit(Edit::Switch(number, switches.contains(&number)));
                }
                self.reader.switches = switches;
                return self.settings.save();
            }
            change => return self.change_scene(change),
        };

        if let Some(fault) = fault {
            self.report(fault);
        }
    }

    fn ask_game(&self, request: Vec<u8>, delivery: Delivery) {
        if !self.can_act() || !self.table.is_running() {
            return;
        }

        match (&self.status, delivery) {
            (Status::Connected(sender), Delivery::Unreliable) => sender.send_unreliably(request),
            _ => self.send(TableRequest::Game(request)),
        }
    }

    /// Some of the scene's changes concern the sound and the HUD too.
    fn change_scene(&mut self, change: Change) {
        match &change {
            Change::Free(handle) => {
                self.audio.free(*handle);
                self.panels.free(*handle);
            }
            Change::Clear => {
                self.audio.free_all();
                self.panels.free_all();
            }
            _ => {}
        }
        self.showing.apply(change);
    }

    /// Tells the view if its controls' keys have changed.
    fn resolve_keys(&mut self) -> Result<(), Fault> {
        let bindings = self.keys.resolve(&self.settings.of_game().keys);
        if bindings == self.reader.keys {
            return Ok(());
        }

        self.reader.keys = bindings;
        self.cue(Cue::Reader(self.reader.clone()))
    }
}
