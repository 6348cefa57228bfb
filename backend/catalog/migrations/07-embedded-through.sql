-- A model has a vector for everything that was there at this change of the vectors' feed, so only later ones need a look.
CREATE TABLE embedded_through (model TEXT PRIMARY KEY, change INTEGER NOT NULL) STRICT, WITHOUT ROWID;
