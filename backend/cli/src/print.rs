//! Results on stdout, as text or JSON; remarks on stderr.

use std::io::{ErrorKind, Write};

use anyhow::{Result, bail};
use collex_protocol::{Answer, Count, End, Facet, Hit, SearchResults};
use itertools::Itertools;
use serde::Serialize;

use crate::job::Done;

/// Prints what there is, and fails if the job as a whole did.
pub fn print(done: Done, out: Output) -> Result<()> {
    match done {
        Done::Importing(done) => done.print(out),
        Done::Looking(done) => done.print(out),
        Done::Measuring(done) => done.print(out),
        Done::Collections(all) => {
            if all.is_empty() {
                eprintln!("There are no collections yet. Try `collex import --sample` or `collex import FOLDER`.");
            }
            let width = all.iter().map(|collection| collection.name.as_str().chars().count()).max().unwrap_or(0);
            out.write(&all, all.iter().map(|one| format!("{:width$}  {:>7}  {}", one.name, one.records, one.title)))
        }
        Done::Found(results) => found(out, &results),
        Done::Counted(count) => counted(out, &count),
        Done::Answered(answer) => answered(out, &answer),
        Done::Vectors(vectors) => out.write(&vectors, vectors.iter().map(|vector| vector.iter().join(" "))),
        Done::Measured(retrieval) => out.write(&retrieval, retrieval.table()),
        Done::Examined(findings) => crate::doctor::print(out, &findings),
        Done::Tool(_) => unreachable!("only `collex mcp` calls tools, and it prints nothing"),
        Done::Note(note) => out.write(&serde_json::json!({ "message": note }), [note]),
    }
}

/// Text from records and models, without the control characters that would steer a terminal.
pub fn harmless(text: &str) -> String {
    text.chars().filter(|&c| !c.is_control() || matches!(c, '\n' | '\t')).collect()
}

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    pub fn write(self, value: &impl Serialize, lines: impl IntoIterator<Item = String>) -> Result<()> {
        let text: String = match self.json {
            true => serde_json::to_string(value)? + "\n",
            false => lines.into_iter().map(|line| harmless(&line) + "\n").collect(),
        };
        match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

fn found(out: Output, results: &SearchResults) -> Result<()> {
    if results.words_only {
        eprintln!("Search by look is not available just now, so only words were searched; see `collex doctor`.");
    } else if results.awaiting_vectors > 0 {
        eprintln!(
            "{} pictures and titles cannot be searched by look yet; see `collex index`.",
            results.awaiting_vectors
        );
    }
    let heading = match (results.total, results.confident) {
        (_, false) if results.hits.is_empty() => "Nothing matches.".to_owned(),
        (_, false) => "Nothing matches. The nearest things:".to_owned(),
        (Some(0), true) if !results.hits.is_empty() => {
            "No record has exactly these words. With close spellings:".to_owned()
        }
        (Some(1), true) => "1 record matches.".to_owned(),
        (Some(total), true) => format!("{total} records match."),
        (None, true) => "By look or close spelling:".to_owned(),
    };
    let remark = |hit: &Hit| if hit.nearest && results.confident { "  (only similar)" } else { "" };
    let hits = results.hits.iter().map(|hit| line(hit) + remark(hit));
    out.write(results, [heading].into_iter().chain(hits).chain(results.facets.iter().flat_map(table)))
}

fn counted(out: Output, count: &Count) -> Result<()> {
    let rule = match (&count.words, &count.by_value) {
        (Some(words), Some(rule)) => {
            format!(" whose {} is \"{words}\" ({} have the words anywhere)", rule.fields.join(" or "), rule.mentions)
        }
        (Some(words), None) => format!(" with all the words of \"{words}\""),
        (None, _) => String::new(),
    };
    let noun = if count.count == 1 { "record" } else { "records" };
    out.write(count, [format!("{} {noun}{rule}", count.count)].into_iter().chain(count.grouped.iter().flat_map(table)))
}

fn table(facet: &Facet) -> impl Iterator<Item = String> {
    let groups = facet.groups.iter().map(|group| format!("{:>7}  {}", group.count, group.label));
    let more = (facet.more > 0).then(|| format!("{:>7}  and {} rarer values", "", facet.more));
    let blanks = (facet.blanks > 0).then(|| format!("{:>7}  (blank)", facet.blanks));
    [format!("\n{}", facet.label)].into_iter().chain(groups).chain(more).chain(blanks)
}

fn answered(out: Output, answer: &Answer) -> Result<()> {
    let cards = answer.cards.iter().zip(1..).map(|(hit, number)| format!("{number:>2}. {}", line(hit)));
    let gap = (!answer.cards.is_empty()).then(String::new);
    let lists = answer.lists.iter().map(|list| format!("\nList: {list}"));
    let lessons = answer.lessons.iter().map(|lesson| format!("\nLesson: {lesson}"));
    out.write(answer, [answer.text.clone()].into_iter().chain(gap).chain(cards).chain(lists).chain(lessons))?;
    match &answer.end {
        End::Failed { message } => bail!("{message} (chat {})", answer.chat),
        End::Stopped => bail!("the answer was stopped (chat {})", answer.chat),
        End::Limited => eprintln!("The search was cut short, so this is what had been found by then."),
        End::Answered => {}
    }
    if !out.json {
        eprintln!("\nTo go on: collex ask --chat {} MESSAGE", answer.chat);
    }
    Ok(())
}

fn line(hit: &Hit) -> String {
    let number = if hit.identifier == hit.id.as_str() { String::new() } else { format!(", {}", hit.identifier) };
    format!("{}  [{}/{}{number}]", hit.title, hit.collection, hit.id)
}
