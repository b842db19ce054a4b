// Blurs along each edge, and never across it, as FXAA does.

fn lightness(colour: vec3f) -> f32 {
    return sqrt(dot(colour, vec3f(0.3, 0.59, 0.11)));
}

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let half = pixel_size() / 2.0;
    let middle = picture(uv);
    // North-west, north-east, south-west and south-east.
    let corners = vec4f(
        lightness(picture(uv - half)),
        lightness(picture(uv + half * vec2f(1.0, -1.0))),
        lightness(picture(uv + half * vec2f(-1.0, 1.0))),
        lightness(picture(uv + half)),
    );
    let darkest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), lightness(middle));
    let lightest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), lightness(middle));
    if lightest - darkest < max(0.04, lightest * 0.12) {
        return middle;
    }

    let slope = vec2f(dot(corners, vec4f(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0)));
    let along = vec2f(-slope.y, slope.x) / max(length(slope), 1e-5);
    let near = (picture(uv + along * half) + picture(uv - along * half)) / 2.0;

    // An edge that is nearly level or upright has long steps, and needs a longer blur.
    let stride = clamp(along / max(min(abs(along.x), abs(along.y)) * 6.0, 1e-3), vec2f(-2.0), vec2f(2.0)) * pixel_size();
    let far = (near * 2.0 + picture(uv + stride) + picture(uv - stride)) / 4.0;
    return select(far, near, lightness(far) < darkest || lightness(far) > lightest);
}
