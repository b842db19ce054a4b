// Turns to the blurred picture between `numbers.x` and `numbers.y` behind the camera's target.

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    // What is beside something sharp stays sharp too, or that thing would wear a halo of its own blur.
    let along = pixel_size() * 3.0;
    let across = along * vec2f(1.0, -1.0);
    let around = min(min(depth_at(uv + along), depth_at(uv - along)), min(depth_at(uv + across), depth_at(uv - across)));
    let behind = min(depth_at(uv), around) - settings.focus;

    return mix(picture(uv), kept(uv), saturate((behind - numbers.x) / max(numbers.y - numbers.x, 1e-4)));
}
