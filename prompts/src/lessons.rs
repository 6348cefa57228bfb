//! What a strong model is told when it writes a lesson's text: `lessons/write.jinja`.

use serde::Serialize;

use crate::templates;

#[derive(Serialize)]
pub struct Commission<'a> {
    pub topic: &'a str,
    pub age: u8,
    pub minutes: u16,
    /// Its English name.
    pub language: &'a str,
    /// Their handles; never none.
    pub objects: Vec<String>,
    /// Of `welcome`, `compare`, `create` and `close`.
    pub activities: Vec<&'a str>,
}

impl Commission<'_> {
    pub fn render(&self) -> String {
        templates::render("lessons/write", self)
    }
}
