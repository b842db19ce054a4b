// Inks the pixels just outside a silhouette, and those along a crease. `numbers.x` is the width in pixels.

// Nearness changes evenly across a plane, however it is tilted. Where it sags between a pixel's two
// neighbours, one of them stands in front.
fn silhouette(middle: vec4f, first: vec4f, second: vec4f) -> f32 {
    let front = select(first, second, second.z > first.z);
    let sag = (first.z + second.z - 2.0 * middle.z) / max(front.z, 1e-4);
    return smoothstep(0.008, 0.022, sag) * front.w;
}

fn crease(middle: vec4f, other: vec4f) -> f32 {
    let ink = select(middle.w, other.w, other.z > middle.z);
    return smoothstep(0.72, 0.4, dot(normal_of(middle), normal_of(other))) * ink;
}

fn guide_at(texel: vec2i) -> vec4f {
    return textureLoad(guide_texture, clamp(texel, vec2i(0), vec2i(textureDimensions(guide_texture)) - 1), 0);
}

fn edge(middle: vec4f, texel: vec2i, reach: i32) -> vec2f {
    let left = guide_at(texel - vec2i(reach, 0));
    let right = guide_at(texel + vec2i(reach, 0));
    let above = guide_at(texel - vec2i(0, reach));
    let below = guide_at(texel + vec2i(0, reach));

    // Lines thin out with distance, and creases go first.
    let nearness = max(max(left.z, right.z), max(above.z, below.z));
    let outer = max(silhouette(middle, left, right), silhouette(middle, above, below));
    let inner = max(crease(middle, right), crease(middle, below)) * smoothstep(0.12, 0.6, nearness) * 0.6;
    return vec2f(max(outer * mix(0.4, 1.0, smoothstep(0.08, 0.5, nearness)), inner), outer * smoothstep(0.3, 0.8, nearness));
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let texel = vec2i(uv / pixel_size());
    let middle = guide_at(texel);
    let width = numbers.x;

    // A width between two whole numbers is a full line with a fainter one round it.
    let whole = max(floor(width), 1.0);
    var ink = edge(middle, texel, i32(whole)).x * min(width, 1.0);
    if width - whole > 0.25 {
        ink = max(ink, edge(middle, texel, i32(whole) + 1).y * (width - whole));
    }

    let colour = textureLoad(picture_texture, texel, 0).rgb;
    return mix(colour, min(colour, vec3f(1.0)) * 0.07 + vec3f(0.012, 0.014, 0.022), ink);
}
