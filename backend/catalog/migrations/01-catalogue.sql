-- Indexes remember this id, so that they are never read against another catalogue.
CREATE TABLE catalogue (id TEXT NOT NULL) STRICT;
INSERT INTO catalogue VALUES (lower(hex(randomblob(16))));

CREATE TABLE collections (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    licence TEXT,
    source TEXT,
    contacts TEXT NOT NULL,                 -- JSON list
    fields TEXT NOT NULL,                   -- JSON list of name, label and role
    card_fields TEXT NOT NULL DEFAULT '[]'  -- JSON list of names
) STRICT;

-- The places a collection was imported from.
CREATE TABLE collection_imports (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    location TEXT NOT NULL,
    PRIMARY KEY (collection, location)
) STRICT, WITHOUT ROWID;

-- Here and below, the language '' is the source's own, which it does not name.
CREATE TABLE collection_texts (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    language TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('source', 'curator', 'machine')),
    title TEXT,
    description TEXT,
    PRIMARY KEY (collection, language, origin)
) STRICT;

CREATE TABLE records (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    id TEXT NOT NULL,
    title TEXT NOT NULL,
    -- Of everything the source said, to tell at once whether a re-import changes it.
    fingerprint BLOB NOT NULL,
    UNIQUE (collection, id)
) STRICT;
CREATE INDEX records_in_order ON records (collection, key);

CREATE TABLE record_values (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    origin TEXT NOT NULL CHECK (origin IN ('source', 'curator', 'machine')),
    position INTEGER NOT NULL,
    field TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT '',
    value TEXT NOT NULL,
    PRIMARY KEY (record, origin, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE record_pictures (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    position INTEGER NOT NULL,
    hash TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    caption TEXT,
    PRIMARY KEY (record, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX record_pictures_by_hash ON record_pictures (hash);

-- What should have a vector. An entry is a record's key, or a collection's key negated.
-- Rows without a match in `vectors` are the embedding queue.
CREATE TABLE embeddables (
    entry INTEGER NOT NULL,
    kind INTEGER NOT NULL,  -- 0 picture, 1 record title, 2 collection text
    position INTEGER NOT NULL,
    content TEXT NOT NULL,  -- the hash of the picture or text
    text TEXT,
    PRIMARY KEY (entry, kind, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX embeddables_by_content ON embeddables (content);

CREATE TABLE vectors (
    content TEXT NOT NULL,
    model TEXT NOT NULL,  -- with its preprocessing version
    vector BLOB NOT NULL, -- little-endian f32
    UNIQUE (content, model)
) STRICT;

-- The latest change to each entry, for each index that follows the catalogue.
-- An entry that is named here and no longer exists has been deleted.
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    feed TEXT NOT NULL CHECK (feed IN ('words', 'vectors')),
    entry INTEGER NOT NULL,
    UNIQUE (feed, entry)
) STRICT;
CREATE INDEX changes_in_order ON changes (feed, number);
