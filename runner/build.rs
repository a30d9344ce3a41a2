//! Sets `cfg(confines = "…")`, which chooses how programs are confined on the target system.

use std::env;

fn main() {
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let processor = env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    // The numbers of system calls, and the registers that hold them, differ with the processor.
    let confines = match (system.as_str(), processor.as_str()) {
        ("linux", "x86_64" | "aarch64") => "linux",
        ("macos", _) => "macos",
        _ => "nothing",
    };
    println!("cargo::rerun-if-changed=build.rs");
    println!(r#"cargo::rustc-check-cfg=cfg(confines, values("linux", "macos", "nothing"))"#);
    println!(r#"cargo::rustc-cfg=confines="{confines}""#);
}
