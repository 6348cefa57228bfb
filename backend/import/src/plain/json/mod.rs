//! JSON and JSON Lines, in one file or many. A file holds one record, a list of them, or such a list in a wrapping.

mod finding;
mod streaming;

use std::{
    fs,
    io::{self, BufRead, BufReader, Read},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::Value;

use self::finding::Records;
use super::{MAX_RECORD_BYTES, flatten::Flattener, text, too_many_values};
use crate::{
    Problem,
    ration::Ration,
    reading::{Item, Sink, SourceRecord},
    source::bundle::Bundle,
};

/// A file up to this size is read whole, many at a time.
pub(crate) const SMALL_BYTES: u64 = 64 << 10;
const AT_A_TIME: usize = 256;

pub(crate) struct JsonFiles {
    pub root: PathBuf,
    pub files: Vec<PathBuf>,
    /// Further files below the root, which were not unpacked one by one.
    pub bundle: Option<Bundle>,
}

impl JsonFiles {
    /// Among several files, a bad one is skipped.
    pub fn read(&self, sink: Sink) -> Result<(), Problem> {
        if let ([only], None) = (&self.files[..], &self.bundle) {
            return self.read_file(only, || text::open(only), sink).map(drop);
        }
        let on_disk = self.files.iter().map(|path| {
            let is_small = fs::metadata(path).is_ok_and(|file| file.len() <= SMALL_BYTES);
            Ok((path.clone(), is_small.then(|| fs::read(path).ok()).flatten()))
        });
        let bundled =
            self.bundle.iter().flat_map(|bundle| bundle.files(&self.root)).map_ok(|(path, bytes)| (path, Some(bytes)));
        for files in &on_disk.chain(bundled).chunks(AT_A_TIME) {
            let files: Vec<_> =
                files.collect::<io::Result<_>>().map_err(|error| Problem::unreadable(&self.root, error))?;
            let small = |flattener: &mut _, (path, bytes): &(PathBuf, Option<Vec<u8>>)| {
                bytes.as_ref().map(|bytes| self.read_small(path, bytes, flattener))
            };
            let read: Vec<_> =
                files.par_iter().with_min_len(AT_A_TIME / 4).map_init(Flattener::default, small).collect();
            for ((path, _), items) in files.iter().zip(read) {
                let flow = match items {
                    Some(items) => items.into_iter().try_for_each(&mut *sink),
                    None => {
                        self.read_file(path, || text::open(path), sink).unwrap_or_else(|why| sink(Item::Skipped(why)))
                    }
                };
                if flow.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn read_small(&self, path: &Path, bytes: &[u8], flattener: &mut Flattener) -> Vec<Item> {
        let text = match text::decode(bytes) {
            Ok(text) => text,
            Err(error) => return vec![Item::Skipped(Problem::unreadable(path, error))],
        };
        // Nearly always the file is one record, and then a single pass will do.
        if let Some(record) = serde_json::from_str(&text).ok().filter(|whole| Records::find(whole).is_itself()) {
            return vec![item(flattener, path, None, Some(self.id_of(path)), record)];
        }
        let mut items = vec![];
        let read = self.read_file(path, || Ok(text.as_bytes()), &mut |item| {
            items.push(item);
            ControlFlow::Continue(())
        });
        items.extend(read.err().map(Item::Skipped));
        items
    }

    fn read_file<R: Read>(
        &self,
        path: &Path,
        open: impl Fn() -> io::Result<R>,
        sink: Sink,
    ) -> Result<ControlFlow<()>, Problem> {
        let (ration, mut flattener) = (Ration::new("a record", MAX_RECORD_BYTES), Flattener::default());
        let open = || {
            ration.renew();
            open().map(|text| BufReader::new(ration.of(text))).map_err(|error| Problem::unreadable(path, error))
        };
        if is_by_lines(open()?) {
            for (line, text) in (1..).zip(open()?.lines()) {
                ration.renew();
                let text = text.map_err(|error| Problem::new(path, Some(line), error))?;
                let read = match serde_json::from_str(&text) {
                    _ if text.trim().is_empty() => continue,
                    Ok(record) => item(&mut flattener, path, Some(line), None, record),
                    Err(error) => Item::Skipped(Problem { line: Some(line), ..invalid(path, &error) }),
                };
                if sink(read).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            return Ok(ControlFlow::Continue(()));
        }
        let (outline, is_alone) = streaming::outline(open()?, &ration).map_err(|error| invalid(path, &error))?;
        let records = Records::find(&outline);
        for other in records.other_lists(&outline) {
            let why = format!("the list \"{other}\" was passed over; to import it, save it as a file of its own");
            _ = sink(Item::Remark(Problem::new(path, None, why)));
        }
        let own_id = (records.is_itself() && is_alone).then(|| self.id_of(path));
        let mut each =
            |key: Option<String>, record| sink(item(&mut flattener, path, None, key.or(own_id.clone()), record));
        streaming::each_record(open()?, &ration, &records, &mut each).map_err(|error| invalid(path, &error))
    }

    /// For a record that is a file and has no id in it.
    fn id_of(&self, path: &Path) -> String {
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .with_extension("")
            .iter()
            .map(|step| step.to_string_lossy())
            .join("/")
    }
}

fn item(flattener: &mut Flattener, path: &Path, line: Option<u64>, id: Option<String>, record: Value) -> Item {
    match record {
        Value::Object(record) => {
            let Some(values) = flattener.values(record) else {
                return Item::Skipped(Problem::new(path, line, too_many_values()));
            };
            Item::Record(SourceRecord { file: path.display().to_string(), line, id, values, ..SourceRecord::default() })
        }
        _ => Item::Skipped(Problem::new(path, line, "a record must be an object, as in {\"title\": \"Jug\"}")),
    }
}

/// Whether each line is a record, judged by content. One of the first lines may be broken.
fn is_by_lines(text: impl BufRead) -> bool {
    let first = text.lines().map_while(Result::ok).filter(|line| !line.trim().is_empty()).take(3).collect_vec();
    let is_record = |line: &&String| line.starts_with('{') && serde_json::from_str::<Value>(line).is_ok();
    let opens_a_list = first
        .first()
        .is_some_and(|line| line.starts_with('[') || line.trim_end().ends_with(['[', ':']) || line.trim() == "{");
    first.len() > 1 && !opens_a_list && first.iter().any(|line| is_record(&line))
}

fn invalid(path: &Path, error: &serde_json::Error) -> Problem {
    let said = error.to_string();
    let message = match said.split(" at line ").next().unwrap_or_default() {
        "recursion limit exceeded" => "the JSON is nested more than 127 levels deep".to_owned(),
        said if error.is_io() => said.to_owned(),
        _ if error.is_eof() => "the JSON is empty or cut short; export or copy it again".to_owned(),
        "expected value" => {
            format!("column {} is not valid JSON, which has no comments, NaN or bare words", error.column())
        }
        said => format!("this is not valid JSON: {said} at column {}", error.column()),
    };
    Problem::new(path, Some(error.line() as u64).filter(|&line| line > 0), message)
}
