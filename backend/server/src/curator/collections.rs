//! Describing, marking, hiding and deleting collections.

use axum::{
    Form,
    extract::{Path, State},
    response::{Html, IntoResponse, Redirect, Response},
};
use collex_catalog::{Catalog, CatalogError, Listed, Scope};
use collex_frontend::views::curator::{self as views, CollectionForm, Holding, collection_path};
use collex_protocol::{CollectionName, Curation};

use super::{
    Confirmation, Visibility, done,
    entries::{Correctable, Pairs, Shape},
    imports::BUSY,
    listed,
};
use crate::{Shared, error::AppError, visit::Visit};

/// With nothing to list, it leads straight to the import.
pub async fn list(State(app): State<Shared>, Visit { site, .. }: Visit) -> Result<Response, AppError> {
    let read = |catalog: &Catalog| -> Result<Vec<Holding>, AppError> {
        catalog.listing(&Scope::Curator)?.iter().map(|listed| Ok(holding(catalog, listed)?)).collect()
    };
    let holdings = app.curating(read).await?;
    if holdings.is_empty() && site.query.is_empty() {
        return Ok(Redirect::to(&site.path("/curator/import")).into_response());
    }
    Ok(Html(views::home_page(&site, &holdings)).into_response())
}

fn holding(catalog: &Catalog, listed: &Listed) -> Result<Holding, CatalogError> {
    Ok(Holding { collection: listed.collection.clone(), curation: catalog.curation(listed.key)? })
}

/// Its title, description and contacts.
fn about(catalog: &Catalog, listed: &Listed) -> Result<[Correctable; 3], CatalogError> {
    let (mut draft, curation) = (catalog.collection_draft(listed.key)?, catalog.curation(listed.key)?);
    let own = draft.texts.remove("").unwrap_or_default();
    let text = |name: &str, shape, source, correction| Correctable { name: name.into(), shape, source, correction };
    let title = own.title.unwrap_or_else(|| draft.name.to_string());
    Ok([
        text("title", Shape::Line, vec![title], curation.title.map(|title| vec![title])),
        text("description", Shape::Prose, Vec::from_iter(own.description), curation.description.map(|it| vec![it])),
        text("contacts", Shape::List, draft.contacts, curation.contacts),
    ])
}

pub async fn show(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Path(name): Path<CollectionName>,
) -> Result<Html<String>, AppError> {
    let render = move |catalog: &Catalog| {
        let listed = listed(catalog, &name)?;
        let entries = about(catalog, &listed)?.map(|it| it.entry(site.text(&format!("curator-{}", it.name)), false));
        let form = CollectionForm { holding: holding(catalog, &listed)?, entries: entries.into() };
        Ok(Html(views::collection_page(&site, &form)))
    };
    app.curating(render).await
}

pub async fn describe(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
    form: Pairs,
) -> Result<Redirect, AppError> {
    let describe = move |catalog: &Catalog, listed: Listed| {
        let [title, description, contacts] = about(catalog, &listed)?.map(|text| text.after(&form));
        catalog.curate(listed.key, |curation| {
            curation.title = title.map(|title| title.concat());
            curation.description = description.map(|description| description.concat());
            curation.contacts = contacts;
        })
    };
    app.change(&name, describe).await?;
    Ok(done(collection_path(&visit.site, &name), "saved"))
}

pub async fn mark_fields(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
    form: Pairs,
) -> Result<Redirect, AppError> {
    let mark = move |catalog: &Catalog, Listed { key, collection, .. }: Listed| {
        let names = || collection.fields.iter().map(|field| &field.name);
        let mut on_cards: Vec<String> =
            form.all("card").filter_map(|wanted| names().find(|name| *name == wanted)).take(2).cloned().collect();
        on_cards.dedup();
        catalog.curate(key, |curation: &mut Curation| {
            curation.private.extend(names().filter_map(|name| Some((name.clone(), form.changed_mark(name)?))));
            curation.card_fields = (!on_cards.is_empty()).then_some(on_cards);
        })
    };
    app.change(&name, mark).await?;
    Ok(done(collection_path(&visit.site, &name), "saved"))
}

pub async fn set_visibility(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
    Form(Visibility { hidden }): Form<Visibility>,
) -> Result<Redirect, AppError> {
    app.change(&name, move |catalog, listed| catalog.curate(listed.key, |curation| curation.hidden = hidden)).await?;
    Ok(done(collection_path(&visit.site, &name), if hidden { "hidden" } else { "shown" }))
}

pub async fn delete(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
    Form(confirmation): Form<Confirmation>,
) -> Result<Redirect, AppError> {
    confirmation.given()?;
    if app.desk.importer.is_importing() {
        return Err(BUSY);
    }
    app.change(&name, |catalog, listed| catalog.remove_collection(&listed.collection.name).map(drop)).await?;
    Ok(done(visit.site.path("/curator"), "deleted"))
}
