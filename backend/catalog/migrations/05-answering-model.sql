-- The embedding model whose vectors are searched; at most one row. After a change of model it is the earlier one until
-- the new one has embedded everything.
CREATE TABLE answering_model (
    identity TEXT NOT NULL, -- as in vectors.model
    source TEXT             -- its hub name or folder, if it ran on this machine
) STRICT;
INSERT INTO answering_model SELECT model, NULL FROM vectors GROUP BY model ORDER BY count(*) DESC LIMIT 1;
