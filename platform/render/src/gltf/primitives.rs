//! Reads a model's triangles, and joins those of one material into one piece.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::Range;
use std::rc::Rc;

use bytemuck::Zeroable;
use glam::{Vec3, Vec4};
use gltf::material::AlphaMode;
use gltf::mesh::{Mode, Semantic};
use gltf::texture::{MagFilter, WrappingMode};
use wgpu::{AddressMode, FilterMode};
use yanwu_sdk::view::{Cover, Material, Mesh, Part};

use super::sources::Sources;
use crate::report::{Cause, require};
use crate::resources::{Image, Model, Piece, Point, Sampling};

/// In all textures together.
const MOST_PIXELS: usize = 256 << 20;

/// How a node's mesh hangs from the model's joints.
pub struct Binding {
    /// Those of its skin, or with no skin the node's own.
    pub joints: Range<u16>,
    pub is_skinned: bool,
    pub is_mirrored: bool,
}

pub struct Primitives<'a> {
    sources: &'a Sources<'a>,
    unsupported: &'a mut BTreeSet<String>,
    /// By the material's index.
    pieces: BTreeMap<Option<usize>, Piece>,
    /// By the texture's index.
    images: BTreeMap<usize, Rc<Image>>,
}

impl<'a> Primitives<'a> {
    pub fn new(sources: &'a Sources<'a>, unsupported: &'a mut BTreeSet<String>) -> Self {
        Self { sources, unsupported, pieces: BTreeMap::new(), images: BTreeMap::new() }
    }

    /// What has been added since the last time. Later pieces share their textures with these.
    pub fn take_pieces(&mut self) -> Vec<Piece> {
        mem::take(&mut self.pieces).into_values().filter(|piece| !piece.triangles.is_empty()).collect()
    }

    pub fn add(&mut self, mesh: &gltf::Mesh, binding: &Binding) -> Result<(), Cause> {
        for primitive in mesh.primitives() {
            let material = primitive.material();
            self.unsupported.extend(unsupported_in(&primitive).map(str::to_owned));

            let (points, triangles) = self
                .read(&primitive, binding)
                .map_err(|cause| format!("in mesh {}, {cause}", mesh.index()))?;
            let image = material
                .pbr_metallic_roughness()
                .base_color_texture()
                .map(|used| self.image(&used.texture()))
                .transpose()?;
            let piece = self.pieces.entry(material.index()).or_insert_with(|| empty_piece(&material, image));

            let first = piece.points.len() as u32;
            piece.points.extend(points);
            piece.triangles.extend(triangles.into_iter().map(|triangle| triangle.map(|index| first + index)));
            Model::check_size(self.pieces.values())?;
        }
        Ok(())
    }

    fn read(
        &self,
        primitive: &gltf::Primitive,
        binding: &Binding,
    ) -> Result<(Vec<Point>, Vec<[u32; 3]>), Cause> {
        let reader = primitive.reader(|buffer| self.sources.buffer(&buffer));
        let material = primitive.material();
        let blank = blank_point(&material, binding);

        let positions = reader.read_positions().ok_or("a primitive has no positions")?;
        require!(
            positions.len() <= Model::MOST_VERTICES,
            "there are more than {} vertices",
            Model::MOST_VERTICES
        );
        let mut points: Vec<_> =
            positions.map(|position| Point { position: position.into(), ..blank }).collect();

        let uv_set =
            material.pbr_metallic_roughness().base_color_texture().map_or(0, |used| used.tex_coord());
        fill(&mut points, reader.read_normals(), |point, normal| point.normal = normal.into());
        fill(&mut points, reader.read_tex_coords(uv_set).map(|uvs| uvs.into_f32()), |point, uv| {
            point.uv = uv.into()
        });
        fill(&mut points, reader.read_colors(0).map(|colours| colours.into_rgba_f32()), |point, colour| {
            point.colour = (Vec4::from(point.colour) * Vec4::from(colour)).into();
        });

        if binding.is_skinned {
            let joints: Vec<_> =
                reader.read_joints(0).into_iter().flat_map(|joints| joints.into_u16()).collect();
            let count = binding.joints.len();
            require!(
                joints.as_flattened().iter().all(|&joint| usize::from(joint) < count),
                "a vertex follows a joint that its skin lacks"
            );

            fill(&mut points, Some(joints), |point, joints| {
                point.joints = joints.map(|joint| binding.joints.start + joint)
            });
            fill(&mut points, reader.read_weights(0).map(|weights| weights.into_f32()), |point, weights| {
                point.weights = weights
            });
        }

        let indices: Vec<_> = match reader.read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..points.len() as u32).collect(),
        };
        require!(
            indices.iter().all(|&index| (index as usize) < points.len()),
            "a triangle names a vertex that is missing"
        );

        let mut triangles = triangles_of(primitive.mode(), &indices);
        if primitive.get(&Semantic::Normals).is_none() {
            (points, triangles) = faceted(&points, &triangles);
        }
        if binding.is_mirrored {
            triangles.iter_mut().for_each(|triangle| triangle.reverse());
        }
        Ok((points, triangles))
    }

    fn image(&mut self, texture: &gltf::Texture) -> Result<Rc<Image>, Cause> {
        let pixels: usize = self.images.values().map(|image| image.pixels.len() / 4).sum();
        require!(pixels <= MOST_PIXELS, "its textures have more than {MOST_PIXELS} pixels");

        match self.images.entry(texture.index()) {
            Entry::Occupied(known) => Ok(Rc::clone(known.get())),
            Entry::Vacant(place) => {
                let image =
                    Image::decode(&self.sources.image(&texture.source())?, sampling(&texture.sampler()));
                let image =
                    image.map_err(|cause| format!("in image {}, {cause}", texture.source().index()))?;
                Ok(Rc::clone(place.insert(Rc::new(image))))
            }
        }
    }
}

fn unsupported_in(primitive: &gltf::Primitive) -> impl Iterator<Item = &'static str> {
    let material = primitive.material();
    let features = [
        (
            "points and lines",
            !matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan),
        ),
        ("morph targets", primitive.morph_targets().len() > 0),
        ("more than four joints a vertex", primitive.get(&Semantic::Joints(1)).is_some()),
        ("normal maps", material.normal_texture().is_some()),
        ("occlusion maps", material.occlusion_texture().is_some()),
        ("emissive maps", material.emissive_texture().is_some()),
        (
            "metal and roughness maps",
            material.pbr_metallic_roughness().metallic_roughness_texture().is_some(),
        ),
    ];
    features.into_iter().filter_map(|(name, is_used)| is_used.then_some(name))
}

fn empty_piece(material: &gltf::Material, image: Option<Rc<Image>>) -> Piece {
    let mut look = Material::default().covering(match material.alpha_mode() {
        AlphaMode::Opaque => Cover::Opaque,
        AlphaMode::Mask => Cover::Cutout,
        AlphaMode::Blend => Cover::Translucent,
    });
    look.is_two_sided = material.double_sided();

    Piece::new(Part::new(Mesh::default()).made_of(look), image, None)
}

/// A vertex with only what its material and its node give it.
fn blank_point(material: &gltf::Material, binding: &Binding) -> Point {
    let mut colour = Vec4::from(material.pbr_metallic_roughness().base_color_factor());
    colour.w = match material.alpha_mode() {
        AlphaMode::Opaque => 1.0,
        // The shader cuts at a half.
        AlphaMode::Mask => colour.w * 0.5 / material.alpha_cutoff().unwrap_or(0.5).max(1e-3),
        AlphaMode::Blend => colour.w,
    };

    let emitted = Vec3::from(material.emissive_factor()) * f32::from(material.emissive_texture().is_none());
    Point {
        colour: colour.max(emitted.extend(0.0)).into(),
        glow: emitted.max_element(),
        joints: [binding.joints.start; 4],
        weights: Vec4::X.into(),
        ..Point::zeroed()
    }
}

fn fill<T>(points: &mut [Point], values: Option<impl IntoIterator<Item = T>>, set: impl Fn(&mut Point, T)) {
    points.iter_mut().zip(values.into_iter().flatten()).for_each(|(point, value)| set(point, value));
}

fn triangles_of(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let runs = indices.array_windows::<3>();

    match mode {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        Mode::TriangleStrip => runs
            .enumerate()
            .map(|(number, &[a, b, c])| if number % 2 == 0 { [a, b, c] } else { [a, c, b] })
            .collect(),
        Mode::TriangleFan => runs.map(|&[_, b, c]| [b, c, indices[0]]).collect(),
        _ => Vec::new(),
    }
}

/// glTF asks for flat normals where a primitive has none.
fn faceted(points: &[Point], triangles: &[[u32; 3]]) -> (Vec<Point>, Vec<[u32; 3]>) {
    let facet = |triangle: &[u32; 3]| {
        let [first, second, third] = triangle.map(|index| points[index as usize]);
        let normal =
            (second.position - first.position).cross(third.position - first.position).normalize_or(Vec3::Y);
        [first, second, third].map(|point| Point { normal, ..point })
    };
    let renumbered = (0..triangles.len() as u32).map(|number| [0, 1, 2].map(|corner| number * 3 + corner));

    (triangles.iter().flat_map(facet).collect(), renumbered.collect())
}

fn sampling(sampler: &gltf::texture::Sampler) -> Sampling {
    let wrap = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
        WrappingMode::ClampToEdge => AddressMode::ClampToEdge,
        WrappingMode::MirroredRepeat => AddressMode::MirrorRepeat,
        WrappingMode::Repeat => AddressMode::Repeat,
    });
    let is_blocky = sampler.mag_filter() == Some(MagFilter::Nearest);

    Sampling { wrap, magnify: if is_blocky { FilterMode::Nearest } else { FilterMode::Linear } }
}
