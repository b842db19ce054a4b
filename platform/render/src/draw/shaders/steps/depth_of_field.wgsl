// Blurs more and more between `numbers.x` and `numbers.y` behind the camera's target. It runs only at the
// high preset, which has four samples a pixel.

const TAPS = 12.0;
// The widest blur's radius, as a share of the picture's height.
const RADIUS = 0.003;

// A pixel is as sharp as its nearest sample, so that the edges of near things stay crisp.
fn blur_at(texel: vec2i, numbers: vec4f) -> f32 {
    var nearness = 1e-5;
    for (var sample = 0; sample < 4; sample++) {
        nearness = max(nearness, textureLoad(guide_samples, texel, sample).z);
    }
    let behind = settings.focus / nearness - settings.focus;
    return saturate((behind - numbers.x) / max(numbers.y - numbers.x, 1e-4));
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let size = vec2f(textureDimensions(picture_texture));
    let middle = vec2i(uv * size);
    let reach = max(RADIUS * size.y, 2.0) * blur_at(middle, numbers);
    var sum = vec4f(textureLoad(picture_texture, middle, 0).rgb, 1.0);

    // A sunflower's spiral covers the disc evenly. What is sharp has no weight, and so wears no halo.
    for (var tap = 1.0; tap <= TAPS; tap += 1.0) {
        let offset = vec2f(cos(tap * 2.4), sin(tap * 2.4)) * sqrt(tap / TAPS) * reach;
        let texel = vec2i(clamp(uv * size + offset, vec2f(0.0), size - 1.0));
        sum += vec4f(textureLoad(picture_texture, texel, 0).rgb, 1.0) * blur_at(texel, numbers);
    }
    return sum.rgb / sum.w;
}
