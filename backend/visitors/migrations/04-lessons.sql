CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    updated INTEGER NOT NULL,
    plan TEXT NOT NULL, -- JSON
    -- Whether its list was gathered for it, and whether the teacher has changed it.
    made_list INTEGER NOT NULL,
    edited INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX lessons_by_visitor ON lessons (visitor, updated);
