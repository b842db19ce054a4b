//! Runs the scripts on a scene's objects, and carries out their commands.

use std::collections::BTreeMap;

use yanwu_script::{Command, Fault, Sandbox, Script, Value};
use yanwu_sdk::glam::{EulerRot, Quat, Vec3};
use yanwu_sdk::live::Host;

use super::object::Body;
use super::physics::Physics;
use super::placement::{REACH, is_within_reach};
use super::{Event, Object, ObjectId, Placement, Scene};

pub struct Scripts {
    scene: Scene,
    running: BTreeMap<ObjectId, Script>,
    /// The faults of those that did not load.
    unloaded: Vec<Fault>,
    /// How many of those have been logged.
    logged: usize,
    courses: BTreeMap<ObjectId, Course>,
    /// What the game has yet to be told.
    pub events: Vec<Event>,
}

/// Where scripts have sent a kinematic body, from where it started.
#[derive(Default)]
struct Course {
    offset: Glide,
    degrees: Glide,
}

#[derive(Default)]
struct Glide {
    now: Vec3,
    goal: Vec3,
    speed: Option<f32>,
}

impl Scripts {
    pub fn none(scene: &Scene) -> Self {
        Self {
            scene: scene.clone(),
            running: BTreeMap::new(),
            unloaded: Vec::new(),
            logged: 0,
            courses: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    pub fn load(scene: &Scene, seed: u64) -> Self {
        let mut scripts = Self::none(scene);

        for object in scene.objects() {
            let Some(source) = &object.script else { continue };

            // Two objects with one script should not roll the same numbers.
            let sandbox = Sandbox::new(seed ^ u64::from(object.id.0).rotate_right(16))
                .commands(["move", "turn", "push", "emit"])
                .global("self", describe(object));

            match sandbox.load(&source.file, &source.text) {
                Ok(script) => drop(scripts.running.insert(object.id, script)),
                Err(fault) => scripts.unloaded.push(fault),
            }
        }
        scripts
    }

    pub fn call_all(&mut self, physics: &mut Physics, function: &str, arguments: &[Value]) {
        for object in self.running.keys().copied().collect::<Vec<_>>() {
            self.call(physics, object, function, arguments);
        }
    }

    pub fn call(
        &mut self,
        physics: &mut Physics,
        object: ObjectId,
        function: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let reply = self.running.get_mut(&object)?.call(function, arguments).ok()?;

        for command in &reply.commands {
            if let Err(reason) = self.obey(physics, object, command) {
                self.running.get_mut(&object)?.refuse(command, reason);
                return None;
            }
        }
        Some(reply.value)
    }

    /// Takes each kinematic body one step along its course.
    pub fn steer(&mut self, physics: &mut Physics, seconds: f32) {
        for (&body, course) in &mut self.courses {
            let start = self.scene.objects()[body.index()].placement;
            let angles = course.degrees.advance(seconds).map(f32::to_radians);

            let position = start.position + course.offset.advance(seconds);
            let rotation = Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z) * start.rotation;
            physics.steer(body, Placement { position, rotation });
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.unloaded.iter().chain(self.running.values().filter_map(Script::fault))
    }

    pub fn log_to<U>(&mut self, host: &mut Host<U>) {
        self.unloaded[self.logged..].iter().for_each(|fault| fault.log_to(host));
        self.logged = self.unloaded.len();

        self.running.values_mut().for_each(|script| script.log_to(host));
    }

    fn obey(&mut self, physics: &mut Physics, caller: ObjectId, command: &Command) -> Result<(), String> {
        if command.name == "emit" {
            let name = command.argument(0).as_text().ok_or("an event's name must come first")?.to_owned();

            self.events.push(Event::Emitted { object: caller, name, value: command.argument(1).clone() });
            return Ok(());
        }

        let object = target(&self.scene, caller, command.argument(0))?;
        let vector = vector(command)?;

        match (command.name.as_str(), object.body) {
            ("push", Body::Dynamic { .. }) => physics.push(object.id, vector, None),
            ("push", _) => return Err(format!("{:?} is not a dynamic body", object.name)),
            ("move", Body::Kinematic) if is_within_reach(vector) => {
                self.courses.entry(object.id).or_default().offset.aim(vector, speed(command)?);
            }
            ("move", Body::Kinematic) => return Err(format!("the offset is beyond {REACH} m")),
            (_, Body::Kinematic) => {
                self.courses.entry(object.id).or_default().degrees.aim(vector, speed(command)?)
            }
            _ => return Err(format!("{:?} is not a kinematic body", object.name)),
        }
        Ok(())
    }
}

impl Glide {
    fn aim(&mut self, goal: Vec3, speed: Option<f32>) {
        (self.goal, self.speed) = (goal, speed);
    }

    fn advance(&mut self, seconds: f32) -> Vec3 {
        self.now = self.speed.map_or(self.goal, |speed| self.now.move_towards(self.goal, speed * seconds));
        self.now
    }
}

fn describe(object: &Object) -> Value {
    let Vec3 { x, y, z } = object.placement.position;

    Value::table([
        ("name", object.name.as_str().into()),
        ("x", x.into()),
        ("y", y.into()),
        ("z", z.into()),
        ("extras", Value::Table(object.extras.clone())),
    ])
}

fn target<'a>(scene: &'a Scene, caller: ObjectId, which: &Value) -> Result<&'a Object, String> {
    let own = &scene.objects()[caller.index()];

    match which.as_text() {
        Some(name) => scene.find(name).ok_or_else(|| format!("no object is named {name:?}")),
        // Names need not be unique, so `self` is not looked up.
        None if which.field("name").as_text() == Some(&own.name) => Ok(own),
        None => Err("an object's name, or self, must come first".to_owned()),
    }
}

fn vector(command: &Command) -> Result<Vec3, &'static str> {
    let [Some(x), Some(y), Some(z)] = [1, 2, 3].map(|index| command.argument(index).as_number()) else {
        return Err("three numbers must follow the object");
    };
    let vector = Vec3::new(x as f32, y as f32, z as f32);

    // The difference of two must have a length as well.
    (vector * 2.0).length().is_finite().then_some(vector).ok_or("the numbers are too large")
}

fn speed(command: &Command) -> Result<Option<f32>, &'static str> {
    match command.argument(4) {
        Value::Nil => Ok(None),
        Value::Number(speed) if *speed >= 0.0 => Ok(Some(*speed as f32)),
        _ => Err("the speed must be a number, and not below 0"),
    }
}
