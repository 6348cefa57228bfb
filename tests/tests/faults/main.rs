//! Nothing is lost: the real binary is killed, stopped, starved of room and robbed of its indexes, and backed up.
//!
//! No model runs. A mock embedding service and a scripted provider stand in, so that vectors and chats take part.

#![cfg(unix)]

mod backups;
mod crashes;
mod doctor;
mod embedding;
mod fixtures;
#[cfg(target_os = "linux")]
mod full_disk;
mod indexes;
mod starting;
mod stopping;
mod versions;
