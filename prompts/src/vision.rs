//! What a vision model is asked: the files in `vision/`.

use std::sync::LazyLock;

use minijinja::Environment;
use serde::Serialize;

/// Put into the built-in model's mouth when it is asked for the prominent things, as it will not write a plain list.
pub const THINGS_START: &str = include_str!("../vision/things-start.txt");

/// One request about a picture. `hints` are lines such as "Title: Harbour at dusk".
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum Request<'a> {
    Answer {
        question: &'a str,
        /// The visitor's own words, if they differ.
        asked: Option<&'a str>,
        hints: &'a [String],
        /// `yes_no`, `choice`, `comparison`, `count` or `open`.
        kind: Option<&'a str>,
        /// The only answers allowed, if any.
        choices: &'a [String],
    },
    Caption {
        detailed: bool,
        hints: &'a [String],
    },
    Read,
    /// Only the built-in model is asked this, as it makes text up where there is none.
    HasText,
    /// Whether a thing is there, for a model that cannot point.
    Shows {
        name: &'a str,
    },
    /// `order` and `scale` say how boxes are written; without them only names are wanted.
    Detect {
        names: &'a [String],
        key: Option<&'a str>,
        order: Option<&'a str>,
        scale: Option<&'a str>,
    },
}

impl Request<'_> {
    /// Short and plain, for the small model that runs in this program.
    pub fn built_in(&self) -> String {
        self.render("built-in")
    }

    pub fn remote(&self) -> String {
        self.render("remote")
    }

    fn render(&self, name: &str) -> String {
        static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
            let mut templates = Environment::new();
            templates.set_trim_blocks(true);
            templates.set_lstrip_blocks(true);
            templates.add_template("built-in", include_str!("../vision/built-in.jinja")).expect("it is valid");
            templates.add_template("remote", include_str!("../vision/remote.jinja")).expect("it is valid");
            templates
        });
        let text = TEMPLATES.get_template(name).and_then(|template| template.render(self));
        text.expect("the template fits its context").trim().to_owned()
    }
}
