-- There is one curator's account, and it has a row once its password is set.
CREATE TABLE curator (
    account INTEGER PRIMARY KEY CHECK (account = 1),
    password TEXT NOT NULL -- an Argon2 hash
) STRICT;

-- Only hashes, so that this file alone signs no one in.
CREATE TABLE curator_tokens (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
