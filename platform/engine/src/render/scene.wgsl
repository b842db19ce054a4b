// Toon lighting in linear space, with sun shadows, ink outlines, fog and a sky.

struct Globals {
    camera: mat4x4f,
    camera_inverse: mat4x4f,
    sun_camera: mat4x4f,
    eye: vec3f,
    visibility: f32,
    // Towards the sun.
    sun: vec3f,
    // One texel of the shadow map, in the world.
    shadow_texel: f32,
    sunlight: vec4f,
    shade: vec4f,
    zenith: vec4f,
    horizon: vec4f,
    // One logical pixel, in clip space.
    pixel: vec2f,
    // One texel of the shadow map, in its own coordinates.
    shadow_step: f32,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) outwards: vec3f,
    @location(3) colour: vec3f,
    // The rest belongs to the node.
    @location(4) x_axis: vec4f,
    @location(5) y_axis: vec4f,
    @location(6) z_axis: vec4f,
    @location(7) origin: vec4f,
    @location(8) tint: vec4f,
    // Gloss, glow and outline.
    @location(9) finish: vec4f,
}

fn world_position(corner: Corner) -> vec4f {
    return mat4x4f(corner.x_axis, corner.y_axis, corner.z_axis, corner.origin) * vec4f(corner.position, 1.0);
}

// The cofactor matrix keeps a normal square to its surface under any stretch.
fn world_direction(corner: Corner, normal: vec3f) -> vec3f {
    let x = corner.x_axis.xyz;
    let y = corner.y_axis.xyz;
    let z = corner.z_axis.xyz;
    return normalize(mat3x3f(cross(y, z), cross(z, x), cross(x, y)) * normal);
}

fn fog_at(position: vec3f) -> f32 {
    return 1.0 - exp(-1.5 * pow(distance(position, globals.eye) / globals.visibility, 2.0));
}

// The shadow map.

@vertex
fn place_caster(corner: Corner) -> @builtin(position) vec4f {
    return globals.sun_camera * world_position(corner);
}

// Surfaces.

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) to_eye: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) in_shadow_map: vec3f,
    @location(4) gloss_glow_fog: vec3f,
}

@vertex
fn place_surface(corner: Corner) -> Surface {
    let position = world_position(corner);
    let normal = world_direction(corner, corner.normal);

    // Stepping off the surface keeps it from shadowing itself.
    let lifted = position.xyz + (normal * 1.6 + globals.sun * 0.8) * globals.shadow_texel;
    let from_sun = globals.sun_camera * vec4f(lifted, 1.0);

    return Surface(
        globals.camera * position,
        globals.eye - position.xyz,
        normal,
        vec4f(corner.colour, 1.0) * corner.tint,
        vec3f(from_sun.xy * vec2f(0.5, -0.5) + 0.5, from_sun.z),
        vec3f(corner.finish.xy, fog_at(position.xyz)),
    );
}

// 1 in the sun and 0 in shadow. Shadows fade out towards the map's edge.
fn sunlit(at: vec3f) -> f32 {
    let nudge = vec2f(0.5, 0.35) * globals.shadow_step;
    let first = textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + nudge, at.z);
    let second = textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy - nudge, at.z);

    let from_centre = abs(at - 0.5) * 2.0;
    let beyond = smoothstep(0.85, 1.0, max(from_centre.x, max(from_centre.y, from_centre.z)));
    return max((first + second) / 2.0, beyond);
}

@fragment
fn light_surface(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let to_eye = normalize(surface.to_eye);
    let sun = sunlit(surface.in_shadow_map);

    // Three soft-edged bands: shade, half light and full light.
    let facing = dot(normal, globals.sun);
    let bands = 0.6 * smoothstep(0.02, 0.16, facing) + 0.4 * smoothstep(0.42, 0.62, facing);
    let shade = globals.shade.rgb * (0.95 + 0.2 * normal.y);
    var colour = surface.colour.rgb * mix(shade, globals.sunlight.rgb, bands * sun);

    let mirror = dot(normal, normalize(to_eye + globals.sun));
    let highlight = 0.12 * smoothstep(0.85, 1.0, mirror) + 0.6 * smoothstep(0.985, 0.997, mirror);
    colour += globals.sunlight.rgb * highlight * sun * surface.gloss_glow_fog.x;

    colour = mix(colour, surface.colour.rgb, surface.gloss_glow_fog.y);
    return vec4f(mix(colour, globals.horizon.rgb, surface.gloss_glow_fog.z), surface.colour.a);
}

// Outlines: the back faces of a mesh, pushed outwards by a few pixels.

struct Stroke {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

@vertex
fn place_outline(corner: Corner) -> Stroke {
    let position = world_position(corner);
    let clip = globals.camera * position;
    let ahead = globals.camera * vec4f(position.xyz + world_direction(corner, corner.outwards) * 0.01, 1.0);

    let on_screen = (ahead.xy / ahead.w - clip.xy / clip.w) / globals.pixel;
    let direction = on_screen / max(length(on_screen), 1e-6);
    let fog = fog_at(position.xyz);
    let width = corner.finish.z * (1.0 - fog);

    let ink = corner.colour * corner.tint.rgb * 0.1 + vec3f(0.012, 0.013, 0.018);
    return Stroke(
        vec4f(clip.xy + direction * width * globals.pixel * clip.w, clip.zw),
        mix(ink, globals.horizon.rgb, fog),
    );
}

@fragment
fn ink_outline(stroke: Stroke) -> @location(0) vec4f {
    return vec4f(stroke.colour, 1.0);
}

// The sky: one triangle behind everything.

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
}

@vertex
fn place_sky(@builtin(vertex_index) index: u32) -> Sky {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let through = globals.camera_inverse * vec4f(corner, 0.9, 1.0);
    return Sky(vec4f(corner, 1.0, 1.0), through.xyz / through.w - globals.eye);
}

@fragment
fn paint_sky(sky: Sky) -> @location(0) vec4f {
    let height = normalize(sky.direction).y;
    return vec4f(mix(globals.horizon.rgb, globals.zenith.rgb, smoothstep(0.04, 0.4, height)), 1.0);
}
