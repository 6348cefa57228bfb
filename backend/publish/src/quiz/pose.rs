//! A question in words.

use collex_protocol::{PosedQuestion, QuizQuestion, Record, Shelf, ShownQuestion};
use itertools::Itertools;

use super::facts::sure_date;
use super::settle::{Settled, is_by_date, orders, settle, settle_among};
use crate::lesson::{Phrasebook, Speech, exhibit};

const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// `None` unless it has exactly one right choice, as the catalogue is now.
pub fn pose(question: &QuizQuestion, shelf: &Shelf, language: &str, phrasebook: Phrasebook) -> Option<ShownQuestion> {
    let speech = Speech { language, phrasebook };
    let settled = settle(question, shelf)?;
    let translated = question.records().iter().map(|it| shelf.records[it].clone().in_language(language)).collect_vec();
    let records: Vec<&Record> = translated.iter().collect();
    // A translation may give two values one name. Then the source's own words are shown.
    let in_translation = settle_among(question, &records, shelf).filter(|it| it.right == settled.right);
    let Settled { right, values } = in_translation.unwrap_or(settled);

    let letters = || LETTERS[..records.len()].iter().map(|letter| letter.to_string()).collect_vec();
    let label = |name: &str| Some(records[0].field(name)?.label.clone());
    let one = || &records[right..=right];
    let of_one = || format!("{} – {}", records[right].title, values[right]);
    let mut detail = None;
    let (prompt, shown, choices, because) = match question {
        QuizQuestion::Detail { region, .. } => {
            detail = Some(*region);
            (speech.say("quiz-detail", &[]), &records[..], letters(), values[right].clone())
        }
        QuizQuestion::OddOneOut { field, .. } if is_by_date(&records, field) => {
            let prompt = speech.say("quiz-odd_one_out-date", &[("years", &values[(right + 1) % values.len()])]);
            let (_, date) = sure_date(&shelf.records[&question.records()[right]])?;
            (prompt, &records[..], letters(), format!("{} – {date}", records[right].title))
        }
        QuizQuestion::OddOneOut { field, .. } => {
            let (label, shared) = (label(field)?, &values[(right + 1) % values.len()]);
            let prompt = speech.say("quiz-odd_one_out", &[("field", &label), ("value", shared)]);
            (prompt, &records[..], letters(), format!("{} – {label}: {}", records[right].title, values[right]))
        }
        QuizQuestion::DateOrder { .. } => {
            let written = |order: Vec<usize>| order.into_iter().map(|at| LETTERS[at]).join(" → ");
            let dated =
                orders(records.len()).nth(right)?.into_iter().map(|at| format!("{}: {}", LETTERS[at], values[at]));
            let because = dated.collect_vec().join(" · ");
            (speech.say("quiz-date_order", &[]), &records[..], orders(records.len()).map(written).collect(), because)
        }
        QuizQuestion::Who { .. } => (speech.say("quiz-who", &[]), one(), values.clone(), of_one()),
        QuizQuestion::Where { field, .. } => {
            (speech.say("quiz-where", &[("field", &label(field)?)]), one(), values.clone(), of_one())
        }
    };
    let exhibits = shown.iter().map(|record| exhibit(record, shelf)).collect::<Option<_>>()?;
    let posed = PosedQuestion { kind: question.kind(), prompt, exhibits, choices };
    Some(ShownQuestion { posed, right, because, detail })
}
