-- A dump of catalogue.sqlite as commit 30ca5b7 wrote it. Never bring it up to date.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE catalogue (id TEXT NOT NULL) STRICT;
INSERT INTO "catalogue" VALUES('a0daa5d95609d2372f041fe41591089b');
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    feed TEXT NOT NULL CHECK (feed IN ('words', 'vectors')),
    entry INTEGER NOT NULL,
    UNIQUE (feed, entry)
) STRICT;
INSERT INTO "changes" VALUES(3,'vectors',-1);
INSERT INTO "changes" VALUES(5,'words',-1);
INSERT INTO "changes" VALUES(6,'vectors',1);
INSERT INTO "changes" VALUES(7,'words',1);
INSERT INTO "changes" VALUES(8,'vectors',2);
INSERT INTO "changes" VALUES(9,'words',2);
INSERT INTO "changes" VALUES(12,'vectors',3);
INSERT INTO "changes" VALUES(13,'words',3);
CREATE TABLE collection_texts (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    language TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('source', 'curator', 'machine')),
    title TEXT,
    description TEXT, labels TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (collection, language, origin)
) STRICT;
INSERT INTO "collection_texts" VALUES(1,'','source','Jugs and bowls','Glazed earthenware.','{}');
CREATE TABLE collections (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    licence TEXT,
    source TEXT,
    contacts TEXT NOT NULL,                 -- JSON list
    fields TEXT NOT NULL,                   -- JSON list of name, label and role
    card_fields TEXT NOT NULL DEFAULT '[]'  -- JSON list of names
, curation TEXT NOT NULL DEFAULT '{}') STRICT;
INSERT INTO "collections" VALUES(1,'jugs',NULL,NULL,'[]','[{"name":"maker","label":"Maker","role":"maker"},{"name":"date","label":"Date","role":"date"},{"name":"insurance_value","label":"Insurance value","role":"other"}]','["maker","date"]','{"hidden":false,"title":null,"description":null,"contacts":null,"card_fields":null,"private":{"insurance_value":true}}');
CREATE TABLE embeddables (
    entry INTEGER NOT NULL,
    kind INTEGER NOT NULL,  -- 0 picture, 1 record title, 2 collection text
    position INTEGER NOT NULL,
    content TEXT NOT NULL,  -- the hash of the picture or text
    text TEXT,
    PRIMARY KEY (entry, kind, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "embeddables" VALUES(-1,2,0,'t701f36737c2d4d4758d63680212f0940','Jugs and bowls');
INSERT INTO "embeddables" VALUES(-1,2,1,'t39e731845de872e82f5167314d16a48a','Glazed earthenware.');
INSERT INTO "embeddables" VALUES(1,1,0,'tc7d6443cb15b1d9e51bd661be4596639','Zebra jug');
INSERT INTO "embeddables" VALUES(2,1,0,'t6e654104f09bd9d9139c9bc402643a7d','Plain jug');
INSERT INTO "embeddables" VALUES(3,1,0,'te7f54621c7a6867a8eb523f819a553c1','Beetle bowl');
CREATE TABLE fetches (
    address TEXT PRIMARY KEY,
    hash TEXT,
    width INTEGER,
    height INTEGER,
    failure TEXT
) STRICT, WITHOUT ROWID;
CREATE TABLE machine_readings (
    hash TEXT PRIMARY KEY,
    caption TEXT,
    text TEXT
) STRICT, WITHOUT ROWID;
CREATE TABLE picture_faults (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    reference TEXT NOT NULL,
    why TEXT NOT NULL
) STRICT;
CREATE TABLE picture_links (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    position INTEGER NOT NULL,
    address TEXT NOT NULL,
    caption TEXT,
    PRIMARY KEY (record, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE record_pictures (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    position INTEGER NOT NULL,
    hash TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    caption TEXT, linked INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (record, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE record_values (
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    origin TEXT NOT NULL CHECK (origin IN ('source', 'curator', 'machine')),
    position INTEGER NOT NULL,
    field TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT '',
    value TEXT NOT NULL,
    PRIMARY KEY (record, origin, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "record_values" VALUES(1,'source',0,'maker','','Ada Okonkwo');
INSERT INTO "record_values" VALUES(1,'source',1,'date','','1887');
INSERT INTO "record_values" VALUES(1,'source',2,'insurance_value','','900');
INSERT INTO "record_values" VALUES(2,'source',0,'maker','','Tobias Ahlgren');
INSERT INTO "record_values" VALUES(2,'source',1,'date','','1901');
INSERT INTO "record_values" VALUES(2,'source',2,'insurance_value','','40');
INSERT INTO "record_values" VALUES(3,'curator',0,'','','Beetle bowl');
INSERT INTO "record_values" VALUES(3,'source',0,'maker','','Tobias Ahlgren');
INSERT INTO "record_values" VALUES(3,'source',1,'date','','1903');
INSERT INTO "record_values" VALUES(3,'source',2,'insurance_value','','75');
CREATE TABLE records (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    id TEXT NOT NULL,
    title TEXT NOT NULL,
    -- Of everything the source said, to tell at once whether a re-import changes it.
    fingerprint BLOB NOT NULL, source INTEGER, hidden INTEGER NOT NULL DEFAULT 0,
    UNIQUE (collection, id)
) STRICT;
INSERT INTO "records" VALUES(1,1,'007','Zebra jug',X'291D24AFDBA3EB2107BE2C5CA4D39480BC33410896ABD9EAF3FFC7B64CE84CD3',1,0);
INSERT INTO "records" VALUES(2,1,'8/b','Plain jug',X'2BB8486FF99B14C41D210745B38670C376CD4220A5533E3CB85797D1C1BEC5EA',1,0);
INSERT INTO "records" VALUES(3,1,'9','Käfer bowl',X'CE8A6BDEB7CF2224D99D7E6D81E8349FC22F7943921E0960935B1DBAE6DE51E9',1,0);
CREATE TABLE regions (
    content TEXT NOT NULL,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL, -- see regions.rs
    UNIQUE (content, model),
    FOREIGN KEY (content, model) REFERENCES vectors (content, model) ON DELETE CASCADE
) STRICT;
CREATE TABLE sources (
    key INTEGER PRIMARY KEY,
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    location TEXT NOT NULL,
    remembered TEXT,  -- the importer's notes for next time
    UNIQUE (collection, location)
) STRICT;
INSERT INTO "sources" VALUES(1,1,'/museum/jugs','{"corrections":{},"id":"id","recipe":{"identifying":["date","maker","title"],"all":["date","id","maker","title"]},"columns":["id","title","maker","date","insurance_value"]}');
CREATE TABLE vectors (
    content TEXT NOT NULL,
    model TEXT NOT NULL,  -- with its preprocessing version
    vector BLOB NOT NULL, -- little-endian f32
    UNIQUE (content, model)
) STRICT;
CREATE TABLE withdrawals (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    made REAL NOT NULL DEFAULT (unixepoch('subsec')),
    collection TEXT NOT NULL,
    record TEXT,          -- NULL for what the collection itself says
    field TEXT,           -- NULL for all of it
    names TEXT NOT NULL,  -- JSON list of titles or labels
    texts TEXT NOT NULL   -- JSON list of the other values
) STRICT;
CREATE INDEX record_pictures_by_hash ON record_pictures (hash);
CREATE INDEX embeddables_by_content ON embeddables (content);
CREATE INDEX changes_in_order ON changes (feed, number);
CREATE INDEX records_in_order ON records (collection, key, hidden);
CREATE INDEX picture_links_by_address ON picture_links (address);
CREATE INDEX fetches_by_hash ON fetches (hash);
CREATE INDEX picture_faults_by_record ON picture_faults (record);
CREATE INDEX withdrawals_by_record ON withdrawals (record, collection);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('collections',1);
INSERT INTO "sqlite_sequence" VALUES('changes',13);
INSERT INTO "sqlite_sequence" VALUES('withdrawals',0);
INSERT INTO "sqlite_sequence" VALUES('records',3);
COMMIT;
PRAGMA user_version = 4;
