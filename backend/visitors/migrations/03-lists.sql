CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    title TEXT NOT NULL,
    entries TEXT NOT NULL, -- JSON
    updated INTEGER NOT NULL,
    -- The number of its latest change, which tells the latest list where seconds are too coarse.
    touched INTEGER NOT NULL
) STRICT;
CREATE INDEX lists_by_visitor ON lists (visitor, touched);

-- What can be undone. The list may be gone, so this does not refer to it.
CREATE TABLE list_changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    visitor TEXT NOT NULL,
    list TEXT NOT NULL,
    title TEXT NOT NULL,
    kind TEXT NOT NULL, -- JSON
    earlier TEXT NOT NULL, -- JSON: the whole list as it was, or null
    updated INTEGER NOT NULL
) STRICT;
CREATE INDEX list_changes_by_visitor ON list_changes (visitor, list);
CREATE INDEX list_changes_by_age ON list_changes (updated);

CREATE TABLE shares (
    -- Not hashed: the owner's overview shows the link again, and it opens nothing that is not in this file.
    key TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    list TEXT REFERENCES lists ON DELETE CASCADE,
    chat TEXT REFERENCES chats ON DELETE CASCADE,
    published INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL,
    personal TEXT NOT NULL, -- JSON
    snapshot TEXT NOT NULL, -- JSON
    CHECK ((list IS NULL) <> (chat IS NULL))
) STRICT;
CREATE INDEX shares_by_visitor ON shares (visitor);
CREATE INDEX shares_by_list ON shares (list);
CREATE INDEX shares_by_chat ON shares (chat);

-- Browsers that are linked. Any other is a visitor of its own.
CREATE TABLE devices (
    device TEXT PRIMARY KEY, -- a hash of its cookie
    visitor TEXT NOT NULL,
    updated INTEGER NOT NULL -- when it was last seen, to the day
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_visitor ON devices (visitor);

CREATE TABLE device_links (
    -- Of the link's key, so that this file alone links no device.
    hash TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    updated INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
