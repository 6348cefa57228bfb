//! An answer, put together from stock sentences and references. Nothing else can be said.

use collex_prompts::built_in::{Language, Piece, Variable};
use collex_protocol::{Collection, CollectionName, CollectionTopic, Field, FieldRole, Part, Record};

/// What goes in a stock sentence's variables.
pub enum Filling<'a> {
    /// `$record`: its title and, since titles repeat, its number.
    Record(&'a Record),
    /// `$collection`
    Collection(&'a CollectionName),
    /// Text from outside, under this name.
    Quoted(&'static str, &'a str),
    /// A number that a tool returned, under this name.
    Counted(&'static str, u64),
    /// `$count`: the size of this collection.
    SizeOf(&'a Collection),
    /// `$topic`, which chooses a variant.
    Topic(&'a str),
}

#[derive(Debug)]
pub struct Speech {
    language: Language,
    parts: Vec<Part>,
}

impl Speech {
    pub fn new(language: Language) -> Self {
        Self { language, parts: vec![] }
    }

    /// Adds a sentence: to the paragraph, or as a new one after a list.
    pub fn say(&mut self, id: &str, fillings: &[Filling]) {
        let variables: Vec<_> = fillings.iter().map(Filling::variable).collect();
        let Some(pieces) = self.language.sentence(id, &variables) else {
            tracing::error!(id, language = self.language.name(), "a stock sentence is missing");
            return self.parts.push(Part::Withheld);
        };
        match self.parts.last() {
            None => {}
            Some(Part::Text { text }) if text.ends_with(['\n', '。']) => {}
            Some(_) => self.text(" "),
        }
        for piece in pieces {
            let filling = |name: &str| fillings.iter().find(|filling| filling.variable().0 == name);
            match piece {
                Piece::Text(text) => self.text(&text),
                Piece::Gap(name) => filling(&name).into_iter().for_each(|filling| self.fill(filling)),
                Piece::Number(count) => match filling("count") {
                    Some(size @ Filling::SizeOf(_)) => self.fill(size),
                    _ => self.parts.push(Part::Count { count }),
                },
            }
        }
    }

    pub fn fill(&mut self, filling: &Filling) {
        match *filling {
            Filling::Record(record) => {
                self.parts.push(Part::Record { record: record.reference() });
                if let Some(number) = record.fields_of(FieldRole::CatalogueNumber).next() {
                    self.bracketed(Part::Field { record: record.reference(), name: number.name.clone() });
                }
            }
            Filling::Collection(name) => self.parts.push(Part::Collection { collection: name.clone() }),
            Filling::Quoted(_, text) => self.text(&without_markup(text)),
            Filling::Counted(_, count) => self.parts.push(Part::Count { count }),
            Filling::SizeOf(collection) => {
                self.parts.push(Part::About { collection: collection.name.clone(), topic: CollectionTopic::Records })
            }
            Filling::Topic(_) => {}
        }
    }

    fn bracketed(&mut self, part: Part) {
        self.text(" (");
        self.part(part);
        self.text(")");
    }

    pub fn paragraph(&mut self) {
        if !matches!(self.parts.last(), Some(Part::Text { text }) if text.ends_with("\n\n")) {
            self.text("\n\n");
        }
    }

    /// Numbered, so that "the third" is easy to say. Each may have a remark in brackets.
    pub fn numbered(&mut self, items: impl IntoIterator<Item = (Part, Option<Part>)>) {
        self.paragraph();
        for (at, (item, remark)) in items.into_iter().enumerate() {
            self.text(&format!("{}{}. ", if at > 0 { "\n" } else { "" }, at + 1));
            self.parts.push(item);
            remark.into_iter().for_each(|remark| self.bracketed(remark));
        }
        self.paragraph();
    }

    /// Lines of "label: value".
    pub fn labelled(&mut self, items: impl IntoIterator<Item = (impl AsRef<str>, Part)>) {
        self.paragraph();
        for (at, (label, value)) in items.into_iter().enumerate() {
            self.text(&format!("{}- {}: ", if at > 0 { "\n" } else { "" }, self.label(label.as_ref())));
            self.parts.push(value);
        }
        self.paragraph();
    }

    /// A field's label, translated if it is a common one.
    pub fn label(&self, label: &str) -> String {
        self.phrase(&format!("label-{}", label.to_lowercase())).unwrap_or_else(|| without_markup(label))
    }

    /// The source's own label for the field in this language, or else the usual one.
    pub fn label_in(&self, record: &Record, field: &Field) -> String {
        let translated = record.clone().in_language(self.language.tag());
        translated.field(&field.name).unwrap_or(field).label.clone()
    }

    /// A stock phrase that has no variables.
    pub fn phrase(&self, id: &str) -> Option<String> {
        match self.language.sentence(id, &[])?.pop()? {
            Piece::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn part(&mut self, part: Part) {
        match part {
            Part::Text { text } => self.text(&text),
            part => self.parts.push(part),
        }
    }

    pub fn text(&mut self, more: &str) {
        match self.parts.last_mut() {
            Some(Part::Text { text }) => text.push_str(more),
            _ => self.parts.push(Part::Text { text: more.into() }),
        }
    }

    pub fn finish(mut self) -> Vec<Part> {
        if let Some(Part::Text { text }) = self.parts.last_mut() {
            text.truncate(text.trim_end().len());
        }
        self.parts.retain(|part| !matches!(part, Part::Text { text } if text.is_empty()));
        self.parts
    }
}

impl Filling<'_> {
    fn variable(&self) -> (&'static str, Variable<'_>) {
        match *self {
            Self::Record(_) => ("record", Variable::Gap),
            Self::Collection(_) => ("collection", Variable::Gap),
            Self::Quoted(name, _) => (name, Variable::Gap),
            Self::Counted(name, count) => (name, Variable::Number(count)),
            Self::SizeOf(collection) => ("count", Variable::Number(collection.records)),
            Self::Topic(topic) => ("topic", Variable::Variant(topic)),
        }
    }
}

/// Text that can become neither Markdown nor a handle. Escaping would show as backslashes on the command line.
fn without_markup(text: &str) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control() || "\\`*_~[]<>|".contains(letter));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
