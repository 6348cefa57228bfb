//! A hash of everything that the wasm bundle is built from.
//!
//! Both the bundle and the server's build script compile this file. Cargo therefore reruns that script exactly when one
//! of these sources changes, and a bundle that lacks the hash is known to be stale.

pub const SOURCES: [u8; 16] = fnv(&[
    include_bytes!("../../Cargo.toml"),
    include_bytes!("attachment.rs"),
    include_bytes!("conversation.rs"),
    include_bytes!("copying.rs"),
    include_bytes!("cropping.rs"),
    include_bytes!("dom.rs"),
    include_bytes!("looking.rs"),
    include_bytes!("mod.rs"),
    include_bytes!("progress.rs"),
    include_bytes!("saving.rs"),
    include_bytes!("wire.rs"),
    include_bytes!("zooming.rs"),
]);

/// 128-bit FNV-1a, which is simple enough to run at compile time.
const fn fnv(mut files: &[&[u8]]) -> [u8; 16] {
    let mut hash: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    while let [file, other_files @ ..] = files {
        let mut bytes = *file;
        while let [byte, rest @ ..] = bytes {
            hash = (hash ^ *byte as u128).wrapping_mul(0x0100_0000_0000_0000_0000_013b);
            bytes = rest;
        }
        files = other_files;
    }
    hash.to_be_bytes()
}
