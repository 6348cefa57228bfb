CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    visitor TEXT NOT NULL, -- the teacher
    updated INTEGER NOT NULL,
    -- Not hashed, since the teacher shows the link again in every lesson.
    key TEXT NOT NULL UNIQUE,
    plan TEXT NOT NULL, -- JSON
    expires INTEGER NOT NULL,
    messages INTEGER NOT NULL,
    used INTEGER NOT NULL DEFAULT 0,
    -- Stands for the access code that the teacher had, if there was one.
    pass TEXT
) STRICT;
CREATE INDEX classes_by_visitor ON classes (visitor, updated);
