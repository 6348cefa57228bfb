CREATE TABLE api_tokens (
    name TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    curates INTEGER NOT NULL,
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE site (
    -- Keeps the cookie that stands for the access code from being worked out from a guess at the code.
    secret BLOB NOT NULL,
    -- When this file was last written afresh.
    rewritten INTEGER NOT NULL
) STRICT;
INSERT INTO site VALUES (randomblob(32), unixepoch());
