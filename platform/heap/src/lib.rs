//! Internal: a server's allocator. On x86-64 Linux, to link this is to use mimalloc, which also takes the place of
//! `malloc` for SQLite and the games. Elsewhere the system's pages may be larger than those in `.cargo/config.toml`.
//!
//! A window must not link it, as that is untried with graphics drivers.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod allocator;

/// From now on, gives free memory back to the system whenever the process rests.
pub fn trim_at_rest() {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    std::thread::spawn(allocator::keep_trimming);
}
