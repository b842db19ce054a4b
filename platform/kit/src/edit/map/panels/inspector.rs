//! The selection's own settings.

use std::collections::BTreeSet;

use iced::widget::{column, row};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Vec3, Vec3Swizzles};
use yanwu_world::map::{Bridge, Cliff, Emitter, Exit, Lamp, Object, Paint, Sound, Spawn, Trigger};

use super::{effects, own_files, send, sounds};
use crate::edit::form::{self, Form, Memory, Part, Span, Widget, rounded};
use crate::edit::map::selection::Command;
use crate::edit::map::things::{Thing, WILD};
use crate::edit::map::{MapEditor, Message};

const FACING: Span = Span::even(0.0..=360.0, 0).of("°");
const SIZE: Span = Span::fine_at_first(0.2..=8.0, 2);

struct Inspector<'a> {
    editor: &'a MapEditor,
    memory: &'a Memory,
}

pub fn view<'a>(editor: &'a MapEditor, memory: &'a Memory) -> Widget<'a> {
    let inspector = Inspector { editor, memory };

    let settings = match &editor.selection[..] {
        [Thing::Object(group, object)] => inspector.object(group, object),
        [Thing::Emitter(emitter)] => inspector.emitter(emitter),
        [Thing::Sound(sound)] => inspector.sound(sound),
        [Thing::Lamp(lamp)] => inspector.lamp(lamp),
        [Thing::Spawn(spawn)] => inspector.spawn(spawn),
        [Thing::Trigger(trigger)] => inspector.trigger(trigger),
        [Thing::Cliff(cliff)] => inspector.cliff(cliff),
        [Thing::Bridge(bridge)] => inspector.bridge(bridge),
        [Thing::River(river)] => (inspector.sheet("This river", river, Thing::River))
            .number("Width", Span::fine_at_first(1.0..=60.0, 1).of("m"), |own| &mut own.width)
            .finish(),
        [Thing::Route(name, points)] => {
            let points = points.clone();
            (inspector.sheet("This route", name, move |name| Thing::Route(name, points.clone())))
                .words("Name", name, rename(|own| own))
                .finish()
        }
        things => form::heading(&format!("{} things", things.len())),
    };

    let command = |label, command| form::button(label, send(Message::Selection(command)));
    let commands = [
        command("Look at", Command::Look),
        command("Duplicate", Command::Duplicate),
        command("Delete", Command::Delete),
    ];
    column![settings, row(commands).spacing(4)].spacing(10).into()
}

/// An empty field leaves the name as it was.
fn rename<T>(part: impl Part<T, String>) -> impl Fn(&mut T, Option<String>) + 'static {
    move |own, name| name.into_iter().for_each(|name| *part(own) = name)
}

impl<'a> Inspector<'a> {
    fn sheet<T: Clone + 'static>(
        &self,
        title: &str,
        value: &T,
        wrap: impl Fn(T) -> Thing + 'static,
    ) -> Form<'a, T> {
        Form::new(value.clone(), self.memory, move |own| send(Message::Thing(Box::new(wrap(own)))))
            .heading(title)
    }

    /// The map's own, and those that the game offers.
    fn scripts(&self) -> BTreeSet<String> {
        let own =
            own_files(self.editor, "scripts").filter_map(|name| Some(name.strip_suffix(".lua")?.to_owned()));
        own.chain(self.editor.scenery.artist.palette.scripts.keys().cloned()).collect()
    }

    fn height<T: Clone + 'static>(
        &self,
        sheet: Form<'a, T>,
        at: Vec3,
        part: impl Part<T, Vec3>,
    ) -> Form<'a, T> {
        let land = self.editor.map.land(at.xz());
        sheet.amount("Height", Span::fine_at_first(0.0..=30.0, 1).of("m"), at.y - land, move |own, above| {
            part(own).y = rounded(land + above, 2)
        })
    }

    fn object(&self, group: &str, object: &Object) -> Widget<'a> {
        let (first, last) = (self.editor.map.outline().origin, self.editor.map.outline().end());
        let value = (group.to_owned(), object.clone());

        self.sheet(&format!("This {}", object.kind), &value, |(group, object)| Thing::Object(group, object))
            .number("East", Span::even(first.x..=last.x, 1).of("m"), |(_, own)| &mut own.at.x)
            .number("South", Span::even(first.y..=last.y, 1).of("m"), |(_, own)| &mut own.at.y)
            .number("Facing", FACING, |(_, own)| &mut own.facing)
            .number("Size", SIZE, |(_, own)| &mut own.size)
            .number("Lift", Span::even(-5.0..=10.0, 1).of("m"), |(_, own)| &mut own.lift)
            .words("Group", if group == WILD { "" } else { group }, |(own, _), group| {
                *own = group.unwrap_or(WILD.to_owned())
            })
            .note("Models in one group belong together, and may overlap.")
            .finish()
    }

    fn emitter(&self, emitter: &Emitter) -> Widget<'a> {
        let sheet = self.sheet("These particles", emitter, Thing::Emitter).pick(
            "Effect",
            effects(self.editor),
            |own| &mut own.effect,
        );
        let tint = emitter.tint.map_or(Colour::WHITE, |paint| paint.0);

        self.height(sheet, emitter.at, |own| &mut own.at)
            .number("Facing", FACING, |own| &mut own.facing)
            .number("Size", SIZE, |own| &mut own.size)
            .paint("Tint", tint, |own, tint| own.tint = (tint != Colour::WHITE).then_some(Paint(tint)))
            .finish()
    }

    fn sound(&self, sound: &Sound) -> Widget<'a> {
        let sheet = self
            .sheet("This sound", sound, Thing::Sound)
            .pick("Sound", sounds(self.editor), |own| &mut own.sound);
        self.height(sheet, sound.at, |own| &mut own.at)
            .number("Volume", Span::even(0.0..=1.0, 2), |own| &mut own.volume)
            .finish()
    }

    fn lamp(&self, lamp: &Lamp) -> Widget<'a> {
        self.height(self.sheet("This light", lamp, Thing::Lamp), lamp.at, |own| &mut own.at)
            .number("Reach", Span::fine_at_first(1.0..=50.0, 1).of("m"), |own| &mut own.reach)
            .number("Glow", Span::fine_at_first(0.0..=10.0, 1), |own| &mut own.glow)
            .colour("Colour", |own| &mut own.colour.0)
            .finish()
    }

    fn spawn(&self, spawn: &Spawn) -> Widget<'a> {
        let routes = self.editor.map.outline().routes.keys().cloned();

        self.sheet("This spawn", spawn, Thing::Spawn)
            .pick("Kind", self.editor.scenery.artist.palette.spawns.clone(), |own| &mut own.kind)
            .words("or type one", &spawn.kind, rename(|own: &mut Spawn| &mut own.kind))
            .number("Facing", FACING, |own| &mut own.facing)
            .pick_any("Patrols", routes, spawn.route.as_ref(), |own, route| own.route = route)
            .pick_any("Script", self.scripts(), spawn.script.as_ref(), |own, script| own.script = script)
            .finish()
    }

    fn trigger(&self, trigger: &Trigger) -> Widget<'a> {
        let (neighbours, exit) = (self.editor.findings.neighbours.clone(), trigger.leads_to.as_ref());
        let arrivals =
            exit.and_then(|exit| neighbours.get(&exit.map)).into_iter().flatten().cloned().collect();
        let (maps, is_alone) = (Vec::from_iter(neighbours.keys().cloned()), neighbours.is_empty());

        let lead = move |own: &mut Trigger, map: Option<String>| {
            let first_spawn =
                |map: &String| neighbours.get(map).and_then(BTreeSet::first).cloned().unwrap_or_default();
            own.leads_to = map.map(|map| Exit::new(&map, &first_spawn(&map)));
        };
        self.sheet("This trigger", trigger, Thing::Trigger)
            .words("Name", &trigger.name, rename(|own: &mut Trigger| &mut own.name))
            .pick_any("Script", self.scripts(), trigger.script.as_ref(), |own, script| own.script = script)
            .pick_any("Leads to", maps, exit.map(|exit| &exit.map), lead)
            .when(exit.is_some(), |sheet| {
                sheet.pick("Arrive at", arrivals, |own| &mut own.leads_to.as_mut().expect("it leads somewhere").spawn)
            })
            .when(is_alone, |sheet| sheet.note("It can lead to any map whose folder lies beside this one's."))
            .note("Scripts are the .lua files in the map's scripts folder. Picking one of the game's copies it there.")
            .finish()
    }

    fn cliff(&self, cliff: &Cliff) -> Widget<'a> {
        let sheet = self.sheet("This cliff", cliff, Thing::Cliff);
        let flip = sheet.sender(|own, ()| own.through.reverse());

        sheet
            .number("Height", Span::fine_at_first(0.0..=40.0, 1).of("m"), |own| &mut own.height)
            .number("Depth", Span::fine_at_first(0.0..=120.0, 0).of("m"), |own| &mut own.depth)
            .with(form::button("Raise the other side", flip(())))
            .finish()
    }

    fn bridge(&self, bridge: &Bridge) -> Widget<'a> {
        self.sheet("This bridge", bridge, Thing::Bridge)
            .pick("Kind", self.editor.scenery.artist.palette.bridges.clone(), |own| &mut own.kind)
            .number("Width", Span::even(1.0..=14.0, 1).of("m"), |own| &mut own.width)
            .number("Height", Span::even(-2.0..=30.0, 1).of("m"), |own| &mut own.height)
            .number("Hump", Span::even(0.0..=6.0, 1).of("m"), |own| &mut own.hump)
            .finish()
    }
}
