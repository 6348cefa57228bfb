-- Days count from 1970, in UTC.
CREATE TABLE usage (
    day INTEGER PRIMARY KEY,
    chats INTEGER NOT NULL,
    questions INTEGER NOT NULL,
    searches INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    tokens INTEGER NOT NULL
) STRICT;

CREATE TABLE missed_searches (
    number INTEGER PRIMARY KEY,
    words TEXT NOT NULL,
    source TEXT NOT NULL,
    narrowed INTEGER NOT NULL,
    day INTEGER NOT NULL,
    -- A chat holds these words itself, and takes them along when it goes.
    chat TEXT REFERENCES chats ON DELETE CASCADE,
    -- Otherwise a hash of the words under a key that only the searcher's cookie gives. This file cannot tell whose it
    -- is, nor that two marks are the same person's.
    mark BLOB
) STRICT;
CREATE INDEX missed_searches_by_chat ON missed_searches (chat) WHERE chat IS NOT NULL;
