//! Whether one record bears out one claim, and in which field. Only the field that a claim is about counts; prose
//! counts only where the words around the value agree too.

use itertools::Itertools;

use super::{
    amounts::{self, Dated, is_same_size},
    claims::{Aspect, Claim, Value},
    cue::Cue,
    evidence::{About, About::*, Entry, Passage, Source},
    figures::{Amount, Bound, Date, Size},
    lexicon::{Concept, Kind, Tongue},
    names,
    reading::{Key, Reading, Stretch, shared},
    statement::Statement,
    tokens::{occurrences, tokens},
};

impl Passage {
    /// Where the value is in this passage, whatever it is about there.
    pub fn find(&self, value: &Value, tongue: Tongue) -> Option<Stretch> {
        let reading = &self.reading;
        match value {
            Value::Figure(figure) => amounts::find(figure, self).map(|found| found.at),
            Value::Concept(said) => reading.concepts(reading.all()).find(|(_, it)| it.is_a(*said)).map(|it| it.0),
            Value::Name(words) => {
                let is_it = |word: &String, at: usize| {
                    let token = &reading.tokens[at];
                    (token.capital || word.is_ascii()) && names::is_same(word, &token.text, tongue != reading.tongue)
                };
                let places = words.iter().map(|word| reading.all().find(|&at| is_it(word, at)));
                let (first, last) = places.collect::<Option<Vec<_>>>()?.into_iter().minmax().into_option()?;
                Some(first..last + 1)
            }
            Value::Words(pieces) => {
                pieces.iter().map(|piece| occurrences(&reading.tokens, piece).pop()).collect::<Option<Vec<_>>>()?.pop()
            }
            Value::Noun(keys) | Value::Stuff(keys) => {
                reading.all().find(|&at| keys.contains(&Key::stem(&reading.tokens[at].text))).map(|at| at..at + 1)
            }
            Value::Field(..) => None,
        }
    }
}

/// One claim, held against one record.
pub struct Trial<'a, 'b> {
    pub statement: &'b Statement,
    pub claim: &'b Claim,
    pub entry: &'a Entry,
    /// The claim says what the record is, and not merely what it has or shows.
    pub is_identity: bool,
}

impl<'a, 'b> Trial<'a, 'b> {
    pub fn source(&self) -> Option<&'a Source> {
        let found = match &self.claim.value {
            Value::Figure(figure) => match figure.amount {
                Amount::Date(date) => self.date(date, figure.bound),
                Amount::Age(age) => self.dated(&[About::Date], |dated| dated.is_of_age(age, figure.bound)),
                Amount::Size(size) => self.size(size, figure.bound),
                Amount::Percent(_) => self.in_context(&[Remark, Prose, Material], 0),
                Amount::Number(number) => self.number(number),
            },
            Value::Concept(concept) => match concept.kind {
                Kind::Material => self.material(*concept),
                Kind::Origin => self.origin(*concept),
                Kind::Maker => self.name(),
                Kind::Thing | Kind::Part | Kind::State => self.thing(),
            },
            Value::Name(_) => self.name(),
            Value::Words(pieces) => return self.words(pieces),
            Value::Noun(_) => self.thing(),
            Value::Stuff(_) if self.is_translated() && self.entry.has(Material) => self.entry.about(Material).next(),
            Value::Stuff(_) if self.entry.has(Material) => self.anywhere(&[Material]),
            Value::Stuff(_) => self.anywhere(&[Title, Home, Remark, Place]).or_else(|| self.in_context(&[Prose], 1)),
            Value::Field(..) => return None,
        };
        found.or_else(|| self.as_mentioned())
    }

    /// The fields that would have borne the claim out.
    pub fn expected(&self) -> Vec<About> {
        match (&self.claim.value, self.claim.amount(), self.claim.aspect) {
            (_, Some(Amount::Size(_)), _) => vec![About::Size],
            (Value::Words(_), ..) => vec![Title, Code],
            (_, _, Aspect::Acquisition) => vec![Acquisition],
            (_, _, Aspect::Life) => vec![Maker],
            (_, Some(Amount::Date(_) | Amount::Age(_)), _) => vec![About::Date],
            (Value::Stuff(_), ..) => vec![Material],
            _ if self.claim.is_of(Kind::Material) => vec![Material],
            _ if self.claim.is_of(Kind::Origin) => vec![Culture, Place],
            _ if self.claim.is_of(Kind::Thing) => vec![Title, Subject],
            _ => vec![Maker, Place, Title],
        }
    }

    pub fn reading(&self) -> &'b Reading {
        &self.statement.reading
    }

    fn is_translated(&self) -> bool {
        self.reading().tongue != self.entry.tongue()
    }

    /// The first of these sources, in their order, with a passage that has the value and passes `test`.
    pub fn having(&self, abouts: &[About], test: impl Fn(&Passage, &Stretch) -> bool) -> Option<&'a Source> {
        let tongue = self.reading().tongue;
        let passes = |passage: &Passage| passage.find(&self.claim.value, tongue).is_some_and(|at| test(passage, &at));
        abouts.iter().flat_map(|about| self.entry.about(*about)).find(|source| source.passages().iter().any(passes))
    }

    pub fn anywhere(&self, abouts: &[About]) -> Option<&'a Source> {
        self.having(abouts, |_, _| true)
    }

    /// The words near the claim, other than itself and those that only name the record.
    fn context(&self, within: Stretch) -> Vec<Key> {
        let (own, title) = (self.reading().keys(self.claim.at.clone()), self.entry.title_keys());
        let mut keys = self.reading().keys(within);
        keys.retain(|key| !own.contains(key) && !title.contains(key) && !key.is_of(Kind::Material));
        keys
    }

    /// Where a sentence of the field has the value, and shares so many other words with the model's.
    pub fn in_context(&self, abouts: &[About], least: usize) -> Option<&'a Source> {
        let context = self.context(self.reading().all());
        // A translation can only share what the lexicon knows.
        let least = if self.is_translated() { least.min(1) } else { least };
        self.having(abouts, |passage, _| shared(&context, &passage.reading.keys(passage.reading.all())) >= least)
    }

    /// Where the field says the value of the same part or thing, and is no less sure of it than the model.
    fn of_the_same_part(&self, abouts: &[About]) -> Option<&'a Source> {
        let (clause, near) = (self.statement.clause(self.claim.at.start), self.reading().around(&self.claim.at, 4));
        // "A tube, possibly bronze, …"
        let is_aside = clause.len() <= 4 && !self.reading().has(clause.clone(), &[Cue::Is, Cue::MadeOf]);
        let context =
            self.context(if is_aside { near.start } else { near.start.max(clause.start) }..near.end.min(clause.end));
        let next = self.reading().keys(self.claim.at.end..self.claim.at.end + 1);
        if self.statement.is_mention(self.claim.at.end)
            || shared(&next, &self.entry.title_keys()) > 0
                && shared(&next, &context) == 0
                && context.iter().all(|key| key.is_of(Kind::Part))
        {
            return None;
        }
        self.having(abouts, |passage, at| {
            let reading = &passage.reading;
            let is_queried = (at.end..at.end + 2).any(|at| reading.is_mark(at, "?"));
            shared(&context, &reading.keys(reading.around(at, 4))) > 0
                && (!is_queried || self.claim.is_hedged(self.statement))
        })
    }

    fn is_named(&self, source: &Source) -> bool {
        let stems = self.reading().tokens.iter().map(|token| Key::stem(&token.text)).collect_vec();
        !source.label.is_empty() && source.label.iter().all(|word| stems.contains(&Key::stem(word)))
    }

    /// "Its provenance mentions 1977" and "Group: Animals" are true of the field that they name.
    fn as_mentioned(&self) -> Option<&'a Source> {
        let until = self.statement.clause(self.claim.at.start).end;
        let is_related = self.reading().has(0..until, &[Cue::Related]);
        if self.claim.is_about_making() {
            return None;
        }
        let has_it = |source: &&Source| {
            source.passages().iter().any(|it| it.find(&self.claim.value, self.reading().tongue).is_some())
        };
        let is_culture = self.claim.is_of(Kind::Origin) && self.entry.about(Culture).any(|source| has_it(&source));
        let may = |source: &&Source| match source.about {
            About::Date | Culture | About::Size | Material | Maker => false,
            Prose => is_related && !is_culture,
            Subject | Acquisition => is_related,
            _ => is_related || self.is_named(source),
        };
        self.entry.sources.iter().filter(may).find(has_it)
    }

    fn dated(&self, abouts: &[About], test: impl Fn(Dated) -> bool) -> Option<&'a Source> {
        let dates = |source: &Source| match source.about {
            About::Date => Dated::in_date_field(source),
            _ => source.passages().iter().flat_map(Dated::in_passage).collect(),
        };
        abouts.iter().flat_map(|about| self.entry.about(*about)).find(|source| dates(source).into_iter().any(&test))
    }

    fn date(&self, date: Date, bound: Bound) -> Option<&'a Source> {
        let is_hedged = self.claim.is_hedged(self.statement);
        let whole = |dated: Dated| dated.bears_out(date, bound, is_hedged);
        let or_an_end = |dated: Dated| whole(dated) || dated.ends().into_iter().any(whole);
        let of_its_making = || match self.dated(&[About::Date], |_| true) {
            Some(_) => self.dated(&[About::Date], whole),
            None => self.dated(&[Title], whole).or_else(|| self.in_context(&[Remark, Prose], 1)),
        };
        let of_its_aspect = match self.claim.aspect {
            Aspect::Making => of_its_making(),
            Aspect::Acquisition => self
                .dated(&[Acquisition], or_an_end)
                .or_else(|| self.having(&[Remark, Prose], |passage, _| passage.reading.says(&[Cue::Acquired]))),
            Aspect::Life => self.dated(&[Maker], or_an_end),
            Aspect::Finding => self
                .having(&[Remark, Prose, Acquisition], |passage, _| passage.reading.says(&[Cue::Found]))
                .or_else(|| {
                    // A specimen's date is when it was collected; a work's is not.
                    of_its_making().filter(|_| !self.entry.has(Culture))
                }),
            // "Since 1977"
            Aspect::Unstated if bound == Bound::Over => {
                self.dated(&[Acquisition], |dated| date.years == Some(dated.years))
            }
            Aspect::Unstated => None,
        };
        if self.claim.is_certain_of_aspect {
            return of_its_aspect;
        }
        of_its_aspect
            .or_else(of_its_making)
            .or_else(|| self.dated(&[Maker], |dated| dated.is_range() && whole(dated)))
            .or_else(|| self.in_context(&[Title, Remark], 1))
            .or_else(|| self.in_context(&[Prose, Acquisition], 2))
    }

    fn size(&self, size: Size, bound: Bound) -> Option<&'a Source> {
        let sizes = |passage: &'a Passage| {
            passage.figures.iter().filter_map(move |figure| match figure.amount {
                Amount::Size(recorded) => Some((passage, recorded)),
                _ => None,
            })
        };
        let said = self.reading().keys(self.reading().all());
        let bears_out = |source: &&'a Source| {
            let all = source.passages().iter().flat_map(sizes).collect_vec();
            let has_side = all.iter().any(|(_, recorded)| recorded.side == size.side);
            all.iter().any(|(passage, recorded)| {
                let stands_in = matches!(
                    (size.side, recorded.side),
                    (Some(Cue::Length), Some(Cue::Height))
                        | (Some(Cue::Height), Some(Cue::Length))
                        | (Some(Cue::Width), Some(Cue::Diameter))
                );

                let parts = passage
                    .reading
                    .keys(passage.reading.all())
                    .into_iter()
                    .filter(|key| key.is_of(Kind::Part))
                    .collect_vec();
                let is_same_side = size.side.zip(recorded.side).is_none_or(|(a, b)| a == b)
                    || stands_in && (!has_side || !parts.is_empty());
                is_same_size(size, bound, *recorded) && is_same_side && (parts.is_empty() || shared(&parts, &said) > 0)
            })
        };
        let about = if self.entry.has(About::Size) { About::Size } else { Remark };
        self.entry.about(about).find(bears_out).or_else(|| self.in_context(&[Remark, Prose], 1))
    }

    fn number(&self, number: f64) -> Option<&'a Source> {
        let (reading, at) = (self.reading(), &self.claim.at);
        if reading.has(at.end..at.end + 2, &[Cue::Pictures]) && number == self.entry.pictures as f64 {
            return self.entry.sources.first();
        }
        let counted = |reading: &Reading, at: &Stretch| {
            let near = at.start.saturating_sub(1)..reading.around(at, 3).end;
            let words = near.clone().filter(|next| {
                !at.contains(next) && reading.tokens[*next].is_spoken() && !reading.is(*next, Cue::Small)
            });
            words.map(|at| Key::stem(&reading.tokens[at].text)).chain(reading.keys(near)).collect_vec()
        };
        let (said, is_labelled) =
            (counted(reading, at), reading.has(self.statement.clause(at.start), &[Cue::NumberWord]));
        let is_untranslatable = self.is_translated() && !said.iter().any(|key| matches!(key, Key::Concept(_)));
        let is_telling = number.fract() != 0.0 || number > 2100.0;
        self.having(&[Title, Remark, Prose, Subject, About::Size, Home], |passage, at| {
            is_untranslatable && number < 10.0 || shared(&said, &counted(&passage.reading, at)) > 0
        })
        .or_else(|| {
            self.anywhere(&[Code, Remark, Place, Home])
                .filter(|source| is_labelled || is_telling || self.is_named(source))
        })
    }

    fn material(&self, material: Concept) -> Option<&'a Source> {
        let is_sure_enough = |passage: &Passage, _: &Stretch| self.keeps_doubts(passage, material);
        let names_one = |source: &Source| source.keys().iter().any(|key| key.is_of(Kind::Material));
        let is_settled = self.entry.has(Material) || self.entry.about(Home).any(names_one);
        let clause = self.statement.clause(self.claim.at.start);
        let is_of_the_whole = self.reading().has(clause, &[Cue::MadeOf, Cue::MaterialWord]);
        let recorded = match self.entry.has(Material) {
            true => self.having(&[Material], is_sure_enough),
            false => self.anywhere(&[Home]),
        };
        recorded
            .or_else(|| self.anywhere(&[Title]).filter(|_| !(is_settled && is_of_the_whole)))
            .or_else(|| {
                self.having(&[Remark], |passage, at| {
                    !is_settled && (at.start < 6 || !is_of_the_whole) && is_sure_enough(passage, at)
                })
            })
            .or_else(|| {
                let is_said_so = |passage: &Passage, at: &Stretch| {
                    passage.reading.has(at.start.saturating_sub(3)..at.start, &[Cue::MadeOf])
                };
                self.having(&[Prose], |passage, at| {
                    !is_settled && is_said_so(passage, at) && is_sure_enough(passage, at)
                })
            })
            .or_else(|| self.of_the_same_part(&[Remark, Prose, Subject, Place, Maker, Acquisition]))
    }

    /// "Italic or Etruscan" and "bronze?" bear out neither plain word.
    fn keeps_doubts(&self, passage: &Passage, concept: Concept) -> bool {
        let (recorded, said) = (&passage.reading, self.reading());
        let rivals =
            recorded.concepts(recorded.all()).map(|it| it.1).filter(|it| it.kind == concept.kind && !it.is_a(concept));
        let rivals = rivals.collect_vec();
        let gives_a_choice =
            |reading: &Reading| reading.says(&[Cue::Or]) || reading.all().any(|at| reading.is_mark(at, "/"));
        let names_all =
            gives_a_choice(said) && rivals.iter().all(|rival| said.concepts(said.all()).any(|it| it.1 == *rival));
        let has_unknown_rival = || {
            recorded.all().any(|at| {
                recorded.is(at, Cue::Or) && (recorded.is_unknown(at + 1) || at > 0 && recorded.is_unknown(at - 1))
            })
        };
        let is_open = gives_a_choice(recorded) && (!rivals.is_empty() || has_unknown_rival());
        self.claim.is_hedged(self.statement) || !passage.is_unsure() && (!is_open || names_all)
    }

    fn origin(&self, origin: Concept) -> Option<&'a Source> {
        let is_sure_enough = |passage: &Passage, _: &Stretch| self.keeps_doubts(passage, origin);
        if self.claim.aspect == Aspect::Acquisition
            && let Some(source) = self.anywhere(&[Acquisition, Home, Remark])
        {
            return Some(source);
        }
        if self.anywhere(&[Culture]).is_some() {
            return self.having(&[Culture], is_sure_enough);
        }
        let is_recorded = self.entry.has(Culture) || self.entry.has(Place);
        self.having(&[Place, About::Date, Title, Maker], is_sure_enough)
            .or_else(|| self.anywhere(&[Subject]).filter(|_| !is_recorded))
            .or_else(|| self.anywhere(&[Remark]).filter(|_| !self.entry.has(Culture) && !self.claim.is_about_making()))
            .or_else(|| self.of_the_same_part(&[Remark, Prose, Home, Acquisition]))
            .or_else(|| {
                // As in "the New York Public Library", and not "an American painting".
                let is_place = !self.statement.is_object_noun(self.claim.at.end) && !self.claim.is_about_making();
                self.anywhere(&[Home]).filter(|_| is_place && !is_recorded)
            })
    }

    fn thing(&self) -> Option<&'a Source> {
        let plain = self.anywhere(&[Title, Subject, Remark, Home, Material, Place, Maker]);
        plain.or_else(|| self.anywhere(&[Prose, Acquisition, About::Size]).filter(|_| !self.is_identity))
    }

    /// If the sentence names a field, the words have to be in that one.
    fn words(&self, pieces: &[Vec<String>]) -> Option<&'a Source> {
        let holds = |source: &&Source| {
            source
                .values
                .iter()
                .map(|value| tokens(value))
                .any(|value| pieces.iter().all(|piece| !occurrences(&value, piece).is_empty()))
        };
        let outside = |source: &&Source| {
            let named_at = occurrences(&self.reading().tokens, &source.label);
            matches!(source.about, Prose | Acquisition) && named_at.iter().any(|at| at.end <= self.claim.at.start)
        };
        let named = self.entry.sources.iter().filter(outside).collect_vec();
        let is_loose = named.is_empty() || pieces.iter().map(Vec::len).sum::<usize>() < 4;
        if is_loose { self.entry.sources.iter().find(holds) } else { named.into_iter().find(holds) }
    }
}
