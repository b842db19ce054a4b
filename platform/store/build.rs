//! `sqlx::migrate!` cannot tell Cargo that a new migration needs a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
}
