//! What the program is busy with: downloads, loading and indexing.

use collex_protocol::{ModelState, ModelStatus, Status};
use leptos::prelude::*;

use super::{layout::document, text::shortened};
use crate::{Site, islands::Progress};

/// The report on a page. Without islands it is a frame that reloads itself, so that the page keeps what was typed.
pub(super) fn live_progress(site: &Site, status: &Status) -> AnyView {
    let (outage, rows) = (outage(site, status), rows(site, status));
    if site.islands {
        let report = report(outage.into_iter().chain(rows).collect());
        view! { <Progress source=site.path("/progress")>{report}</Progress> }.into_any()
    } else if rows.is_empty() {
        report(outage)
    } else {
        let (source, title) = (site.path("/progress/frame"), site.text("progress"));
        view! { {report(outage)}<iframe class="progress-frame" data-rows=rows.len() src=source title=title></iframe> }
            .into_any()
    }
}

pub fn progress_fragment(site: &Site, status: &Status) -> String {
    report(outage(site, status).into_iter().chain(rows(site, status)).collect()).to_html()
}

pub fn progress_frame(site: &Site, status: &Status) -> String {
    let mut rows = rows(site, status);
    let reload = if rows.is_empty() {
        rows.push(view! { <li>{site.text("all-ready")}</li> }.into_any());
        ""
    } else {
        r#"<meta http-equiv="refresh" content="2">"#
    };
    document(site, &site.text("progress"), false, &format!("{reload}{}", report(rows).to_html()))
}

/// A sign of life with the message `id`, and the models that are still on their way.
pub(super) fn waiting(site: &Site, id: &str, status: &Status) -> AnyView {
    sign_of_life(site, site.text(id), status)
}

/// `position` counts from 1.
pub(super) fn waiting_in_line(site: &Site, position: u32, status: &Status) -> AnyView {
    sign_of_life(site, site.locale.counted("in-line", position.into()), status)
}

fn sign_of_life(site: &Site, text: String, status: &Status) -> AnyView {
    let coming = status.models.iter().filter(|model| !matches!(model.state, ModelState::Failed { .. }));
    let waits = coming.filter_map(|model| model_row(site, model)).collect();
    view! { <p class="working">{text}</p>{report(waits)} }.into_any()
}

pub fn looking_fragment(site: &Site, status: &Status) -> String {
    waiting(site, "looking", status).to_html()
}

pub(super) fn report(rows: Vec<AnyView>) -> AnyView {
    (!rows.is_empty()).then(|| view! { <ul class="progress">{rows}</ul> }).into_any()
}

fn outage(site: &Site, status: &Status) -> Vec<AnyView> {
    Vec::from_iter(status.words_only.then(|| view! { <li class="failed">{site.text("words-only")}</li> }.into_any()))
}

fn rows(site: &Site, status: &Status) -> Vec<AnyView> {
    let indexing =
        (status.awaiting_vectors > 0).then(|| row(site.locale.counted("indexing", status.awaiting_vectors), None));
    let reembedding =
        (status.reembedding > 0).then(|| row(site.locale.counted("reembedding", status.reembedding), None));
    // The outage's own row stands for the failure of the embedding model, which comes first.
    let said = status.words_only
        && matches!(status.models.first(), Some(ModelStatus { state: ModelState::Failed { .. }, .. }));
    let models = status.models.iter().skip(said.into()).filter_map(|model| model_row(site, model));
    models.chain(indexing).chain(reembedding).collect()
}

fn model_row(site: &Site, model: &ModelStatus) -> Option<AnyView> {
    let name = ("model", model.name.rsplit('/').next().unwrap_or_default());
    match &model.state {
        ModelState::Idle | ModelState::Ready => None,
        ModelState::Downloading { done, total } => {
            let [done_mb, total_mb] = [done, total].map(|bytes| site.locale.number(bytes / 1_000_000));
            let text = site.locale.with("downloading", &[name, ("done", &done_mb), ("total", &total_mb)]);
            Some(row(text, (done * 100).checked_div(*total)))
        }
        ModelState::Preparing => Some(row(site.locale.with("preparing", &[name]), None)),
        ModelState::Failed { message } => {
            let text = site.locale.with("model-failed", &[name, ("message", &shortened(message, 400))]);
            Some(view! { <li class="failed">{text}</li> }.into_any())
        }
    }
}

pub(super) fn row(text: String, percent: Option<u64>) -> AnyView {
    view! { <li><label><span>{text}</span><progress max="100" value=percent></progress></label></li> }.into_any()
}
