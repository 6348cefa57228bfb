//! Whether a number of records is one that a tool counted, and counted of the thing that the sentence says.

use collex_models::Recorded;
use collex_protocol::{CollectionName, Outcome, Part, Turn};
use itertools::Itertools;

use super::{
    amounts::is_same_number,
    claims::Claim,
    cue::Cue,
    figures::{Amount, Bound},
    known::{Known, sought, worded},
    lexicon::{Kind, Tongue},
    reading::{Key, Reading, Stretch, shared},
    statement::Statement,
};

#[derive(Debug, Clone)]
pub struct Tally {
    pub count: u64,
    /// [`Cue::Records`], [`Cue::Collections`] or [`Cue::Pictures`].
    unit: Cue,
    of: Counted,
    /// The words for what was counted.
    keys: Vec<Key>,
    words: String,
    is_of_this_turn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Counted {
    Catalogue,
    /// By its position in [`Known::collections`].
    Collection(usize),
    /// With the collection that they are all in, if there is one.
    Matches(Option<usize>),
    /// One bar of a chart, or the theme of an idea.
    Group,
}

fn keys(text: &str) -> Vec<Key> {
    let reading = Reading::of(text, Tongue::English);
    let numbers = reading.tokens.iter().filter(|token| token.text.parse::<u32>().is_ok());
    reading.keys(reading.all()).into_iter().chain(numbers.map(|token| Key::stem(&token.text))).collect()
}

pub fn tallies(known: &Known, turns: &[Turn]) -> Vec<Tally> {
    let mut tallies = vec![];
    let position = |name: &CollectionName| known.handles.collections.all().iter().position(|it| it == name);
    for (number, turn) in turns.iter().enumerate() {
        let is_of_this_turn = number + 1 == turns.len();
        let mut add = |count: u64, unit: Cue, of: Counted, words: &str| {
            tallies.push(Tally { count, unit, of, keys: keys(words), words: words.into(), is_of_this_turn });
        };
        // Several searches that each returned all there is can be counted together.
        let is_whole = |outcome: &Outcome| matches!(outcome, Outcome::Records { records, total, .. } if *total == Some(records.len() as u64));
        if turn.outcomes().count() > 1 && turn.outcomes().all(is_whole) {
            add(turn.cards().len() as u64, Cue::Records, Counted::Matches(None), "");
        }
        for (arguments, outcome) in
            turn.calls().filter_map(|call| Some((&call.request.arguments, call.outcome.as_ref()?)))
        {
            let mut homes = outcome.collections().to_vec();
            homes.extend(outcome.records().into_iter().map(|found| found.record.collection));
            if let Outcome::Count(count) = outcome {
                homes.extend(count.collection.clone());
            }
            let matches = Counted::Matches(homes.iter().all_equal_value().ok().and_then(position));
            let is_everything = sought(arguments).is_empty();
            let whole = if arguments["collection"].as_str().is_none_or(str::is_empty) {
                Some(Counted::Catalogue)
            } else {
                None
            };
            match outcome {
                Outcome::Statistics(all) => {
                    let counts = [
                        (all.records, Cue::Records),
                        (all.collections, Cue::Collections),
                        (all.pictures, Cue::Pictures),
                    ];
                    counts.into_iter().for_each(|(count, unit)| add(count, unit, Counted::Catalogue, ""));
                }
                Outcome::Collections { total, .. } => add(*total, Cue::Collections, Counted::Catalogue, ""),
                Outcome::Records { total: Some(total), .. } if is_everything => {
                    whole.into_iter().for_each(|of| add(*total, Cue::Records, of, ""));
                }
                Outcome::Records { total: Some(total), .. } => {
                    // The visitor's own words stand for the query, and do not add to it.
                    let asked = arguments["asked"].as_str();
                    let query = sought(arguments).into_iter().filter(|words| Some(words.as_str()) != asked).join(" ");
                    [&*query].into_iter().chain(asked).for_each(|words| add(*total, Cue::Records, matches, words));
                }
                Outcome::Count(count) => {
                    let words = count.words.iter().cloned().chain(count.conditions.iter().map(worded)).join(" ");
                    let of = if count.words.is_none() && count.conditions.is_empty() { whole } else { Some(matches) };
                    of.into_iter().for_each(|of| add(count.count, Cue::Records, of, &words));
                    count.by_value.iter().for_each(|rule| add(rule.mentions, Cue::Records, matches, &words));
                    if let Some(facet) = &count.grouped {
                        facet
                            .groups
                            .iter()
                            .for_each(|group| add(group.count, Cue::Records, Counted::Group, &group.label));
                        add(facet.blanks, Cue::Records, Counted::Group, "");
                        add(facet.groups.len() as u64 + facet.more, Cue::Generic, Counted::Group, "");
                    }
                }
                Outcome::Saved { records, .. } => add(records.len() as u64, Cue::Records, Counted::Matches(None), ""),
                Outcome::Lesson { records, .. } => add(records.len() as u64, Cue::Records, Counted::Matches(None), ""),
                Outcome::Ideas { ideas } => {
                    ideas.iter().for_each(|idea| add(idea.records, Cue::Records, Counted::Group, &idea.theme))
                }
                _ => {}
            }
            for (collection, position) in
                homes.iter().unique().filter_map(|name| known.shelf.collection(name).zip(position(name)))
            {
                add(
                    collection.records,
                    Cue::Records,
                    Counted::Collection(position),
                    &format!("{} {}", collection.title, collection.name),
                );
            }
        }
    }
    tallies
}

/// A number in a sentence, with the words for what it counts.
pub struct Total<'a> {
    known: &'a Known,
    statement: &'a Statement,
    at: Stretch,
    window: Stretch,
    keys: Vec<Key>,
}

impl<'a> Total<'a> {
    pub fn new(known: &'a Known, statement: &'a Statement, claim: &Claim) -> Self {
        let (reading, number) = (&statement.reading, statement.clause_of(claim.at.start));
        let keys = |window: &Stretch| {
            let years =
                window.clone().filter(|at| !claim.at.contains(at) && reading.tokens[*at].text.parse::<u32>().is_ok());
            let themes = window.clone().filter_map(|at| match statement.handle(at) {
                Some(Part::Idea { idea }) => Some(keys(&idea.theme)),
                _ => None,
            });
            reading
                .keys(window.clone())
                .into_iter()
                .chain(years.map(|at| Key::stem(&reading.tokens[at].text)))
                .chain(themes.flatten())
                .collect_vec()
        };
        let mut window = statement.clauses[number].clone();
        // "57 objects: 27 are Etruscan"
        let counts = |mut within: Stretch| {
            let is_number = |at: usize| {
                statement.figures.iter().any(|it| it.at.start == at && matches!(it.amount, Amount::Number(_)))
            };
            within.any(|at| is_number(at) || matches!(statement.handle(at), Some(Part::Count { .. })))
        };
        match window.clone().find(|&at| reading.is_mark(at, ":")) {
            Some(colon) if colon >= claim.at.end && counts(colon..window.end) => window.end = colon,
            Some(colon) if colon < claim.at.start && counts(window.start..colon) => window.start = colon,
            _ => {}
        }
        // "Etruscan (30)" and "| Etruscan | 30 |"
        if number > 0 && reading.is_mark(window.start, "(|–—-") && keys(&window).is_empty() {
            window.start = statement.clauses[number - 1].start;
        }
        Self { known, statement, at: claim.at.clone(), keys: keys(&window), window }
    }

    fn has(&self, cues: &[Cue]) -> bool {
        self.statement.reading.has(self.window.clone(), cues)
    }

    fn counts(&self, noun: Cue) -> bool {
        let reading = &self.statement.reading;
        let near = if reading.tongue.is_eastern() {
            self.window.clone()
        } else {
            self.at.end..(self.at.end + 3).min(self.window.end)
        };
        let first = near.into_iter().find(|&at| {
            reading.is_any(at, &Cue::PLAIN_NOUNS) && (!reading.tongue.is_eastern() || reading.is(at, noun))
        });
        let label = self.at.start.checked_sub(2).filter(|at| reading.is_mark(at + 1, ":|"));
        first.or(label).is_some_and(|at| reading.is(at, noun))
    }

    /// The counts of the very thing that the sentence names.
    fn of_the_thing(&self) -> Vec<&'a Tally> {
        let matched = |tally: &Tally| shared(&tally.keys, &self.keys);
        let of_matches =
            self.known.tallies.iter().filter(|tally| matches!(tally.of, Counted::Matches(_) | Counted::Group));
        let named = of_matches.clone().filter(|tally| matched(tally) == tally.keys.len());
        match named.map(matched).max() {
            Some(best @ 1..) => {
                let mut rivals = of_matches.filter(|tally| matched(tally) >= best).collect_vec();
                // "Etruscan" is not "Italic or Etruscan", though "lions" may be "amber lions" of this turn.
                let is_exact = |tally: &Tally| matched(tally) == tally.keys.len();
                let is_current = rivals.iter().any(|tally| is_exact(tally) && tally.is_of_this_turn);
                rivals.retain(|tally| is_exact(tally) || tally.is_of_this_turn && !is_current);
                rivals
            }
            _ => vec![],
        }
    }

    /// The tallies that the number could honestly be.
    fn candidates(&self) -> Vec<&'a Tally> {
        let (reading, all) = (&self.statement.reading, &self.known.tallies);
        if reading.has(self.at.start.saturating_sub(1)..self.at.start, &[Cue::OfThe])
            || reading.is(self.at.end, Cue::OfThe) && reading.tongue.is_eastern()
        {
            return all.iter().collect();
        }
        if self.counts(Cue::Collections) && !reading.tongue.is_eastern() {
            return all.iter().filter(|tally| matches!(tally.unit, Cue::Collections | Cue::Generic)).collect();
        }
        let of_the_thing = self.of_the_thing();
        let matched = |tally: &Tally| shared(&tally.keys, &self.keys);
        let in_window = self
            .statement
            .collections
            .iter()
            .filter(|(at, _)| self.window.contains(&at.start))
            .map(|it| it.1)
            .collect_vec();
        let named =
            if in_window.is_empty() { self.statement.collections.iter().map(|it| it.1).collect() } else { in_window };
        let of_collections = all.iter().filter(|tally| matches!(tally.of, Counted::Collection(_)));
        let best = of_collections.map(matched).max().unwrap_or(0);
        let concepts = self.keys.iter().filter(|key| matches!(key, Key::Concept(_))).cloned().collect_vec();
        let has_matches_now = all.iter().any(|tally| matches!(tally.of, Counted::Matches(_)) && tally.is_of_this_turn);
        let has_pictures = all.iter().any(|tally| tally.unit == Cue::Pictures);
        let is_the_named = |position: usize| {
            named.contains(&position)
                || all.iter().any(|it| it.of == Counted::Collection(position) && best > 0 && matched(it) == best)
        };
        let may = |tally: &&Tally| {
            let described = match tally.of {
                Counted::Collection(position) => {
                    self.known.collections[position].iter().flat_map(|it| it.sources[1].keys()).collect()
                }
                _ => vec![],
            };
            let covers = concepts
                .iter()
                .all(|key| tally.keys.contains(key) || key.is_of(Kind::Thing) && described.contains(key));
            let is_of_a_whole = of_the_thing.iter().all(|rival| matched(rival) < matched(tally)) && covers;
            match (tally.of, tally.unit) {
                (_, Cue::Collections) => self.counts(Cue::Collections),
                (_, Cue::Pictures) => self.counts(Cue::Pictures) && is_of_a_whole,
                (_, Cue::Generic) => {
                    concepts.is_empty() && !self.counts(Cue::Records) && !self.keys.is_empty()
                        || self.has(&[Cue::MakerWord, Cue::OriginWord])
                }
                (Counted::Catalogue, _) => {
                    is_of_a_whole
                        && named.is_empty()
                        && best == 0
                        && !(has_pictures && self.counts(Cue::Pictures) && !reading.tongue.is_eastern())
                }
                (Counted::Collection(position), _) if !named.is_empty() => is_of_a_whole && named.contains(&position),
                (Counted::Collection(_), _) if best > 0 => is_of_a_whole && matched(tally) == best,
                (Counted::Collection(_), _) => {
                    is_of_a_whole
                        && (!has_matches_now || reading.says(&[Cue::Collections]) && self.counts(Cue::Records))
                }
                // A group's label may be translated, abbreviated or blank, but a bare "objects" is no group.
                (Counted::Group, _) => {
                    of_the_thing.is_empty()
                        && (!self.keys.is_empty()
                            || self.has(&[Cue::Not, Cue::Unknown, Cue::They])
                            || !self.has(&[Cue::Holdings, Cue::Total]))
                }
                (Counted::Matches(home), _)
                    if !home.is_some_and(is_the_named)
                        && (!named.is_empty() || best > 0 && self.has(&[Cue::Ours]))
                        && self.keys.len() <= best =>
                {
                    false
                }
                (Counted::Matches(_), _) => {
                    of_the_thing.is_empty() && (tally.is_of_this_turn || !has_matches_now || matched(tally) > 0)
                }
            }
        };
        all.iter().filter(may).chain(of_the_thing.iter().copied()).collect()
    }

    /// Whether a tool counted something that shares a word with it.
    pub fn is_near_a_count(&self) -> bool {
        let counts = self.known.tallies.iter().filter(|tally| matches!(tally.of, Counted::Matches(_) | Counted::Group));
        self.counts(Cue::Records) || counts.into_iter().any(|tally| shared(&tally.keys, &self.keys) > 0)
    }

    pub fn is_counted(&self, number: f64, bound: Bound) -> bool {
        self.candidates().iter().any(|tally| is_same_number(number, bound, tally.count as f64))
    }

    /// Whether it speaks of the records on show, which a model can count for itself. `fitting` of them have what
    /// else the clause says, if it says anything.
    pub fn is_of_the_page(&self, number: f64, fitting: Option<usize>) -> bool {
        let (reading, on_show) = (&self.statement.reading, self.known.view.len().max(self.known.collections.len()));
        let is_available = number <= fitting.unwrap_or(on_show) as f64;
        let near = reading.around(&self.at, 3);
        let is_shown = self.has(&[Cue::Alike])
            || reading.has(self.window.start..near.end.min(self.window.end), &[Cue::Shown])
            || reading.has(self.window.start..self.at.start, &[Cue::It, Cue::They, Cue::Search])
                && !self.has(&[Cue::Holdings]);
        let is_total = self.has(&[Cue::Holdings, Cue::Total, Cue::Only]) || self.has(&[Cue::Search]) && !is_shown;
        let has_total = self
            .known
            .tallies
            .iter()
            .any(|tally| matches!(tally.of, Counted::Matches(_)) && tally.is_of_this_turn && tally.count > 0);
        let is_exact = fitting.map_or(
            number == self.known.page.len() as f64 && !has_total && self.has(&[Cue::Records]),
            |fitting| {
                fitting as f64 == number
                    && (fitting < self.known.page.len() || !has_total)
                    && self.of_the_thing().is_empty()
            },
        );
        match (is_shown && !self.has(&[Cue::Total]), is_total) {
            (true, _) => is_available,
            (false, true) => is_exact && !self.has(&[Cue::Total]),
            (false, false) => is_available && (fitting.is_none() || is_exact || !self.has(&[Cue::Records])),
        }
    }

    pub fn is_a_share(&self, percent: f64, bound: Bound) -> bool {
        let counts = self.known.tallies.iter().map(|tally| tally.count as f64).filter(|count| *count > 0.0);
        let parts = self.candidates().into_iter().map(|tally| tally.count as f64);
        let leeway = if bound == Bound::Exact { 1.0 } else { 5.0 };
        parts
            .cartesian_product(counts)
            .any(|(part, whole)| part < whole && (100.0 * part / whole - percent).abs() <= leeway)
    }

    pub fn instead(&self) -> Vec<Recorded> {
        let recorded = |tally: &Tally| {
            let handle = self.known.handles.counts.handle(&tally.count)?;
            Some(Recorded { handle, value: format!("{} {}", tally.count, tally.words).trim().to_owned() })
        };
        self.candidates().into_iter().filter_map(recorded).unique_by(|it| it.handle.clone()).take(6).collect()
    }
}
