//! Compiles a shader for a purpose when that is first needed, and catches what is wrong with it.

use std::cell::RefCell;

use futures::executor::block_on;
use wgpu::{BlendComponent, BlendFactor, BlendState, ColorTargetState, ColorWrites, CompareFunction};
use yanwu_sdk::view::Cover;

use super::layouts::{self, Layouts};
use super::targets::{COLOUR_FORMAT, DEPTH_FORMAT};
use crate::report::Report;
use crate::resources::{Piece, Shader};
use crate::scene::Placed;

const LIGHT: &str = include_str!("shaders/light.wgsl");
const MESH: &str = include_str!("shaders/mesh.wgsl");
const POST: &str = include_str!("shaders/post.wgsl");

/// What sets one mesh's pipeline apart from another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    pub cover: Cover,
    /// The most that any one vertex follows: 0, 1, 2 or 4.
    pub joints: u8,
    pub sways: bool,
    pub is_textured: bool,
    pub is_two_sided: bool,
}

impl Variant {
    pub fn of(piece: &Piece, placed: &Placed) -> Self {
        Self {
            cover: piece.material.cover,
            joints: if placed.stance.joints.is_empty() { 0 } else { piece.joints },
            sways: piece.sways,
            is_textured: piece.image.is_some(),
            // A mirrored node's triangles are wound the other way.
            is_two_sided: piece.material.is_two_sided || placed.world.matrix3.determinant() < 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Shadow(Variant),
    Scene(Subject, Shading),
    Post(wgpu::TextureFormat),
}

/// What is the same for all that one frame's scene pass draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shading {
    pub samples: u32,
    pub shadow_taps: u32,
    pub has_lamps: bool,
    pub is_rich: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Mesh(Variant),
    Terrain,
    Water,
    Sky,
    Sprites,
}

pub struct Pipelines {
    device: wgpu::Device,
    pub layouts: Layouts,
    pub reports: RefCell<Vec<Report>>,
}

struct Recipe<'a> {
    /// What follows the shader's own text, so that a report's line numbers are its own.
    supporting: &'a [&'a str],
    /// The vertex stage's entry point, and the fragment stage's.
    entries: (&'a str, Option<&'a str>),
    groups: Vec<&'a wgpu::BindGroupLayout>,
    buffers: &'a [wgpu::VertexBufferLayout<'a>],
    constants: Vec<(&'a str, f64)>,
    cull: Option<wgpu::Face>,
    targets: Vec<Option<ColorTargetState>>,
    /// The test, and whether depth is written.
    depth: Option<(CompareFunction, bool)>,
    samples: u32,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { device: device.clone(), layouts: Layouts::new(device), reports: RefCell::default() }
    }

    /// Returns nothing for a faulty shader, which it reports once.
    pub fn get(&self, shader: &Shader, purpose: Purpose) -> Option<wgpu::RenderPipeline> {
        if shader.has_failed.get() {
            return None;
        }
        if let Some(known) = shader.pipelines.borrow().get(&purpose) {
            return Some(known.clone());
        }

        self.device.push_error_scope(wgpu::ErrorFilter::Internal);
        self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let pipeline = self.build(shader, self.recipe(purpose));
        let errors = [(); 2].map(|()| block_on(self.device.pop_error_scope()));

        if let Some(error) = errors.into_iter().flatten().next() {
            shader.has_failed.set(true);
            self.reports.borrow_mut().push(Report::skipped(&shader.name, essence(&error)));
            return None;
        }
        shader.pipelines.borrow_mut().insert(purpose, pipeline.clone());
        Some(pipeline)
    }

    fn recipe(&self, purpose: Purpose) -> Recipe<'_> {
        match purpose {
            Purpose::Scene(subject, Shading { samples, shadow_taps, has_lamps, is_rich }) => {
                let mut recipe = Recipe { samples, ..self.scene_recipe(subject) };
                recipe.constants.extend([
                    ("SHADOW_TAPS", shadow_taps.into()),
                    ("HAS_LAMPS", has_lamps.into()),
                    ("IS_RICH", is_rich.into()),
                ]);
                recipe
            }
            Purpose::Shadow(variant) => Recipe {
                entries: if variant.cover == Cover::Cutout {
                    ("place_cut_caster", Some("cut_caster"))
                } else {
                    ("place_caster", None)
                },
                groups: vec![&self.layouts.frame, &self.layouts.material],
                targets: Vec::new(),
                depth: Some((CompareFunction::LessEqual, true)),
                ..self.scene_recipe(Subject::Mesh(variant))
            },
            Purpose::Post(format) => Recipe {
                supporting: &[POST],
                entries: ("place_screen", Some("run_step")),
                groups: vec![&self.layouts.post],
                targets: vec![Some(format.into())],
                depth: None,
                ..self.scene_recipe(Subject::Sky)
            },
        }
    }

    fn scene_recipe(&self, subject: Subject) -> Recipe<'_> {
        let Layouts { frame, material, land, shadow, .. } = &self.layouts;
        let solid = Recipe {
            supporting: &[LIGHT],
            entries: ("place_sky", Some("paint_sky")),
            groups: vec![frame],
            buffers: &[],
            constants: Vec::new(),
            cull: None,
            targets: vec![Some(COLOUR_FORMAT.into()); 2],
            depth: Some((CompareFunction::GreaterEqual, true)),
            samples: 1,
        };
        let blended = |recipe| Recipe {
            targets: blended_targets(),
            depth: Some((CompareFunction::GreaterEqual, false)),
            ..recipe
        };

        match subject {
            Subject::Sky => solid,
            Subject::Water => Recipe {
                entries: ("place_water", Some("paint_water")),
                groups: vec![frame, land, shadow],
                ..solid
            },
            Subject::Terrain => Recipe {
                entries: ("place_ground", Some("paint_ground")),
                buffers: &[layouts::PAGES],
                cull: Some(wgpu::Face::Back),
                ..self.scene_recipe(Subject::Water)
            },
            Subject::Sprites => blended(Recipe {
                entries: ("place_sprite", Some("paint_sprite")),
                buffers: &[layouts::SPRITES],
                ..solid
            }),
            Subject::Mesh(Variant { cover, joints, sways, is_textured, is_two_sided }) => {
                let switches = [
                    ("SWAYS", sways),
                    ("IS_TEXTURED", is_textured),
                    ("IS_TWO_SIDED", is_two_sided),
                    ("IS_TRANSLUCENT", cover == Cover::Translucent),
                ];
                let mesh = Recipe {
                    supporting: &[LIGHT, MESH],
                    entries: (
                        "place_surface",
                        Some(if cover == Cover::Cutout { "light_cut_surface" } else { "light_surface" }),
                    ),
                    groups: vec![frame, material, shadow],
                    buffers: &[layouts::POINTS, layouts::INSTANCES],
                    constants: switches
                        .map(|(name, is_on)| (name, is_on.into()))
                        .into_iter()
                        .chain([("JOINTS", joints.into())])
                        .collect(),
                    cull: (!is_two_sided).then_some(wgpu::Face::Back),
                    ..solid
                };
                if cover == Cover::Translucent { blended(mesh) } else { mesh }
            }
        }
    }

    fn build(&self, shader: &Shader, recipe: Recipe) -> wgpu::RenderPipeline {
        let source =
            wgpu::ShaderSource::Wgsl(format!("{}\n{}", shader.wgsl, recipe.supporting.concat()).into());
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let layout =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts: &recipe.groups, ..Default::default() };
        let options = wgpu::PipelineCompilationOptions { constants: &recipe.constants, ..Default::default() };

        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(recipe.entries.0),
                buffers: recipe.buffers,
                compilation_options: options.clone(),
            },
            fragment: recipe.entries.1.map(|entry_point| wgpu::FragmentState {
                module,
                entry_point: Some(entry_point),
                targets: &recipe.targets,
                compilation_options: options,
            }),
            primitive: wgpu::PrimitiveState { cull_mode: recipe.cull, ..Default::default() },
            depth_stencil: recipe.depth.map(|(depth_compare, depth_write_enabled)| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled,
                depth_compare,
                stencil: Default::default(),
                // A shadow's caster steps back as far as it slopes, so that it does not stripe itself.
                bias: wgpu::DepthBiasState {
                    slope_scale: if recipe.targets.is_empty() { 1.5 } else { 0.0 },
                    ..Default::default()
                },
            }),
            multisample: wgpu::MultisampleState { count: recipe.samples, ..Default::default() },
            multiview: None,
            cache: None,
        })
    }
}

/// What is translucent leaves the normals and depths behind it, and thins the ink there.
fn blended_targets() -> Vec<Option<ColorTargetState>> {
    let thinned = BlendComponent { src_factor: BlendFactor::Zero, ..BlendComponent::OVER };
    let target =
        |blend, write_mask| Some(ColorTargetState { format: COLOUR_FORMAT, blend: Some(blend), write_mask });

    vec![
        target(BlendState::PREMULTIPLIED_ALPHA_BLENDING, ColorWrites::ALL),
        target(BlendState { color: thinned, alpha: thinned }, ColorWrites::ALPHA),
    ]
}

/// wgpu opens with lines that say only which of its calls failed.
fn essence(error: &wgpu::Error) -> String {
    let text = error.to_string();
    let is_preamble = |line: &&str| {
        ["", "Validation Error", "Caused by:"].contains(line) || line.starts_with("In Device::")
    };
    let lines: Vec<_> = text.lines().skip_while(|line| is_preamble(&line.trim())).collect();

    lines.join("\n").trim().trim_start_matches("Shader '' ").to_owned()
}
