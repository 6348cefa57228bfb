//! Streams an XML document, and builds a tree of one record at a time.
//!
//! Names are compared without their prefix, as exports use any prefix, none, or one that they forget to declare.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::{
    NsReader, Reader,
    events::{BytesRef, BytesStart, Event},
    name::ResolveResult,
};

use super::{
    problem,
    text::{Text, one_line},
};
use crate::{Problem, ration::Ration};

const MAX_DEPTH: usize = 100;
/// Of one record.
const MAX_BYTES: u64 = 16 << 20;
const MAX_ELEMENTS: usize = 200_000;

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    pub line: u64,
    pub is_dublin_core: bool,
    /// Its own, or that of an element around it.
    pub language: Option<String>,
    attributes: Vec<(String, String)>,
    content: Vec<Content>,
}

enum Content {
    Text(String),
    Element(Element),
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.content.iter().filter_map(|content| match content {
            Content::Element(child) => Some(child),
            Content::Text(_) => None,
        })
    }

    /// The elements at the end of a path such as `titleWrap/titleSet`. A step may offer names parted by `|`.
    pub fn all(&self, path: &str) -> Vec<&Self> {
        path.split('/').fold(vec![self], |parents, step| {
            let children = parents.into_iter().flat_map(Self::children);
            children.filter(|child| step.split('|').any(|name| name == child.name)).collect()
        })
    }

    /// Itself or the first element within it that fits.
    pub fn find(&self, fits: &impl Fn(&Self) -> bool) -> Option<&Self> {
        if fits(self) { Some(self) } else { self.children().find_map(|child| child.find(fits)) }
    }

    /// With that of the elements within it.
    pub fn text(&self) -> Text {
        fn gather(element: &Element, text: &mut String) {
            for content in &element.content {
                match content {
                    Content::Text(own) => text.push_str(own),
                    Content::Element(child) => gather(child, text),
                }
            }
        }
        let mut text = String::new();
        gather(self, &mut text);
        Text::new(self.language.as_deref(), text.trim())
    }

    /// Those at the end of the path that are not blank.
    pub fn texts(&self, path: &str) -> Vec<Text> {
        self.all(path).into_iter().map(Self::text).filter(|text| !text.value.is_empty()).collect()
    }

    /// The first of [`Self::texts`] as one line, or nothing.
    pub fn value(&self, path: &str) -> String {
        self.texts(path).first().map(|text| one_line(&text.value)).unwrap_or_default()
    }
}

pub(super) struct Document<'a> {
    pub place: String,
    reader: NsReader<Box<dyn BufRead + 'a>>,
    ration: Ration,
    buffer: Vec<u8>,
    line: u64,
    /// Around the reader's position.
    open: Vec<Element>,
    has_ended: bool,
}

impl<'a> Document<'a> {
    pub fn new(place: impl ToString, bytes: impl Read + 'a) -> Self {
        let mut bytes = BufReader::new(bytes);
        let encoding = declared_encoding(bytes.fill_buf().unwrap_or_default());
        let ration = Ration::new("a record", MAX_BYTES);
        let text: Box<dyn BufRead> = Box::new(BufReader::new(ration.of(decoded(bytes, encoding))));
        let mut reader = NsReader::from_reader(text);
        reader.config_mut().expand_empty_elements = true;
        // Hand-made exports leave the ampersands of web addresses as they are.
        reader.config_mut().allow_dangling_amp = true;
        Self { place: place.to_string(), reader, ration, buffer: vec![], line: 1, open: vec![], has_ended: false }
    }

    /// The root with all that is in it, for a small document.
    pub fn whole(mut self) -> Result<Element, Problem> {
        self.next(|_, _| true)?.ok_or_else(|| problem(&self.place, None, "this is empty, or not XML"))
    }

    /// Whether an element of such a name begins before any fault.
    pub fn has(mut self, is_sought: impl Fn(&str) -> bool) -> bool {
        let mut found = false;
        // Reading stops at the end of the element after it, which may be far smaller.
        _ = self.next(|element, _| {
            let was_found = found;
            found |= is_sought(&element.name);
            was_found
        });
        found
    }

    /// The next element that is wanted, whole. `is_wanted` sees its start tag, and those of the elements around it.
    pub fn next(
        &mut self,
        mut is_wanted: impl FnMut(&Element, &[Element]) -> bool,
    ) -> Result<Option<Element>, Problem> {
        // How many elements are around the wanted one, once it has begun.
        let mut wanted_depth = None;
        let mut elements = 0;
        while !self.has_ended {
            if wanted_depth.is_none() {
                self.ration.renew();
            }
            self.buffer.clear();
            let line = self.line;
            let fault = |why: &str| problem(&self.place, Some(line), why);
            let (namespace, event) =
                self.reader.read_resolved_event_into(&mut self.buffer).map_err(|error| fault(&explained(error)))?;
            self.line += event.matches('\n').count() as u64;
            let text = match event {
                Event::Start(_) if self.open.len() == MAX_DEPTH => {
                    return Err(fault(&format!("the XML is nested more than {MAX_DEPTH} elements deep")));
                }
                Event::Start(_) if elements == MAX_ELEMENTS => {
                    return Err(fault(&format!("a record has more than {MAX_ELEMENTS} elements")));
                }
                Event::Start(tag) => {
                    let element = begin(&tag, &namespace, line, self.open.last());
                    wanted_depth = wanted_depth.or_else(|| is_wanted(&element, &self.open).then_some(self.open.len()));
                    elements += usize::from(wanted_depth.is_some());
                    self.open.push(element);
                    continue;
                }
                Event::End(_) => {
                    let ended = self.open.pop();
                    if wanted_depth == Some(self.open.len()) {
                        return Ok(ended);
                    }
                    if let (Some(_), Some(parent)) = (wanted_depth, self.open.last_mut()) {
                        parent.content.extend(ended.map(Content::Element));
                    }
                    continue;
                }
                Event::DocType(declarations) if declarations.contains("<!ENTITY") => {
                    return Err(fault("the XML declares entities of its own, which are not read; export it without"));
                }
                Event::Eof if let Some(unclosed) = self.open.last() => {
                    return Err(fault(&format!("the XML ends inside <{}>; copy or export it again", unclosed.name)));
                }
                Event::Eof => {
                    self.has_ended = true;
                    continue;
                }
                Event::Text(text) => text.xml10_content(),
                Event::CData(text) => text.xml10_content(),
                Event::GeneralRef(reference) => resolved(&reference).into(),
                _ => continue,
            };
            if let (Some(_), Some(parent)) = (wanted_depth, self.open.last_mut()) {
                match parent.content.last_mut() {
                    Some(Content::Text(earlier)) => earlier.push_str(&text),
                    _ => parent.content.push(Content::Text(text.into())),
                }
            }
        }
        Ok(None)
    }
}

/// As UTF-8. A byte-order mark overrules `encoding`. Broken UTF-8 passes as it is, for the parser to refuse.
pub(super) fn decoded<R: Read>(bytes: R, encoding: Option<&'static Encoding>) -> impl Read + use<R> {
    let mut bytes = BufReader::new(bytes);
    let marked = Encoding::for_bom(bytes.fill_buf().unwrap_or_default()).map(|(marked, _)| marked);
    let encoding = marked.or(encoding).filter(|encoding| *encoding != encoding_rs::UTF_8);
    DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).strip_bom(true).build(bytes)
}

fn declared_encoding(first_bytes: &[u8]) -> Option<&'static Encoding> {
    match Reader::from_reader(first_bytes.trim_ascii_start()).read_event() {
        // A declaration of UTF-16 that can be read as ASCII is left over from an earlier life of the file.
        Ok(Event::Decl(declaration)) => declaration.encoder().map(Encoding::output_encoding),
        _ => quick_xml::encoding::detect_encoding(first_bytes).map(|detected| detected.encoding()),
    }
}

fn explained(error: quick_xml::Error) -> String {
    match error {
        quick_xml::Error::Io(error) => error.to_string(),
        quick_xml::Error::Encoding(_) => {
            "the XML is not in UTF-8 and declares no other encoding; save it as UTF-8".into()
        }
        other => format!("the XML is not well-formed ({other}); export it again"),
    }
}

fn begin(tag: &BytesStart, namespace: &ResolveResult, line: u64, parent: Option<&Element>) -> Element {
    let is_dublin_core = match namespace {
        ResolveResult::Bound(namespace) => namespace.0.contains("://purl.org/dc/"),
        _ => tag.name().prefix().is_some_and(|prefix| matches!(prefix.into_inner(), "dc" | "dcterms")),
    };
    let mut element =
        Element { name: tag.local_name().into_inner().into(), line, is_dublin_core, ..Element::default() };
    for attribute in tag.attributes().with_checks(false).map_while(Result::ok) {
        if attribute.key.as_namespace_binding().is_none() {
            let value = quick_xml::escape::unescape(&attribute.value).unwrap_or(attribute.value.clone());
            element.attributes.push((attribute.key.local_name().into_inner().into(), value.into()));
        }
    }
    let own_language = element.attribute("lang").map(|tag| tag.chars().take(12).collect());
    element.language = own_language.or_else(|| parent?.language.clone());
    element
}

/// One that XML does not know, such as `&nbsp;`, stays as written, and is resolved with the HTML in values.
fn resolved(reference: &BytesRef) -> String {
    match (reference.resolve_char_ref(), quick_xml::escape::resolve_xml_entity(reference)) {
        (Ok(Some(character)), _) => character.into(),
        (_, Some(text)) => text.into(),
        _ => format!("&{};", &**reference),
    }
}
