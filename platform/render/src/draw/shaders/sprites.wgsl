// Particles: quads whose figures are drawn by formula, so that they need no textures.

const RIBBON = 8u;

struct Sprite {
    @location(0) head_and_size: vec4f,
    @location(1) tail_and_angle: vec4f,
    // Multiplied by its opacity. What adds its light has an alpha of 0.
    @location(2) colour: vec4f,
    @location(3) figure_and_lies_flat: vec2u,
}

struct Quad {
    @builtin(position) clip: vec4f,
    // From -1 to 1 along each side.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) figure: u32,
}

@vertex
fn place_sprite(@builtin(vertex_index) index: u32, sprite: Sprite) -> Quad {
    let at = vec2f(f32((0x16u >> index) & 1u), f32((0x34u >> index) & 1u)) * 2.0 - 1.0;
    let head = sprite.head_and_size.xyz;
    let drawn_out = head - sprite.tail_and_angle.xyz;
    let figure = sprite.figure_and_lies_flat.x;

    let lies_flat = sprite.figure_and_lies_flat.y == 1u;
    let camera_axes = transpose(globals.view);
    let facing = select(camera_axes[2].xyz, vec3f(0.0, 1.0, 0.0), lies_flat);
    let upright = select(camera_axes[1].xyz, vec3f(0.0, 0.0, -1.0), lies_flat);

    // It points along its path if it is drawn out, and otherwise where its angle says.
    let angle = sprite.tail_and_angle.w;
    let path = drawn_out - facing * dot(drawn_out, facing);
    let up = select(upright * cos(angle) + cross(facing, upright) * sin(angle), normalize(path), length(path) > 1e-4);

    let radius = sprite.head_and_size.w / 2.0;
    let cap = select(radius, 0.0, figure == RIBBON);
    let position = head + drawn_out * (at.y - 1.0) / 2.0 + up * at.y * cap + cross(up, facing) * at.x * radius;

    let fog = fog_at(head);
    let colour = vec4f(mix(sprite.colour.rgb, globals.horizon.rgb * sprite.colour.a, fog), sprite.colour.a);
    return Quad(globals.camera * vec4f(position, 1.0), at, colour, figure);
}

// 1 where `depth` is inside a figure, with an edge a pixel wide.
fn inside(depth: f32, pixel: f32) -> f32 {
    return saturate(depth / pixel);
}

@fragment
fn paint_sprite(quad: Quad) -> Fragment {
    let at = quad.at;
    let radius = length(at);
    let pixel = min(length(fwidth(at)), 0.6);
    var cover = 0.0;
    var tone = 1.0;
    // It turns red and orange towards yellow.
    var heat = 0.0;

    switch quad.figure {
        // Glow.
        case 0u: {
            cover = saturate(1.0 - radius) * saturate(1.0 - radius);
        }
        // Puff: three lobes, one of them in shade.
        case 1u: {
            let lit = min(distance(at, vec2f(0.3, 0.2)) - 0.6, distance(at, vec2f(-0.4, 0.2)) - 0.5);
            cover = inside(-min(lit, distance(at, vec2f(-0.05, -0.35)) - 0.6), pixel + 0.12);
            tone = mix(0.86, 1.0, inside(0.1 - lit, pixel + 0.2));
        }
        // Disc.
        case 2u: {
            cover = inside(1.0 - radius, pixel);
        }
        // Ring, which fades inwards.
        case 3u: {
            cover = inside(1.0 - radius, pixel) * smoothstep(0.72, 0.95, radius);
        }
        // Star.
        case 4u: {
            cover = inside(1.0 - sqrt(abs(at.x)) - sqrt(abs(at.y)), pixel * 1.5);
        }
        // Leaf, with one half darker.
        case 5u: {
            cover = inside(1.25 - length(vec2f(abs(at.x) + 0.75, at.y)), pixel);
            tone = select(1.0, 0.72, at.x > 0.0);
        }
        // Shard, with one facet darker.
        case 6u: {
            cover = inside(1.0 - abs(at.x) * 1.6 - abs(at.y), pixel * 1.5);
            tone = select(1.0, 0.62, at.x + at.y * 0.3 > 0.0);
        }
        // Flame: round below, and pointed above.
        case 7u: {
            let width = sqrt(saturate((1.0 + at.y) * 1.1)) * (1.0 - at.y) * 0.55;
            let depth = width - abs(at.x + 0.12 * sin(at.y * 4.0 + globals.time * 9.0) * saturate(at.y + 0.5));
            cover = inside(depth, pixel);
            heat = 0.35 * smoothstep(0.22, 0.36, depth);
        }
        // Ribbon.
        default: {
            cover = saturate((1.0 - abs(at.x)) * 2.5);
        }
    }

    let colour = vec4f(quad.colour.rgb * tone + vec3f(0.0, quad.colour.r * heat, 0.0), quad.colour.a) * cover;
    return Fragment(colour, vec4f(saturate(max(colour.a, colour.g))));
}
