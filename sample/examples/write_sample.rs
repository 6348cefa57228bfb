//! Writes the sample's collection folders, to look at after changing a drawing:
//! `cargo run --example write_sample FOLDER`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder to write the sample in")?;
    Ok(collex_sample::write(folder.as_ref())?)
}
