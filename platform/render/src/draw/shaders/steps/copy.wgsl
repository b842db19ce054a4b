// Changes nothing.

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    return picture(uv);
}
