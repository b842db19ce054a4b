// Meshes: moved by their joints and the wind, coloured by the material's `paint`, and lit.

// The most that any one vertex follows.
override JOINTS: u32;
override SWAYS: bool;
override IS_TEXTURED: bool;
override IS_TWO_SIDED: bool;
override IS_TRANSLUCENT: bool;

// Each is three rows of a transform.
@group(0) @binding(1) var<storage> joints: array<mat3x4f>;
@group(1) @binding(0) var material_texture: texture_2d<f32>;
@group(1) @binding(1) var material_sampler: sampler;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) uv: vec2f,
    @location(4) sway_dye_rim_glow: vec4f,
    @location(5) weights: vec4f,
    @location(6) joints: vec4u,
    // The rest belongs to the node.
    @location(7) x_row: vec4f,
    @location(8) y_row: vec4f,
    @location(9) z_row: vec4f,
    @location(10) tint: vec4f,
    @location(11) dye: vec3f,
    @location(12) gloss_glow_ink: vec3f,
    @location(13) first_joint_and_lamps: vec2u,
}

// What a material's `paint` is told.
struct Spot {
    position: vec3f,
    normal: vec3f,
    uv: vec2f,
    colour: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
    @location(4) @interpolate(flat) gloss_glow_ink_rim: vec4f,
    @location(5) @interpolate(flat) lamps: u32,
}

// The cofactor matrix keeps a normal square to its surface under any stretch or mirror.
fn turn_normal(rows: mat3x4f, normal: vec3f) -> vec3f {
    let x = rows[0].xyz;
    let y = rows[1].xyz;
    let z = rows[2].xyz;
    return normal * mat3x3f(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
}

// Slow gusts cross the land, and each thing flutters in them.
fn blown(position: vec3f) -> vec3f {
    let gust = 0.55 + 0.45 * sin(globals.time * 1.3 - dot(position.xz, globals.wind) * 0.25);
    let flutter = sin(globals.time * 4.7 - dot(position, vec3f(2.1, 1.3, 1.7))) * 0.35;
    let across = vec2f(-globals.wind.y, globals.wind.x);
    let push = globals.wind * gust * 0.8 + across * flutter;
    return vec3f(push.x, flutter * length(globals.wind) * 0.4, push.y);
}

fn surface_of(corner: Corner) -> Surface {
    var position = corner.position;
    var normal = corner.normal;

    if JOINTS > 0u {
        let mine = corner.joints + corner.first_joint_and_lamps.x;
        var skin = joints[mine.x] * corner.weights.x;
        if JOINTS > 1u {
            skin += joints[mine.y] * corner.weights.y;
        }
        if JOINTS > 2u {
            skin += joints[mine.z] * corner.weights.z + joints[mine.w] * corner.weights.w;
        }
        position = vec4f(position, 1.0) * skin;
        normal = turn_normal(skin, normal);
    }

    let rows = mat3x4f(corner.x_row, corner.y_row, corner.z_row);
    position = vec4f(position, 1.0) * rows;
    if SWAYS {
        position += blown(position) * corner.sway_dye_rim_glow.x * length(corner.y_row.xyz);
    }

    let dye = vec4f(mix(vec3f(1.0), corner.dye, corner.sway_dye_rim_glow.y), 1.0);
    let glow = vec3f(0.0, corner.sway_dye_rim_glow.w, 0.0);
    return Surface(
        globals.camera * vec4f(position, 1.0),
        position,
        normalize(turn_normal(rows, normal)),
        corner.uv,
        corner.colour * corner.tint * dye,
        vec4f(corner.gloss_glow_ink + glow, corner.sway_dye_rim_glow.z),
        corner.first_joint_and_lamps.y,
    );
}

fn colour_of(surface: Surface) -> vec4f {
    var colour = surface.colour;
    if IS_TEXTURED {
        colour *= textureSample(material_texture, material_sampler, surface.uv);
    }
    return paint(Spot(surface.position, normalize(surface.normal), surface.uv, colour));
}

fn lit(surface: Surface, colour: vec4f) -> Fragment {
    var normal = normalize(surface.normal);
    if IS_TWO_SIDED {
        // The triangle's own plane tells which side is seen, however its node is mirrored.
        let seen_side = cross(dpdy(surface.position), dpdx(surface.position));
        normal *= select(1.0, -1.0, dot(normal, seen_side) < 0.0);
    }

    let finish = surface.gloss_glow_ink_rim;
    let fragment = shine(Matter(colour.rgb, surface.position, surface.clip.w, normal, true, finish.x, finish.y, finish.w, finish.z, surface.lamps));
    if IS_TRANSLUCENT {
        return Fragment(fragment.colour * saturate(colour.a), vec4f(saturate(colour.a)));
    }
    return fragment;
}

@vertex
fn place_surface(corner: Corner) -> Surface {
    return surface_of(corner);
}

@fragment
fn light_surface(surface: Surface) -> Fragment {
    return lit(surface, colour_of(surface));
}

@fragment
fn light_cut_surface(surface: Surface) -> Fragment {
    let colour = colour_of(surface);
    let fragment = lit(surface, colour);
    if colour.a < 0.5 {
        discard;
    }
    return fragment;
}

// The shadow map.

@vertex
fn place_caster(corner: Corner) -> @builtin(position) vec4f {
    return globals.sun_camera * vec4f(surface_of(corner).position, 1.0);
}

@vertex
fn place_cut_caster(corner: Corner) -> Surface {
    var surface = surface_of(corner);
    surface.clip = globals.sun_camera * vec4f(surface.position, 1.0);
    return surface;
}

@fragment
fn cut_caster(surface: Surface) {
    if colour_of(surface).a < 0.5 {
        discard;
    }
}
