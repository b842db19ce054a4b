//! Skeletons, the skin on them, and their clips, written pose by pose.

use yanwu_sdk::glam::{Mat4, Quat, Vec3, Vec4};
use yanwu_sdk::view::{Bone, Clip, Easing, Keys, Name, Rig, Track};

use crate::Model;
use crate::curves::keys;

/// Bones at rest, each lined up with the model's own axes.
///
/// # Panics
/// Whatever names a bone panics if the skeleton has none of that name.
#[derive(Clone, Debug)]
pub struct Skeleton {
    bones: Vec<Bone>,
}

impl Skeleton {
    /// One bone, at a place in the model.
    pub fn new(root: Name, at: Vec3) -> Self {
        let bone =
            Bone { name: root, parent: None, translation: at, rotation: Quat::IDENTITY, scale: Vec3::ONE };
        Self { bones: vec![bone] }
    }

    /// Adds a joint or a socket, at a place in the model.
    pub fn with(mut self, name: Name, parent: Name, at: Vec3) -> Self {
        let translation = at - self.rest(parent);
        self.bones.push(Bone { name, parent: Some(self.index(parent)), translation, ..self.bones[0] });
        self
    }

    /// Where a bone rests in the model.
    pub fn rest(&self, bone: Name) -> Vec3 {
        self.lineage(bone).map(|bone| bone.translation).sum()
    }

    /// Makes all of a model follow one bone.
    pub fn bind(&self, bone: Name, model: Model) -> Model {
        self.blend(model, |_| (bone, bone, 0.0))
    }

    /// Makes a limb bend at `joint`, softly over `width`. What lies before it follows the joint's parent.
    pub fn hinge(&self, joint: Name, width: f32, model: Model) -> Model {
        let parent = self.lineage(joint).nth(1).map_or(joint, |bone| bone.name);
        let pivot = self.rest(joint);
        let along = (pivot - self.rest(parent)).normalize_or_zero();

        self.blend(model, |at| (parent, joint, 0.5 + (at - pivot).dot(along) / width))
    }

    /// Makes each vertex follow the two bones that `choose` gives for its place, with the second's share.
    pub fn blend(&self, mut model: Model, choose: impl Fn(Vec3) -> (Name, Name, f32)) -> Model {
        for vertex in &mut model.0.vertices {
            let (first, second, share) = choose(vertex.position);
            let share = share.clamp(0.0, 1.0);
            let (major, minor, share) =
                if share > 0.5 { (second, first, 1.0 - share) } else { (first, second, share) };

            vertex.bones = [self.index(major), self.index(minor), 0, 0];
            vertex.weights = Vec4::new(1.0 - share, share, 0.0, 0.0);
        }
        model
    }

    /// A posture to work on, which begins at rest.
    pub fn posture(&self) -> Posture {
        Posture(self.clone())
    }

    /// A clip that passes through postures of this skeleton, at rising times in seconds.
    pub fn clip(&self, name: Name, easing: Easing, postures: &[(f32, Posture)]) -> Clip {
        let times: Vec<_> = postures.iter().map(|&(time, _)| time).collect();
        let mut tracks = Vec::new();

        for (rest, bone) in self.bones.iter().zip(0_u16..) {
            let posed = || postures.iter().map(|(time, posture)| (*time, posture.0.bones[usize::from(bone)]));
            let mut add = |keys| tracks.push(Track { bone, times: times.clone(), keys, easing });

            if posed().any(|(_, bone)| bone.translation != rest.translation) {
                add(Keys::Translation(keys(easing, posed().map(|(time, bone)| (time, bone.translation)))));
            }
            if posed().any(|(_, bone)| bone.scale != rest.scale) {
                add(Keys::Scale(keys(easing, posed().map(|(time, bone)| (time, bone.scale)))));
            }
            if posed().any(|(_, bone)| bone.rotation != rest.rotation) {
                // A quaternion and its negative are the same turn, but a spline between them is a somersault.
                let rotations = posed().scan(Quat::IDENTITY, |last, (time, Bone { rotation, .. })| {
                    *last = if last.dot(rotation) < 0.0 { -rotation } else { rotation };
                    Some((time, *last))
                });
                add(Keys::Rotation(keys(easing, rotations)));
            }
        }
        Clip { name, tracks }
    }

    /// What [`Stage::add_rig`](yanwu_sdk::view::Stage::add_rig) takes.
    pub fn rig(&self, clips: impl IntoIterator<Item = Clip>) -> Rig {
        Rig { bones: self.bones.clone(), clips: clips.into_iter().collect() }
    }

    fn index(&self, name: Name) -> u16 {
        let index = self.bones.iter().position(|bone| bone.name == name);
        index.expect("a bone should be added before it is used") as u16
    }

    /// A bone, its parent, and so on to the root.
    fn lineage(&self, name: Name) -> impl Iterator<Item = &Bone> {
        let bone = |index: u16| &self.bones[usize::from(index)];
        std::iter::successors(Some(bone(self.index(name))), move |child| child.parent.map(bone))
    }
}

/// How a skeleton stands at one key. All is in the model's space, so pose each parent before its children.
#[derive(Clone, Debug)]
pub struct Posture(Skeleton);

impl Posture {
    /// From a bone's space to the model's.
    pub fn transform(&self, bone: Name) -> Mat4 {
        self.0.lineage(bone).fold(Mat4::IDENTITY, |below, bone| {
            Mat4::from_scale_rotation_translation(bone.scale, bone.rotation, bone.translation) * below
        })
    }

    /// Where a bone is.
    pub fn position(&self, bone: Name) -> Vec3 {
        self.transform(bone).w_axis.truncate()
    }

    /// Moves a bone to a place.
    pub fn put(&mut self, bone: Name, at: Vec3) {
        let parent = self.parent(bone).map_or(Mat4::IDENTITY, |parent| self.transform(parent));
        self.bone(bone).translation = parent.inverse().transform_point3(at);
    }

    /// Turns a bone so that it is `rotation` away from rest, however its parent is turned.
    pub fn turn(&mut self, bone: Name, rotation: Quat) {
        let parent = self.parent(bone).map_or(Quat::IDENTITY, |parent| self.rotation(parent));
        self.bone(bone).rotation = (parent.inverse() * rotation).normalize();
    }

    /// Scales a bone and all that hang from it.
    pub fn resize(&mut self, bone: Name, factor: f32) {
        self.bone(bone).scale = Vec3::splat(factor);
    }

    /// Bends the two bones above `end`, a hand or a foot, to bring it as near to `target` as they can.
    /// The elbow or the knee points along `bend`.
    ///
    /// # Panics
    /// If there are not two bones above `end`.
    pub fn reach(&mut self, end: Name, target: Vec3, bend: Vec3) {
        let limb: Vec<Bone> = self.0.lineage(end).take(3).copied().collect();
        let [end, middle, root] = limb[..] else { panic!("a limb should have two bones above its end") };
        let (upper, lower) = (middle.translation.length(), end.translation.length());

        let start = self.position(root.name);
        let way = (target - start).normalize_or(Vec3::NEG_Y);
        let span = start.distance(target).clamp((upper - lower).abs() + 1e-4, upper + lower);

        // The law of cosines finds the joint.
        let along = (upper * upper - lower * lower + span * span) / (2.0 * span);
        let aside = (upper * upper - along * along).max(0.0).sqrt();
        let joint = start + way * along + bend.reject_from(way).normalize_or_zero() * aside;

        self.point(root.name, middle.translation, joint - start);
        self.point(middle.name, end.translation, start + way * span - joint);
    }

    /// Swings a bone by the shortest arc from rest, until its own `axis` lies along `direction`.
    fn point(&mut self, bone: Name, axis: Vec3, direction: Vec3) {
        let parent = self.parent(bone).map_or(Quat::IDENTITY, |parent| self.rotation(parent));
        let direction = parent.inverse() * direction;
        self.bone(bone).rotation = Quat::from_rotation_arc(axis.normalize(), direction.normalize());
    }

    fn rotation(&self, bone: Name) -> Quat {
        self.0.lineage(bone).fold(Quat::IDENTITY, |below, bone| bone.rotation * below)
    }

    fn parent(&self, bone: Name) -> Option<Name> {
        self.0.lineage(bone).nth(1).map(|parent| parent.name)
    }

    fn bone(&mut self, name: Name) -> &mut Bone {
        let index = self.0.index(name);
        &mut self.0.bones[usize::from(index)]
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Colour;
    use yanwu_sdk::view::Mesh;

    use super::*;

    const HIP: Name = Name::of("hip");
    const KNEE: Name = Name::of("knee");
    const FOOT: Name = Name::of("foot");

    fn leg() -> Skeleton {
        Skeleton::new(HIP, Vec3::Y * 2.0).with(KNEE, HIP, Vec3::Y).with(FOOT, KNEE, Vec3::ZERO)
    }

    #[test]
    fn a_limb_reaches_what_it_can_and_points_at_what_it_cannot() {
        let (mut posture, near) = (leg().posture(), Vec3::new(0.3, 0.8, 0.0));

        posture.reach(FOOT, near, Vec3::Z);
        assert!(posture.position(FOOT).abs_diff_eq(near, 1e-4));
        assert!(posture.position(KNEE).z > 0.5);

        posture.reach(FOOT, Vec3::new(9.0, 2.0, 0.0), Vec3::Z);
        assert!(posture.position(FOOT).abs_diff_eq(Vec3::new(2.0, 2.0, 0.0), 1e-3));
    }

    #[test]
    fn only_the_skin_at_a_hinge_follows_two_bones() {
        let skin = Model::lathe(&[(0.1, 0.0), (0.1, 1.0), (0.1, 2.0)], 3, Colour::WHITE);
        let mesh = Mesh::from(leg().hinge(KNEE, 0.2, skin));
        let rings = mesh.vertices.iter().step_by(3).map(|vertex| (vertex.bones[0], vertex.weights.x));

        assert_eq!(rings.collect::<Vec<_>>(), [(1, 1.0), (0, 0.5), (0, 1.0)]);
    }

    #[test]
    fn a_clip_tracks_only_what_moves_and_turns_the_short_way() {
        let skeleton = leg();
        let postures = [(0.0, 3.0), (1.0, -3.0)].map(|(time, angle)| {
            let mut posture = skeleton.posture();
            posture.turn(KNEE, Quat::from_rotation_x(angle));
            (time, posture)
        });

        let clip = skeleton.clip(Name::of("kick"), Easing::Spline, &postures);

        let [Track { bone: 1, keys: Keys::Rotation(keys), .. }] = &clip.tracks[..] else {
            panic!("{clip:?}")
        };
        assert_eq!(keys.len(), 6);
        assert!(keys[1].dot(keys[4]) > 0.9);
    }
}
