-- Each answer as it was sent, so that a corrected key can judge it again. Attempts of format 1 have none.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    is_code BOOLEAN NOT NULL,
    attempt_id INTEGER, -- NULL for one that was not counted
    text TEXT NOT NULL
);
CREATE INDEX answers_by_entry ON answers (post_id, user_id);

-- A hint that was taken after a solve stays free, whatever becomes of the solve.
ALTER TABLE hints ADD COLUMN after_solve BOOLEAN NOT NULL DEFAULT 0;
UPDATE hints SET after_solve = 1
WHERE at > (SELECT at FROM solves WHERE post_id = hints.post_id AND user_id = hints.user_id);

ALTER TABLE erasures ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT 0;

-- Keeps a finished season's places as they were, when a member leaves the boards or comes back.
CREATE TABLE season_gaps (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season TEXT NOT NULL COLLATE NOCASE,
    user_id INTEGER, -- who is left off its board; NULL once they are erased
    place INTEGER, -- the place that stays empty; NULL if they were off the boards when it ended
    UNIQUE (guild_id, season, user_id)
);

-- A board is cut into bands, in its order: by hints, then by the size and first two digits of the time. A solve's place
-- is then found from the bands' counts and its own band, without counting all those ahead of it.
ALTER TABLE solves ADD COLUMN band INTEGER AS ((hints > 0) * 10000 + length(elapsed) * 100 + substr(elapsed, 1, 2));
CREATE INDEX solves_in_order ON solves (post_id, band, elapsed, at, attempt_id, user_id) WHERE unranked IS NULL;

CREATE TABLE solve_counts (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    band INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    PRIMARY KEY (post_id, band)
) WITHOUT ROWID;
INSERT INTO solve_counts SELECT post_id, band, count(*) FROM solves WHERE unranked IS NULL GROUP BY 1, 2;

CREATE TRIGGER add_to_counts AFTER INSERT ON solves WHEN new.unranked IS NULL BEGIN
    INSERT INTO solve_counts VALUES (new.post_id, new.band, 1) ON CONFLICT DO UPDATE SET ranked = ranked + 1;
END;

CREATE TRIGGER take_from_counts AFTER DELETE ON solves WHEN old.unranked IS NULL BEGIN
    UPDATE solve_counts SET ranked = ranked - 1 WHERE post_id = old.post_id AND band = old.band;
END;
