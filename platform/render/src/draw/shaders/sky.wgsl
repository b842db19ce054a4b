// The sky: one triangle behind everything.

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
}

@vertex
fn place_sky(@builtin(vertex_index) index: u32) -> Sky {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let through = globals.camera_inverse * vec4f(corner, 0.01, 1.0);
    return Sky(vec4f(corner, 0.0, 1.0), through.xyz / through.w - globals.eye);
}

// Clouds lie on a ceiling, and drift with the wind.
fn cloud_density(direction: vec3f) -> f32 {
    let at = direction.xz / (abs(direction.y) + 0.35) * 0.3 - globals.wind * globals.time * 0.002;
    return dot(noise(at), vec4f(0.46, 0.26, 0.17, 0.11));
}

@fragment
fn paint_sky(sky: Sky) -> Fragment {
    let direction = normalize(sky.direction);
    var colour = mix(globals.horizon.rgb, globals.zenith.rgb, smoothstep(0.02, 0.45, direction.y));

    let sunward = dot(direction, globals.sun);
    colour = mix(colour, globals.sunlight.rgb, pow(saturate(sunward), 24.0) * 0.6 * smoothstep(0.0, 0.1, direction.y));
    colour += globals.sunlight.rgb * smoothstep(0.9990, 0.9993, sunward) * 2.0;

    let thickness = cloud_density(direction) - (0.74 - 0.42 * globals.clouds);
    let cloud = mix(globals.sunlight.rgb, mix(globals.horizon.rgb, globals.shade.rgb, 0.25), smoothstep(0.05, 0.12, thickness));
    let cover = smoothstep(0.0, 0.02, thickness) * smoothstep(0.02, 0.16, direction.y) * sign(globals.clouds);

    return Fragment(vec4f(mix(colour, cloud, cover * 0.85), 1.0), vec4f(0.0));
}
