//! Typed ids, parsed once at the edge.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind} must be {rule}")]
pub struct InvalidId {
    kind: &'static str,
    rule: &'static str,
}

macro_rules! text_id {
    ($(#[$doc:meta])* $name:ident, $kind:literal, $rule:literal, $valid:expr) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = InvalidId;

            fn try_from(text: String) -> Result<Self, InvalidId> {
                if $valid(text.as_str()) { Ok(Self(text)) } else { Err(InvalidId { kind: $kind, rule: $rule }) }
            }
        }

        impl FromStr for $name {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<Self, InvalidId> {
                text.to_owned().try_into()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

/// Browsers resolve `.` and `..` in a path even when they are percent-encoded, so neither could have a page.
fn fits_a_path_segment(text: &str) -> bool {
    !matches!(text, "" | "." | "..") && text.chars().count() <= 500 && !text.contains(char::is_control)
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

text_id!(
    /// A collection's short name, by default that of the folder it came from.
    CollectionName, "a collection name", "one line of 1 to 500 characters, and not only dots", fits_a_path_segment
);
text_id!(
    /// A record's id in its source, unique within its collection.
    RecordId, "an id", "one line of 1 to 500 characters, and not only dots", fits_a_path_segment
);

/// An id made of 128 bits.
macro_rules! hex_id {
    ($(#[$doc:meta])* $name:ident, $kind:literal) => {
        text_id!($(#[$doc])* $name, $kind, "32 hexadecimal digits", |text| is_hex(text, 32));

        impl From<u128> for $name {
            fn from(bits: u128) -> Self {
                Self(format!("{bits:032x}"))
            }
        }
    };
}

hex_id!(
    /// Names a picture by the content of the file it came from.
    PictureHash, "a picture hash"
);
hex_id!(ChatId, "a chat id");
hex_id!(ListId, "a list id");
hex_id!(LessonId, "a lesson id");
hex_id!(ClassId, "a class id");
hex_id!(
    /// The part of a link that cannot be guessed. Whoever has it may use the link.
    LinkKey, "a link's key"
);

/// How chats, lists and lessons refer to a record. It is looked up again each time it is shown.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct RecordRef {
    pub collection: CollectionName,
    pub id: RecordId,
}
