-- What visitors could see and now may not, kept until it has been taken out of every chat.
CREATE TABLE withdrawals (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    made REAL NOT NULL DEFAULT (unixepoch('subsec')),
    collection TEXT NOT NULL,
    record TEXT,          -- NULL for what the collection itself says
    field TEXT,           -- NULL for all of it
    names TEXT NOT NULL,  -- JSON list of titles or labels
    texts TEXT NOT NULL   -- JSON list of the other values
) STRICT;
CREATE INDEX withdrawals_by_record ON withdrawals (record, collection);
