//! What a read-only link holds, and what is left of that for its reader. Pages and REST share it.

use axum::{http::HeaderValue, response::Response};
use collex_agent::{Caller, Chat};
use collex_frontend::views::lists::SharedChat;
use collex_protocol::{ChatId, Fit, LinkKey, ListId, Outcome, Part, Personal, Share, ShareSource, Turn};
use collex_visitors::{ChatSnapshot, Edited, ListError, Snapshot, StoredShare, Visitors};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{App, error::AppError, lists::OpenList, visit::Visit};

/// In characters, of a title that is made from a question.
const TITLE_LENGTH: usize = 80;

/// Name a list or a chat.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShareWish {
    list: Option<ListId>,
    chat: Option<ChatId>,
    /// Whether the list's notes are included.
    #[serde(default)]
    notes: bool,
    /// Whether the photos that were sent in the chat are included.
    #[serde(default)]
    photos: bool,
}

pub struct OpenShare {
    /// Only for its owner.
    pub own: Option<Share>,
    pub content: SharedContent,
}

pub enum SharedContent {
    List(OpenList),
    Chat(SharedChat),
}

impl App {
    /// Takes the snapshot that a link will show.
    pub(crate) async fn preview_share(&self, visit: &Visit, wish: ShareWish) -> Result<LinkKey, AppError> {
        visit.not_for_pupils()?;
        let (snapshot, has_personal, is_wanted) = match (wish.list, wish.chat) {
            (Some(id), None) => {
                let mut list = self.list(visit, &id).await?.list;
                let has_notes = list.entries.iter().any(|entry| !entry.note.is_empty());
                if !wish.notes {
                    list.entries.iter_mut().for_each(|entry| entry.note.clear());
                }
                (Snapshot::List(list), has_notes, wish.notes)
            }
            (None, Some(id)) => {
                let Chat { summary, mut turns, shelf, last_event, .. } = self.agent.chat(&visit.caller(), &id).await?;
                turns.pop_if(|turn| turn.end.is_none());
                if turns.is_empty() {
                    return Err(AppError::StillAnswering);
                }
                let snapshot = ChatSnapshot {
                    id,
                    title_hash: hashed(&summary.title),
                    turns: turns.len(),
                    last_event,
                    records: shelf.records.into_keys().collect(),
                    collections: shelf.collections.into_iter().map(|collection| collection.name).collect(),
                };
                (Snapshot::Chat(snapshot), turns.iter().any(|turn| turn.question.photo.is_some()), wish.photos)
            }
            _ => return Err(AppError::Invalid("name either a `list` or a `chat`".into())),
        };
        let personal = match (has_personal, is_wanted) {
            (false, _) => Personal::Absent,
            (true, false) => Personal::LeftOut,
            (true, true) => Personal::Included,
        };
        self.kept(visit, move |store, visitor| store.preview_share(visitor, &snapshot, personal)).await
    }

    pub(crate) async fn publish_share(&self, visit: &Visit, key: &LinkKey) -> Result<(), AppError> {
        visit.not_for_pupils()?;
        let key = key.clone();
        self.kept(visit, move |store, visitor| store.publish_share(visitor, &key)).await
    }

    /// Returns what was withdrawn.
    pub(crate) async fn withdraw_share(&self, visit: &Visit, key: LinkKey) -> Result<Share, AppError> {
        let withdraw = move |store: &Visitors, visitor: &_| {
            let share = store.share(visitor, &key)?;
            store.withdraw_share(visitor, &key).map(|()| described(&share, String::new()))
        };
        self.kept(visit, withdraw).await
    }

    /// The published ones, latest first.
    pub(crate) async fn shares(&self, visit: &Visit) -> Result<Vec<Share>, AppError> {
        let chats = self.agent.chats(&visit.caller()).await?;
        let with_title = |share: &StoredShare| {
            let title = match &share.snapshot {
                Snapshot::List(list) => &list.title,
                Snapshot::Chat(snapshot) => &chats.iter().find(|chat| chat.id == snapshot.id)?.title,
            };
            Some(described(share, title.clone()))
        };
        Ok(self.kept(visit, Visitors::shares).await?.iter().filter_map(with_title).collect())
    }

    /// Not for pupils, since no scope can limit a chat's words or someone's notes.
    pub(crate) async fn shared(&self, visit: &Visit, key: &LinkKey) -> Result<OpenShare, AppError> {
        visit.not_for_pupils()?;
        let key = key.clone();
        let share = self.kept(visit, move |store, reader| store.share(reader, &key)).await?;
        let (title, content) = match share.snapshot.clone() {
            Snapshot::List(list) => {
                (list.title.clone(), SharedContent::List(self.open_list(&visit.scope, list).await?))
            }
            Snapshot::Chat(snapshot) => {
                let chat = self.shared_chat(visit, &share, snapshot).await?;
                (chat.title.clone(), SharedContent::Chat(chat))
            }
        };
        Ok(OpenShare { own: (share.owner == visit.visitor).then(|| described(&share, title)), content })
    }

    /// The reader's own copy of a shared list, as they see it.
    pub(crate) async fn copy_shared(&self, visit: &Visit, key: &LinkKey) -> Result<Edited, AppError> {
        let SharedContent::List(OpenList { list, .. }) = self.shared(visit, key).await?.content else {
            return Err(AppError::Invalid("only a list can be copied, and this link is to a chat".into()));
        };
        self.kept(visit, move |store, visitor| store.create_list(visitor, &list.title, list.entries)).await
    }

    async fn shared_chat(
        &self,
        visit: &Visit,
        share: &StoredShare,
        snapshot: ChatSnapshot,
    ) -> Result<SharedChat, AppError> {
        // Read as its owner would, which takes out whatever a curator has withdrawn.
        let owner = Caller { visitor: share.owner.clone(), ..visit.caller() };
        let Chat { summary, mut turns, mut shelf, .. } = self.agent.chat(&owner, &snapshot.id).await?;
        // Counted after reading, so that an edit in between can only leave fewer.
        let counted = snapshot.clone();
        turns.truncate(self.kept(visit, move |store, _| store.turns_left(&counted)).await?);
        let first = turns.first().ok_or(ListError::NoSuchShare)?;
        let title = match &first.question.text {
            _ if hashed(&summary.title) == snapshot.title_hash => summary.title,
            question if question.is_empty() => visit.site.text("photo"),
            question => question.chars().take(TITLE_LENGTH).collect(),
        };
        shelf.records.retain(|record, _| snapshot.records.contains(record));
        shelf.collections.retain(|collection| snapshot.collections.contains(&collection.name));
        for turn in &mut turns {
            leave_out_private(turn, share.personal == Personal::Included);
            let calls = turn.steps.iter_mut().flat_map(|step| &mut step.calls);
            calls.flat_map(|call| &mut call.outcome).for_each(|outcome| outcome.keep_to(&shelf));
        }
        Ok(SharedChat { id: snapshot.id, title, turns, shelf })
    }
}

/// Takes out whatever leads to the owner's own things: lists, lessons, and the pages of their photos.
fn leave_out_private(turn: &mut Turn, with_photos: bool) {
    for call in turn.steps.iter_mut().flat_map(|step| &mut step.calls) {
        call.outcome = match call.outcome.take() {
            Some(Outcome::Saved { .. }) => None,
            Some(Outcome::Seen(sight)) if sight.record.is_none() => None,
            Some(Outcome::Lesson { records, .. }) => Some(Outcome::Records { records, total: None, fit: Fit::Matches }),
            other => other,
        };
    }
    if with_photos {
        return;
    }
    turn.question.photo = None;
    // What was read from a photo is as private as the photo.
    for parts in turn.steps.iter_mut().map(|step| &mut step.said).chain([&mut turn.answer]) {
        for part in parts.iter_mut().filter(|part| matches!(part, Part::Seen { sight } if sight.record.is_none())) {
            *part = Part::Notice { text: "[…]".into() };
        }
    }
}

fn hashed(title: &str) -> String {
    blake3::hash(title.as_bytes()).to_hex().to_string()
}

fn described(share: &StoredShare, title: String) -> Share {
    let of = match &share.snapshot {
        Snapshot::List(list) => ShareSource::List(list.id.clone()),
        Snapshot::Chat(chat) => ShareSource::Chat(chat.id.clone()),
    };
    let StoredShare { updated, published, personal, .. } = *share;
    Share { key: share.key.clone(), of, title, updated, published, personal }
}

/// A link may be posted where a search engine finds it, and withdrawing it would not reach that copy.
pub async fn unlisted(mut response: Response) -> Response {
    response.headers_mut().insert("x-robots-tag", HeaderValue::from_static("noindex, nofollow"));
    response
}
