"""What members did on a puzzle: entries, attempts and hints. Solves are derived from these."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from db.tables import AMONG, SqlTable, stored


@dataclass(frozen=True)
class Entry:
    post_id: int
    user_id: int
    started_at: int | None = None
    tester: bool = False
    looked: bool = False  # had the solution, or the draft, without earning it
    credited_at: int | None = None
    struck: bool = False
    difficulty: int | None = None
    enjoyment: int | None = None


@dataclass(frozen=True)
class Attempt:
    id: int
    at: int
    is_code: bool
    answer: str = field(repr=False)
    correct: bool


@dataclass(frozen=True)
class TakenHint:
    id: int
    post_id: int
    user_id: int
    at: int
    request: str
    rung: int
    rungs: int
    body: str = field(repr=False)
    after_solve: bool  # and so free, even if a regrade moves the solve

    @property
    def is_climbed(self) -> bool:
        return self.rung == self.rungs - 1


@dataclass(frozen=True)
class Play:
    """All that a member's solve of one puzzle is graded from."""

    entry: Entry
    attempts: list[Attempt]  # the earliest first
    hint_times: list[int]  # of the hints that were not free

    def hints_by(self, at: int) -> int:
        return sum(time <= at for time in self.hint_times)


@dataclass(frozen=True)
class Ratings:
    count: int
    difficulty: float
    enjoyment: float


@dataclass(frozen=True)
class Activity:
    started: int
    tried: int
    wrong: int
    hints: int
    wrong_codes: list[tuple[str, int]]  # the commonest, with how many members sent each


_ENTRIES = SqlTable("entries", Entry, key=["post_id", "user_id"])
_ATTEMPTS = SqlTable("attempts", Attempt)
_HINTS = SqlTable("hints", TakenHint)
_OF_ENTRY = "post_id = ? AND user_id = ?"

save_entry = _ENTRIES.save


def entry(db: Connection, post_id: int, user_id: int) -> Entry:
    return _ENTRIES.one(db, _OF_ENTRY, [post_id, user_id]) or Entry(post_id, user_id)


def testers(db: Connection, post_id: int) -> list[int]:
    return [each.user_id for each in _ENTRIES.all(db, "post_id = ? AND tester", [post_id])]


def ratings(db: Connection, post_id: int) -> Ratings:
    query = """SELECT count(enjoyment), ifnull(avg(difficulty), 0), ifnull(avg(enjoyment), 0)
        FROM entries WHERE post_id = ?"""
    return Ratings(*db.execute(query, [post_id]).fetchone())


def attempts(db: Connection, post_id: int, user_id: int) -> list[Attempt]:
    return _ATTEMPTS.all(db, f"{_OF_ENTRY} ORDER BY at, id", [post_id, user_id])


def plays(db: Connection, post_id: int, user_ids: Collection[int]) -> list[Play]:
    """In three queries, however many they are, since everyone else's writes wait for a regrade."""
    theirs, given = f"post_id = ? AND user_id {AMONG}", [post_id, stored(tuple(user_ids))]
    entries = {each.user_id: each for each in _ENTRIES.all(db, theirs, given)}
    found = {user_id: Play(entries.get(user_id) or Entry(post_id, user_id), [], []) for user_id in user_ids}
    columns = ", ".join(_ATTEMPTS.columns)
    for user_id, *row in db.execute(f"SELECT user_id, {columns} FROM attempts WHERE {theirs} ORDER BY at, id", given):
        found[user_id].attempts.append(Attempt(*row))
    for user_id, at in db.execute(f"SELECT user_id, at FROM hints WHERE {theirs} AND NOT after_solve", given):
        found[user_id].hint_times.append(at)
    return list(found.values())


def add_attempt(
    db: Connection, post_id: int, user_id: int, at: int, answer: str, *, is_code: bool, correct: bool
) -> Attempt:
    cursor = db.execute(
        "INSERT INTO attempts (post_id, user_id, at, is_code, answer, correct) VALUES (?, ?, ?, ?, ?, ?)",
        [post_id, user_id, at, is_code, answer, correct],
    )
    return Attempt(cursor.lastrowid or 0, at, is_code, answer, correct)


def posts_tried_since(db: Connection, guild_id: int, user_id: int, since: int) -> list[int]:
    rows = db.execute(
        "SELECT DISTINCT post_id FROM attempts "
        "WHERE post_id IN (SELECT id FROM posts WHERE guild_id = ?) AND user_id = ? AND at >= ?",
        [guild_id, user_id, since],
    )
    return [post_id for (post_id,) in rows]


def refund_computed_hints(db: Connection, post_id: int) -> set[int]:
    """They were worked out from an answer that has been replaced. Returns the members who had any."""
    rows = db.execute(
        "DELETE FROM hints WHERE post_id = ? AND request NOT LIKE 'setter %' RETURNING user_id", [post_id]
    )
    return {user_id for (user_id,) in rows}


def forget_play(db: Connection, post_id: int) -> None:
    """For a draft whose grid has changed."""
    for table in ("attempts", "answers", "hints", "solves"):
        db.execute(f"DELETE FROM {table} WHERE post_id = ?", [post_id])
    db.execute("UPDATE entries SET started_at = NULL, credited_at = NULL WHERE post_id = ?", [post_id])


def hints(db: Connection, post_id: int, user_id: int) -> list[TakenHint]:
    return _HINTS.all(db, f"{_OF_ENTRY} ORDER BY id", [post_id, user_id])


def hint(db: Connection, hint_id: int, user_id: int) -> TakenHint | None:
    return _HINTS.one(db, "id = ? AND user_id = ?", [hint_id, user_id])


def hint_times(db: Connection, post_id: int, user_id: int) -> list[int]:
    rows = db.execute(f"SELECT at FROM hints WHERE {_OF_ENTRY} AND NOT after_solve", [post_id, user_id])
    return [at for (at,) in rows]


def add_hint(db: Connection, new: TakenHint) -> TakenHint:
    """Returns it with its id."""
    cursor = db.execute(
        "INSERT INTO hints (post_id, user_id, at, request, rung, rungs, body, after_solve) "
        "VALUES (:post_id, :user_id, :at, :request, :rung, :rungs, :body, :after_solve)",
        vars(new),
    )
    return replace(new, id=cursor.lastrowid or 0)


def climb(db: Connection, hint_id: int, rung: int) -> None:
    db.execute("UPDATE hints SET rung = max(rung, ?) WHERE id = ?", [rung, hint_id])


def activity(db: Connection, post_id: int, codes: int) -> Activity:
    started, tried, wrong, hints_taken = db.execute(
        """SELECT (SELECT count(started_at) FROM entries WHERE post_id = :post), count(DISTINCT user_id),
            count(*) FILTER (WHERE NOT correct), (SELECT count(*) FROM hints WHERE post_id = :post)
        FROM attempts WHERE post_id = :post""",
        {"post": post_id},
    ).fetchone()
    wrong_codes = db.execute(
        "SELECT answer, count(DISTINCT user_id) FROM attempts WHERE post_id = ? AND is_code AND NOT correct "
        "GROUP BY answer ORDER BY 2 DESC, min(id) LIMIT ?",
        [post_id, codes],
    ).fetchall()
    return Activity(started, tried, wrong, hints_taken, wrong_codes)
