//! One question and its reply.
//!
//! A reply is a few named slots. While the turn runs the server sends each slot again when it changes: an island puts
//! it in place of the old one, and a page without islands just grows, with CSS hiding all but the latest of each name.

use std::collections::HashSet;

use collex_protocol::{ChatId, Connection, End, Fit, Found, Outcome, Part, RecordRef, Shelf, Status, Turn};
use leptos::prelude::*;

use super::{
    cards::{annotated_card, collection_grid, grid, idea_card, kin_card},
    compare::compared_panel,
    composer::{prompt_button, stop_button},
    conditions::Wording,
    count::count_panel,
    layout::{Icon, SLOTS_FOLLOW, icon, paragraph, slot},
    markdown::passage,
    progress::{waiting, waiting_in_line},
    sight,
    steps::steps,
    text::{escaped, shortened},
};
use crate::{Site, wire::Slot};

pub struct TurnView<'a> {
    pub site: &'a Site,
    pub chat: &'a ChatId,
    /// Counted from 0.
    pub position: usize,
    pub turn: &'a Turn,
    pub shelf: &'a Shelf,
    /// Shown while the turn waits for a model.
    pub status: &'a Status,
}

/// The results of a turn, as cards and panels.
struct Results<'a> {
    site: &'a Site,
    turn: &'a Turn,
    shelf: &'a Shelf,
    /// Only the chat's owner can open its lists and lessons.
    is_own: bool,
}

/// The cards of a turn in someone else's chat.
pub fn shared_cards(site: &Site, turn: &Turn, shelf: &Shelf) -> String {
    Results { site, turn, shelf, is_own: false }.cards().into_iter().map(RenderHtml::to_html).collect()
}

impl TurnView<'_> {
    pub fn html(&self) -> String {
        self.view().to_html()
    }

    pub(super) fn view(&self) -> AnyView {
        let running = self.turn.end.is_none();
        let in_place = running && self.site.islands;
        let updates = in_place.then(|| format!("{}/turns/{}", self.site.chat(self.chat), self.position));
        let slots = if running && !in_place {
            SLOTS_FOLLOW.to_owned()
        } else {
            self.slots().into_iter().map(|slot| slot.html).collect()
        };
        view! {
            <article class="turn" id=format!("turn-{}", self.position)>
                {self.question()}
                <div class="reply" data-updates=updates inner_html=slots></div>
            </article>
        }
        .into_any()
    }

    /// Always the same names in the same order.
    pub fn slots(&self) -> Vec<Slot> {
        let Self { site, turn, shelf, .. } = *self;
        let slots = [
            ("steps", steps(site, turn).map(RenderHtml::to_html).unwrap_or_default()),
            (
                "cards",
                Results { site, turn, shelf, is_own: true }.cards().into_iter().map(RenderHtml::to_html).collect(),
            ),
            ("answer", turn.passages().map(|parts| passage(site, parts, shelf)).collect()),
            ("state", self.state().to_html()),
            // A streamed page has no composer until the turn ends.
            ("stop", if turn.end.is_none() && !site.islands { stop_button(site).to_html() } else { String::new() }),
        ];
        slots.map(|(name, html)| slot(name, &html)).into()
    }

    fn question(&self) -> AnyView {
        let Self { site, turn: Turn { question, .. }, .. } = *self;
        let photo = question.photo.as_ref().map(|photo| {
            let picture = view! { <img src=site.upload(photo, "thumbnail") alt=site.text("your-photo") /> };
            view! { <a href=site.upload_page(photo) title=site.text("look-title")>{picture}{icon(Icon::Crop)}</a> }
        });
        let text = if question.text.is_empty() { site.text("your-photo") } else { question.text.clone() };
        view! { <header class="question">{photo}<h2 dir="auto">{text}</h2>{self.editor()}</header> }.into_any()
    }

    fn editor(&self) -> AnyView {
        let site = self.site;
        let form = view! {
            <form method="post" enctype="multipart/form-data" action=site.chat(self.chat)>
                <input type="hidden" name="edit" value=self.position />
                <textarea name="text" rows="2" dir="auto" aria-label=site.text("your-message")
                    inner_html=escaped(&self.turn.question.text)></textarea>
                {paragraph("hint", site.text("edit-hint"))}
                <button class="button">{site.text("edit-send")}</button>
            </form>
        };
        let summary = view! { <summary class="tool">{icon(Icon::Edit)}<span>{site.text("edit")}</span></summary> };
        view! { <details class="edit">{summary}{form.into_any()}</details> }.into_any()
    }

    fn state(&self) -> AnyView {
        let site = self.site;
        if let Some(position) = self.turn.waiting {
            return waiting_in_line(site, position, self.status);
        }
        let Some(end) = &self.turn.end else { return waiting(site, "working", self.status) };
        let notice = match end {
            End::Answered => None,
            End::Limited => Some(paragraph("ending", site.text("end-limited"))),
            End::Stopped => Some(paragraph("ending", site.text("end-stopped"))),
            End::Failed { message } => Some(paragraph("ending problem", message.clone())),
        };
        let follow_ups = self
            .turn
            .follow_ups
            .iter()
            .map(|text| view! { <li>{prompt_button("example", text.clone(), text.clone())}</li> });
        let follow_ups = (!self.turn.follow_ups.is_empty()).then(|| {
            view! { <ul class="examples follow-ups" aria-label=site.text("follow-ups")>{follow_ups.collect_view()}</ul> }.into_any()
        });
        let class = if matches!(end, End::Failed { .. }) { "retry button" } else { "retry tool" };
        view! {
            {notice}
            {follow_ups}
            <button class=class form="composer" name="retry" value=self.position>
                {icon(Icon::Retry)}{site.text("retry")}
            </button>
        }
        .into_any()
    }
}

impl Results<'_> {
    /// One group for each result, so that each can say how well it fits. Nothing is shown twice.
    fn cards(&self) -> Vec<AnyView> {
        let Self { site, turn, shelf, .. } = *self;
        let mut groups = vec![];
        let mut shown = HashSet::new();
        for outcome in turn.outcomes() {
            if let Outcome::Ideas { ideas } = outcome {
                shown.extend(ideas.iter().map(|idea| idea.example.record.clone()));
                let cards = ideas
                    .iter()
                    .filter_map(|idea| Some(idea_card(site, idea, shelf.records.get(&idea.example.record)?)));
                groups.extend((!ideas.is_empty()).then(|| grid("cards ideas", cards.collect())));
            }
        }
        // These have their picture in the turn, which does not keep a search from showing their card.
        let mut pictured = std::mem::take(&mut shown);
        let said = || turn.passages().flatten();
        let mut linked = HashSet::new();
        // A count that only helped to word a search stays among the steps, and leaves the place to the objects.
        let has_searched =
            turn.outcomes().any(|outcome| matches!(outcome, Outcome::Records { .. } | Outcome::Lesson { .. }));
        let is_told = |number| said().any(|part| *part == Part::Count { count: number });
        for outcome in turn.outcomes().filter(|outcome| outcome.ideas().is_empty()) {
            groups.extend(self.way_to(outcome).filter(|(address, ..)| linked.insert(address.clone())).map(
                |(address, class, label)| {
                    view! { <p class="kept"><a class=class href=address>{label}</a></p> }.into_any()
                },
            ));
            groups.extend(match outcome {
                Outcome::Count(count) if has_searched && count.grouped.is_none() && !is_told(count.count) => None,
                Outcome::Count(count) => Some(count_panel(Wording { site, collections: &shelf.collections }, count)),
                Outcome::Connections { connections } => self.kin_group(connections, &mut shown),
                Outcome::Seen(seen) => {
                    pictured.extend(seen.record.clone());
                    sight::panel(
                        site,
                        seen,
                        shelf,
                        said().any(|part| matches!(part, Part::Seen { sight } if sight == seen)),
                    )
                }
                Outcome::Compared(comparison) => {
                    shown.extend(comparison.records.iter().cloned());
                    compared_panel(site, comparison, shelf)
                }
                // It is named even where a search has shown all its objects already.
                Outcome::Lesson { .. } => {
                    Some(vec![self.note(outcome), self.record_group(None, outcome.records(), &mut shown)].into_any())
                }
                _ => self.record_group(self.note(outcome), outcome.records(), &mut shown),
            });
        }
        shown.extend(pictured);
        groups.extend(self.record_group(None, turn.cards(), &mut shown));

        let names = turn.collection_cards();
        if !names.is_empty() {
            let only_nearest = |outcome: &Outcome| matches!(outcome, Outcome::Collections { total: 0, .. });
            if turn.outcomes().filter(|outcome| !outcome.collections().is_empty()).all(only_nearest) {
                groups.push(paragraph("note nearest", site.text("fit-nearest")));
            }
            groups.push(collection_grid(site, names.iter().filter_map(|name| shelf.collection(name))));
        }
        groups
    }

    fn record_group(
        &self,
        note: Option<AnyView>,
        found: Vec<Found>,
        shown: &mut HashSet<RecordRef>,
    ) -> Option<AnyView> {
        let several = self.shelf.collections.len() > 1;
        let new = found.iter().filter(|found| shown.insert(found.record.clone()));
        let cards: Vec<_> = new
            .filter_map(|found| {
                let record = self.shelf.records.get(&found.record)?;
                Some(annotated_card(self.site, record, found.picture.as_ref(), found.region, several, None))
            })
            .collect();
        (!cards.is_empty()).then(|| view! { {note}{grid("cards", cards)} }.into_any())
    }

    /// A record that the turn has already shown comes again here, since its reason is new.
    fn kin_group(&self, connections: &[Connection], shown: &mut HashSet<RecordRef>) -> Option<AnyView> {
        shown.extend(connections.iter().map(|kin| kin.found.record.clone()));
        let card = |Connection { found, reason }: &Connection| {
            Some(kin_card(self.site, self.shelf.records.get(&found.record)?, found.picture.as_ref(), reason))
        };
        let cards: Vec<_> = connections.iter().filter_map(card).collect();
        let note = paragraph("note", self.site.text("connections"));
        (!cards.is_empty()).then(|| view! { {note}{grid("cards kin", cards)} }.into_any())
    }

    /// The address, class and label of the link to what the outcome has kept.
    fn way_to(&self, outcome: &Outcome) -> Option<(String, &'static str, String)> {
        let site = self.site;
        match outcome {
            _ if !self.is_own => None,
            Outcome::Saved { list, title, .. } => {
                let label = site.locale.with("kept-open-list", &[("title", &shortened(title, 60))]);
                Some((site.list(list), "button quiet", label))
            }
            Outcome::Lesson { lesson, .. } => Some((site.lesson(lesson), "button", site.text("kept-open-lesson"))),
            _ => None,
        }
    }

    fn note(&self, outcome: &Outcome) -> Option<AnyView> {
        let locale = self.site.locale;
        if let Outcome::Lesson { topic, age, minutes, .. } = outcome {
            let [age, minutes] = [u64::from(*age), u64::from(*minutes)].map(|number| locale.number(number));
            let topic = shortened(topic, 80);
            let about = [("topic", &*topic), ("age", &*age), ("minutes", &*minutes)];
            return Some(paragraph("note", locale.with("kept-lesson", &about)));
        }
        let Outcome::Records { records, total, fit } = outcome else { return None };
        Some(match (fit, *total) {
            (Fit::Nearest, _) => paragraph("note nearest", locale.text("fit-nearest")),
            (Fit::Similar, _) => paragraph("note", locale.text("fit-similar")),
            (Fit::SameObject, _) => paragraph("note", locale.text("fit-same-object")),
            (Fit::Matches, Some(total)) if total > records.len() as u64 => {
                let [shown, total] = [records.len() as u64, total].map(|number| locale.number(number));
                paragraph("note", locale.with("fit-some-of", &[("shown", &shown), ("total", &total)]))
            }
            (Fit::Matches, _) => return None,
        })
    }
}
