//! Having a picture looked at, from a record's page or a photo's.
//!
//! A plain form gets its page again, streamed until the model has answered; an island gets only the slots. Either way
//! the look ends when the visitor leaves.

use std::{pin::pin, time::Duration};

use async_stream::stream;
use axum::{
    Extension, Json,
    extract::{Path, State},
    response::{Html, IntoResponse, Redirect, Response},
};
use collex_agent::LookAt;
use collex_frontend::{
    views::{self, Exploration, Looking, Plate, Viewing},
    wire::{Area, Slot, Update},
};
use collex_pictures::PictureSize;
use collex_protocol::{Crop, Look, LookTask, PictureHash, RecordPath, RecordRef, Region, SearchRequest, Sight};
use serde::Deserialize;
use tokio::time::timeout;

use super::{recent_photos::RecentPhotos, record::Shown};
use crate::{
    Shared,
    error::AppError,
    form::{PhotoForm, QueryForm},
    streams,
    visit::Visit,
};

/// How often a streamed page hears how a download is going.
const TICK: Duration = Duration::from_secs(1);

/// The button that was pressed.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Ask,
    Locate,
    Caption,
    Describe,
    Read,
    Detect,
    Search,
}

#[derive(Deserialize)]
pub struct LookForm {
    task: Task,
    #[serde(default)]
    words: String,
    #[serde(default)]
    again: bool,
    left: Option<f32>,
    top: Option<f32>,
    width: Option<f32>,
    height: Option<f32>,
}

/// The four numbers of a form, in percent, as a part of the picture.
pub fn chosen_part(fields: [Option<f32>; 4]) -> Result<Option<Region>, AppError> {
    let Some(Area { left, top, width, height }) = Area::from_fields(fields) else { return Ok(None) };
    let region = Region { x: left / 100.0, y: top / 100.0, width: width / 100.0, height: height / 100.0 };
    if region.is_in_picture() { Ok(Some(region)) } else { Err(AppError::mistake("problem-crop")) }
}

impl LookForm {
    fn crop(&self) -> Result<Option<Region>, AppError> {
        chosen_part([self.left, self.top, self.width, self.height])
    }

    fn look(&self) -> Result<Look, AppError> {
        let words = self.words.trim();
        let task = match self.task {
            Task::Ask | Task::Locate if words.is_empty() => return Err(AppError::mistake("problem-no-words")),
            Task::Ask => LookTask::Answer { question: words.to_owned() },
            Task::Locate => {
                LookTask::Detect { names: words.split([',', ';', '，', '、']).map(str::to_owned).collect() }
            }
            Task::Caption | Task::Describe => LookTask::Caption { detailed: self.task == Task::Describe },
            Task::Read => LookTask::Read,
            Task::Detect | Task::Search => LookTask::Detect { names: vec![] },
        };
        Ok(Look { task, crop: self.crop()?, again: self.again })
    }

    /// The form as it was sent. The part that is looked at again was not the visitor's choice.
    fn state(&self, blank: Looking) -> Looking {
        let crop = self.crop().ok().flatten().filter(|_| !self.again);
        Looking { words: self.words.clone(), crop, under_way: true, ..blank }
    }
}

pub async fn at_record(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
    QueryForm(view): QueryForm<super::record::View>,
    PhotoForm { fields: form, .. }: PhotoForm<LookForm>,
) -> Result<Response, AppError> {
    let shown = Shown::find(&app, &visit, wanted.clone(), view).await?;
    let plate = views::record_plate(&visit.site, &shown.record, shown.view).ok_or(AppError::NotFound("picture"))?;
    let picture = shown.record.pictures[shown.view].hash.clone();
    if let (Task::Search, Ok(crop)) = (form.task, form.crop()) {
        let picture = (shown.view > 0).then_some(picture);
        let request =
            SearchRequest { like: vec![RecordPath(wanted)], picture, crop: crop.map(Crop), ..Default::default() };
        return Ok(Redirect::to(&Exploration::new(request, None).address(&visit.site)).into_response());
    }
    let looking = form.state(Looking { model: app.agent.vision_model(), ..Looking::default() });
    let page = if visit.wants_json { None } else { Some(shown.page(&app, &visit, &looking).await?) };
    let at = LookAt::Record { record: wanted, picture: Some(picture) };
    Ok(respond(Viewer { app, visit, plate, looking }, at, form.look(), page).await)
}

pub async fn upload(
    State(app): State<Shared>,
    visit: Visit,
    Path(photo): Path<PictureHash>,
) -> Result<Html<String>, AppError> {
    Ok(Html(views::upload_page(&visit.site, &photo, &blank_for_upload(&app, &visit, &photo).await?)))
}

async fn blank_for_upload(app: &Shared, visit: &Visit, photo: &PictureHash) -> Result<Looking, AppError> {
    Ok(Looking { model: app.agent.vision_model_for_upload(&visit.caller(), photo).await?, ..Looking::default() })
}

pub async fn at_upload(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
    Path(photo): Path<PictureHash>,
    PhotoForm { fields: form, .. }: PhotoForm<LookForm>,
) -> Result<Response, AppError> {
    if let (Task::Search, Ok(crop)) = (form.task, form.crop()) {
        let path = app.agent.upload(&visit.caller(), &photo, PictureSize::Full).await?;
        let file = tokio::fs::read(path.ok_or(AppError::NotFound("photo"))?).await.map_err(AppError::internal)?;
        let request = SearchRequest { crop: crop.map(Crop), ..Default::default() };
        let exploration = Exploration::new(request, Some(photos.keep(&visit.visitor, file.into()).await?));
        return Ok(Redirect::to(&exploration.address(&visit.site)).into_response());
    }
    let looking = form.state(blank_for_upload(&app, &visit, &photo).await?);
    let page = (!visit.wants_json).then(|| views::upload_page(&visit.site, &photo, &looking));
    let plate = views::upload_plate(&visit.site, &photo);
    Ok(respond(Viewer { app, visit, plate, looking }, LookAt::Upload(photo), form.look(), page).await)
}

struct Viewer {
    app: Shared,
    visit: Visit,
    plate: Plate,
    looking: Looking,
}

impl Viewer {
    async fn look(&self, at: LookAt, look: Result<Look, AppError>) -> Vec<Slot> {
        let seen = async { Ok::<Sight, AppError>(self.app.agent.look(&self.visit.caller(), at, look?).await?) };
        match seen.await {
            Ok(sight) => self.slots(&Viewing::Seen(&sight)),
            Err(error) => self.slots(&Viewing::Failed(error.message(self.visit.site.locale))),
        }
    }

    fn slots(&self, viewing: &Viewing) -> Vec<Slot> {
        self.looking.slots(&self.visit.site, &self.plate, viewing)
    }
}

async fn respond(viewer: Viewer, at: LookAt, look: Result<Look, AppError>, page: Option<String>) -> Response {
    let Some((head, tail)) = page.map(views::halves) else {
        return Json(Update { slots: viewer.look(at, look).await, ended: true }).into_response();
    };
    streams::html(stream! {
        yield head;
        let (mut seen, mut sent) = (pin!(viewer.look(at, look)), vec![]);
        let mut patience = Duration::ZERO;
        let result = loop {
            if let Ok(slots) = timeout(patience, &mut seen).await {
                break slots;
            }
            let slots = viewer.slots(&Viewing::Waiting(&viewer.app.agent.status()));
            yield streams::slots(slots.iter().filter(|slot| !sent.contains(*slot)));
            (sent, patience) = (slots, TICK);
        };
        yield streams::slots(&result) + &tail.unwrap_or_default();
    })
}
