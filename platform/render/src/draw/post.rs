//! Runs the post chain. Steps take turns with two pictures, and the last draws to the target.

use std::mem;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4};
use wgpu::{BindingResource, BufferUsages, FilterMode, TextureView};
use yanwu_sdk::view::Post;

use super::globals::Globals;
use super::layouts::bind;
use super::pipelines::{Pipelines, Purpose};
use super::targets::{COLOUR_FORMAT, Targets};
use super::uploads::{self, Refill};
use super::{Cost, Gpu, Pass, Quality, Target};
use crate::resources::{Sampling, Shader};
use crate::scene::Scene;

/// The longest chain, with every step a bloom of four passes, and a copy to the target.
const MOST_PASSES: usize = 16 * 4 + 1;
/// Between the taps of the bloom's blur, as a share of the picture's height.
const BLOOM_STRIDE: f32 = 0.007;

macro_rules! step {
    ($name:literal) => {
        Shader::new($name, include_str!(concat!("shaders/steps/", $name, ".wgsl")))
    };
}

pub struct Chain {
    steps: Steps,
    settings: Refill,
    sampler: wgpu::Sampler,
}

struct Steps {
    /// Thin, wide, and from several samples a pixel.
    outlines: [Shader; 3],
    shrink: Shader,
    blur: Shader,
    bloom: Shader,
    depth_of_field: Shader,
    tone_map: Shader,
    anti_alias: Shader,
    copy: Shader,
}

/// Mirrors `Settings` in `post.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Settings {
    pixel: Vec2,
    time: f32,
    focus: f32,
    numbers: [Vec4; MOST_PASSES],
}

/// One triangle over the whole of `to`.
struct Sweep<'a> {
    shader: &'a Shader,
    numbers: Vec4,
    from: &'a TextureView,
    /// What the shader reads as `kept`.
    beside: &'a TextureView,
    to: &'a TextureView,
}

enum Task<'a> {
    Sweep(Sweep<'a>),
    Keep(&'a TextureView),
}

/// What a chain needs to know of its frame.
pub struct Finish<'a> {
    pub scene: &'a Scene,
    pub globals: &'a Globals,
    pub quality: &'a Quality,
    pub targets: &'a Targets,
    pub target: &'a Target<'a>,
}

impl Chain {
    pub fn new(gpu: &Gpu) -> Self {
        let steps = Steps {
            outlines: [(false, false), (true, false), (false, true)].map(|(is_wide, is_sampled)| {
                let wgsl = include_str!("shaders/steps/outlines.wgsl");
                Shader::new(
                    "outlines",
                    &format!("{wgsl} const IS_WIDE = {is_wide}; const IS_SAMPLED = {is_sampled};"),
                )
            }),
            shrink: step!("shrink"),
            blur: step!("blur"),
            bloom: step!("bloom"),
            depth_of_field: step!("depth_of_field"),
            tone_map: step!("tone_map"),
            anti_alias: step!("anti_alias"),
            copy: step!("copy"),
        };

        Self {
            steps,
            settings: Refill::new(gpu, BufferUsages::UNIFORM),
            sampler: uploads::sampler(gpu, Sampling::CLAMPED, FilterMode::Nearest),
        }
    }

    pub fn run(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        encoder: &mut wgpu::CommandEncoder,
        finish: &Finish,
        cost: &mut Cost,
    ) {
        let Finish { targets, target, globals, .. } = finish;
        let tasks = self.steps.plan(pipelines, finish);

        let mut settings = Settings {
            pixel: targets.size.as_vec2().recip(),
            time: globals.time,
            focus: globals.focus,
            ..Settings::zeroed()
        };
        for (numbers, task) in settings.numbers.iter_mut().zip(&tasks) {
            if let Task::Sweep(sweep) = task {
                *numbers = sweep.numbers;
            }
        }
        self.settings.fill(gpu, &[settings]);

        for (task, index) in tasks.iter().zip(0..) {
            let sweep = match task {
                Task::Sweep(sweep) => sweep,
                Task::Keep(picture) => {
                    let (from, to) = (picture.texture(), targets.kept.texture());
                    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
                    continue;
                }
            };
            let Some(pipeline) = pipelines.get(sweep.shader, Purpose::Post(sweep.to.texture().format()))
            else {
                continue;
            };

            let [from, guide, beside, samples] =
                [sweep.from, &targets.guide, sweep.beside, &targets.multisampled[1]]
                    .map(BindingResource::TextureView);
            let resources = [
                self.settings.0.as_entire_binding(),
                from,
                guide,
                beside,
                BindingResource::Sampler(&self.sampler),
                samples,
            ];
            let mut pass = Pass { raw: begin(encoder, sweep.to), cost };

            if sweep.to == target.view {
                pass.raw.set_viewport(0.0, 0.0, target.size.x as f32, target.size.y as f32, 0.0, 1.0);
            }
            pass.raw.set_pipeline(&pipeline);
            pass.raw.set_bind_group(0, &bind(&gpu.device, &pipelines.layouts.post, resources), &[]);
            pass.draw(3, index..index + 1);
        }
    }
}

impl Steps {
    fn plan<'a>(&'a self, pipelines: &Pipelines, finish: &Finish<'a>) -> Vec<Task<'a>> {
        let &Finish { scene, quality, targets, target, .. } = finish;
        let ([mut from, mut to], [blurred, spare]) = (targets.pictures.each_ref(), targets.blurs.each_ref());
        let mut tasks = Vec::new();

        let blur_excess = |from| {
            let texel = BLOOM_STRIDE * targets.size.y as f32;
            let sweeps = [
                (&self.shrink, Vec4::ZERO, from, blurred),
                (&self.blur, Vec4::X * texel, blurred, spare),
                (&self.blur, Vec4::Y * texel, spare, blurred),
            ];
            sweeps.map(|(shader, numbers, from, to)| {
                Task::Sweep(Sweep { shader, numbers, from, beside: &targets.kept, to })
            })
        };

        for step in scene.post.iter().filter(|step| quality.allows(step)) {
            let (shader, numbers, beside) = match *step {
                Post::Outlines { width } => {
                    let width = width * target.scale * quality.scale_for(target.size);
                    let kind = if targets.samples > 1 { 2 } else { usize::from(width > 1.25) };
                    (&self.outlines[kind], Vec4::X * width, &targets.kept)
                }
                Post::Bloom { strength } => {
                    tasks.extend(blur_excess(from));
                    (&self.bloom, Vec4::X * strength, blurred)
                }
                Post::DepthOfField { from: begins, to: ends } => {
                    (&self.depth_of_field, Vec4::new(begins, ends, 0.0, 0.0), &targets.kept)
                }
                Post::ToneMap { exposure } => (&self.tone_map, Vec4::X * exposure, &targets.kept),
                Post::AntiAlias => (&self.anti_alias, Vec4::ZERO, &targets.kept),
                Post::Shader(id, numbers) => {
                    let compiles =
                        |shader: &&Shader| pipelines.get(shader, Purpose::Post(COLOUR_FORMAT)).is_some();
                    let Some(shader) = scene.library.shaders.get(id).map(|shader| &**shader).filter(compiles)
                    else {
                        continue;
                    };
                    (shader, numbers, &targets.kept)
                }
                Post::Keep => {
                    tasks.push(Task::Keep(from));
                    continue;
                }
                _ => continue,
            };
            tasks.push(Task::Sweep(Sweep { shader, numbers, from, beside, to }));
            mem::swap(&mut from, &mut to);
        }

        match tasks.last_mut() {
            Some(Task::Sweep(last)) => last.to = target.view,
            _ => tasks.push(Task::Sweep(Sweep {
                shader: &self.copy,
                numbers: Vec4::ZERO,
                from,
                beside: from,
                to: target.view,
            })),
        }
        tasks
    }
}

fn begin<'a>(encoder: &'a mut wgpu::CommandEncoder, view: &TextureView) -> wgpu::RenderPass<'a> {
    let colour = wgpu::RenderPassColorAttachment {
        view,
        resolve_target: None,
        depth_slice: None,
        ops: wgpu::Operations::default(),
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(colour)],
        ..Default::default()
    })
}
