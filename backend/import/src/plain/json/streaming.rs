//! Goes through a JSON document of any size with one record in memory.

use std::{fmt, io::Read, ops::ControlFlow};

use serde::{
    Deserialize,
    de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::{Map, Value};

use super::finding::{DEPTH, Held, Records};
use crate::ration::Ration;

/// An outline keeps this many values of the document, and stands for the rest by nulls.
const OUTLINE_VALUES: usize = 100_000;
const OUTLINE_KEYS: usize = 300;
const OUTLINE_ITEMS: usize = 1_000;

/// The first document with little more than its keys, and whether it is the only one.
pub(super) fn outline(text: impl Read, ration: &Ration) -> serde_json::Result<(Value, bool)> {
    let (mut json, mut room) = (serde_json::Deserializer::from_reader(text), OUTLINE_VALUES);
    let outline = Outline { ration, depth: DEPTH + 1, room: &mut room }.deserialize(&mut json)?;
    Ok((outline, json.end().is_ok()))
}

struct Outline<'a> {
    ration: &'a Ration,
    depth: usize,
    room: &'a mut usize,
}

impl<'de> DeserializeSeed<'de> for Outline<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        self.ration.renew();
        *self.room = self.room.saturating_sub(1);
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Outline<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = map.next_key::<String>()? {
            if kept.len() < OUTLINE_KEYS && *self.room > 0 && key.len() < 1_000 {
                let inner = Outline { ration: self.ration, depth: self.depth.saturating_sub(1), room: self.room };
                kept.insert(key, map.next_value_seed(inner)?);
            } else {
                self.ration.renew();
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(kept.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let first = Outline { ration: self.ration, depth: self.depth.saturating_sub(1), room: self.room };
        let mut kept = Vec::from_iter(list.next_element_seed(first)?);
        while !kept.is_empty() && list.next_element::<IgnoredAny>()?.is_some() {
            self.ration.renew();
            kept.extend((kept.len() < OUTLINE_ITEMS && self.depth > 0).then_some(Value::Null));
        }
        Ok(kept.into())
    }

    fn visit_str<E>(self, _: &str) -> Result<Value, E> {
        Ok("".into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }
}

type Each<'a> = &'a mut dyn FnMut(Option<String>, Value) -> ControlFlow<()>;

/// Gives each record, with its key if it has one. Several documents may follow each other.
pub(super) fn each_record(
    text: impl Read,
    ration: &Ration,
    records: &Records,
    each: Each,
) -> serde_json::Result<ControlFlow<()>> {
    let mut json = serde_json::Deserializer::from_reader(text);
    let mut flow = ControlFlow::Continue(());
    let mut watched = |key, record| {
        flow = each(key, record);
        flow
    };
    let read = loop {
        let walk = Walk { path: &records.path, held: records.held, ration, each: &mut watched };
        match walk.deserialize(&mut json) {
            Ok(()) if json.end().is_err() => {}
            ended => break ended,
        }
    };
    if flow.is_break() { Ok(flow) } else { read.map(|()| flow) }
}

struct Walk<'a> {
    path: &'a [String],
    held: Held,
    ration: &'a Ration,
    each: Each<'a>,
}

impl Walk<'_> {
    /// An error is the only way to make the parser stop.
    fn give<E: Error>(&mut self, key: Option<String>, record: Value) -> Result<(), E> {
        self.ration.renew();
        (self.each)(key, record).continue_value().ok_or_else(|| E::custom("stopped"))
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(mut self, json: D) -> Result<(), D::Error> {
        match (self.path, self.held) {
            ([], Held::Alone) => self.give(None, Value::deserialize(json)?),
            ([], Held::InList) => json.deserialize_seq(self),
            _ => json.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("records")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(record) = list.next_element()? {
            self.give(None, record)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match self.path.split_first() {
                None => self.give(Some(key), map.next_value()?)?,
                Some((next, path)) if *next == key => {
                    map.next_value_seed(Walk { path, held: self.held, ration: self.ration, each: self.each })?;
                }
                Some(_) => map.next_value_seed(Outline { ration: self.ration, depth: 0, room: &mut 0 }).map(drop)?,
            }
        }
        Ok(())
    }
}
