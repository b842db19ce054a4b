// Damask: a pattern of overlapping waves, woven in a slightly paler thread.

const MY_WAVE = 1.1;

// How far a point is from the middle of the nearest wave in a row, in waves. Rows are half a wave apart, and
// each is set off from the last.
fn my_distance(at: vec2f, row: f32) -> f32 {
    return length(vec2f(fract(at.x / 2.0 + row / 2.0) * 2.0 - 1.0, at.y - row / 2.0));
}

fn paint(spot: Spot) -> vec4f {
    let at = spot.position.xz / MY_WAVE;
    let row = floor(at.y * 2.0);

    // A nearer row covers the foot of the one behind it.
    var radius = my_distance(at, row);
    for (var nearer = 1.0; nearer <= 2.0; nearer += 1.0) {
        let other = my_distance(at, row + nearer);
        radius = select(radius, other, other < 1.0);
    }

    let thread = smoothstep(0.16, 0.04, abs(fract(radius * 3.0) - 0.82));
    return vec4f(spot.colour.rgb * (1.0 + 0.17 * thread), 1.0);
}
