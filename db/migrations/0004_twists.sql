-- A sentence for each of the setter's own rules, for the card. The rules themselves are in the stored puzzle file.
ALTER TABLE posts ADD COLUMN twists LIST_TEXT NOT NULL DEFAULT '[]';

-- Rules that a server has saved under a name. An upload copies them, so changing one changes no puzzle.
CREATE TABLE saved_genres (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL,
    setter_id INTEGER, -- NULL once they are erased
    rules TEXT NOT NULL,
    options TEXT NOT NULL,
    twists TEXT NOT NULL,
    PRIMARY KEY (guild_id, name)
);
