//! Culls a scene's meshes, picks their levels of detail, and groups those that share a piece into one draw.

use std::ops::Range;
use std::ptr;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Vec3, Vec3A, Vec4};
use yanwu_sdk::view::Cover;

use super::Quality;
use super::globals::Globals;
use super::pipelines::Variant;
use crate::bounds::{Bounds, Frustum};
use crate::resources::{Piece, linear};
use crate::scene::{Placed, Scene};

/// What is left of a node that has given way to the camera.
const GHOST: f32 = 0.07;
/// Past this many joints or pieces in one frame, further nodes are not drawn: no buffer could hold them.
const MOST_JOINTS: usize = 2_000_000;
const MOST_ITEMS: usize = 1_000_000;

/// Mirrors the second half of `Corner` in `mesh.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    rows: [Vec4; 3],
    tint: Vec4,
    dye: Vec3,
    /// Gloss, glow and outline.
    finish: Vec3,
    first_joint: u32,
    lamps: u32,
}

pub struct Batch<'a> {
    pub piece: &'a Piece,
    pub variant: Variant,
    pub instances: Range<u32>,
}

#[derive(Default)]
pub struct Batches<'a> {
    pub instances: Vec<Instance>,
    /// Each figure's joints, and how many that makes.
    joints: (Vec<&'a [Affine3A]>, usize),
    pub casters: Vec<Batch<'a>>,
    /// Roughly from the nearest, so that little is shaded only to be covered.
    pub opaque: Vec<Batch<'a>>,
    /// From the farthest.
    pub translucent: Vec<Batch<'a>>,
    /// How many of the nodes in sight are posed.
    pub posed: usize,
}

/// One piece of one node.
struct Item<'a> {
    piece: &'a Piece,
    variant: Variant,
    distance: f32,
    /// An index into the unsorted instances.
    instance: usize,
}

impl<'a> Batches<'a> {
    pub fn gather(scene: &'a Scene, globals: &Globals, quality: &Quality) -> Self {
        let (seen, sunlit) = (Frustum::new(globals.camera), Frustum::new(globals.sun_camera));
        let is_sunlit = |bounds| scene.lighting.shadow_reach > 0.0 && sunlit.sees(bounds);
        let (eye, target) = (Vec3A::from(globals.eye), Vec3A::from(scene.camera().target));

        let mut batches = Self::default();
        let (mut unsorted, [mut casters, mut opaque, mut translucent]) =
            (Vec::new(), [(); 3].map(|()| Vec::new()));

        for placed in scene.tree.meshes(|bounds| seen.sees(bounds) || is_sunlit(bounds)) {
            let items_before = casters.len() + opaque.len() + translucent.len();
            if items_before > MOST_ITEMS || batches.joints.1 > MOST_JOINTS {
                break;
            }
            let Some(model) = &placed.model else { continue };
            let (node, bounds) = (&placed.node, placed.bounds);
            let (is_seen, distance) = (seen.sees(bounds), bounds.distance(eye) / quality.detail);

            let is_solid = node.tint.0[3] == u8::MAX;
            let is_ghost = node.gives_way && is_between(bounds, eye, target);
            let casts = is_solid && node.glow < 1.0 && is_sunlit(bounds);

            let item = |piece, variant, distance| Item { piece, variant, distance, instance: unsorted.len() };

            let shadow_distance =
                if node.pose.is_some() { distance / quality.figure_shadow_detail } else { distance };
            for piece in model.pieces_at(shadow_distance).filter(|piece| casts && piece.casts_shadow()) {
                casters.push(item(piece, Variant::of(piece, placed), distance));
            }

            for piece in model.pieces_at(distance).filter(|_| is_seen) {
                let variant = Variant::of(piece, placed);

                if is_solid && !is_ghost && variant.cover != Cover::Translucent {
                    // A floor or a backdrop comes near the camera, and yet lies behind everything.
                    opaque.push(item(piece, variant, distance + 2.0 * bounds.half_size().length()));
                } else {
                    let variant = Variant { cover: Cover::Translucent, ..variant };
                    translucent.push(item(piece, variant, bounds.centre().distance(eye)));
                }
            }
            if casters.len() + opaque.len() + translucent.len() == items_before {
                continue;
            }

            unsorted.push(Instance::new(placed, is_ghost, batches.joints.1, globals.lamps_on(bounds)));
            batches.joints.0.push(&placed.stance.joints);
            batches.joints.1 += placed.stance.joints.len();
            batches.posed += usize::from(is_seen && node.pose.is_some());
        }

        translucent.sort_by(|first: &Item, second: &Item| second.distance.total_cmp(&first.distance));
        batches.instances.reserve(casters.len() + opaque.len() + translucent.len());
        batches.casters = batches.group_by_piece(casters, &unsorted);
        batches.opaque = batches.group_by_piece(opaque, &unsorted);
        batches.translucent = batches.group(translucent.chunk_by(Item::shares_draw), &unsorted);
        batches
    }

    /// How many joints there are, and the rows of each.
    pub fn joints(&self) -> (usize, impl Iterator<Item = [Vec4; 3]>) {
        (self.joints.1, self.joints.0.iter().flat_map(|&figure| figure.iter().map(rows)))
    }

    fn group_by_piece(&mut self, mut items: Vec<Item<'a>>, unsorted: &[Instance]) -> Vec<Batch<'a>> {
        // Distances are not negative, so their bits sort as they do.
        items.sort_unstable_by_key(|item| {
            (ptr::from_ref(item.piece), item.variant, item.distance.to_bits(), item.instance)
        });

        let mut runs: Vec<_> = items.chunk_by(Item::shares_draw).collect();
        runs.sort_by_key(|run| (run[0].distance.to_bits(), run[0].instance));
        self.group(runs, unsorted)
    }

    fn group<'b>(
        &mut self,
        runs: impl IntoIterator<Item = &'b [Item<'a>]>,
        unsorted: &[Instance],
    ) -> Vec<Batch<'a>>
    where
        'a: 'b,
    {
        let batch = |run: &[Item<'a>]| {
            let first = self.instances.len() as u32;
            self.instances.extend(run.iter().map(|item| unsorted[item.instance]));
            Batch {
                piece: run[0].piece,
                variant: run[0].variant,
                instances: first..self.instances.len() as u32,
            }
        };
        runs.into_iter().map(batch).collect()
    }
}

impl Item<'_> {
    fn shares_draw(&self, other: &Self) -> bool {
        ptr::eq(self.piece, other.piece) && self.variant == other.variant
    }
}

impl Instance {
    fn new(Placed { node, world, .. }: &Placed, is_ghost: bool, first_joint: usize, lamps: u32) -> Self {
        Self {
            rows: rows(world),
            tint: linear(node.tint) * Vec3::ONE.extend(if is_ghost { GHOST } else { 1.0 }),
            dye: linear(node.dye).truncate(),
            finish: Vec3::new(node.gloss, node.glow, node.outline.min(1.0)),
            first_joint: first_joint as u32,
            lamps,
        }
    }
}

fn rows(transform: &Affine3A) -> [Vec4; 3] {
    let Mat4 { x_axis, y_axis, z_axis, .. } = Mat4::from(*transform).transpose();
    [x_axis, y_axis, z_axis]
}

/// Whether the line of sight passes through these bounds, short of its target, or the eye is right by them.
fn is_between(bounds: Bounds, eye: Vec3A, target: Vec3A) -> bool {
    // A tree or a flag leaves the corners of its box empty.
    let inset = bounds.half_size() * Vec3A::new(0.1, 0.0, 0.1);
    let core = Bounds { low: bounds.low + inset, high: bounds.high - inset };

    core.span(eye, target - eye).is_some_and(|(enters, _)| enters < 0.9)
        || bounds.distance(eye) < 0.1 * eye.distance(target)
}
