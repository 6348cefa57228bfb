ALTER TABLE collections ADD COLUMN curation TEXT NOT NULL DEFAULT '{}';     -- JSON of `Curation`
ALTER TABLE collection_texts ADD COLUMN labels TEXT NOT NULL DEFAULT '{}';  -- JSON of labels by field name

-- The places a collection was imported from.
CREATE TABLE sources (
    key INTEGER PRIMARY KEY,
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    location TEXT NOT NULL,
    remembered TEXT,  -- the importer's notes for next time
    UNIQUE (collection, location)
) STRICT;
INSERT INTO sources (collection, location) SELECT collection, location FROM collection_imports;
DROP TABLE collection_imports;

ALTER TABLE records ADD COLUMN source INTEGER;
UPDATE records SET source = (SELECT min(key) FROM sources WHERE collection = records.collection);

-- The sum of 1 if the record itself is hidden and 2 if its collection is.
ALTER TABLE records ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
DROP INDEX records_in_order;
CREATE INDEX records_in_order ON records (collection, key, hidden);

-- Pictures that a source gives by address. Those that have been fetched follow the record's other pictures.
CREATE TABLE picture_links (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    position INTEGER NOT NULL,
    address TEXT NOT NULL,
    caption TEXT,
    PRIMARY KEY (record, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_links_by_address ON picture_links (address);
ALTER TABLE record_pictures ADD COLUMN linked INTEGER NOT NULL DEFAULT 0;

-- The latest try at each address. Links without a picture here are the fetching queue.
CREATE TABLE fetches (
    address TEXT PRIMARY KEY,
    hash TEXT,
    width INTEGER,
    height INTEGER,
    failure TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX fetches_by_hash ON fetches (hash);

-- Picture files that a source names and that could not be read.
CREATE TABLE picture_faults (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    reference TEXT NOT NULL,
    why TEXT NOT NULL
) STRICT;
CREATE INDEX picture_faults_by_record ON picture_faults (record);

-- What a vision model read in a picture. '' means that it looked and found nothing.
CREATE TABLE machine_readings (
    hash TEXT PRIMARY KEY,
    caption TEXT,
    text TEXT
) STRICT, WITHOUT ROWID;
