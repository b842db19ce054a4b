// Averages a square of sixteen pixels, less whatever is no brighter than `numbers.x`.

fn excess(uv: vec2f, least: f32) -> vec3f {
    // The cap keeps one blazing pixel from flickering across the picture.
    let colour = min(picture(uv), vec3f(12.0));
    let brightness = max(colour.r, max(colour.g, colour.b));
    return colour * max(brightness - least, 0.0) / max(brightness, 1e-4);
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let along = pixel_size();
    let across = along * vec2f(1.0, -1.0);

    let sum = excess(uv + along, numbers.x) + excess(uv - along, numbers.x) + excess(uv + across, numbers.x) + excess(uv - across, numbers.x);
    return sum / 4.0;
}
