//! What a researcher takes away: the formats, and what a record says of its rights and its source.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Field, FieldRole, Record};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    Csv,
    #[default]
    Json,
    Bibtex,
    Ris,
    /// CSL-JSON.
    Csl,
    /// A IIIF Presentation 3 manifest.
    Iiif,
}

impl ExportFormat {
    pub const ALL: [Self; 6] = [Self::Csv, Self::Json, Self::Bibtex, Self::Ris, Self::Csl, Self::Iiif];

    /// As an address has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Bibtex => "bibtex",
            Self::Ris => "ris",
            Self::Csl => "csl",
            Self::Iiif => "iiif",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Csv => "CSV",
            Self::Json => "JSON",
            Self::Bibtex => "BibTeX",
            Self::Ris => "RIS",
            Self::Csl => "CSL-JSON",
            Self::Iiif => "IIIF",
        }
    }

    pub fn file_ending(self) -> &'static str {
        match self {
            Self::Csv => ".csv",
            Self::Json => ".json",
            Self::Bibtex => ".bib",
            Self::Ris => ".ris",
            Self::Csl => ".csl.json",
            Self::Iiif => ".iiif.json",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Json => "application/json",
            Self::Bibtex => "application/x-bibtex; charset=utf-8",
            Self::Ris => "application/x-research-info-systems; charset=utf-8",
            Self::Csl => "application/vnd.citationstyles.csl+json",
            Self::Iiif => "application/ld+json;profile=\"http://iiif.io/api/presentation/3/context.json\"",
        }
    }
}

/// The most look-alikes that a result set holds.
pub const MAX_LOOK_ALIKES: usize = 200;

impl Field {
    /// Whether it states rights or a credit line.
    pub fn is_credit(&self) -> bool {
        self.role == FieldRole::Rights || self.is_named(&["credit", "attribution_text", "bildnachweis"])
    }

    fn is_named(&self, parts: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        parts.iter().any(|part| name.contains(part))
    }
}

impl Record {
    pub fn credits(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| field.is_credit())
    }

    /// The object's page at its source: the first web address that is not that of a picture, a licence or a person.
    pub fn source_link(&self) -> Option<&str> {
        let others = [
            "image", "thumb", "photo", "media", "bild", "licen", "lizenz", "rights", "artist", "maker", "creator",
            "wikidata", "ulan", "aat",
        ];
        let is_address = |value: &&str| {
            let rest = value.strip_prefix("https://").or(value.strip_prefix("http://"));
            rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(|c: char| c.is_whitespace() || c.is_control()))
        };
        let links = self.fields_of(FieldRole::Link).filter(|field| !field.is_named(&others));
        links.flat_map(|field| &field.values).map(String::as_str).find(is_address)
    }
}
