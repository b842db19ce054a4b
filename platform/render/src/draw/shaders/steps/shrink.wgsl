// Averages what is brighter than white over a square of sixteen pixels.

fn excess(uv: vec2f) -> vec3f {
    // The cap keeps one blazing pixel from flickering across the picture.
    let colour = min(picture(uv), vec3f(12.0));
    let brightness = max(colour.r, max(colour.g, colour.b));
    return colour * max(brightness - 1.0, 0.0) / max(brightness, 1e-4);
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let along = pixel_size();
    let across = along * vec2f(1.0, -1.0);
    return (excess(uv + along) + excess(uv - along) + excess(uv + across) + excess(uv - across)) / 4.0;
}
