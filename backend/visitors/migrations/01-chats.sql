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
CREATE INDEX chats_by_visitor ON chats (visitor, updated);

CREATE TABLE events (
    chat TEXT NOT NULL REFERENCES chats ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL, -- JSON
    -- The photo of a question. A visitor may see exactly the uploads that their chats hold.
    photo TEXT,
    PRIMARY KEY (chat, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX events_by_photo ON events (photo) WHERE photo IS NOT NULL;
