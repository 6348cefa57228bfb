-- Vectors of the parts of a picture. They are written and deleted with the vector of the whole.
CREATE TABLE regions (
    content TEXT NOT NULL,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL, -- see regions.rs
    UNIQUE (content, model),
    FOREIGN KEY (content, model) REFERENCES vectors (content, model) ON DELETE CASCADE
) STRICT;
