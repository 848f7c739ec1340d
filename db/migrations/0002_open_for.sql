-- A closing time that was given as a span. It becomes closes_at when the puzzle is posted.
ALTER TABLE posts ADD COLUMN open_for INTEGER;
