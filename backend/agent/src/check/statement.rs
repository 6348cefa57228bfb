//! The frame of a sentence: the records it names, what it quotes, and its clauses.

use std::{ops::Range, sync::LazyLock};

use collex_protocol::Part;
use itertools::Itertools;
use regex::Regex;

use super::{
    cue::Cue,
    figures::{Figure, figures},
    known::{Known, Which},
    lexicon::{Kind, Meaning, Tongue},
    markup::Marked,
    reading::{Reading, Stretch, Tag},
    tokens::{Script, Shape, Token, occurrences, tokens},
};

static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    let pairs =
        r#""[^"]+"|“[^”"]+[”"]|„[^“”"]+[“”"]|«[^»]+»|»[^«]+«|「[^」]+」|《[^》]+》|『[^』]+』|‘[^‘]+’\B|\B'\b[^']+'\B"#;
    Regex::new(&format!(r"{pairs}|(?<bold>\*\*[^*]+\*\*)|(?<italic>\*[^*]+\*)")).expect("the pattern is valid")
});
/// Such as `77.AO.84`, `POM0001` and `amber-01`.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let code =
        r"[0-9]+\.[A-Za-z]{1,4}\.[0-9]+|[A-Z]{2,}[-_.:]?[0-9]{2,}|[a-z]{5,}[-_:][0-9]{2,}|[0-9]{4}\.[0-9]+\.[0-9]+";
    Regex::new(&format!(r"(?-u:\b)(?:{code})(?:[./-][0-9A-Za-z]+)*(?-u:\b)")).expect("the pattern is valid")
});

#[derive(Debug, Clone)]
pub struct Mention {
    pub at: Stretch,
    /// Several, where they share a title.
    pub records: Vec<Which>,
    /// The same for mentions in one list, as in "A, B and C".
    pub group: usize,
    /// Named only for comparison.
    pub aside: bool,
    is_code: bool,
}

#[derive(Debug, Clone)]
pub struct Quotation {
    /// With its marks, in bytes.
    pub bytes: Range<usize>,
    pub at: Stretch,
    pub is_italic: bool,
    /// In the answer's language, and short enough to be a title put into it.
    pub may_be_translated: bool,
}

/// What a table's heading says of each column.
#[derive(Debug, Clone, Default)]
pub struct Column {
    cues: Vec<Meaning>,
    records: Vec<Which>,
}

pub struct Statement {
    pub reading: Reading,
    pub handles: Vec<Part>,
    pub figures: Vec<Figure>,
    pub mentions: Vec<Mention>,
    /// With their positions in [`Known::collections`].
    pub collections: Vec<(Stretch, usize)>,
    pub quotations: Vec<Quotation>,
    /// Numbers that are said to be a record's, rather than used to name one.
    pub codes: Vec<Stretch>,
    pub clauses: Vec<Stretch>,
}

fn overlap(a: &Stretch, b: &Stretch) -> bool {
    a.start < b.end && b.start < a.end
}

/// The tokens within these bytes, less the marks at either end.
fn within(tokens: &[Token], bytes: &Range<usize>) -> Option<Stretch> {
    let inside = tokens.iter().positions(|token| bytes.contains(&token.span.start) && token.shape != Shape::Mark);
    inside.minmax().into_option().map(|(first, last)| first..last + 1)
}

impl Statement {
    pub fn new(marked: &Marked, known: &Known, likely: Tongue, columns: &[Column], is_quoted: bool) -> Self {
        let (text, tokens) = (&marked.text, tokens(&marked.text));
        let (mut mentions, mut collections) = named(&tokens, marked, known);
        let mut quotations = quotations(text, &tokens, is_quoted);
        // A quotation that is more than a title is checked whole.
        quotations.retain(|quotation| {
            let named = mentions.iter().map(|it| &it.at).chain(collections.iter().map(|it| &it.0));
            let is_name = named.into_iter().any(|at| at.start <= quotation.at.start && quotation.at.end <= at.end);
            !is_name && quotation.at.clone().all(|at| !matches!(tokens[at].shape, Shape::Handle(_)))
        });
        let is_in_quotes = |at: &Stretch| quotations.iter().any(|it| !it.is_italic && overlap(&it.at, at));
        mentions.retain(|mention| !is_in_quotes(&mention.at));
        collections.retain(|(at, _)| !is_in_quotes(at));

        let mut masks =
            mentions.iter().map(|it| it.at.clone()).chain(collections.iter().map(|it| it.0.clone())).collect_vec();
        let codes = CODE.find_iter(text).filter_map(|code| within(&tokens, &code.range()));
        let mut codes =
            codes.filter(|at| !is_in_quotes(at) && !masks.iter().any(|mask| overlap(mask, at))).collect_vec();
        masks.extend(codes.clone());
        let is_own = |at: &usize| !masks.iter().chain(quotations.iter().map(|it| &it.at)).any(|it| it.contains(at));
        let tongue = likely.or_that_of((0..tokens.len()).filter(is_own).map(|at| &tokens[at]));
        for quotation in &mut quotations {
            let words = &tokens[quotation.at.clone()];
            let length =
                words.iter().map(|word| if word.script() == Some(Script::Han) { 1 } else { 2 }).sum::<usize>() / 2;
            quotation.may_be_translated =
                tongue != Tongue::English && length <= 8 && tongue.or_that_of(words.iter()) == tongue;
            // A word or two in quotation marks is still a claim: “1977”.
            if length > 3 && !quotation.is_italic && !quotation.may_be_translated {
                masks.push(quotation.at.clone());
            }
        }
        let mut reading = Reading::masking(text, tokens, &masks, tongue);
        head_columns(&mut reading, &mut mentions, columns);
        let figures = figures(&reading);
        if mentions.is_empty() {
            mentions = pointers(&reading, &figures, known);
        }
        mentions.sort_by_key(|mention| mention.at.start);
        let mentions = grouped(&reading, mentions, &mut codes);
        let clauses = clauses(&reading, &figures);
        Self { reading, handles: marked.handles.clone(), figures, mentions, collections, quotations, codes, clauses }
    }

    pub fn clause_of(&self, at: usize) -> usize {
        self.clauses.iter().rposition(|clause| clause.start <= at).unwrap_or(0)
    }

    pub fn clause(&self, at: usize) -> Stretch {
        self.clauses[self.clause_of(at)].clone()
    }

    pub fn mentions_in(&self, within: &Stretch) -> impl DoubleEndedIterator<Item = &Mention> {
        self.mentions.iter().filter(|mention| within.contains(&mention.at.start))
    }

    pub fn is_mention(&self, at: usize) -> bool {
        self.mentions.iter().any(|mention| mention.at.contains(&at))
    }

    pub fn handle(&self, at: usize) -> Option<&Part> {
        if let Shape::Handle(position) = self.reading.tokens.get(at)?.shape { self.handles.get(position) } else { None }
    }

    pub fn is_question(&self) -> bool {
        let last = self.reading.len().saturating_sub(1);
        // "Did you know that" is a filler, and asks nothing.
        self.reading.is_mark(last, "?") && !self.reading.has(0..2, &[Cue::Filler])
    }

    /// A noun that could stand for a record.
    pub fn is_object_noun(&self, at: usize) -> bool {
        self.reading.is_any(at, &[Cue::Records, Cue::Generic, Cue::Pictures])
            || self.reading.concepts(at..at + 1).any(|(_, concept)| concept.kind == Kind::Thing)
    }

    /// Read as the heading of a table.
    pub fn columns(&self) -> Vec<Column> {
        let bars = self.reading.all().filter(|&at| self.reading.is_mark(at, "|")).chain([self.reading.len()]);
        let column = |(start, end): (usize, usize)| Column {
            cues: (start..end)
                .flat_map(|at| self.reading.tags(at))
                .map(|tag| tag.meaning)
                .filter(
                    |meaning| matches!(meaning, Meaning::Cue(cue) if !matches!(cue, Cue::Small | Cue::Not | Cue::And)),
                )
                .collect(),
            records: self.mentions_in(&(start..end)).flat_map(|mention| mention.records.clone()).collect(),
        };
        bars.tuple_windows().map(column).collect()
    }
}

/// Records and collections by handle, title or number. The longest reading of a stretch wins.
fn named(tokens: &[Token], marked: &Marked, known: &Known) -> (Vec<Mention>, Vec<(Stretch, usize)>) {
    let (mut records, mut collections) = (vec![], vec![]);
    for (at, token) in tokens.iter().enumerate() {
        match if let Shape::Handle(position) = token.shape { marked.handles.get(position) } else { None } {
            Some(Part::Record { record }) => {
                records.extend(known.which(record).map(|which| (at..at + 1, which, false)))
            }
            Some(Part::Collection { collection } | Part::About { collection, .. }) => {
                let position = known.handles.collections.all().iter().position(|name| name == collection);
                collections.extend(position.map(|position| (at..at + 1, position)));
            }
            _ => {}
        }
    }
    // One word is a title only with its capital, and never if it could be a material or a date.
    let is_title = |at: &Stretch| {
        let first = &tokens[at.start];
        let is_material = |phrase: &super::lexicon::Phrase| matches!(phrase.meaning, Meaning::Concept(concept) if concept.kind != Kind::Thing);
        let follows_label = at.start > 0 && tokens[at.start - 1].is_mark(":") && at.start <= 3;
        at.len() > 1
            || first.capital && !follows_label && !Tongue::English.phrases(&tokens[at.clone()]).any(is_material)
    };
    for (which, (_, entry)) in known.records.iter().enumerate() {
        let titles = entry.titles.iter().flat_map(|title| occurrences(tokens, title)).filter(is_title);
        let codes = entry.codes.iter().flat_map(|code| occurrences(tokens, code));
        records.extend(titles.map(|at| (at, which, false)).chain(codes.map(|at| (at, which, true))));
    }
    for (position, entry) in known.collections.iter().enumerate() {
        let titles = entry.iter().flat_map(|entry| &entry.titles).flat_map(|title| occurrences(tokens, title));
        collections.extend(titles.filter(is_title).map(|at| (at, position)));
    }
    let all = records.iter().map(|it| it.0.clone()).chain(collections.iter().map(|it| it.0.clone())).collect_vec();
    let is_longest = |at: &Stretch| !all.iter().any(|other| overlap(other, at) && other.len() > at.len());
    collections.retain(|(at, _)| is_longest(at));
    let mut mentions: Vec<Mention> = vec![];
    for (at, which, is_code) in records.into_iter().filter(|(at, ..)| is_longest(at)) {
        match mentions.iter_mut().find(|mention| mention.at == at) {
            Some(namesakes) if namesakes.records.contains(&which) => {}
            Some(namesakes) => namesakes.records.push(which),
            None => mentions.push(Mention { at, records: vec![which], group: 0, aside: false, is_code }),
        }
    }
    (mentions, collections)
}

fn quotations(text: &str, tokens: &[Token], is_quoted: bool) -> Vec<Quotation> {
    let quotation = |bytes: Range<usize>, is_italic| {
        Some(Quotation { at: within(tokens, &bytes)?, bytes, is_italic, may_be_translated: false })
    };
    let (mut found, mut from) = (vec![], 0);
    while let Some(marked) = QUOTED.captures_at(text, from) {
        let bytes = marked.get_match().range();
        if marked.name("bold").is_some() {
            // Bold is only emphasis, but may hold a quotation.
            let inside = QUOTED.find_iter(&text[bytes.start + 2..bytes.end - 2]);
            found.extend(
                inside.filter_map(|it| quotation(bytes.start + 2 + it.start()..bytes.start + 2 + it.end(), false)),
            );
        } else {
            let inside = text[bytes.clone()].trim_matches('*');
            match QUOTED.find(inside).filter(|inner| inner.len() == inside.len() && inside.len() < bytes.len()) {
                Some(_) => found.extend(quotation(bytes.start + 1..bytes.end - 1, false)),
                None => found.extend(quotation(bytes.clone(), marked.name("italic").is_some())),
            }
        }
        from = bytes.end;
    }
    if is_quoted && found.iter().all(|it| it.is_italic) {
        return quotation(0..text.len(), false).into_iter().collect();
    }
    found
}

/// Gives the bar that opens each cell the meaning of that column's heading.
fn head_columns(reading: &mut Reading, mentions: &mut Vec<Mention>, columns: &[Column]) {
    let bars = reading.all().filter(|&at| reading.is_mark(at, "|")).collect_vec();
    for (bar, column) in bars.into_iter().zip(columns) {
        column.cues.iter().for_each(|&meaning| reading.add(Tag { at: bar..bar + 1, meaning }));
        if !column.records.is_empty() {
            let records = column.records.clone();
            mentions.push(Mention { at: bar..bar + 1, records, group: 0, aside: false, is_code: false });
        }
    }
}

/// "The second one" and "the last", in the latest list.
fn pointers(reading: &Reading, figures: &[Figure], known: &Known) -> Vec<Mention> {
    let pointer = |tag: &Tag| {
        let position = match tag.meaning {
            Meaning::Nth(nth) => usize::from(nth) - 1,
            Meaning::Cue(Cue::Last) => known.page.len().checked_sub(1)?,
            _ => return None,
        };
        let next = tag.at.end;
        let is_thing = reading.concepts(next..next + 2).any(|(_, concept)| concept.kind == Kind::Thing);
        let is_number = |at: usize| figures.iter().any(|figure| figure.at.contains(&at));
        let is_one = reading.tokens.get(next).is_some_and(|token| token.text == "one");
        let points = is_thing
            || is_one
            || reading.is_any(next, &[Cue::Records, Cue::Pictures, Cue::Is, Cue::Made, Cue::Counter]);
        // Not "was first made".
        let opens = !reading.has(tag.at.start.saturating_sub(1)..tag.at.start, &[Cue::Is, Cue::It]);
        (points && opens && !is_number(tag.at.start) && !is_number(next)).then_some(())?;
        Some(Mention {
            at: tag.at.clone(),
            records: vec![*known.page.get(position)?],
            group: 0,
            aside: false,
            is_code: false,
        })
    };
    let tags = reading.all().flat_map(|at| reading.tags(at).iter().filter(move |tag| tag.at.start == at));
    tags.filter_map(pointer).collect()
}

/// Settles which mentions are one list, which are asides, and which numbers are claims.
fn grouped(reading: &Reading, mentions: Vec<Mention>, codes: &mut Vec<Stretch>) -> Vec<Mention> {
    let mut kept: Vec<Mention> = vec![];
    for mut mention in mentions {
        let (start, previous_end) = (mention.at.start, kept.last().map_or(0, |last| last.at.end));
        let between = previous_end.min(start)..start;
        let is_beside = between.clone().all(|at| reading.is_mark(at, "([,:–—-|") || reading.is(at, Cue::NumberWord));
        let is_labelled = reading.has(between.clone(), &[Cue::NumberWord]);
        if let Some(last) = kept.last_mut().filter(|last| is_beside && last.is_code != mention.is_code)
            && last.records.iter().any(|which| mention.records.contains(which))
        {
            last.records.retain(|which| mention.records.contains(which));
            last.at.end = mention.at.end;
            continue;
        }
        let is_of_the_last = kept
            .last()
            .is_some_and(|last| !last.is_code && (is_labelled || is_beside && !reading.is_mark(start - 1, ",")));
        let is_of_the_topic = kept.is_empty()
            && is_labelled
            && (reading.has(between.clone(), &[Cue::It]) || between.clone().any(|at| reading.is_mark(at, ":")))
            && !reading.has(between.clone(), &[Cue::Holdings]);
        if mention.is_code && (is_of_the_last || is_of_the_topic) {
            codes.push(mention.at);
            continue;
        }
        mention.aside =
            reading.has(start.saturating_sub(4).max(between.start)..start, &[Cue::Alike, Cue::Older, Cue::Newer]);
        if let Some(last) = kept.last() {
            let is_link = |at: usize| reading.is_mark(at, ",、&") || reading.is_any(at, &[Cue::And, Cue::Or]);
            let is_listed = between.clone().any(is_link)
                && between.clone().all(|at| is_link(at) || reading.is(at, Cue::Small) && !reading.is(at, Cue::Is))
                // "…is A, and B is…" has two clauses.
                && (between.clone().filter(|&at| is_link(at)).count() == 1
                    || kept.iter().filter(|earlier| earlier.group == last.group).count() > 1);
            mention.group = last.group + usize::from(!is_listed);
            mention.aside |= is_listed && last.aside;
        }
        kept.push(mention);
    }
    kept
}

fn clauses(reading: &Reading, figures: &[Figure]) -> Vec<Stretch> {
    let (mut starts, mut has_words) = (vec![0], false);
    for at in reading.all() {
        let opens =
            |at: usize, cue| reading.tags(at).iter().any(|tag| tag.at.start == at && tag.meaning == Meaning::Cue(cue));
        // Korean joins clauses by the ending of the verb.
        let joint = if reading.tongue == Tongue::Korean { at.wrapping_sub(1) } else { at };
        let is_dash = reading.is_mark(at, "—–-") && (reading.is_mark(at, "—") || !reading.gap(at).is_empty());
        let breaks = reading.is_mark(at, ",;|()、")
            || is_dash
            || opens(at, Cue::And)
            || opens(joint, Cue::Joint)
            || opens(at, Cue::That);
        let is_inside =
            reading.is_masked(at) || figures.iter().any(|figure| figure.at.start < at && at < figure.at.end);
        if breaks && !is_inside && (has_words || reading.is_mark(at, "|") && at > 0) {
            starts.push(at);
            has_words = false;
        }
        has_words |= !breaks && reading.tokens[at].shape != Shape::Mark;
    }
    starts.into_iter().chain([reading.len()]).tuple_windows().map(|(start, end)| start..end).collect()
}
