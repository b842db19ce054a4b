// Adds the blurred excess of bright things, times `numbers.x`.

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    return picture(uv) + kept(uv) * numbers.x;
}
