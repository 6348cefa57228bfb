//! The texts of a correction form, from the catalogue to the page and back.
//!
//! A form sends every text, changed or not. Only those that the curator changed become corrections, also where an
//! import has changed the source while the form was open.

use axum::{
    Form,
    extract::{FromRequest, Request, rejection::FormRejection},
};
use collex_frontend::views::curator::Entry;

/// A form whose names come from the catalogue.
pub struct Pairs(Vec<(String, String)>);

impl<S: Send + Sync> FromRequest<S> for Pairs {
    type Rejection = FormRejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, FormRejection> {
        Ok(Self(Form::from_request(request, state).await?.0))
    }
}

impl Pairs {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let name = plain(name);
        self.0.iter().filter(move |(own, _)| plain(own) == name).map(|(_, value)| value.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    /// What the box `private:NAME` was changed to, if it was.
    pub fn changed_mark(&self, name: &str) -> Option<bool> {
        let is_ticked = self.get(&format!("private:{name}")).is_some();
        (self.get(&format!("seen:{name}"))? != is_ticked.to_string()).then_some(is_ticked)
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// One value of one line.
    Line,
    /// One value, which may have paragraphs.
    Prose,
    /// A value on each line.
    List,
}

/// What a source says, with the curator's word on it.
pub struct Correctable {
    pub name: String,
    pub shape: Shape,
    pub source: Vec<String>,
    pub correction: Option<Vec<String>>,
}

impl Correctable {
    pub fn entry(&self, label: String, is_private: bool) -> Entry {
        let text = lines(self.correction.as_ref().unwrap_or(&self.source));
        let source = self.correction.as_ref().map(|_| lines(&self.source));
        Entry { name: self.name.clone(), label, seen: fingerprint(&text), text, source, is_private }
    }

    /// The correction once this form is saved. One that agrees with the source is none.
    pub fn after(self, form: &Pairs) -> Option<Vec<String>> {
        if form.get("revert").is_some_and(|name| plain(name) == plain(&self.name)) {
            return None;
        }
        let typed = form.get(&format!("text:{}", self.name)).map(plain);
        let seen = form.get(&format!("seen:{}", self.name));
        let Some(typed) = typed.filter(|typed| Some(fingerprint(typed).as_str()) != seen) else {
            return self.correction;
        };
        let values = match self.shape {
            Shape::Line => vec![typed.split_whitespace().collect::<Vec<_>>().join(" ")],
            Shape::Prose => vec![typed],
            Shape::List => typed.lines().map(|line| line.trim().to_owned()).collect(),
        };
        let values: Vec<_> = values.into_iter().filter(|value| !value.is_empty()).collect();
        let is_untitled = values.is_empty() && matches!(self.shape, Shape::Line);
        (lines(&values) != lines(&self.source) && !is_untitled).then_some(values)
    }
}

fn lines(values: &[String]) -> String {
    plain(&values.join("\n"))
}

/// As it is after a trip through a browser, which changes line ends.
fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "").trim().to_owned()
}

fn fingerprint(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..16].to_owned()
}
