// A Gaussian blur along one axis. `numbers.xy` is the stride between its taps, in the scene's pixels.

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    var sum = vec4f(0.0);

    for (var tap = -5.0; tap <= 5.0; tap += 1.0) {
        sum += vec4f(picture(uv + numbers.xy * pixel_size() * tap), 1.0) * exp(-tap * tap / 10.0);
    }
    return sum.rgb / sum.w;
}
