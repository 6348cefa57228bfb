//! The templates whose text goes to a model whole, compiled once.

use std::sync::LazyLock;

use minijinja::Environment;
use serde::Serialize;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../", $name, ".jinja")))),*]
    };
}

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    let files = files!(
        "lessons/write",
        "remote/mend",
        "remote/question",
        "remote/result",
        "remote/trimmed",
        "vision/built-in",
        "vision/remote"
    );
    for (name, source) in files {
        templates.add_template(name, source).expect("the template is valid");
    }
    templates
});

/// `name` is the file's path without its ending.
pub(crate) fn render(name: &str, context: impl Serialize) -> String {
    let text = TEMPLATES.get_template(name).and_then(|template| template.render(context));
    text.expect("the template fits its context").trim().to_owned()
}
