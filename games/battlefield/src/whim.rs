//! Numbers that seem random, for code that has no memory.

/// From 0 to 1, and always the same for the same three numbers.
pub fn whim(of: [u32; 3]) -> f32 {
    let mixed = of.into_iter().fold(0x811C_9DC5_u32, |hash, part| {
        let hash = (hash ^ part).wrapping_mul(0x9E37_79B1);
        (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B)
    });
    (mixed >> 8) as f32 / (1 << 24) as f32
}
