//! The numbers by which indexes know records and collections. They are never reused, and never leave the program.

use rusqlite::{
    Row, ToSql,
    types::{FromSql, FromSqlResult, ToSqlOutput, Type, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct CollectionKey(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct RecordKey(pub i64);

/// Anything that is indexed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Entry {
    Collection(CollectionKey),
    Record(RecordKey),
}

impl Entry {
    pub fn record(self) -> Option<RecordKey> {
        if let Self::Record(key) = self { Some(key) } else { None }
    }
}

impl From<Entry> for i64 {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Collection(key) => -key.0,
            Entry::Record(key) => key.0,
        }
    }
}

impl From<i64> for Entry {
    fn from(number: i64) -> Self {
        if number < 0 { Self::Collection(CollectionKey(-number)) } else { Self::Record(RecordKey(number)) }
    }
}

impl ToSql for Entry {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(i64::from(*self).into())
    }
}

impl FromSql for Entry {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self::from)
    }
}

fn unreadable(column: usize, error: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error))
}

/// A column that holds a typed id.
pub(crate) fn id<T>(row: &Row, column: usize) -> rusqlite::Result<T>
where
    T: TryFrom<String, Error = collex_protocol::InvalidId>,
{
    row.get::<_, String>(column)?.try_into().map_err(|error| unreadable(column, error))
}

pub(crate) fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| unreadable(column, error))
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("catalogue types are plain data")
}
