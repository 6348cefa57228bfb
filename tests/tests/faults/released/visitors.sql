-- A dump of visitors.sqlite as commit 30ca5b7 wrote it. Never bring it up to date.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    -- A hash of the visitor's secret, so that this file alone opens no one's chats in a browser.
    visitor TEXT NOT NULL,
    title TEXT NOT NULL,
    updated INTEGER NOT NULL,
    -- Never goes down, so that a reader who resumes is not misled after an edit drops events.
    last_event INTEGER NOT NULL DEFAULT 0,
    running INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "chats" VALUES('9bdc421626a741969aaa78c982a4741e','5216c39cbe1ca2a5db80d35a30d9c5c30bd26ea35317eb9ed003293c7433c418','Who made the zebra jug?',1798902681,19,0);
CREATE TABLE curator (
    account INTEGER PRIMARY KEY CHECK (account = 1),
    password TEXT NOT NULL -- an Argon2 hash
) STRICT;
INSERT INTO "curator" VALUES(1,'$argon2id$v=19$m=19456,t=2,p=1$on3FuoaBu/pQWIzztSXwbA$9kSR51QqZq/roCfXQRiV8T4ZFw4nXLrSHQCax21g6vM');
CREATE TABLE curator_tokens (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE events (
    chat TEXT NOT NULL REFERENCES chats ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL, -- JSON
    -- The photo of a question. A visitor may see exactly the uploads that their chats hold.
    photo TEXT,
    PRIMARY KEY (chat, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',1,'{"event":"asked","text":"Who made the zebra jug?","photo":null,"model":"custom"}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',2,'{"event":"used","tokens":{"read":7,"written":3}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',3,'{"event":"called","calls":[{"id":"c0","name":"search_records","arguments":{"query":"zebra","mode":"words"}}]}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',4,'{"event":"returned","call":0,"outcome":{"kind":"records","records":[{"record":{"collection":"jugs","id":"007"},"picture":null,"region":null}],"total":1,"fit":"matches"}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',5,'{"event":"used","tokens":{"read":7,"written":3}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',6,'{"event":"called","calls":[{"id":"c0","name":"get_record","arguments":{"record":"r1"}},{"id":"c1","name":"count_records","arguments":{"group_by":"maker"}},{"id":"c2","name":"find_collections","arguments":{}}]}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',7,'{"event":"returned","call":0,"outcome":{"kind":"record","record":{"collection":"jugs","id":"007"}}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',8,'{"event":"returned","call":2,"outcome":{"kind":"collections","collections":["jugs"],"total":1}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',9,'{"event":"returned","call":1,"outcome":{"kind":"count","count":3,"words":null,"collection":null,"conditions":[],"by_value":null,"grouped":{"field":"maker","label":"Maker","groups":[{"value":"Tobias Ahlgren","label":"Tobias Ahlgren","count":2},{"value":"Ada Okonkwo","label":"Ada Okonkwo","count":1}],"more":0,"blanks":0}}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',10,'{"event":"said","part":{"kind":"text","text":"We have the "}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',11,'{"event":"said","part":{"kind":"record","record":{"collection":"jugs","id":"007"}}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',12,'{"event":"said","part":{"kind":"text","text":"."}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',13,'{"event":"used","tokens":{"read":7,"written":3}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',14,'{"event":"said","part":{"kind":"text","text":" It was made by Ada Okonkwo."}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',15,'{"event":"said","part":{"kind":"cite","record":{"collection":"jugs","id":"007"},"name":"maker"}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',16,'{"event":"suggested","follow_ups":["Tell me about the first one","Which collections are there?"]}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',17,'{"event":"ended","end":{"kind":"answered"}}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',18,'{"event":"asked","text":"And the others?","photo":null,"model":"custom"}',NULL);
INSERT INTO "events" VALUES('9bdc421626a741969aaa78c982a4741e',19,'{"event":"ended","end":{"kind":"failed","message":"The model service at localhost:8000 did not accept the API key. Check the key, or choose another model."}}',NULL);
CREATE INDEX chats_by_visitor ON chats (visitor, updated);
CREATE INDEX events_by_photo ON events (photo) WHERE photo IS NOT NULL;
COMMIT;
PRAGMA user_version = 2;
