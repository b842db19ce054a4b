//! Generals, soldiers, folk and creatures: how they look, and how they move. All stand on the origin and face +Z.
//! People share one rig. Each other creature has its own, with clips of the same names.

mod beasts;
mod clips;
mod feats;
mod gait;
mod gestures;
mod looks;
mod models;
mod motion;
mod prowling;
mod rocking;
mod skeleton;
mod stance;
mod styles;
#[cfg(test)]
mod tests;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Mat4, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Frame, Material, MeshId, Mount, Node, NodeId, Part, Pose, Rig, RigId, Stage};

pub use self::looks::{General, Look};
use self::models::{Detail, armour, folk, generals, helmets, soldiers, weapons};
pub use self::models::{forms, tools};
pub use self::motion::{Doing, Motion};
use self::skeleton::{HEAD, RIGHT};
use crate::catalogue::{Creature, Element, Folk, People, Tier};

const RIM: f32 = 0.5;
/// Folk have no levels of detail, and are drawn only this near the camera.
const FOLK_SIGHT: f32 = 110.0;

/// The mesh of everybody, and of all that they can wear.
pub struct Wardrobe {
    soldiers: [MeshId; People::ALL.len()],
    generals: [Outfits; Element::ALL.len()],
    folk: [MeshId; Folk::ALL.len()],
    creatures: [MeshId; Creature::ALL.len()],
}

/// One general, and each piece of their equipment in each tier.
struct Outfits {
    body: MeshId,
    weapons: [MeshId; Tier::ALL.len()],
    armour: [MeshId; Tier::ALL.len()],
    helmets: [MeshId; Tier::ALL.len()],
}

/// What a figure offers to hang things on, for this frame.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    pub body: NodeId,
    /// The hand that holds the weapon.
    pub hand: Mount,
    /// The weapon's tip, in that hand's space.
    pub tip: Vec3,
}

impl Wardrobe {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let rig = stage.add_rig(clips::rig());
        let levels = |people| {
            Detail::ALL.map(|detail| {
                let range = detail.range();
                part(soldiers::soldier(people, detail)).beyond(range.start).within(range.end)
            })
        };

        Self {
            soldiers: People::ALL.map(|people| stage.add_figure(rig, levels(people))),
            generals: Element::ALL.map(|element| Outfits::new(element, rig, stage)),
            folk: Folk::ALL.map(|each| stage.add_figure(rig, [part(folk::folk(each)).within(FOLK_SIGHT)])),
            creatures: Creature::ALL.map(|creature| {
                let rig = own_rig(creature).map_or(rig, |own| stage.add_rig(own));
                let sails = (creature == Creature::Warship).then(|| canvas(models::warship::sails()));
                stage.add_figure(rig, [part(models::creature(creature))].into_iter().chain(sails))
            }),
        }
    }

    /// A soldier with no pose, which costs next to nothing, for a crowd that is too far off to be seen moving.
    pub fn distant(&self, people: People) -> Node {
        Node::new(self.soldiers[people as usize]).dyed(people.colour()).outlined(1.0)
    }

    /// Adds a figure to the frame. Each of its nodes, already inked and dyed, passes through `decorate`.
    pub fn draw(
        &self,
        frame: &mut Frame,
        look: Look,
        transform: Mat4,
        pose: Pose,
        decorate: impl Fn(Node) -> Node,
    ) -> Drawn {
        let mut add = |node: Node| frame.add(decorate(node.dyed(look.army()).outlined(1.0)));
        let stand = |mesh| Node::new(mesh).scaled(look.size()).transformed(transform).posed(pose);

        let body = match look {
            Look::Soldier(people) | Look::Captain(people) => add(stand(self.soldiers[people as usize])),
            Look::Folk(folk) => add(stand(self.folk[folk as usize])),
            Look::Creature(creature) => add(stand(self.creatures[creature as usize])),
            Look::General(General { element, weapon, armour, helmet, .. }) => {
                let outfits = &self.generals[element as usize];
                let body = add(stand(outfits.body));
                let (worn, held) = (Mount::Worn(body), Mount::Socket(body, RIGHT.hand));
                let grip = if element.style().fills_both_hands() { worn } else { held };

                add(Node::new(outfits.armour[armour as usize]).on(worn));
                add(Node::new(outfits.helmets[helmet as usize]).on(Mount::Socket(body, HEAD)));
                add(Node::new(outfits.weapons[weapon as usize]).on(grip));
                body
            }
        };

        match look.style().map(weapons::tip) {
            Some((hand, tip)) => Drawn { body, hand: Mount::Socket(body, hand), tip },
            None => Drawn { body, hand: Mount::Origin(body), tip: Vec3::ZERO },
        }
    }
}

impl Outfits {
    fn new(element: Element, rig: RigId, stage: &mut Stage<impl Message>) -> Self {
        let mut add = |part, is_skinned| match is_skinned {
            true => stage.add_figure(rig, [part]),
            false => stage.add_parts([part]),
        };
        let is_weapon_worn = element.style().fills_both_hands();

        Self {
            body: add(part(generals::body(element)), true),
            weapons: Tier::ALL.map(|tier| add(part(weapons::weapon(element, tier)), is_weapon_worn)),
            armour: Tier::ALL.map(|tier| add(clothing(armour::armour(element, tier)), true)),
            helmets: Tier::ALL.map(|tier| add(clothing(helmets::helmet(element, tier)), false)),
        }
    }
}

fn own_rig(creature: Creature) -> Option<Rig> {
    match creature {
        Creature::Chieftain | Creature::Commander | Creature::Governor => None,
        Creature::Tiger | Creature::Leopard => Some(prowling::rig(creature, &beasts::CAT)),
        Creature::Alligator => Some(prowling::rig(creature, &beasts::ALLIGATOR)),
        Creature::Warship => Some(rocking::rig(rocking::warship)),
        Creature::Dummy => Some(rocking::rig(rocking::dummy)),
    }
}

fn part(model: Model) -> Part {
    Part::new(model).made_of(Material::default().rimmed(RIM))
}

/// The sun shines through it, and it would blotch itself with its own shadow.
fn canvas(model: Model) -> Part {
    Part::new(model).made_of(Material::default().shadowless().glowing(0.4))
}

/// The body under it casts much the same shadow, and a shadow of its own would cost a draw call.
fn clothing(model: Model) -> Part {
    Part::new(model).made_of(Material::default().rimmed(RIM).shadowless())
}
