// What a post step can read, and the triangle that runs its `post` on every pixel.

struct Settings {
    pixel: vec2f,
    time: f32,
    // The distance to the camera's target.
    focus: f32,
    // One for each pass of the chain.
    numbers: array<vec4f, 65>,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var picture_texture: texture_2d<f32>;
@group(0) @binding(2) var guide_texture: texture_2d<f32>;
@group(0) @binding(3) var kept_texture: texture_2d<f32>;
@group(0) @binding(4) var post_sampler: sampler;
// The guide before it was resolved, or one texel if the scene has one sample a pixel.
@group(0) @binding(5) var guide_samples: texture_multisampled_2d<f32>;

fn picture(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture_texture, post_sampler, uv, 0.0).rgb;
}

fn kept(uv: vec2f) -> vec3f {
    return textureSampleLevel(kept_texture, post_sampler, uv, 0.0).rgb;
}

// The normal's X and Y as the camera sees it, the target's distance over this one's, and the ink.
fn guide(uv: vec2f) -> vec4f {
    return textureSampleLevel(guide_texture, post_sampler, uv, 0.0);
}

fn normal_at(uv: vec2f) -> vec3f {
    let lean = guide(uv).xy;
    return vec3f(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}

fn depth_at(uv: vec2f) -> f32 {
    return settings.focus / max(guide(uv).z, 1e-5);
}

fn pixel_size() -> vec2f {
    return settings.pixel;
}

fn time() -> f32 {
    return settings.time;
}

struct Screen {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) numbers: vec4f,
}

@vertex
fn place_screen(@builtin(vertex_index) index: u32, @builtin(instance_index) sweep: u32) -> Screen {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Screen(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv, settings.numbers[sweep]);
}

@fragment
fn run_step(screen: Screen) -> @location(0) vec4f {
    return vec4f(post(screen.uv, screen.numbers), 1.0);
}
