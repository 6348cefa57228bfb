//! The Explore page: search without a chat. Its address holds the whole query, and every control leads to another.

mod address;
mod asking;
mod cropping;
mod facets;
mod results;

pub use address::Exploration;
use collex_protocol::{Collection, Facet, Fit, Matched, PictureHash, Record, Region, Status};
use leptos::prelude::*;

use super::{
    catalogue::Paging,
    conditions::Wording,
    layout::{Section, page},
    progress::live_progress,
};
use crate::Site;

pub struct ExplorePage<'a> {
    pub exploration: &'a Exploration,
    /// The liked and unliked records.
    pub examples: &'a [Record],
    pub collections: &'a [Collection],
    /// Those that can be chosen.
    pub licences: &'a [String],
    pub status: &'a Status,
    /// The error is a message for the visitor.
    pub findings: Result<Findings, String>,
}

pub struct Findings {
    pub fit: Fit,
    /// How many records have the words, or are listed.
    pub total: Option<u64>,
    pub records: Vec<Finding>,
    pub facets: Vec<Facet>,
    pub paging: Paging,
}

pub struct Finding {
    pub record: Record,
    pub picture: Option<PictureHash>,
    pub region: Option<Region>,
    pub matched: Matched,
    /// It does not match, and only comes nearest.
    pub nearest: bool,
}

pub fn explore_page(site: &Site, explore: &ExplorePage) -> String {
    let title = site.text("search-title");
    let wording = Wording { site, collections: explore.collections };
    page(site, Section::Search, explore.exploration.request.q.as_ref().unwrap_or(&title), || {
        let results = match &explore.findings {
            Ok(findings) => results::results(wording, explore.exploration, findings),
            Err(problem) => view! { <p class="problem" role="alert">{problem.clone()}</p> }.into_any(),
        };
        view! {
            {live_progress(site, explore.status)}
            <h1 class="unseen">{title.clone()}</h1>
            {asking::form(site, explore.exploration)}
            {asking::chips(wording, explore)}
            {cropping::form(site, explore)}
            <div class="explore">{facets::panel(wording, explore)}<div class="results">{results}</div></div>
        }
        .into_any()
    })
}
