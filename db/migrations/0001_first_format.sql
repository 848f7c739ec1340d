-- Times are milliseconds since 1970, in UTC. BOOLEAN and the *_TEXT types name converters in the query modules.

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    setter_role_id INTEGER,
    solver_role_id INTEGER,
    moderator_role_id INTEGER,
    ping_role_id INTEGER,
    timezone TEXT NOT NULL,
    daily_time TEXT NOT NULL,
    announce BOOLEAN NOT NULL,
    next_daily_at INTEGER,
    left_at INTEGER,
    salt TEXT NOT NULL
);

CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    hidden BOOLEAN NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX hidden_members ON members (guild_id, user_id) WHERE hidden;

CREATE TABLE erasures (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    marker TEXT NOT NULL,
    at INTEGER NOT NULL,
    wait_until INTEGER NOT NULL,
    saw_drafts BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, marker)
) WITHOUT ROWID;

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    starts_at INTEGER NOT NULL,
    ends_at INTEGER,
    PRIMARY KEY (guild_id, name)
);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    at INTEGER NOT NULL,
    user_id INTEGER,
    action TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    subject_id INTEGER
);
CREATE INDEX audit_by_guild ON audit (guild_id);

-- AUTOINCREMENT, so that the buttons of a discarded draft never reach a later puzzle.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER,
    state STATE_TEXT NOT NULL DEFAULT 'draft',
    level LEVEL_TEXT,
    setter_id INTEGER,
    author_id INTEGER,
    created_at INTEGER NOT NULL,
    queued_at INTEGER,
    due_at INTEGER,
    posted_at INTEGER,
    closes_at INTEGER,
    channel_id INTEGER,
    message_id INTEGER,
    thread_id INTEGER,
    timed BOOLEAN NOT NULL DEFAULT 0,
    ping BOOLEAN NOT NULL DEFAULT 1,
    hint_limit INTEGER,
    awaits_path BOOLEAN NOT NULL DEFAULT 0,
    difficulty REAL,
    difficulty_label TEXT NOT NULL DEFAULT '',
    title TEXT NOT NULL DEFAULT '',
    author TEXT NOT NULL DEFAULT '',
    genre TEXT NOT NULL DEFAULT '',
    series TEXT NOT NULL DEFAULT '' COLLATE NOCASE,
    series_number INTEGER,
    tags LIST_TEXT NOT NULL DEFAULT '[]',
    standards LIST_TEXT NOT NULL DEFAULT '[]',
    theme TEXT NOT NULL DEFAULT '',
    problem TEXT NOT NULL DEFAULT '',
    codes LIST_TEXT NOT NULL DEFAULT '[]',
    code_form TEXT NOT NULL DEFAULT '',
    instructions TEXT NOT NULL DEFAULT '',
    notes TEXT NOT NULL DEFAULT '',
    rules_text TEXT NOT NULL DEFAULT '',
    ladder LIST_TEXT NOT NULL DEFAULT '[]',
    UNIQUE (guild_id, number)
);
CREATE INDEX posts_by_date ON posts (guild_id, posted_at);
CREATE INDEX posts_by_series ON posts (guild_id, series);
CREATE INDEX posts_by_state ON posts (state, closes_at);
CREATE INDEX posts_awaiting_path ON posts (id) WHERE awaits_path;

CREATE TABLE assets (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (post_id, name)
);

CREATE TABLE fingerprints (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (post_id, fingerprint)
) WITHOUT ROWID;
CREATE INDEX fingerprints_by_value ON fingerprints (fingerprint);

-- What the channel has yet to be told. It is written with the change itself, so a crash loses none of it.
CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER
);

-- Facts: entries, attempts and hints.

CREATE TABLE entries (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    started_at INTEGER,
    tester BOOLEAN NOT NULL,
    looked BOOLEAN NOT NULL,
    credited_at INTEGER,
    struck BOOLEAN NOT NULL,
    difficulty INTEGER,
    enjoyment INTEGER,
    PRIMARY KEY (post_id, user_id)
) WITHOUT ROWID;
CREATE INDEX entries_by_member ON entries (user_id);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    is_code BOOLEAN NOT NULL,
    answer TEXT NOT NULL, -- the code as read, or a digest of the drawing
    correct BOOLEAN NOT NULL
);
CREATE INDEX attempts_by_entry ON attempts (post_id, user_id);

CREATE TABLE hints (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    request TEXT NOT NULL, -- what was asked: the same request gets the same hint
    rung INTEGER NOT NULL, -- the highest seen, from 0
    rungs INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (post_id, user_id, request)
);

-- Derived: solves from the facts, and totals from the solves.

CREATE TABLE solves (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    attempt_id INTEGER NOT NULL, -- orders solves within a millisecond; 0 for one credited by hand
    elapsed INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    wrong INTEGER NOT NULL,
    points INTEGER NOT NULL,
    unranked UNRANKED_TEXT,
    PRIMARY KEY (post_id, user_id)
) WITHOUT ROWID;
CREATE INDEX solves_by_member ON solves (guild_id, user_id);

CREATE TABLE totals (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    solves INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- A solve is inserted or deleted, never updated.
CREATE TRIGGER add_to_totals AFTER INSERT ON solves WHEN new.unranked IS NULL BEGIN
    INSERT INTO totals VALUES (new.guild_id, new.user_id, new.points, 1, new.hints, new.elapsed)
    ON CONFLICT DO UPDATE SET
        points = points + new.points, solves = solves + 1, hints = hints + new.hints, elapsed = elapsed + new.elapsed;
END;

CREATE TRIGGER take_from_totals AFTER DELETE ON solves WHEN old.unranked IS NULL BEGIN
    UPDATE totals
    SET points = points - old.points, solves = solves - 1, hints = hints - old.hints, elapsed = elapsed - old.elapsed
    WHERE guild_id = old.guild_id AND user_id = old.user_id;
    DELETE FROM totals WHERE guild_id = old.guild_id AND user_id = old.user_id AND solves = 0;
END;
