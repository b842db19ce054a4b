//! Finds what is in each sensor. Sensors are not in rapier's world, so nothing else need leave them out.

use std::collections::BTreeSet;

use yanwu_script::Value;

use super::physics::Physics;
use super::{ObjectId, Scene, Thing};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Presence {
    pub sensor: ObjectId,
    pub thing: Thing,
}

pub fn survey(scene: &Scene, physics: &Physics) -> BTreeSet<Presence> {
    let queries = physics.queries(None);
    let mut present = BTreeSet::new();

    for object in scene.objects() {
        let Some(sensor) = object.collider.as_ref().filter(|collider| collider.is_sensor) else { continue };
        let pose = physics.displacement(scene, object) * sensor.pose;

        for (handle, _) in queries.intersect_shape(pose, &*sensor.shape) {
            let owner = physics.owner(handle);
            let thing = match (owner.thing, owner.carrier) {
                (Thing::Actor(_), _) => owner.thing,
                (_, Some(body)) if owner.is_dynamic && owner.carrier != object.carrier => Thing::Object(body),
                _ => continue,
            };
            present.insert(Presence { sensor: object.id, thing });
        }
    }
    present
}

/// What `enter` and `leave` are given.
pub fn describe(scene: &Scene, thing: Thing) -> Value {
    match thing {
        Thing::Actor(id) => Value::table([("actor", id.0.into())]),
        Thing::Object(id) => Value::table([("object", scene.objects()[id.index()].name.as_str().into())]),
    }
}
