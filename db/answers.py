"""Answers as they were sent, counted or not, so that a corrected key can judge them again."""

from dataclasses import dataclass, field
from sqlite3 import Connection

_MOST_UNCOUNTED = 20  # codes, and as many drawings, of one member on one puzzle


@dataclass(frozen=True)
class SentAnswer:
    id: int | None  # None for an attempt of format 1, of which only the digest was kept
    user_id: int
    at: int
    is_code: bool
    text: str | None = field(repr=False)
    attempt_id: int | None  # None if it was not counted
    digest: str = field(repr=False)  # its attempt's; empty without one
    correct: bool


def keep(db: Connection, post_id: int, user_id: int, at: int, text: str, attempt_id: int | None, is_code: bool) -> None:
    db.execute(
        "INSERT INTO answers (post_id, user_id, at, is_code, attempt_id, text) VALUES (?, ?, ?, ?, ?, ?)",
        [post_id, user_id, at, is_code, attempt_id, text],
    )


def keep_uncounted(db: Connection, post_id: int, user_id: int, at: int, text: str, *, is_code: bool) -> None:
    """These cost nothing to send, so only the latest few are kept."""
    own = "FROM answers WHERE post_id = ? AND user_id = ? AND is_code = ?"
    if not db.execute(f"SELECT 1 {own} AND text = ?", [post_id, user_id, is_code, text]).fetchone():
        keep(db, post_id, user_id, at, text, None, is_code)
        db.execute(
            f"DELETE FROM answers WHERE id IN (SELECT id {own} AND attempt_id IS NULL ORDER BY -id LIMIT -1 OFFSET ?)",
            [post_id, user_id, is_code, _MOST_UNCOUNTED],
        )


def of_post(db: Connection, post_id: int, *, is_code: bool) -> list[SentAnswer]:
    rows = db.execute(
        """SELECT answers.id, answers.user_id, answers.at, text, attempt_id, ifnull(answer, ''), correct
        FROM answers LEFT JOIN attempts ON attempts.id = attempt_id
        WHERE answers.post_id = :post AND answers.is_code = :is_code
        UNION ALL
        SELECT NULL, user_id, at, NULL, id, answer, correct FROM attempts WHERE post_id = :post AND is_code = :is_code
        AND id NOT IN (SELECT attempt_id FROM answers WHERE post_id = :post AND attempt_id IS NOT NULL)
        ORDER BY 3, 1""",
        {"post": post_id, "is_code": is_code},
    )
    return [
        SentAnswer(answer_id, user_id, at, is_code, text, attempt_id, digest, bool(correct))
        for answer_id, user_id, at, text, attempt_id, digest, correct in rows
    ]


def count_as(db: Connection, answer: SentAnswer, attempt_id: int) -> None:
    db.execute("UPDATE answers SET attempt_id = ? WHERE id = ?", [attempt_id, answer.id])


def mark(db: Connection, answer: SentAnswer, digest: str, *, correct: bool) -> None:
    db.execute("UPDATE attempts SET answer = ?, correct = ? WHERE id = ?", [digest, correct, answer.attempt_id])


def stop_counting(db: Connection, post_id: int, answer: SentAnswer) -> None:
    if answer.id is None and answer.is_code:  # a code of format 1, which would else be lost
        keep(db, post_id, answer.user_id, answer.at, answer.digest, None, answer.is_code)
    db.execute("UPDATE answers SET attempt_id = NULL WHERE id = ?", [answer.id])
    db.execute("DELETE FROM attempts WHERE id = ?", [answer.attempt_id])
