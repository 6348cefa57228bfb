//! Tells pictures from the sounds, films and documents that sources list among them.

use crate::{
    columns::{names::Words, plain},
    files::has_picture_ending,
};

const OTHER_KINDS: Words = Words("sound audio video moving* text pdf html 3d model dataset zip manifest");
const OTHER_ENDINGS: Words =
    Words("pdf doc docx txt htm html xml json zip mp3 wav ogg flac m4a mp4 mov avi mpg mpeg webm glb gltf obj stl ply");

fn without_query(reference: &str) -> &str {
    reference.split(['?', '#']).next().unwrap_or(reference).trim()
}

/// For a place where anything may stand.
pub(super) fn is_named_as_picture(reference: &str) -> bool {
    has_picture_ending(without_query(reference)) || has_picture_ending(reference)
}

/// For a place meant for media, where many addresses have no ending. `kind` is what the source says of the file.
pub(super) fn may_be_picture(reference: &str, kind: &str) -> bool {
    let ending = without_query(reference).rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
    has_picture_ending(without_query(reference))
        || !ending.is_some_and(|ending| OTHER_ENDINGS.has(&ending)) && !OTHER_KINDS.within(&plain(&kind.to_lowercase()))
}
