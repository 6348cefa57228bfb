//! Writing an answer: the likeliest token at each step, until the model ends it or starts to repeat itself.

use llguidance::{Matcher, api::TopLevelGrammar};

use super::{Prompt, SeenPicture, SmolVlm};
use crate::{Result, Turn, llama::ungrammatical};

/// Whatever the prompt allows.
const MOST_TOKENS: usize = 1024;
/// A loop is the same tokens this many times in a row…
const LOOP_ROUNDS: usize = 3;
/// …and at least this long in all, so that "1000000" is none.
const LOOP_TOKENS: usize = 24;
/// A transcription's commonest fault is to stop before the last line. From 0.9 up, it starts over instead.
const SURE_END: f32 = 0.75;

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    /// Trimmed, and without the prompt's `answer_start`.
    pub text: String,
    /// The geometric mean over its tokens; under a pattern, each among those that were allowed. 0 if there are none.
    pub probability: f32,
    pub ending: Ending,
    pub tokens: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It was cut off at the prompt's `most_tokens`.
    TooLong,
    /// It was cut off after the first round of a loop.
    Repeating,
}

impl SmolVlm {
    /// Without a picture, the model answers from the question alone.
    pub fn answer(&self, picture: Option<&SeenPicture>, prompt: &Prompt, turn: &mut Turn) -> Result<Answer> {
        self.write(picture, prompt, 0., turn)
    }

    /// The text in a picture, which `request` asks for.
    ///
    /// The answer starts inside a code fence, where the model keeps lines and neither describes nor explains.
    pub fn transcribe(
        &self,
        picture: &SeenPicture,
        request: &str,
        most_tokens: usize,
        turn: &mut Turn,
    ) -> Result<Answer> {
        let prompt = Prompt { question: request, answer_start: "```\n", pattern: Some("[^`]*"), most_tokens };
        self.write(Some(picture), &prompt, SURE_END, turn)
    }

    /// Once begun, the answer ends only where that is the likeliest thing and has at least the chance `sure_end`.
    fn write(&self, picture: Option<&SeenPicture>, prompt: &Prompt, sure_end: f32, turn: &mut Turn) -> Result<Answer> {
        let grammar = prompt.pattern.map(|pattern| TopLevelGrammar::from_regex(&format!(" ?(?:{pattern})")));
        let mut matcher = grammar.map(|grammar| self.vocabulary.matcher(grammar));
        let (mut recent, mut next) = self.hear(picture, prompt, turn)?;
        let (mut tokens, mut chances) = (vec![], vec![]);
        let ending = loop {
            if let Some(matcher) = &mut matcher {
                self.restrict(&mut next, matcher)?;
            }
            let (mut token, mut chance) = likeliest(&next);
            if token == self.end_token && chance < sure_end && !tokens.is_empty() {
                next[token as usize] = 0.;
                let (other, share) = likeliest(&next);
                (token, chance) = (other, share * (1. - chance));
            }
            if token == self.end_token {
                break Ending::Finished;
            }
            if tokens.len() >= prompt.most_tokens.min(MOST_TOKENS) {
                break Ending::TooLong;
            }
            tokens.push(token);
            chances.push(chance);
            if let Some(matcher) = &mut matcher {
                matcher.consume_token(token).map_err(ungrammatical)?;
                if matcher.is_stopped() {
                    break Ending::Finished;
                }
            }
            if let Some(length) = without_loop(&tokens) {
                tokens.truncate(length);
                chances.truncate(length);
                break Ending::Repeating;
            }
            next = self.next_after(&[token], &mut recent, turn)?;
        };

        let bytes: Vec<u8> = tokens.iter().flat_map(|&token| self.vocabulary.bytes(token)).collect();
        // A cut can fall within a character.
        let text = String::from_utf8_lossy(&bytes).trim_end_matches(char::REPLACEMENT_CHARACTER).trim().into();
        let mean = chances.iter().map(|chance| chance.ln()).sum::<f32>() / chances.len() as f32;
        Ok(Answer { text, probability: if tokens.is_empty() { 0. } else { mean.exp() }, ending, tokens })
    }

    /// Where the answer may end, whatever the pattern forbids counts as its end: after "3" the model wants a full stop
    /// or a noun, and without their votes a second digit would win.
    fn restrict(&self, chances: &mut [f32], matcher: &mut Matcher) -> Result<()> {
        let allowed = matcher.compute_mask_or_eos().map_err(ungrammatical)?;
        let mut forbidden = 0.;
        for (token, chance) in (0..).zip(chances.iter_mut()) {
            if allowed.is_allowed(token) {
                *chance = chance.max(f32::MIN_POSITIVE);
            } else {
                forbidden += std::mem::take(chance);
            }
        }
        if allowed.is_allowed(self.end_token) {
            chances[self.end_token as usize] += forbidden;
        }
        Ok(())
    }
}

fn likeliest(chances: &[f32]) -> (u32, f32) {
    let (token, best) =
        (0..).zip(chances).fold((0, 0.), |best, (token, &it)| if it > best.1 { (token, it) } else { best });
    (token, best / chances.iter().sum::<f32>())
}

/// If `tokens` end in a loop, their length up to the end of its first round.
fn without_loop(tokens: &[u32]) -> Option<usize> {
    (1..=tokens.len() / LOOP_ROUNDS).find_map(|round| {
        let repeated = tokens.iter().rev().zip(tokens.iter().rev().skip(round)).take_while(|(a, b)| a == b).count();
        (repeated + round >= (LOOP_ROUNDS * round).max(LOOP_TOKENS)).then(|| tokens.len() - repeated)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_cut_after_its_first_round_and_a_short_repeat_is_left() {
        let after_a_start = |round: &[u32], times| without_loop(&[vec![100, 101], round.repeat(times)].concat());
        let line: Vec<u32> = (0..15).collect();
        assert_eq!(after_a_start(&[7], 9), None);
        assert_eq!(after_a_start(&[7], 24), Some(3));
        assert_eq!(after_a_start(&[7, 8, 7], 8), Some(5));
        assert_eq!(after_a_start(&line, 2), None);
        assert_eq!(after_a_start(&line, 3), Some(17));
    }
}
