//! Which of a record's pictures suits a task: by their captions first, and then by what they show.

use collex_protocol::{LookTask, Picture, PictureHash, Record};
use itertools::Itertools;

use super::{Eyes, LookError, Result, Subject};

/// What a picture that is worth reading looks like.
pub(super) const TEXT: &str = "a label with text";
/// How much more like the question another picture must be to take the usual one's place.
const CLEARLY: f32 = 0.04;
/// Only so many of a book's pages are compared.
const MOST_VIEWS: usize = 48;

/// Words for one kind of view, as visitors and catalogues write them. The first are for pictures of writing.
const VIEWS: &[&[&str]] = &[
    &[
        "label",
        "labels",
        "tag",
        "inscription",
        "signature",
        "writing",
        "text",
        "etikett",
        "etiketten",
        "inschrift",
        "beschriftung",
        "étiquette",
        "etiqueta",
        "etichetta",
        "этикетка",
    ],
    &["back", "verso", "reverse", "rear", "dorsal", "behind", "rückseite", "revers", "reverso"],
    &["front", "recto", "obverse", "vorderseite", "avers", "anverso"],
    &["base", "bottom", "underside", "underneath", "ventral", "unterseite", "boden"],
    &["top", "above", "oberseite"],
    &["side", "profile", "lateral", "seite", "profil"],
];
/// They say nothing of what is asked about.
const SMALL_WORDS: &str = "a an the this that these those it its his her their he she they there is are was were does do \
    did has have can could you me i what which who where how why many much of on in at to from with by for and or any \
    see seen show shows shown look looks like picture image photo photograph view kind sort type colour color please tell";

impl Eyes {
    /// `view` is words for a view, or its number from 1. `usual` is taken unless another clearly fits better; without
    /// it that is the first.
    pub async fn view(
        &self,
        record: &Record,
        task: &LookTask,
        view: Option<&str>,
        usual: Option<&PictureHash>,
    ) -> Result<Subject> {
        let usual = record.picture(usual).ok_or_else(|| LookError::Invalid("that record has no picture".into()))?;
        let picture = match view.and_then(|view| view.trim().parse::<usize>().ok()) {
            Some(number) => record.pictures.get(number.wrapping_sub(1)).ok_or_else(|| {
                LookError::Invalid(format!("that record's pictures are numbered from 1 to {}", record.pictures.len()))
            })?,
            None => self.fitting(record, task, view, usual).await,
        };
        self.exactly(record, &picture.hash)
    }

    pub fn exactly(&self, record: &Record, picture: &PictureHash) -> Result<Subject> {
        if !record.pictures.iter().any(|own| own.hash == *picture) {
            return Err(LookError::NotFound("picture"));
        }
        Ok(Subject::stored(self.search.catalog().pictures(), picture.clone()).of(record))
    }

    async fn fitting<'a>(
        &self,
        record: &'a Record,
        task: &LookTask,
        view: Option<&str>,
        usual: &'a Picture,
    ) -> &'a Picture {
        let about = match (view, task) {
            (Some(view), _) => view.to_owned(),
            (None, LookTask::Read) => TEXT.to_owned(),
            (None, LookTask::Answer { question }) => topic(question),
            (None, LookTask::Detect { names }) => names.join(", "),
            (None, LookTask::Caption { .. }) => String::new(),
        };
        if about.is_empty() {
            return usual;
        }
        let mut candidates = by_caption(record, &about);
        candidates.truncate(MOST_VIEWS);
        let usual = if candidates.contains(&usual) { usual } else { candidates[0] };
        if candidates.len() == 1 {
            return usual;
        }
        let is_writing = words(&about).iter().any(|word| VIEWS[0].contains(&word.as_str()));
        let hashes = candidates.iter().map(|picture| picture.hash.clone()).collect_vec();
        let likeness = self.search.likeness_to(if is_writing { TEXT } else { &about }, &hashes).await;
        let likeness = likeness.inspect_err(|error| tracing::warn!("views could not be compared: {error}"));
        let head_start = |picture: &Picture| if picture == usual && !is_writing { CLEARLY } else { 0.0 };
        let scored = candidates.into_iter().zip(likeness.unwrap_or_default());
        let scored = scored.map(|(picture, likeness)| (picture, likeness + head_start(picture)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(usual, |(picture, _)| picture)
    }
}

/// The pictures whose captions have most of the words; all of them if none has any.
fn by_caption<'a>(record: &'a Record, about: &str) -> Vec<&'a Picture> {
    let kin = |word: &String, other: &String| {
        word == other || VIEWS.iter().any(|view| view.contains(&word.as_str()) && view.contains(&other.as_str()))
    };
    // Captions often repeat the title, which tells no view from another.
    let (title, sought) = (words(&record.title), words(&topic(about)));
    record.pictures.iter().max_set_by_key(|picture| {
        let mut caption = words(picture.caption.as_deref().unwrap_or_default());
        for word in &title {
            caption.iter().position(|own| own == word).map(|at| caption.remove(at));
        }
        sought.iter().filter(|word| caption.iter().any(|own| kin(word, own))).count()
    })
}

/// What a question is about: "dog holding" of "What is the dog holding?".
pub(super) fn topic(question: &str) -> String {
    words(question).into_iter().filter(|word| word != "s" && !SMALL_WORDS.split(' ').contains(word.as_str())).join(" ")
}

pub(super) fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
