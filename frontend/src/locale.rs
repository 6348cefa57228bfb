//! The languages of the pages. Their strings are the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

macro_rules! locales {
    ($($(#[$attribute:meta])* $name:ident = $tag:literal),+ $(,)?) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        pub enum Locale {
            $($(#[$attribute])* $name),+
        }

        impl Locale {
            pub const ALL: [Self; [$($tag),+].len()] = [$(Self::$name),+];

            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$name => $tag),+
                }
            }

            fn files(self) -> [&'static str; 9] {
                match self {
                    $(Self::$name => [
                        include_str!(concat!("../locales/", $tag, "/visitor.ftl")),
                        include_str!(concat!("../locales/", $tag, "/curator.ftl")),
                        include_str!(concat!("../locales/", $tag, "/lists.ftl")),
                        include_str!(concat!("../locales/", $tag, "/lessons.ftl")),
                        include_str!(concat!("../locales/", $tag, "/research.ftl")),
                        include_str!(concat!("../locales/", $tag, "/classes.ftl")),
                        include_str!(concat!("../locales/", $tag, "/access.ftl")),
                        include_str!(concat!("../locales/", $tag, "/usage.ftl")),
                        include_str!(concat!("../locales/", $tag, "/scaling.ftl")),
                    ]),+
                }
            }
        }
    };
}

locales! {
    #[default]
    English = "en",
    German = "de",
    French = "fr",
    Spanish = "es",
    Portuguese = "pt",
    Russian = "ru",
    Chinese = "zh",
    Korean = "ko",
    Indonesian = "id",
    Bengali = "bn",
}

impl Locale {
    /// Only the language counts: `pt-BR` and `pt_PT` are both Portuguese.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    /// Of the languages that the pages have, the one that an `Accept-Language` header rates highest.
    pub fn negotiate(accepted: &str) -> Self {
        let wish = |entry: &str| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::from_tag(tag.trim())?, weight)).filter(|_| weight > 0.0)
        };
        // Among equals, `min_by` keeps the first.
        let best = accepted.split(',').filter_map(wish).min_by(|one, other| other.1.total_cmp(&one.1));
        best.map(|(locale, _)| locale).unwrap_or_default()
    }

    /// In the language's own digits and groups.
    pub fn number(self, number: u64) -> String {
        let (separator, later_groups, zero) = match self {
            Self::English | Self::Chinese | Self::Korean => (",", 3, '0'),
            Self::Spanish if number < 10_000 => ("", 3, '0'),
            Self::German | Self::Spanish | Self::Portuguese | Self::Indonesian => (".", 3, '0'),
            Self::French => ("\u{202f}", 3, '0'),
            Self::Russian => ("\u{a0}", 3, '0'),
            Self::Bengali => (",", 2, '০'),
        };
        let digits: Vec<_> =
            number.to_string().bytes().filter_map(|digit| (zero..).nth(usize::from(digit - b'0'))).collect();
        let (higher, units) = digits.split_at(digits.len().saturating_sub(3));
        higher.rchunks(later_groups).rev().chain([units]).map(String::from_iter).collect::<Vec<_>>().join(separator)
    }

    /// The message `id`: in English if this language lacks it, and the id itself if English does too.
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
        [self, Self::English].into_iter().find_map(|locale| {
            let bundle = &BUNDLES[locale as usize];
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut vec![]).into_owned())
        })
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("the tags are well formed")]);
        // Isolation marks would travel to the model inside example prompts.
        bundle.set_use_isolating(false);
        for file in self.files() {
            let strings = FluentResource::try_new(file.to_owned()).expect("the embedded strings parse");
            bundle.add_resource(strings).expect("no message is defined twice");
        }
        bundle
    }
}
