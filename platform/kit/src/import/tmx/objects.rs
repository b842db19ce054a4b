//! Decides what each of Tiled's objects becomes, by its properties, its names and its shape.

use tiled::{ObjectLayer, PropertyValue};
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Exit, Object, Spawn, Specimen, Trigger};

use super::Import;
use super::cast::{Outcome, Patrol};
use super::layers::Layer;
use super::legend;
use super::meaning::{Label, Meaning, slug};
use super::shapes::{Form, Shape};
use crate::import::report::Tally;

const STARTS: [&str; 4] = ["start", "spawn", "spawnpoint", "player"];
const OFF_THE_MAP: &str = "off the map";
/// In degrees clockwise from north. What is not turned faces the bottom of the screen.
const SOUTH: f32 = 180.0;

enum Role<'a> {
    Model(&'a Specimen),
    Spawn(String),
    /// Where players start, in no game's words.
    Start,
    Trigger,
    Paint(Meaning),
    Route,
}

/// An object, with all that is known of it.
struct Item<'a> {
    id: u32,
    name: &'a str,
    rotation: f32,
    shape: Shape,
    /// Its own, its tile's, its layer's, and those of the groups round that.
    labels: Vec<Label>,
}

impl<'a> Import<'a> {
    pub(super) fn place_objects(&mut self, layer: &Layer, objects: ObjectLayer) {
        let mut tally = Tally::default();

        for object in objects.objects() {
            let is_used = layer.is_used() && object.visible;
            let went_to = if is_used { self.place(&object, layer) } else { Err("hidden".into()) };

            tally.count(went_to.unwrap_or_else(|why| {
                let name = if object.name.is_empty() { String::new() } else { format!(" {:?}", object.name) };
                self.report.unused(format!("object {}{name}", object.id()), why);
                "nowhere"
            }));
        }
        self.report.say(format!("Layer {}: {} objects; to {tally}", layer.title, objects.objects().len()));
    }

    /// Says where it went.
    fn place(&mut self, object: &tiled::Object, layer: &Layer) -> Outcome<&'static str> {
        let own = Label::new([&object.user_type, &object.name], &object.properties);
        own.report_unknown(self.report);

        let of_tile = object.get_tile().map(|tile| legend::label_of(tile.get_tileset(), tile.id()));
        let item = Item {
            id: object.id(),
            name: &object.name,
            rotation: object.rotation,
            shape: Shape::of(object, &self.layout, layer.offset)?,
            labels: [own].into_iter().chain(of_tile).chain(layer.labels.iter().cloned()).collect(),
        };

        match self.role(&item, layer)? {
            Role::Model(specimen) => self.add_model(&item, specimen, layer).map(|()| "objects"),
            Role::Spawn(kind) => self.add_spawn(&item, kind).map(|()| "spawns"),
            Role::Start => self.cast.add_start(self.place_of(item.shape.centre())?).map(|()| "spawns"),
            Role::Trigger => self.add_trigger(&item).map(|()| "triggers"),
            Role::Paint(meaning) => self.paint(&item, meaning),
            Role::Route => self.add_route(&item).map(|()| "routes"),
        }
    }

    fn role(&self, item: &Item, layer: &Layer) -> Outcome<Role<'a>> {
        if let Some(name) = item.text("model") {
            let specimen = self.glossary.model(&slug(name));
            return specimen.map(Role::Model).ok_or_else(|| format!("the game has no model {name:?}"));
        }
        if let Some(kind) = item.text("spawn") {
            return Ok(Role::Spawn(kind.to_owned()));
        }
        if layer.is_mask() {
            let obstacle = self.glossary.meaning(&item.labels).obstacle;
            return Ok(Role::Paint(Meaning { ground: None, obstacle }));
        }

        let named = item.labels.iter().find_map(|label| self.named_role(label, item));
        let by_shape = (item.shape.form == Form::Line).then_some(Role::Route);
        Ok(named
            .or(by_shape)
            .ok_or("no class or name says which spawn, model, surface or obstacle is meant")?)
    }

    fn named_role(&self, label: &Label, item: &Item) -> Option<Role<'a>> {
        let (glossary, form) = (self.glossary, item.shape.form);
        let spawn =
            label.names.iter().find_map(|name| glossary.spawn(name)).map(|kind| Role::Spawn(kind.into()));
        let model = label.names.iter().find_map(|name| glossary.model(name)).map(Role::Model);

        let meaning = glossary.meaning([label]);
        let paint = meaning.destination().map(|_| Role::Paint(meaning));
        let start = label.mentions(&STARTS).then_some(Role::Start);

        let acts = ["script", "leads_to"].iter().any(|key| item.text(key).is_some());
        let trigger = (acts || label.mentions(&["trigger"])).then_some(Role::Trigger);
        let route = label.mentions(&["route", "patrol"]).then_some(Role::Route);

        match form {
            Form::Point => spawn.or(model).or(start).or(paint),
            Form::Line => spawn.or(route).or(paint),
            Form::Area => spawn.or(trigger).or(route).or(paint).or(model).or(start),
        }
    }

    fn add_model(&mut self, item: &Item, specimen: &Specimen, layer: &Layer) -> Outcome {
        let mut object = Object::new(&specimen.name, self.place_of(item.shape.centre())?);
        object.facing = item.facing();
        object.size = item.number("size").unwrap_or(object.size);
        object.script = self.script(item)?;

        self.cast.add_object(&layer.name, object, specimen)
    }

    /// One that is drawn as a line patrols it.
    fn add_spawn(&mut self, item: &Item, kind: String) -> Outcome {
        let script = self.script(item)?;
        let (spot, patrol) = match (item.shape.form, item.shape.spots.first()) {
            (Form::Line, Some(&first)) => {
                self.add_route(item)?;
                (first, Some(Patrol::Object(item.id)))
            }
            _ => (item.shape.centre(), item.patrol()),
        };

        let mut spawn = Spawn::new(&kind, self.place_of(spot)?);
        (spawn.facing, spawn.script) = (item.facing(), script);
        self.cast.add_spawn(spawn, patrol)
    }

    fn add_trigger(&mut self, item: &Item) -> Outcome {
        let exit = |text: &str| {
            let (map, spawn) = text.split_once(':').ok_or("leads_to is written as MAP:SPAWN")?;
            Ok::<_, &str>(Exit::new(map.trim(), spawn.trim()))
        };
        let (script, leads_to) = (self.script(item)?, item.text("leads_to").map(exit).transpose()?);

        let [corner, first, _, second] = item.shape.frame.map(|spot| self.canvas.nearest_place(spot));
        let sides = [first, second].map(|end| ((end - corner) * 100.0).round() / 100.0);
        let mut trigger = Trigger::new(item.name, corner, sides);

        (trigger.script, trigger.leads_to) = (script, leads_to);
        self.cast.add_trigger(trigger)
    }

    fn add_route(&mut self, item: &Item) -> Outcome {
        let spots = &item.shape.spots;
        spots.iter().find_map(|&spot| self.canvas.place(spot)).ok_or(OFF_THE_MAP)?;

        self.cast.add_route(
            item.id,
            item.name,
            spots.iter().map(|&spot| self.canvas.nearest_place(spot)).collect(),
        )
    }

    fn paint(&mut self, item: &Item, meaning: Meaning) -> Outcome<&'static str> {
        let Shape { form, spots, frame } = &item.shape;

        // What is too thin to cover a point is drawn as a line.
        let is_on_the_map = match form {
            Form::Line => self.canvas.stroke(spots, item.number("width").unwrap_or(0.0), meaning),
            _ => self.canvas.fill(spots, meaning) || self.canvas.stroke(&frame[..3], 0.0, meaning),
        };
        Ok(meaning.destination().filter(|_| is_on_the_map).ok_or(OFF_THE_MAP)?)
    }

    fn script(&mut self, item: &Item) -> Outcome<Option<String>> {
        item.text("script").map(|script| self.cast.add_script(script)).transpose()
    }

    fn place_of(&self, spot: Vec2) -> Outcome<Vec2> {
        Ok(self.canvas.place(spot).ok_or(OFF_THE_MAP)?)
    }
}

impl Item<'_> {
    fn text(&self, key: &str) -> Option<&str> {
        self.labels.iter().find_map(|label| label.text(key))
    }

    fn number(&self, key: &str) -> Option<f32> {
        self.labels.iter().find_map(|label| label.number(key))
    }

    fn facing(&self) -> f32 {
        self.number("facing").unwrap_or(SOUTH + self.rotation).rem_euclid(360.0)
    }

    fn patrol(&self) -> Option<Patrol> {
        match self.labels.iter().find_map(|label| label.property("route"))? {
            &PropertyValue::ObjectValue(id) => (id > 0).then_some(Patrol::Object(id)),
            _ => self.text("route").map(|name| Patrol::Named(name.to_owned())),
        }
    }
}
