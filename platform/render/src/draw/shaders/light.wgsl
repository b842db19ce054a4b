// What all of the scene's shaders share: the frame's facts, and toon lighting in linear space.

// These are fixed as a pipeline is made, since a software adapter runs every branch that is left to it.
override SHADOW_TAPS: u32 = 0u;
override HAS_LAMPS: bool = false;
// Whether there are highlights and rims, and the land is lit pixel by pixel.
override IS_RICH: bool = false;

struct Lamp {
    position: vec3f,
    reach: f32,
    light: vec4f,
}

struct Globals {
    camera: mat4x4f,
    camera_inverse: mat4x4f,
    view: mat4x4f,
    sun_camera: mat4x4f,
    eye: vec3f,
    // One over the square of the visibility.
    haze: f32,
    // Towards the sun.
    sun: vec3f,
    // One texel of the shadow map, in the world.
    shadow_texel: f32,
    sunlight: vec4f,
    shade: vec4f,
    zenith: vec4f,
    horizon: vec4f,
    wind: vec2f,
    time: f32,
    // The distance to the camera's target.
    focus: f32,
    // How thick the mist is at height 0, and how fast it thins.
    mist: vec2f,
    clouds: f32,
    // One texel of the shadow map, in its own coordinates.
    shadow_step: f32,
    lamps: array<Lamp, 16>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(2) var noise_tile: texture_2d<f32>;
@group(0) @binding(3) var noise_sampler: sampler;
@group(2) @binding(0) var shadow_map: texture_depth_2d;
@group(2) @binding(1) var shadow_sampler: sampler_comparison;

struct Fragment {
    @location(0) colour: vec4f,
    // The normal's X and Y as the camera sees it, the target's distance over this one's, and the ink.
    @location(1) guide: vec4f,
}

struct Matter {
    colour: vec3f,
    position: vec3f,
    // One over its depth, which is the `w` of a fragment's own position.
    nearness: f32,
    normal: vec3f,
    has_sheen: bool,
    gloss: f32,
    glow: f32,
    rim: f32,
    ink: f32,
    // A bit for each lamp that may reach it.
    lamps: u32,
}

fn time() -> f32 {
    return globals.time;
}

// Four octaves from 0 to 1, which repeat every 1 along each axis.
fn noise(at: vec2f) -> vec4f {
    return textureSampleLevel(noise_tile, noise_sampler, at, 0.0);
}

// How much of a thing is hidden by distance, and by the mist that lies low.
fn fog_at(position: vec3f) -> f32 {
    let away = globals.eye - position;
    let far_squared = dot(away, away) * globals.haze;
    let low = saturate(globals.mist.x - position.y * globals.mist.y);
    return 1.0 - exp(-far_squared * (1.5 + 30.0 * low * low * far_squared));
}

fn tap(at: vec3f, nudge: vec2f) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + nudge, at.z);
}

// 1 in the sun and 0 in shadow. Shadows fade out towards the map's edge.
fn sunlit(position: vec3f, normal: vec3f) -> f32 {
    // Stepping off the surface keeps it from shadowing itself.
    let lifted = position + (normal * 1.7 + globals.sun * 1.2) * globals.shadow_texel;
    let at = (globals.sun_camera * vec4f(lifted, 1.0)).xyz * vec3f(0.5, -0.5, 1.0) + vec3f(0.5, 0.5, 0.0);

    let from_centre = abs(at - 0.5) * 2.0;
    let beyond = smoothstep(0.85, 1.0, max(from_centre.x, max(from_centre.y, from_centre.z)));
    let nudge = vec2f(0.7, 0.35) * globals.shadow_step;

    var lit = 1.0;
    if SHADOW_TAPS == 1u {
        lit = tap(at, vec2f(0.0));
    } else if SHADOW_TAPS == 2u {
        lit = (tap(at, nudge) + tap(at, -nudge)) / 2.0;
    } else if SHADOW_TAPS == 4u {
        let across = vec2f(-nudge.y, nudge.x);
        lit = (tap(at, nudge) + tap(at, -nudge) + tap(at, across) + tap(at, -across)) / 4.0;
    }
    return max(lit, beyond);
}

fn lamplight(position: vec3f, normal: vec3f, reaching: u32) -> vec3f {
    var light = vec3f(0.0);

    for (var left = reaching; left != 0u; left &= left - 1u) {
        let lamp = globals.lamps[firstTrailingBit(left)];
        let towards = lamp.position - position;
        let nearness = saturate(1.0 - length(towards) / lamp.reach);
        let facing = smoothstep(-0.15, 0.25, dot(normal, normalize(towards)));
        light += lamp.light.rgb * nearness * nearness * facing;
    }
    return light;
}

// The highlight, and the light on the rim.
fn sheen(matter: Matter, sun: f32) -> vec3f {
    let to_eye = normalize(globals.eye - matter.position);

    let mirror = dot(matter.normal, normalize(to_eye + globals.sun));
    let highlight = 0.12 * smoothstep(0.85, 1.0, mirror) + 0.6 * smoothstep(0.985, 0.997, mirror);
    let rim = smoothstep(0.6, 0.75, 1.0 - dot(matter.normal, to_eye)) * smoothstep(-0.4, 0.4, matter.normal.y);

    return globals.sunlight.rgb * (highlight * sun * matter.gloss + (matter.colour * 0.6 + 0.08) * rim * matter.rim);
}

fn shine(matter: Matter) -> Fragment {
    let normal = matter.normal;
    let sun = sunlit(matter.position, normal);

    // Three soft-edged bands: shade, half light and full light.
    let facing = dot(normal, globals.sun);
    let bands = 0.6 * smoothstep(0.02, 0.16, facing) + 0.4 * smoothstep(0.42, 0.62, facing);
    let shade = globals.shade.rgb * (0.95 + 0.2 * normal.y);
    var light = mix(shade, globals.sunlight.rgb, bands * sun);
    if HAS_LAMPS {
        light += lamplight(matter.position, normal, matter.lamps);
    }
    var colour = matter.colour * light;

    if IS_RICH && matter.has_sheen {
        colour += sheen(matter, sun);
    }

    colour = mix(colour, matter.colour, saturate(matter.glow)) * max(matter.glow, 1.0);

    let fog = fog_at(matter.position);
    let seen_normal = (globals.view * vec4f(normal, 0.0)).xy;
    return Fragment(
        vec4f(mix(colour, globals.horizon.rgb, fog), 1.0),
        vec4f(seen_normal, globals.focus * matter.nearness, matter.ink * saturate(1.0 - 1.6 * fog)),
    );
}
