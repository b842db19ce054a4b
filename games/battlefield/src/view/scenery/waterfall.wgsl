// Falling water: ribbons of white that slide down a sheet with ragged edges. `uv` runs across the sheet, and
// from its lip to its foot.

const WATER = vec3f(0.22, 0.55, 0.62);
const SPRAY = vec3f(0.6, 0.83, 0.85);
const FOAM = vec3f(1.0, 1.0, 0.98);

fn paint(spot: Spot) -> vec4f {
    // Water gathers speed, so the ribbons lengthen as they fall.
    let fallen = sqrt(spot.uv.y);
    let ribbons = noise(vec2f(spot.uv.x * 0.55, fallen * 0.16 - time() * 0.11));
    let whiteness = ribbons.b * 0.55 + ribbons.a * 0.45 + 0.3 * smoothstep(0.75, 1.0, spot.uv.y);

    var colour = mix(WATER, SPRAY, smoothstep(0.38, 0.42, whiteness));
    colour = mix(colour, FOAM, smoothstep(0.5, 0.54, whiteness));

    let from_edge = min(spot.uv.x, 1.0 - spot.uv.x);
    return vec4f(colour, step(ribbons.a * 0.16, from_edge));
}
