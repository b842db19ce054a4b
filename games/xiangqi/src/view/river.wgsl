// The river between the two sides, painted as a wash with fine lines of current in it.

fn paint(spot: Spot) -> vec4f {
    let at = spot.position.xz;
    let wobble = noise(at * vec2f(0.05, 0.1));

    let current = at.y * 4.5 + sin(at.x * 2.6 + at.y * 1.5) * 0.35 + wobble.g;
    let line = smoothstep(0.16, 0.05, abs(fract(current) - 0.5)) * smoothstep(0.3, 0.55, wobble.a);
    let water = spot.colour.rgb * mix(vec3f(1.0), vec3f(0.55, 0.72, 0.78), line * 0.7);

    // Towards the banks the wash thins, and the wood shows through.
    let bank = smoothstep(0.3, 0.8, abs(at.y) + (wobble.b - 0.5) * 0.3);
    return vec4f(mix(water, vec3f(0.72, 0.55, 0.27), bank * 0.75), 1.0);
}
