//! One pipeline for each job in `scene.wgsl`.

use wgpu::{BindingType, Face, ShaderStages};

use super::Gpu;
use super::batches::INSTANCE_LAYOUT;
use super::meshes::VERTEX_LAYOUT;
use super::targets::DEPTH_FORMAT;

pub struct Pipelines {
    pub globals_layout: wgpu::BindGroupLayout,
    pub shadow_layout: wgpu::BindGroupLayout,
    pub shadow: wgpu::RenderPipeline,
    pub opaque: wgpu::RenderPipeline,
    pub outline: wgpu::RenderPipeline,
    pub sky: wgpu::RenderPipeline,
    pub translucent: wgpu::RenderPipeline,
}

#[derive(Clone, Copy)]
struct Recipe<'a> {
    vertex: &'a str,
    /// A pass with none writes only depth.
    fragment: Option<&'a str>,
    groups: &'a [&'a wgpu::BindGroupLayout],
    buffers: &'a [wgpu::VertexBufferLayout<'a>],
    cull: Option<Face>,
    blend: Option<wgpu::BlendState>,
    samples: u32,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, samples: u32) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("scene.wgsl"));
        let build = |recipe| build(gpu, &shader, recipe);

        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let depth = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let globals_layout = layout(gpu, &[uniform]);
        let shadow_layout = layout(gpu, &[depth, BindingType::Sampler(wgpu::SamplerBindingType::Comparison)]);

        let lit = Recipe {
            vertex: "place_surface",
            fragment: Some("light_surface"),
            groups: &[&globals_layout, &shadow_layout],
            buffers: &[VERTEX_LAYOUT, INSTANCE_LAYOUT],
            cull: Some(Face::Back),
            blend: None,
            samples,
        };

        Self {
            shadow: build(Recipe {
                vertex: "place_caster",
                fragment: None,
                groups: &[&globals_layout],
                samples: 1,
                ..lit
            }),
            opaque: build(lit),
            outline: build(Recipe {
                vertex: "place_outline",
                fragment: Some("ink_outline"),
                cull: Some(Face::Front),
                ..lit
            }),
            sky: build(Recipe {
                vertex: "place_sky",
                fragment: Some("paint_sky"),
                buffers: &[],
                cull: None,
                ..lit
            }),
            translucent: build(Recipe { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..lit }),
            globals_layout,
            shadow_layout,
        }
    }
}

fn layout(gpu: &Gpu, bindings: &[BindingType]) -> wgpu::BindGroupLayout {
    let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let entries: Vec<_> = bindings.iter().zip(0..).map(entry).collect();

    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn build(gpu: &Gpu, module: &wgpu::ShaderModule, recipe: Recipe) -> wgpu::RenderPipeline {
    let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: recipe.groups, ..Default::default() };
    let targets = [Some(wgpu::ColorTargetState { blend: recipe.blend, ..gpu.format.into() })];

    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(recipe.vertex),
        layout: Some(&gpu.device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(recipe.vertex),
            buffers: recipe.buffers,
            compilation_options: Default::default(),
        },
        fragment: recipe.fragment.map(|entry_point| wgpu::FragmentState {
            module,
            entry_point: Some(entry_point),
            targets: &targets,
            compilation_options: Default::default(),
        }),
        primitive: wgpu::PrimitiveState { cull_mode: recipe.cull, ..Default::default() },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: recipe.blend.is_none(),
            depth_compare: wgpu::CompareFunction::LessEqual,
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: recipe.samples, ..Default::default() },
        multiview: None,
        cache: None,
    })
}
