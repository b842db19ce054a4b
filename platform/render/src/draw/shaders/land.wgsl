// Terrain and water. Their colours come from textures, which no level of detail changes.

const PAGE = 32u;
// The distances at which the two sheets of noise on the ground repeat.
const BROAD = 71.0;
const FINE = 9.7;

struct Land {
    // Four surfaces' colours to a matrix: the first colours, and then the second.
    surfaces: array<mat4x4f, 4>,
    cliff: vec4f,
    peak: vec4f,
    shallow: vec4f,
    deep: vec4f,
    origin: vec2f,
    // In corners.
    size: vec2f,
    peak_heights: vec2f,
    spacing: f32,
    water_level: f32,
}

@group(1) @binding(0) var<uniform> land: Land;
@group(1) @binding(1) var heights: texture_2d<f32>;
// The normal's X and Z, the shade, and the depth of water.
@group(1) @binding(2) var reliefs: texture_2d<f32>;
@group(1) @binding(3) var first_shares: texture_2d<f32>;
@group(1) @binding(4) var last_shares: texture_2d<f32>;
@group(1) @binding(5) var land_sampler: sampler;

fn place_in_textures(at: vec2f) -> vec2f {
    return ((at - land.origin) / land.spacing + 0.5) / land.size;
}

// The ground.

struct Page {
    @location(0) first_corner: vec2u,
    // The corners between vertices along the west, east, north and south edges.
    @location(1) strides: vec4u,
    @location(2) lamps: u32,
}

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) @interpolate(flat) lamps: u32,
    // These two save a pixel two fetches, unless the shading is rich.
    @location(2) relief: vec4f,
    @location(3) broad: vec4f,
}

@vertex
fn place_ground(@builtin(vertex_index) index: u32, page: Page) -> Ground {
    let within = vec2u(index % (PAGE + 1u), index / (PAGE + 1u));

    // On an edge, a vertex falls back to the last one that the neighbouring page has too.
    let strides = select(select(vec2u(1u), page.strides.zx, within.yx == vec2u(0u)), page.strides.wy, within.yx == vec2u(PAGE));
    let corner = min(page.first_corner + within - within % strides, vec2u(land.size) - 1u);

    let at = land.origin + vec2f(corner) * land.spacing;
    let position = vec3f(at.x, textureLoad(heights, corner, 0).r, at.y);
    return Ground(globals.camera * vec4f(position, 1.0), position, page.lamps, textureLoad(reliefs, corner, 0), noise(at / BROAD));
}

fn twelfth_power(shares: vec4f) -> vec4f {
    let cube = shares * shares * shares;
    let sixth = cube * cube;
    return sixth * sixth;
}

fn surface_colour(at: vec2f, broad: vec4f, fine: vec4f) -> vec3f {
    // Noise frays the borders, and raising the shares to a power firms them up.
    let frayed = place_in_textures(at + (fine.rg + fine.ba * 0.5 - 0.75) * land.spacing * 0.8);
    var first = textureSampleLevel(first_shares, land_sampler, frayed, 0.0);
    var last = textureSampleLevel(last_shares, land_sampler, frayed, 0.0);
    first = twelfth_power(first + 0.01);
    last = twelfth_power(last + 0.01);

    // Washes of the second colour lie over the first, with edges that a brush has dabbed.
    let wash = broad.r * 0.38 + broad.g * 0.27 + broad.b * 0.13 + fine.g * 0.09 + fine.b * 0.06 + fine.a * 0.07;
    let mottle = dot(smoothstep(vec3f(0.43, 0.495, 0.56), vec3f(0.44, 0.505, 0.57), vec3f(wash)), vec3f(0.35, 0.3, 0.35));
    let colour = mix(land.surfaces[0] * first + land.surfaces[1] * last, land.surfaces[2] * first + land.surfaces[3] * last, mottle);
    return colour.rgb / dot(first + last, vec4f(1.0));
}

@fragment
fn paint_ground(ground: Ground) -> Fragment {
    let at = ground.position.xz;
    let fine = noise(at / FINE);
    var broad = ground.broad;
    var relief = ground.relief;
    if IS_RICH {
        broad = noise(at / BROAD);
        relief = textureSampleLevel(reliefs, land_sampler, place_in_textures(at), 0.0);
    }

    let lean = relief.xy * 2.0 - 1.0;
    let normal = vec3f(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.0)), lean.y);

    var colour = surface_colour(at, broad, fine) * (1.0 + 0.07 * smoothstep(0.68, 0.72, fine.a));

    // Rock breaks through on steep ground, in ledges that are darker at their feet.
    let ledge = fract(ground.position.y * 0.55 + broad.a * 1.5 + fine.r * 0.4);
    let cliff = land.cliff.rgb * (0.7 + 0.25 * smoothstep(0.15, 0.22, ledge) + 0.2 * smoothstep(0.75, 0.82, ledge));
    colour = mix(colour, cliff, smoothstep(0.655, 0.64, normal.y + (broad.a + fine.g * 0.5 - 0.75) * 0.2));

    let risen = (ground.position.y - land.peak_heights.x) / (land.peak_heights.y - land.peak_heights.x);
    colour = mix(colour, land.peak.rgb * (0.85 + 0.3 * broad.a), smoothstep(0.0, 1.0, risen + (broad.b - 0.5) * 0.3) * 0.9);

    let wet = smoothstep(0.16, 0.06, ground.position.y - land.water_level);
    colour *= mix(vec3f(1.0), vec3f(0.42, 0.52, 0.58), max(relief.z, wet * 0.4));

    return shine(Matter(colour, ground.position, ground.clip.w, normal, false, 0.0, 0.0, 0.0, 0.0, ground.lamps));
}

// The water: four triangles from below the camera out to the horizon.

struct Water {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
}

@vertex
fn place_water(@builtin(vertex_index) index: u32) -> Water {
    let angle = f32(index / 3u + index % 3u) * radians(-90.0);
    let reach = select(min(3.0 * inverseSqrt(globals.haze), 1e4), 0.0, index % 3u == 0u);
    let at = globals.eye.xz + round(vec2f(cos(angle), sin(angle))) * reach;

    let position = vec3f(at.x, land.water_level, at.y);
    return Water(globals.camera * vec4f(position, 1.0), position);
}

@fragment
fn paint_water(water: Water) -> Fragment {
    let at = water.position.xz;
    let place = place_in_textures(at);
    let offshore = length(max(abs(place - 0.5) - 0.5, vec2f(0.0)) * land.size);
    let depth = textureSampleLevel(reliefs, land_sampler, place, 0.0).w * 3.0 - 0.5 + offshore * 0.3;

    // Two sheets of ripples slide over each other.
    let drift = (globals.wind + vec2f(0.15, 0.1)) * globals.time;
    let swell = noise((at - drift * 0.5) / vec2f(31.0, 17.0));
    let ripple = noise((at + drift.yx * 0.3) / vec2f(13.0, 7.0));

    let uneven = depth + (swell.b - 0.5) * min(depth, 0.6) * 0.5;
    let bands = 0.3 * smoothstep(0.26, 0.34, uneven) + 0.3 * smoothstep(0.85, 1.0, uneven) + 0.4 * smoothstep(1.8, 2.1, uneven);
    var colour = mix(land.shallow.rgb, land.deep.rgb, bands);

    let to_eye = normalize(globals.eye - water.position);
    colour = mix(colour, mix(globals.horizon.rgb, globals.zenith.rgb, 0.5), 0.45 * pow(1.0 - abs(to_eye.y), 8.0));

    // Foam hugs the shore, and broken lines of it run in. Water over what should be dry, where distant land is
    // drawn coarsely, has none.
    let edge = smoothstep(0.05, 0.03, depth - ripple.b * 0.04) * smoothstep(0.0, 0.005, depth);
    let waves = smoothstep(0.8, 0.95, sin(depth * 38.0 + globals.time * 1.6 + swell.g * 7.0)) * smoothstep(0.26, 0.12, depth);
    let strokes = smoothstep(0.025, 0.0, abs(swell.a - 0.5)) * smoothstep(0.55, 0.7, ripple.r);
    // Where ripples are finer than pixels, they would only flicker.
    let clarity = smoothstep(0.45, 0.12, fwidth(at.x) + fwidth(at.y));
    colour = mix(colour, vec3f(0.86, 0.93, 0.92), max(max(edge, waves * smoothstep(0.35, 0.55, ripple.g)) * 0.9, strokes * 0.3 * clarity));

    let glint = smoothstep(1.62, 1.7, swell.a + ripple.a) * clarity;
    return shine(Matter(mix(colour, vec3f(2.0), glint), water.position, water.clip.w, vec3f(0.0, 1.0, 0.0), false, 0.0, 0.3, 0.0, 0.0, 0u));
}
