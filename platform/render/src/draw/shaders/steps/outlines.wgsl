// Inks the pixels just outside a silhouette, and those along a crease. `numbers.x` is the width in pixels.

// The shader is made once for each way of judging a pixel, since a software adapter runs every branch.
// `post.rs` defines `IS_SAMPLED` and `IS_WIDE`.

const RESOLVED = -1;

// The guide at a pixel, and at four round it.
struct Cross {
    middle: vec4f,
    left: vec4f,
    right: vec4f,
    above: vec4f,
    below: vec4f,
}

fn guide_at(texel: vec2i, sample: i32) -> vec4f {
    let within = clamp(texel, vec2i(0), vec2i(textureDimensions(guide_texture)) - 1);
    if sample == RESOLVED {
        return textureLoad(guide_texture, within, 0);
    }
    return textureLoad(guide_samples, within, sample);
}

fn cross_at(texel: vec2i, reach: i32, sample: i32) -> Cross {
    return Cross(
        guide_at(texel, sample),
        guide_at(texel - vec2i(reach, 0), sample),
        guide_at(texel + vec2i(reach, 0), sample),
        guide_at(texel - vec2i(0, reach), sample),
        guide_at(texel + vec2i(0, reach), sample),
    );
}

// Nearness changes evenly across a plane, however it is tilted. Where it sags between a pixel's two
// neighbours, one of them stands in front.
fn silhouette(middle: vec4f, first: vec4f, second: vec4f) -> f32 {
    let front = select(first, second, second.z > first.z);
    let sag = (first.z + second.z - 2.0 * middle.z) / max(front.z, 1e-4);
    return smoothstep(0.004, 0.012, sag) * front.w;
}

fn crease(middle: vec4f, other: vec4f) -> f32 {
    let ink = select(middle.w, other.w, other.z > middle.z);
    let turn = middle.xy - other.xy;
    return saturate(dot(turn, turn) * 2.0 - 0.7) * ink;
}

// Lines thin out with distance, and creases go first.
fn edge(at: Cross) -> f32 {
    let nearness = max(max(at.left.z, at.right.z), max(at.above.z, at.below.z));
    let outer = max(silhouette(at.middle, at.left, at.right), silhouette(at.middle, at.above, at.below));
    let inner = max(crease(at.middle, at.right), crease(at.middle, at.below));
    return max(outer * mix(0.3, 1.0, smoothstep(0.06, 0.45, nearness)), inner * 0.45 * smoothstep(0.1, 0.5, nearness));
}

// Averaged depths would break a line up, so each sample is judged alone. Some reach a pixel
// further, to make a width between two whole numbers.
fn sampled_edge(texel: vec2i, width: f32) -> f32 {
    var ink = 0.0;
    var samples = 4;

    for (var sample = 0; sample < samples; sample++) {
        let at = cross_at(texel, max(i32(width + f32(3 - sample) / 4.0), 1), sample);
        ink += edge(at);

        // Most pixels are nowhere near a line, and the first sample, which reaches furthest, shows it.
        let is_smooth = all(abs(at.left + at.right + at.above + at.below - 4.0 * at.middle) < vec4f(0.2, 0.2, at.middle.z * 0.003 + 1e-6, 0.1));
        samples = select(samples, 1, sample == 0 && is_smooth);
    }
    return ink / 4.0;
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let texel = vec2i(uv / pixel_size());
    let width = numbers.x;

    var ink = 0.0;
    if IS_SAMPLED {
        ink = sampled_edge(texel, width);
    } else {
        let whole = max(i32(width), 1);
        let near = cross_at(texel, whole, RESOLVED);
        ink = edge(near) * min(width, 1.0);

        // A width between two whole numbers is a full line with a fainter one round it.
        if IS_WIDE {
            ink = max(ink, edge(cross_at(texel, whole + 1, RESOLVED)) * fract(width) * smoothstep(0.25, 0.7, near.middle.z + near.below.z));
        }
    }

    // Squaring what is left makes half the ink look half as dark.
    let colour = textureLoad(picture_texture, texel, 0).rgb;
    return mix(min(colour, vec3f(1.0)) * 0.05 + vec3f(0.010, 0.012, 0.020), colour, (1.0 - ink) * (1.0 - ink));
}
