//! Follows a running turn in the chat's log, and renders whatever changes.

use std::time::Duration;

use async_stream::stream;
use collex_agent::Chat;
use collex_frontend::{
    views::TurnView,
    wire::{Slot, Update},
};
use collex_protocol::{End, Event, Part, fold};
use futures::{Stream, StreamExt};
use tokio::time::{sleep, timeout};

use crate::{Shared, error::AppError, visit::Visit};

/// A download makes progress without any event in the log.
const TICK: Duration = Duration::from_secs(1);
/// An update carries the whole answer so far, so the pause after it grows with its size. That bounds a reader's share
/// of the network, and the size of a streamed page, however fast the model writes.
const SHORTEST_PAUSE: Duration = Duration::from_millis(40);
const PAUSE_PER_BYTE: Duration = Duration::from_micros(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// The first update has every slot, and the last is `ended`. In between there is one at least every [`TICK`], which
/// may be empty.
pub async fn updates(
    app: Shared,
    visit: Visit,
    chat: Chat,
    position: usize,
) -> Result<impl Stream<Item = Update> + use<>, AppError> {
    let Chat { summary, turns, mut shelf, last_event } = chat;
    let mut turns = vec![turns.into_iter().nth(position).ok_or(AppError::NotFound("turn"))?];
    let mut events = app.agent.follow(&visit.caller(), &summary.id, last_event).await?.ready_chunks(4096);
    Ok(stream! {
        let mut sent: Vec<Slot> = vec![];
        loop {
            let (site, turn, status) = (&visit.site, &turns[0], &app.agent.status());
            let slots = TurnView { site, chat: &summary.id, position, turn, shelf: &shelf, status }.slots();
            let changed: Vec<_> = slots.iter().filter(|slot| !sent.contains(slot)).cloned().collect();
            let answer_bytes = changed.iter().find(|slot| slot.name == "answer").map_or(0, |slot| slot.html.len());
            let ended = turn.end.is_some();
            sent = slots;
            yield Update { slots: changed, ended };
            if ended {
                break;
            }

            sleep((PAUSE_PER_BYTE * answer_bytes as u32).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
            let Ok(batch) = timeout(TICK, events.next()).await else { continue };
            let (over, mut refers) = (batch.is_none(), false);
            for (_, event) in batch.into_iter().flatten().flatten() {
                refers |= !matches!(event, Event::Said { part: Part::Text { .. } });
                fold(&mut turns, event);
            }
            // The chat was deleted, or the turn replaced, before its end was read.
            if over || turns.len() > 1 {
                turns[0].end.get_or_insert(End::Stopped);
            }
            if refers {
                match app.agent.shelf(&visit.scope, &turns[..1]).await {
                    // The other turns' records stay, so that titles are told apart as on the whole page.
                    Ok(fresh) => {
                        shelf.records.extend(fresh.records);
                        shelf.collections = fresh.collections;
                    }
                    Err(cause) => tracing::error!(%cause, "the cards of a running turn could not be read"),
                }
            }
        }
    })
}
