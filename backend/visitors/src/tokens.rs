//! How many tokens paid models have used on each day. Days are counted from 1970, in UTC.

use crate::{Result, Visitors};

impl Visitors {
    pub fn record_tokens(&self, day: i64, used: u64) -> Result<()> {
        let used = i64::try_from(used).unwrap_or(i64::MAX);
        self.db.lock().prepare_cached("INSERT OR REPLACE INTO tokens VALUES (?1, ?2)")?.execute([day, used])?;
        Ok(())
    }

    /// Those of the last so many days that used any, earliest first.
    pub fn tokens_by_day(&self, days: u32) -> Result<Vec<(i64, u64)>> {
        let db = self.db.lock();
        let mut query = db.prepare("SELECT day, used FROM tokens WHERE day > unixepoch() / 86400 - ?1 ORDER BY day")?;
        query.query_and_then([days], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?.unsigned_abs())))?.collect()
    }
}
