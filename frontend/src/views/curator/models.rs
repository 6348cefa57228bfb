//! The chat and vision models: what is set up, how its test went, and a form for another.

use collex_protocol::ModelInfo;
use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::layout::{heading, paragraph, section},
};

/// How a model's latest test went.
#[derive(Debug, Clone, PartialEq)]
pub enum Trial {
    CallsTools,
    OnlyTalks,
    Sees,
    /// Plain, and without the key.
    Failed(String),
}

pub struct ModelEntry {
    pub info: ModelInfo,
    pub is_default: bool,
    pub looks: bool,
    pub can_look: bool,
    /// It was added on this page, and not in the settings.
    pub is_removable: bool,
    pub trial: Option<Trial>,
}

#[derive(Default)]
pub struct ModelsPage {
    pub models: Vec<ModelEntry>,
    pub vision: Option<ModelInfo>,
    /// What is wrong with the form, which then has its model again. The key and the address, which may be a misplaced
    /// key, are never sent back.
    pub problem: Option<String>,
    pub model: String,
}

pub fn models_page(site: &Site, models: &ModelsPage) -> String {
    let title = site.text("curator-models");
    desk(site, Tab::Models, &title, || {
        let vision = match &models.vision {
            Some(model) => site.locale.with("curator-vision-by", &[("model", &model.label)]),
            None => site.text("curator-vision-off"),
        };
        view! {
            {heading(None, title.clone())}
            {alert(models.problem.as_deref())}
            {paragraph("note", site.text(if models.models.is_empty() { "curator-no-models" } else { "curator-models-lead" }))}
            <ul class="ledger models">{models.models.iter().map(|model| listed(site, model)).collect_view()}</ul>
            {paragraph("note", vision)}
            {section(site.text("curator-add-model"), addition(site, models))}
        }
        .into_any()
    })
}

fn listed(site: &Site, model: &ModelEntry) -> AnyView {
    let place = match &model.info.destination {
        Some(host) => site.locale.with("curator-model-sends", &[("host", host)]),
        None => site.text("curator-model-here"),
    };
    let actions = [
        ("test", model.info.destination.is_some()),
        ("default", !model.is_default),
        ("vision", model.can_look && !model.looks),
        ("remove", model.is_removable),
    ];
    let offered = actions.into_iter().filter(|(_, is_offered)| *is_offered);
    let mut controls = vec![hidden("name", &model.info.name)];
    controls.extend(
        offered.map(|(action, _)| choice("tool", "wish", action, site.text(&format!("curator-model-{action}")))),
    );
    let trial = model.trial.as_ref().map(|trial| match trial {
        Trial::CallsTools => paragraph("done", site.text("curator-trial-works")),
        Trial::Sees => paragraph("done", site.text("curator-trial-sees")),
        Trial::OnlyTalks => paragraph("problem", site.text("curator-trial-no-tools")),
        Trial::Failed(why) => paragraph("problem", why.clone()),
    });
    view! {
        <li>
            <div class="name">
                <strong>{model.info.label.clone()}</strong>
                {model.is_default.then(|| badge(site.text("curator-is-default")))}
                {model.looks.then(|| badge(site.text("curator-is-vision")))}
                {paragraph("identifier", format!("{} · {place}", model.info.name))}
            </div>
            {post(site.path("/curator/models/change"), row(controls))}
            {trial}
        </li>
    }
    .into_any()
}

fn addition(site: &Site, models: &ModelsPage) -> AnyView {
    let key = view! { <input type="password" name="key" autocomplete="new-password" /> };
    let field = |name: &str, control| {
        labelled(site.text(&format!("curator-{name}")), Some(site.text(&format!("curator-{name}-hint"))), control)
    };
    let controls = vec![
        field("key", key.into_any()),
        field("model-address", text_input("address", "")),
        field("model-name", text_input("model", &models.model)),
        row(vec![button("button", site.text("curator-add"))]),
    ];
    sheet(site.path("/curator/models"), controls)
}
