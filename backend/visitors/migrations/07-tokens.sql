-- What paid models have used, so that a restart does not lift the daily cap.
CREATE TABLE tokens (
    day INTEGER PRIMARY KEY, -- since 1970, in UTC
    used INTEGER NOT NULL
) STRICT;
