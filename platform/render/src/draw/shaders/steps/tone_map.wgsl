// Leaves painted colours as they are, and rolls what is brighter off towards white. `numbers.x` is the exposure.

const KNEE = 0.85;

fn post(uv: vec2f, numbers: vec4f) -> vec3f {
    let colour = picture(uv) * numbers.x;
    let brightness = max(max(colour.r, colour.g), max(colour.b, 1e-4));

    let excess = max(brightness - KNEE, 0.0);
    let rolled = min(brightness, KNEE) + excess * (1.0 - KNEE) / (excess + 1.0 - KNEE);
    let lost = brightness - rolled;
    return mix(colour * rolled / brightness, vec3f(rolled), lost / (lost + 5.0));
}
