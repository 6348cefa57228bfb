//! The languages of the pages. Their strings are the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    German,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    fn strings(self) -> &'static str {
        match self {
            Self::English => {
                concat!(include_str!("../locales/en/visitor.ftl"), include_str!("../locales/en/curator.ftl"))
            }
            Self::German => {
                concat!(include_str!("../locales/de/visitor.ftl"), include_str!("../locales/de/curator.ftl"))
            }
        }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|locale| locale.tag() == tag)
    }

    /// The first language of an `Accept-Language` header that the pages have.
    pub fn negotiate(accepted: &str) -> Self {
        let wishes = fluent_langneg::accepted_languages::parse(accepted);
        wishes.iter().find_map(|wish| Self::from_tag(wish.language.as_str())).unwrap_or_default()
    }

    /// With its thousands set apart.
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>();
        groups.join(&self.text("thousands-separator"))
    }

    /// The message `id`, or the id itself if there is none.
    pub fn text(self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(self, id: &str, arguments: &[(&str, &str)]) -> String {
        let arguments = arguments.iter().map(|&(name, value)| (name, FluentValue::from(value)));
        self.message(id, &arguments.collect()).unwrap_or_else(|| id.to_owned())
    }

    /// A message that chooses its plural by `$count` and prints `$number`.
    pub fn counted(self, id: &str, count: u64) -> String {
        let arguments = [("count", FluentValue::from(count)), ("number", self.number(count).into())];
        self.message(id, &arguments.into_iter().collect()).unwrap_or_else(|| id.to_owned())
    }

    pub(crate) fn message(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Locale::ALL.len()]> =
            LazyLock::new(|| Locale::ALL.map(Locale::bundle));
        let bundle = &BUNDLES[self as usize];
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut vec![]).into_owned())
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("the tags are well formed")]);
        // Isolation marks would travel to the model inside example prompts.
        bundle.set_use_isolating(false);
        let strings = FluentResource::try_new(self.strings().to_owned()).expect("the embedded strings parse");
        bundle.add_resource(strings).expect("no message is defined twice");
        bundle
    }
}
