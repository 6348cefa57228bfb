-- How much each collection holds, since every page needs that and counting a million records takes a second.
CREATE TABLE tallies (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    hidden INTEGER NOT NULL,  -- as in records
    records INTEGER NOT NULL,
    pictures INTEGER NOT NULL,
    PRIMARY KEY (collection, hidden)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies
SELECT collection, hidden, count(*), sum((SELECT count(*) FROM record_pictures WHERE record = key))
FROM records GROUP BY collection, hidden;

CREATE TRIGGER tally_new_record AFTER INSERT ON records BEGIN
    INSERT INTO tallies VALUES (new.collection, new.hidden, 1, 0) ON CONFLICT DO UPDATE SET records = records + 1;
END;

-- Its pictures go after it, and by then belong to no tally.
CREATE TRIGGER tally_deleted_record BEFORE DELETE ON records BEGIN
    UPDATE tallies
    SET records = records - 1, pictures = pictures - (SELECT count(*) FROM record_pictures WHERE record = old.key)
    WHERE collection = old.collection AND hidden = old.hidden;
END;

CREATE TRIGGER tally_hidden_record AFTER UPDATE OF hidden ON records WHEN new.hidden <> old.hidden BEGIN
    INSERT INTO tallies
    SELECT new.collection, state.hidden, sign, sign * (SELECT count(*) FROM record_pictures WHERE record = new.key)
    FROM (SELECT old.hidden AS hidden, -1 AS sign UNION ALL SELECT new.hidden, 1) AS state WHERE true
    ON CONFLICT DO UPDATE SET records = records + excluded.records, pictures = pictures + excluded.pictures;
END;

CREATE TRIGGER tally_new_picture AFTER INSERT ON record_pictures BEGIN
    UPDATE tallies SET pictures = pictures + 1
    WHERE (collection, hidden) = (SELECT collection, hidden FROM records WHERE key = new.record);
END;

CREATE TRIGGER tally_deleted_picture AFTER DELETE ON record_pictures BEGIN
    UPDATE tallies SET pictures = pictures - 1
    WHERE (collection, hidden) = (SELECT collection, hidden FROM records WHERE key = old.record);
END;
