//! What is kept of a visitor and for how long, and deleting all of it.

use std::{iter, time::Duration};

use axum::{
    Extension, Router,
    extract::State,
    response::{Html, Redirect},
    routing::{get, post},
};
use collex_agent::Caller;
use collex_frontend::views;
use collex_visitors::{Retention, VisitorId, Visitors};

use crate::{App, Shared, error::AppError, pages::RecentPhotos, visit::Visit};

const SWEEP_EVERY: Duration = Duration::from_secs(3600);
/// Writing a large file afresh holds up every chat, so a server that has just started puts it off for this long.
const SETTLING: Duration = Duration::from_secs(300);

pub fn routes() -> Router<Shared> {
    Router::new().route("/privacy", get(show)).route("/privacy/delete", post(delete))
}

async fn show(State(app): State<Shared>, visit: Visit) -> Html<String> {
    let Retention { chat_days, list_days } = app.gate.hosting.retention;
    Html(views::privacy_page(&visit.site, chat_days, list_days))
}

async fn delete(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
) -> Result<Redirect, AppError> {
    let page = visit.site.path("/privacy?deleted");
    erase(app, visit, photos).await?;
    Ok(Redirect::to(&page))
}

/// All of this visitor's, with what they made in classes and what their own classes' pupils made.
pub async fn erase(app: Shared, visit: Visit, photos: RecentPhotos) -> Result<(), AppError> {
    // On a task of its own, so that hanging up does not leave it half done.
    let erasing = tokio::spawn(async move {
        let device = visit.device.clone();
        photos.forget(|owner| *owner == visit.visitor || owner.is_pupil_on(&device));
        let mut selves = app.visitors.run(move |visitors| visitors.as_pupils(&device)).await?;
        selves.push(visit.visitor.clone());
        app.erase(&visit, selves).await?;
        let seal = visit.seal.clone();
        app.monitor.save().await;
        app.visitors.run(move |visitors| visitors.forget_searches(&seal)).await?;
        app.erase_strays(&visit).await
    });
    erasing.await.map_err(AppError::internal)?
}

impl App {
    /// Erases the pupils of classes that are gone.
    pub(crate) async fn erase_strays(&self, visit: &Visit) -> Result<(), AppError> {
        self.erase(visit, self.visitors.run(|visitors| visitors.strays()).await?).await
    }

    async fn erase(&self, visit: &Visit, owners: Vec<VisitorId>) -> Result<(), AppError> {
        for visitor in owners {
            self.agent.erase(&Caller { visitor, ..visit.caller() }).await?;
        }
        Ok(())
    }

    /// The deletion itself has succeeded, and the next sweep tries again.
    pub(crate) async fn scrub(&self) {
        if let Err(cause) = self.visitors.run(|visitors| visitors.scrub(false)).await {
            tracing::warn!(%cause, "traces of what was deleted could not be removed yet");
        }
    }
}

/// Deletes what is past its time, at once and then every hour.
pub async fn keep_expiring(visitors: Visitors, retention: Retention) {
    for at_leisure in iter::once(false).chain(iter::repeat(true)) {
        let visitors = visitors.clone();
        let sweep = move || visitors.expire(retention, chrono::Utc::now().timestamp()).and(visitors.scrub(at_leisure));
        if let Ok(Err(cause)) = tokio::task::spawn_blocking(sweep).await {
            tracing::warn!(%cause, "old chats and lists could not be deleted");
        }
        tokio::time::sleep(if at_leisure { SWEEP_EVERY } else { SETTLING }).await;
    }
}
