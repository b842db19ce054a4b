// Planed wood in a pool of lamplight. `uv` runs across the grain and along it.

fn paint(spot: Spot) -> vec4f {
    let figure = noise(spot.uv * vec2f(0.035, 0.006));

    // A year's ring darkens slowly and ends at once.
    let year = fract(spot.uv.x * 1.1 + figure.r * 7.0 + figure.g * 1.6 + figure.a * 0.25);
    let ring = year * year * smoothstep(1.0, 0.88, year);
    let darkness = 0.42 * ring + 0.4 * figure.b + 0.25 * figure.a - 0.1;
    let wood = spot.colour.rgb * mix(vec3f(1.08), vec3f(0.68, 0.56, 0.42), darkness);

    let lamplight = smoothstep(24.0, 5.0, length(spot.position.xz));
    return vec4f(wood * mix(vec3f(0.3, 0.28, 0.32), vec3f(1.0), lamplight), 1.0);
}
