//! The tools, how each is set, and what it makes.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::palette;
use yanwu_world::map::{
    Bridge, Cliff, Emitter, Exit, Lamp, Map, Object, Obstacle, Palette, River, Sound, Spawn, Trigger,
};

use super::brushes::Brush;
use super::layers::Layer;
use super::sheet::free_name;
use super::things::{Thing, WILD, tidy};
use crate::edit::form::rounded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Sculpt,
    Surface,
    River,
    Cliff,
    Bridge,
    Models,
    Obstacles,
    Trigger,
    Particles,
    Sound,
    Light,
    Spawn,
    Route,
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sculpting {
    Raise,
    Lower,
    Smooth,
    Flatten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planting {
    Place,
    Scatter,
    Erase,
}

#[derive(Clone, Debug)]
pub struct Toolbox {
    pub tool: Tool,
    pub radius: f32,
    pub strength: f32,
    pub sculpting: Sculpting,
    pub surface: u8,
    pub obstacle: Obstacle,
    pub planting: Planting,
    /// The next to be placed.
    pub object: Object,
    /// Between scattered objects.
    pub gap: f32,
    /// What the palette of models is narrowed to.
    pub shelf: Option<String>,
    pub search: String,
    pub effect: String,
    pub sound: String,
    pub spawn: String,
    pub bridge: String,
    /// For a new trigger.
    script: Option<String>,
}

impl Tool {
    pub const ALL: [Self; 15] = [
        Self::Select,
        Self::Sculpt,
        Self::Surface,
        Self::River,
        Self::Cliff,
        Self::Bridge,
        Self::Models,
        Self::Obstacles,
        Self::Trigger,
        Self::Particles,
        Self::Sound,
        Self::Light,
        Self::Spawn,
        Self::Route,
        Self::Path,
    ];

    /// The one that it adds things to.
    pub fn layer(self) -> Option<Layer> {
        Some(match self {
            Self::River | Self::Cliff | Self::Bridge => Layer::Landforms,
            Self::Models => Layer::Objects,
            Self::Trigger => Layer::Triggers,
            Self::Particles => Layer::Particles,
            Self::Sound => Layer::Sounds,
            Self::Light => Layer::Lights,
            Self::Spawn | Self::Route => Layer::Spawns,
            Self::Select | Self::Sculpt | Self::Surface | Self::Obstacles | Self::Path => return None,
        })
    }
}

impl Toolbox {
    pub fn new(palette: &Palette) -> Self {
        let first = |names: &[String]| names.first().cloned().unwrap_or_default();
        let mut effects = palette.effects.keys();

        Self {
            tool: Tool::Select,
            radius: 8.0,
            strength: 0.4,
            sculpting: Sculpting::Raise,
            // The first is what a new map is covered with.
            surface: 1,
            obstacle: Obstacle::High,
            planting: Planting::Place,
            object: Object::new(palette.models.first().map_or("", |first| &first.name), Vec2::ZERO),
            gap: 5.0,
            shelf: None,
            search: String::new(),
            effect: effects
                .clone()
                .find(|name| *name == "fire")
                .or(effects.next())
                .cloned()
                .unwrap_or_default(),
            sound: first(&palette.sounds),
            spawn: first(&palette.spawns),
            bridge: first(&palette.bridges),
            script: palette.scripts.keys().next().cloned(),
        }
    }

    pub fn hint(&self) -> &'static str {
        match (self.tool, self.planting) {
            (Tool::Select, _) => {
                "Click or drag a box to select. Drag a thing to move it, and its knobs to turn or scale it."
            }
            (Tool::Sculpt, _) => "Drag, or hold still, to shape the land. Shift swaps raising and lowering.",
            (Tool::Surface, _) => "Drag to paint. Edges and shores are blended for you.",
            (Tool::River, _) => "Click each bend of the river. Enter ends it.",
            (Tool::Cliff, _) => {
                "Click each corner of the edge, with the high ground on your left. Enter ends it."
            }
            (Tool::Bridge, _) => "Drag from one bank to the other.",
            (Tool::Models, Planting::Place) => {
                "Click to place, and drag to turn it. Q and E turn, [ and ] scale."
            }
            (Tool::Models, Planting::Scatter) => "Drag to scatter. With Shift, it takes this kind away.",
            (Tool::Models, Planting::Erase) => "Drag to take away every model.",
            (Tool::Obstacles, _) => {
                "Drag to paint, or with Shift to clear. Gold stops walking, and red stops sight too."
            }
            (Tool::Trigger, _) => "Drag out a trigger, and then pick its script or the map that it leads to.",
            (Tool::Particles | Tool::Sound | Tool::Light, _) => "Click to place one.",
            (Tool::Spawn, _) => "Click to place one, and drag to turn it.",
            (Tool::Route, _) => "Click each waypoint. Enter ends the route. Then give it to a spawn.",
            (Tool::Path, _) => "Click two places to see how a general would walk between them.",
        }
    }

    /// The brush for a stroke that begins at this height, if the tool is one.
    pub fn brush(&self, height: f32, is_reversed: bool) -> Option<Brush> {
        let up = if is_reversed { -1.0 } else { 1.0 };

        Some(match (self.tool, self.sculpting, self.planting) {
            (Tool::Sculpt, Sculpting::Raise, _) => Brush::Lift(up),
            (Tool::Sculpt, Sculpting::Lower, _) => Brush::Lift(-up),
            (Tool::Sculpt, Sculpting::Smooth, _) => Brush::Smooth,
            (Tool::Sculpt, Sculpting::Flatten, _) => Brush::Flatten(height),
            (Tool::Surface, ..) => Brush::Surface(self.surface),
            (Tool::Obstacles, ..) => {
                Brush::Obstacle(if is_reversed { Obstacle::None } else { self.obstacle })
            }
            (Tool::Models, _, Planting::Erase) => Brush::Clear(None),
            (Tool::Models, _, Planting::Scatter) if is_reversed => {
                Brush::Clear(Some(self.object.kind.clone()))
            }
            (Tool::Models, _, Planting::Scatter) => Brush::Scatter(self.object.clone(), self.gap),
            _ => return None,
        })
    }

    /// What one click makes, if that is enough.
    pub fn thing_at(&self, at: Vec2, map: &Map) -> Option<Thing> {
        let at = tidy(at);
        let above = |height: f32| Vec3::new(at.x, rounded(map.ground(at).y + height, 2), at.y);

        Some(match self.tool {
            Tool::Models => Thing::Object(WILD.to_owned(), self.object.moved_to(at)),
            Tool::Particles => Thing::Emitter(Emitter::new(&self.effect, above(0.0))),
            Tool::Sound => Thing::Sound(Sound::new(&self.sound, above(1.0), 0.6)),
            Tool::Light => Thing::Lamp(Lamp::new(above(2.0), palette::DUSK, 9.0, 1.5)),
            Tool::Spawn => Thing::Spawn(Spawn::new(&self.spawn, at)),
            Tool::Route => {
                Thing::Route(free_name("patrol", |name| map.outline().routes.contains_key(name)), vec![at])
            }
            _ => return None,
        })
    }

    /// What two places make.
    pub fn thing_between(&self, from: Vec2, to: Vec2, map: &Map) -> Option<Thing> {
        let (from, to, outline) = (tidy(from), tidy(to), map.outline());

        Some(match self.tool {
            Tool::River => Thing::River(River::new(7.0, vec![from, to])),
            Tool::Cliff => Thing::Cliff(Cliff::new(8.0, 30.0, vec![from, to])),
            Tool::Bridge => {
                let above_water = outline.water.as_ref().map_or(f32::MIN, |water| water.level + 0.5);
                let height = rounded(map.land(from).midpoint(map.land(to)).max(above_water), 2);
                let mut bridge = Bridge::new(&self.bridge, [from, to], 5.2, height);

                bridge.hump = rounded(from.distance(to) / 9.0, 1).min(4.0);
                Thing::Bridge(bridge)
            }
            Tool::Trigger => {
                let name = free_name("trigger", |name| outline.triggers.iter().any(|own| own.name == name));
                let size = tidy((to - from).abs());
                let mut trigger = Trigger::new(&name, from.min(to), [size.with_y(0.0), size.with_x(0.0)]);

                trigger.script = self.script.clone();
                trigger.leads_to = self.script.is_none().then(|| Exit::new("elsewhere", &self.spawn));
                Thing::Trigger(trigger)
            }
            _ => return None,
        })
    }
}
