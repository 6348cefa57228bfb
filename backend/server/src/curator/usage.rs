//! How much the collections are used, and which searches found nothing.

use axum::{
    Form,
    extract::State,
    response::{Html, IntoResponse, Redirect},
};
use collex_frontend::views::curator::{self as views, UsagePage};
use collex_protocol::SearchSource;
use collex_publish::Sheet;
use collex_visitors::DAYS_OF_USAGE;
use serde::Deserialize;

use super::{Confirmation, done};
use crate::{Shared, error::AppError, form::QueryForm, visit::Visit};

#[derive(Deserialize)]
pub struct Period {
    days: Option<u32>,
}

pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(period): QueryForm<Period>,
) -> Result<Html<String>, AppError> {
    let period = period.days.unwrap_or(30).clamp(1, DAYS_OF_USAGE);
    app.monitor.save().await;
    let days = app.visitors.run(move |visitors| visitors.usage(period)).await?;
    let missed = app.visitors.run(|visitors| visitors.missed_searches()).await?;
    let today = app.agent.tokens_today();
    let page = UsagePage {
        period,
        days: &days,
        paid_today: today.cap.filter(|_| today.used > 0).map(|cap| (today.used, cap)),
        missed: &missed,
        kept_days: app.monitor.missed_search_days(),
    };
    Ok(Html(views::usage_page(&visit.site, &page)))
}

pub async fn download(State(app): State<Shared>) -> Result<impl IntoResponse, AppError> {
    app.monitor.save().await;
    let table = app.visitors.run(|visitors| -> Result<_, AppError> {
        let mut sheet = Sheet::new(&["words", "times", "last_day", "sources", "narrowed"]);
        for missed in visitors.missed_searches()? {
            let sources = missed.sources.into_iter().map(SearchSource::name).collect::<Vec<_>>().join(" ");
            sheet.row([missed.words, missed.times.to_string(), missed.last_day, sources, missed.narrowed.to_string()]);
        }
        Ok(sheet.take())
    });
    let head =
        [("content-type", "text/csv; charset=utf-8"), ("content-disposition", "attachment; filename=searches.csv")];
    Ok((head, table.await?))
}

pub async fn clear(
    State(app): State<Shared>,
    visit: Visit,
    Form(confirmation): Form<Confirmation>,
) -> Result<Redirect, AppError> {
    confirmation.given()?;
    app.monitor.save().await;
    app.visitors.run(|visitors| visitors.clear_missed_searches()).await?;
    app.scrub().await;
    Ok(done(visit.site.path("/curator/usage"), "searches-cleared"))
}
