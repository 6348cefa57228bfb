//! What a strong model is told when it writes a lesson's text: `lessons/write.jinja`.

use minijinja::Environment;
use serde::Serialize;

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
        let mut templates = Environment::new();
        templates.set_trim_blocks(true);
        let text = templates.render_str(include_str!("../lessons/write.jinja"), self);
        text.expect("the template fits its context").trim().to_owned()
    }
}
