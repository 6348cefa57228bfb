//! Finds the names in a sentence, and tells whether two are the same, also across scripts.

use itertools::Itertools;

use super::{
    claims::MAKING,
    cue::Cue,
    evidence::About,
    known::Known,
    lexicon::{Kind, Tongue},
    reading::{Reading, Stretch},
    statement::Statement,
    tokens::{Script, Shape, spoken},
};

const PARTICLES: [&str; 9] = ["van", "von", "der", "de", "da", "di", "del", "la", "le"];
const LABELS: [Cue; 4] = [Cue::MakerWord, Cue::OriginWord, Cue::Acquired, Cue::Found];
const EVENTS: [Cue; 4] = [Cue::Made, Cue::MadeOf, Cue::Acquired, Cue::Found];

/// Each name with its words.
pub fn find(statement: &Statement, known: &Known) -> Vec<(Stretch, Vec<String>)> {
    let reading = &statement.reading;
    let is_part = |at: usize| reading.is_unknown(at) && reading.tokens[at].capital;
    let (mut names, mut at) = (vec![], 0);
    while at < reading.len() {
        if !is_part(at) {
            at += 1;
            continue;
        }
        let mut run = at..at + 1;
        while let Some(next) =
            (run.end..reading.len()).find(|&at| !is_particle(reading, at)).filter(|&next| is_part(next))
        {
            run.end = next + 1;
        }
        at = run.end;
        let run = name_in(statement, known, run).unwrap_or_default();
        let words = run.clone().filter(|&at| is_part(at)).map(|at| reading.tokens[at].text.clone());
        // "County" in "Santa Clara County" is the field's label, not part of its value.
        let is_label = |word: &String| {
            known.view.iter().flat_map(|which| &known.entry(*which).sources).any(|source| source.label.contains(word))
        };
        let words = words.filter(|word| word.chars().count() > 1 && !is_label(word)).collect_vec();
        if !words.is_empty() {
            names.push((run, words));
        }
    }
    if reading.tongue.is_eastern() {
        names.extend(reading.all().filter_map(|at| credited(reading, at)).unique());
    }
    names
}

/// A "van", or an initial that is also a word.
fn is_particle(reading: &Reading, at: usize) -> bool {
    let token = &reading.tokens[at];
    !reading.is_unknown(at) && token.capital && token.text.len() == 1 && reading.gap(at + 1).starts_with('.')
        || PARTICLES.contains(&token.text.as_str()) && !token.capital && reading.tongue != Tongue::German
        || token.text == "van" && !token.capital
}

/// The first token before a name that is no part of it, nor a title such as "the painter".
pub fn introduction(reading: &Reading, name: &Stretch) -> Option<usize> {
    let belongs = |at: usize| {
        let token = &reading.tokens[at];
        let is_article = reading.is(at, Cue::Small) && token.text == "the";
        !reading.is(at, Cue::By) && (reading.is_unknown(at) && token.capital || is_particle(reading, at) || is_article)
    };
    (0..name.start).rev().find(|&at| !belongs(at))
}

/// The part of a run of capitalised words that is a name, if any: capitals also open sentences and German nouns.
fn name_in(statement: &Statement, known: &Known, run: Stretch) -> Option<Stretch> {
    let reading = &statement.reading;
    let (clause, before) = (statement.clause(run.start), run.start.checked_sub(1));
    let is_labelled = before
        .is_some_and(|at| reading.is_mark(at, ":|") || reading.is_any(at, &[Cue::Is, Cue::MakerWord]))
        && reading.has(clause.start..run.start, &LABELS);
    let is_known_maker = || {
        let makers = known.everything().into_iter().flat_map(|which| known.entry(which).about(About::Maker));
        makers.flat_map(|source| &source.values).any(|maker| spoken(maker).contains(&reading.tokens[run.end - 1].text))
    };
    let is_introduced = before.is_some_and(|at| reading.is(at, Cue::By));
    let quotation = statement.quotations.iter().find(|quotation| quotation.at.contains(&run.start));
    if quotation.is_some_and(|it| it.may_be_translated && !reading.tongue.is_eastern()) {
        return None;
    }
    if is_labelled || reading.tongue.is_eastern() {
        return Some(run);
    }
    let opens = before
        .is_none_or(|at| reading.is_mark(at, ":|—–-(¿¡\"“„«") || reading.tokens[at].shape == Shape::Mark && at == 0);
    if reading.tongue == Tongue::German {
        let is_placed = before.is_some_and(|at| ["in", "aus", "bei"].contains(&reading.tokens[at].text.as_str()));
        let has_event = reading.has(clause, &EVENTS);
        let is_name = is_introduced
            && (has_event || run.len() > 1 || run.start > 1 && statement.is_mention(run.start - 2))
            || has_event && (is_placed && !reading.is(run.end, Cue::Small) || run.len() > 1)
            || quotation.is_some()
            || is_known_maker();
        return is_name.then_some(run);
    }
    let is_possessive = reading.gap(run.end).starts_with(['\'', '’'])
        && !["let", "today"].contains(&reading.tokens[run.start].text.as_str());
    // "Smith carved it", and not "Beautifully carved".
    let acts = reading.is_any(run.end, &EVENTS)
        && !reading.tokens[run.end - 1].text.ends_with("ly")
        && (reading.is(run.end + 1, Cue::It)
            || statement.is_mention(run.end + 1)
            || reading.tokens.get(run.end + 1).is_some_and(|next| next.text == "the"));
    // "Smith is its maker", and not "Little is known of its maker".
    let is_given_a_role = reading.is(run.end, Cue::Is)
        && reading.has(run.end..clause.end, &[Cue::MakerWord, Cue::Found])
        && reading.has(run.end..clause.end, &[Cue::It])
        && !reading.says(&[Cue::Says, Cue::Not, Cue::Unknown]);
    let is_emphasised =
        quotation.is_some() || run.len() > 1 && reading.text[..reading.tokens[run.start].span.start].ends_with('*');
    match opens {
        false => Some(run),
        true if is_possessive || acts || is_given_a_role || is_emphasised || is_known_maker() && run.len() == 1 => {
            Some(run)
        }
        true => Some(run.start + 1..run.end),
    }
}

/// The words that Chinese, Korean or Bengali put where a maker's or donor's name goes.
fn credited(reading: &Reading, at: usize) -> Option<(Stretch, Vec<String>)> {
    let opens = |cue| {
        reading.tags(at).iter().any(|tag| tag.at.end == at + 1 && tag.meaning == super::lexicon::Meaning::Cue(cue))
    };
    let is_native =
        |at: usize| reading.tokens.get(at).is_some_and(|token| token.script().is_some_and(|it| it != Script::Latin));
    let run = match reading.tongue {
        Tongue::Chinese
            if opens(Cue::By)
                || opens(Cue::Credited) && !matches!(reading.tokens[at].text.as_str(), "的" | "品" | "作" | "绘") =>
        {
            let goes_on = |at: usize| {
                is_native(at) && !reading.is_any(at, &EVENTS) && !"于在的".contains(&reading.tokens[at].text)
                    || reading.is_mark(at, "·•")
            };
            let end = (at + 1..=reading.len()).find(|&at| !goes_on(at))?;
            let is_agent =
                reading.has(end..reading.len(), &[Cue::Made, Cue::Acquired]) && !reading.is(end, Cue::MadeOf);
            (is_agent || opens(Cue::Credited)).then_some(at + 1..end)?
        }
        Tongue::Chinese => return None,
        _ if !opens(Cue::Credited) => return None,
        _ if reading.is(at, Cue::MakerWord) => {
            let start = at + 1 + usize::from(reading.is_any(at + 1, &[Cue::Is]) || reading.is_mark(at + 1, ":"));
            start..(start..=reading.len()).find(|&at| !(is_native(at) && reading.is_unknown(at)))?
        }
        // The particle of a subject or an owner.
        _ => {
            let is_agent = |last: &usize| {
                reading.is_unknown(*last) && reading.tokens[*last].text.ends_with(['가', '이', '의', 'র'])
            };
            at.checked_sub(1).filter(is_agent).map(|last| last..at)?
        }
    };
    let is_explained = reading.has(run.start..run.end + 3, &[Cue::Unknown, Cue::Not])
        || reading.is_mark(run.end, "(")
        || reading.concepts(run.start..run.end + 1).any(|(_, concept)| concept.kind != Kind::Thing)
        || reading.has(run.clone(), &MAKING);
    let written = (!run.is_empty() && !is_explained).then(|| reading.written(&run))?;
    // The longest word is the most telling, and the least hurt by the particle on its end.
    let word = written.split(['·', '•', ' ']).max_by_key(|word| word.len()).filter(|word| word.chars().count() > 1)?;
    Some((run, vec![word.to_owned()]))
}

/// `said` may be inflected, translated or transliterated.
pub fn is_same(said: &str, recorded: &str, is_translated: bool) -> bool {
    if said == recorded {
        return true;
    }
    if said.is_ascii() && recorded.is_ascii() {
        let common = said.bytes().zip(recorded.bytes()).take_while(|(a, b)| a == b).count();
        let ending = said.len().max(recorded.len()) - common;
        let is_inflected =
            common == said.len().min(recorded.len()) && (common >= 3 && ending == 1 || common >= 5 && ending <= 3);
        return is_inflected || is_translated && common >= 1 && strsim::normalized_levenshtein(said, recorded) >= 0.7;
    }
    let (said, recorded) = (sound(said), sound(recorded));
    let start = &said[..said.len().min(recorded.len())];
    let is_inflected = start == recorded && said.len() <= recorded.len() + 1;
    !recorded.is_empty() && is_inflected
        || recorded.len() > 2
            && [&said[..], start].iter().any(|said| strsim::normalized_levenshtein(said, &recorded) >= 0.66)
}

/// The consonants of a word, with those that transliteration confuses made one.
fn sound(word: &str) -> String {
    let latin = any_ascii::any_ascii(word)
        .to_lowercase()
        .replace("ph", "f")
        .replace("kh", "h")
        .replace("ch", "s")
        .replace("ng", "n");
    let class = |letter: char| {
        ["kcgq", "td", "pb", "fvw", "szjx", "lr", "nm"].iter().find(|class| class.contains(letter))?.chars().next()
    };
    latin.chars().filter_map(class).dedup().collect()
}
