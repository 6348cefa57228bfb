//! Follows Markdown's headings, lists and tables, which decide what a line is about.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{statement::Column, subject::Topic};

static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<quoted>>[> ]*)?(?:(?<heading>#{1,6} +)|(?<bullet>[-*+•] +)|(?<number>[0-9]{1,2}[.)] +))?")
        .expect("the pattern is valid")
});

/// The line that a sentence is in.
#[derive(Debug, Clone, Copy, Default)]
pub struct Line {
    /// 0 outside lists and tables.
    level: usize,
    pub is_heading: bool,
    pub is_quoted: bool,
    pub is_row: bool,
    /// The sentence is the first of a list item.
    pub opens_item: bool,
}

#[derive(Debug, Clone)]
pub struct Layout {
    pub line: Line,
    /// What each open level is about, the outermost first. Never empty.
    levels: Vec<(usize, Topic)>,
    /// The records that the items of the open list named.
    listed: Vec<usize>,
    /// The level at which an item of the open list began with a record's title.
    titled_level: Option<usize>,
    pub columns: Vec<Column>,
    has_begun: bool,
}

impl Layout {
    pub fn new(topic: Topic) -> Self {
        Self {
            line: Line::default(),
            levels: vec![(0, topic)],
            listed: vec![],
            titled_level: None,
            columns: vec![],
            has_begun: false,
        }
    }

    /// Moves on to this sentence, and splits it into its space and markers, and its words.
    pub fn enter<'a>(&mut self, sentence: &'a str) -> (&'a str, &'a str) {
        let space = &sentence[..sentence.len() - sentence.trim_start().len()];
        let rest = &sentence[space.len()..];
        self.line.opens_item = false;
        if rest.is_empty() || std::mem::replace(&mut self.has_begun, true) && !space.contains('\n') {
            return (space, rest);
        }
        let marker = MARKER.captures(rest).expect("the pattern matches anything");
        let (indent, is_row) = (space.rsplit('\n').next().map_or(0, str::len), rest.starts_with('|'));
        let level = match (marker.name("number"), marker.name("bullet")) {
            (Some(_), _) => 1 + 2 * indent,
            (_, Some(_)) => 2 + 2 * indent,
            _ if is_row => 2,
            // An item's further lines.
            _ if self.line.level > 0 && !self.line.is_row && (indent > 0 || space.matches('\n').count() == 1) => {
                return (space, rest);
            }
            _ => 0,
        };
        let (is_heading, is_quoted) = (marker.name("heading").is_some(), marker.name("quoted").is_some());
        self.line = Line { level, is_heading, is_quoted, is_row, opens_item: level > 0 && !is_row };
        if !is_row {
            self.columns.clear();
        }
        self.titled_level.take_if(|titled| level < *titled);
        self.levels.retain(|(outer, _)| *outer < level.max(1));
        if level > 0 {
            self.levels.push((level, self.topic().clone()));
        } else if !self.listed.is_empty() {
            let listed = self.listed.drain(..).unique().collect_vec();
            self.levels[0].1 = Topic { records: listed.clone(), group: listed, ..Topic::default() };
        }
        sentence.split_at(space.len() + marker.get_match().len())
    }

    pub fn topic(&self) -> &Topic {
        &self.levels[self.levels.len() - 1].1
    }

    /// Takes note that this sentence begins with a record's title.
    pub fn begin_with_title(&mut self) {
        if self.line.opens_item {
            self.titled_level.get_or_insert(self.line.level);
        }
    }

    /// Whether this sentence opens an item in a list of records.
    pub fn expects_title(&self) -> bool {
        self.line.opens_item && self.titled_level == Some(self.line.level)
    }

    pub fn turn_to(&mut self, topic: Topic, is_named: bool) {
        if self.line.level > 0 && is_named {
            self.listed.extend(&topic.records);
        }
        let innermost = self.levels.len() - 1;
        self.levels[innermost].1 = topic;
    }
}
