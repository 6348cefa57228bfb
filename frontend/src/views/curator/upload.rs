//! The form that starts an import, and the page that waits for one.

use collex_protocol::Collection;
use leptos::{html, prelude::*};

use super::frame::*;
use crate::{
    Site,
    views::{
        layout::{document, heading, link, paragraph},
        text::escaped,
    },
};

#[derive(Default)]
pub struct UploadForm {
    pub collections: Vec<Collection>,
    /// The name of the collection to update; empty for a new one.
    pub into: String,
    pub address: String,
    pub problem: Option<String>,
    /// Whether an earlier import has left one.
    pub has_report: bool,
    /// The limits of one upload.
    pub megabytes: u64,
    pub files: u64,
}

pub fn upload_page(site: &Site, form: &UploadForm) -> String {
    let title = site.text("curator-import-title");
    desk(site, Tab::Import, &title, || {
        let field = |name: &str, control| {
            labelled(site.text(&format!("curator-{name}")), Some(site.text(&format!("curator-{name}-hint"))), control)
        };
        let files = view! { <input type="file" name="files" multiple /> };
        let folder = html::input().attr("type", "file").attr("name", "folder").attr("webkitdirectory", true);
        let mut destinations = vec![(String::new(), site.text("curator-into-new"))];
        destinations.extend(form.collections.iter().map(|it| (it.name.to_string(), it.title.clone())));
        let into =
            (!form.collections.is_empty()).then(|| field("into", select("into".into(), &form.into, destinations)));
        let [megabytes, count] = [form.megabytes, form.files].map(|limit| site.locale.number(limit));
        let limits = site.locale.with("curator-upload-limits", &[("megabytes", &megabytes), ("files", &count)]);
        let report =
            form.has_report.then(|| link(site.path("/curator/import?latest"), site.text("curator-last-report")));
        view! {
            {heading(None, title.clone())}
            {alert(form.problem.as_deref())}
            {paragraph("lead", site.text("curator-import-lead"))}
            <form class="sheet" method="post" enctype="multipart/form-data" action=site.path("/curator/import")>
                <div class="pair">{field("files", files.into_any())}{field("folder", folder.into_any())}</div>
                {field("address", text_input("address", &form.address))}
                {into}
                {row(vec![button("button", site.text("curator-upload")), report.into_any()])}
                {paragraph("hint", limits)}
            </form>
        }
        .into_any()
    })
}

/// How far a preview or an import is.
#[derive(Default)]
pub struct Doing {
    /// Ends the id of its message.
    pub step: &'static str,
    pub done: u64,
    pub total: Option<u64>,
    pub per_second: f64,
    pub seconds_left: Option<u64>,
}

/// In two halves. The second is sent when the step is over, and leads on to `next`.
pub fn working_page(site: &Site, step: &str, importing: bool, next: &str) -> (String, String) {
    let title = site.text(if importing { "curator-importing" } else { "curator-previewing" });
    let mut html = desk(site, Tab::Import, &title, || {
        let cancel = vec![hidden("step", step), button("button quiet", site.text("curator-cancel"))];
        view! {
            {heading(None, title.clone())}
            <iframe class="doing-frame" src=site.path("/curator/import/progress") title=site.text("progress")></iframe>
            {paragraph("note", site.text("curator-working-lead"))}
            {post(site.path("/curator/import/cancel"), row(cancel))}
        }
        .into_any()
    });
    let end = html.split_off(html.rfind("</body>").unwrap_or(html.len()));
    (html, format!(r#"<meta http-equiv="refresh" content="0; url={}">{end}"#, escaped(next)))
}

/// It reloads itself for as long as something is being done.
pub fn working_frame(site: &Site, doing: Option<&Doing>, next: &str) -> String {
    let content = match doing {
        None => view! { <p><a href=next.to_owned() target="_top">{site.text("curator-continue")}</a></p> }.into_any(),
        Some(doing) => {
            let percent = doing.total.and_then(|total| (doing.done * 100).checked_div(total));
            view! {
                <meta http-equiv="refresh" content="1" />
                <label>
                    <span>{site.text(&format!("curator-step-{}", doing.step))}</span>
                    <progress max="100" value=percent></progress>
                </label>
                {paragraph("note", figures(site, doing).join(" · "))}
            }
            .into_any()
        }
    };
    document(site, &site.text("progress"), false, &view! { <main class="doing">{content}</main> }.to_html())
}

fn figures(site: &Site, doing: &Doing) -> Vec<String> {
    let (locale, done) = (site.locale, site.locale.number(doing.done));
    let count = match doing.total {
        Some(total) => locale.with("curator-count-of", &[("done", &done), ("total", &locale.number(total))]),
        None => done,
    };
    let rate = match doing.per_second {
        ..3.0 => locale.counted("curator-per-minute", (doing.per_second * 60.0).round() as u64),
        rate => locale.counted("curator-per-second", rate.round() as u64),
    };
    let left = doing.seconds_left.map(|seconds| match seconds {
        ..100 => locale.counted("curator-seconds-left", seconds),
        _ => locale.counted("curator-minutes-left", seconds.div_ceil(60)),
    });
    [count, rate].into_iter().chain(left).filter(|_| doing.done > 0).collect()
}
