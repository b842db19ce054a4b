// The material of a part that names no shader.

fn paint(spot: Spot) -> vec4f {
    return spot.colour;
}
