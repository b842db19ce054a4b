//! The games' libraries report their coverage to the libFuzzer in the target that loads them.

fn main() {
    println!("cargo::rustc-link-arg-bins=-rdynamic");
    println!("cargo::rerun-if-changed=build.rs");
}
