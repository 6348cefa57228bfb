//! A chat as a research trail in Markdown: what was asked, what was searched and found, and by which model.
//!
//! The only links in it are this site's own. Whatever a record, the visitor or a model wrote stays text.

mod markdown;
mod searches;

use chrono::NaiveDate;
use collex_protocol::{
    Call, End, Fit, Handles, ModelInfo, Outcome, Part, RecordPath, RecordRef, SearchMode, SearchRequest, Shelf, Turn,
};
use itertools::Itertools;
use markdown::{link, quotation, text};
use searches::{Searched, searched};

use crate::{Citation, Imprint};

pub struct Trail<'a> {
    pub title: &'a str,
    pub turns: &'a [Turn],
    /// What the reader may see now. Anything else is left out.
    pub shelf: &'a Shelf,
    /// Give the turns' models their labels.
    pub models: &'a [ModelInfo],
    /// When the chat was last added to.
    pub updated: NaiveDate,
    pub today: NaiveDate,
    pub imprint: &'a dyn Imprint,
}

impl Trail<'_> {
    pub fn markdown(&self) -> String {
        let imprint = self.imprint;
        let handles = Handles::of(self.turns);
        let dates = [("updated", self.updated.to_string()), ("date", self.today.to_string())];
        let mut blocks = vec![
            format!("# {}", text(&format!("{}: {}", imprint.text("trail"), self.title))),
            text(&imprint.with("trail-about", &dates.each_ref().map(|(name, date)| (*name, date.as_str())))),
        ];
        for (number, turn) in (1..).zip(self.turns) {
            blocks.extend(self.turn(number, turn, &handles));
        }
        let used = self.turns.iter().flat_map(|turn| {
            let spoken_of = turn.passages().flatten().filter_map(Part::record).cloned();
            turn.cards().into_iter().map(|found| found.record).chain(spoken_of)
        });
        let cited = used.unique().filter_map(|record| self.shelf.records.get(&record)).map(|record| {
            let citation = Citation::of(record, imprint, self.today);
            format!("- {} <{}>", text(&citation.description()), citation.page)
        });
        let cited = cited.collect_vec();
        if !cited.is_empty() {
            blocks.extend([format!("## {}", text(&imprint.text("trail-records"))), cited.join("\n")]);
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }

    fn turn(&self, number: usize, turn: &Turn, handles: &Handles) -> Vec<String> {
        let (imprint, question) = (self.imprint, &turn.question);
        let photo = question.photo.as_ref().map(|_| format!(" ({})", imprint.text("photo-attached")));
        let model = self.models.iter().find(|model| model.name == turn.model());
        let model = model.map_or(turn.model(), |model| &model.label);
        let passages = turn.passages().map(|parts| parts.iter().map(|part| self.read(part)).join("")).join("\n");
        let ending = match &turn.end {
            Some(End::Answered) => String::new(),
            Some(End::Limited) => imprint.text("end-limited"),
            Some(End::Stopped) => imprint.text("end-stopped"),
            Some(End::Failed { message }) => message.clone(),
            None => imprint.text("working"),
        };
        vec![
            format!("## {number}. {}", text(&format!("{}{}", question.text, photo.unwrap_or_default()))),
            text(&format!("{} {model}", imprint.text("model"))),
            turn.calls().map(|call| self.step(call, handles)).join("\n"),
            quotation(&passages),
            text(&ending),
        ]
    }

    fn read(&self, part: &Part) -> String {
        let marked = |why: &str, words: &str| format!("({}: {})", self.imprint.text(why), words.trim());
        match (part, part.read(self.shelf)) {
            (Part::Cite { .. }, _) => String::new(),
            (_, None) => format!("({})", self.imprint.text("gone")),
            // Escaped, a model's bold type would only be clutter.
            (Part::Text { .. }, Some(words)) => words.replace("**", ""),
            (Part::General { .. }, Some(words)) => marked("general", &words.replace("**", "")),
            (Part::Seen { .. }, Some(words)) => marked("machine-read", &words),
            (_, Some(words)) => words,
        }
    }

    /// An item of a list, with an item beneath it for each fact.
    fn step(&self, call: &Call, handles: &Handles) -> String {
        let (imprint, name) = (self.imprint, &call.request.name);
        let action = imprint.message(&format!("tool-{name}"), &[]).unwrap_or_else(|| name.clone());
        let mut facts = vec![];
        if let Some(Searched { request, is_partial }) = searched(call, handles, self.shelf) {
            facts.extend(self.terms(&request));
            facts.push(if is_partial {
                text(&imprint.text("trail-no-link"))
            } else {
                link(&imprint.text("trail-again"), &imprint.search(request))
            });
        }
        let found = call.outcome.iter().flat_map(Outcome::records).map(|found| found.record);
        facts.extend(self.linked("trail-shown", found));
        let result = self.result(call.outcome.as_ref()).map(|result| format!(": {result}")).unwrap_or_default();
        let head = format!("- {}", text(&format!("{action}{result}")));
        [head].into_iter().chain(facts.iter().map(|fact| format!("  - {fact}"))).join("\n")
    }

    fn result(&self, outcome: Option<&Outcome>) -> Option<String> {
        let imprint = self.imprint;
        Some(match outcome {
            None => imprint.text("step-unfinished"),
            Some(Outcome::Failed { .. }) => imprint.text("step-failed"),
            Some(Outcome::Count(count)) => imprint.records(count.count),
            Some(Outcome::Statistics(all)) => imprint.records(all.records),
            Some(Outcome::Records { total: Some(total), .. }) => imprint.records(*total),
            Some(Outcome::Records { fit: Fit::Nearest, .. }) => imprint.text("step-nearest"),
            Some(Outcome::Records { .. }) => imprint.text("trail-no-total"),
            Some(Outcome::Seen(sight)) => format!("{}, {}", imprint.text("machine-read"), sight.model),
            Some(_) => return None,
        })
    }

    fn terms(&self, request: &SearchRequest) -> Vec<String> {
        let imprint = self.imprint;
        let mode = match request.mode.unwrap_or_default() {
            SearchMode::Words => "mode-words",
            SearchMode::Looks => "mode-looks",
            SearchMode::Titles => "mode-titles",
            SearchMode::Both => "mode-both",
        };
        let collection = request.collection.as_ref().and_then(|name| self.shelf.collection(name));
        let terms = [
            ("argument-query", request.q.as_ref().map(|words| format!("{words} ({})", imprint.text(mode)))),
            ("argument-focus", request.focus.clone()),
            ("argument-collection", collection.map(|collection| collection.title.clone())),
            ("argument-sort", request.sort.clone()),
        ];
        let conditions = request.conditions.iter().map(|condition| ("argument-where", Some(condition.to_string())));
        let written =
            |(label, value): (&str, Option<String>)| Some(text(&format!("{}: {}", imprint.text(label), value?)));
        let examples = |label, paths: &[RecordPath]| self.linked(label, paths.iter().map(|path| path.0.clone()));
        let examples = [examples("argument-like", &request.like), examples("argument-unlike", &request.unlike)];
        terms.into_iter().chain(conditions).map(written).chain(examples).flatten().collect()
    }

    fn linked(&self, label: &str, records: impl Iterator<Item = RecordRef>) -> Option<String> {
        let records = records.filter_map(|record| self.shelf.records.get(&record));
        let mut links = records.map(|record| {
            link(&format!("{} ({})", record.title, record.identifier()), &self.imprint.record(&record.reference()))
        });
        let links = links.join(", ");
        (!links.is_empty()).then(|| format!("{}: {links}", text(&self.imprint.text(label))))
    }
}
