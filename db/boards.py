"""Standings: a page of a board, and one member's place on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from sqlite3 import Connection

from db import solves
from db.posts import PUBLIC


@dataclass(frozen=True)
class Board:
    """A query that gives one row a member, the figures to show from it, and its order, which ends in `user_id`."""

    query: str
    figures: tuple[str, ...]
    order: str
    parameters: Mapping[str, object]


@dataclass(frozen=True)
class Standing:
    place: int
    user_id: int
    name: str
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Page:
    standings: list[Standing]
    own: Standing | None
    total: int


_TOTALS = ("points", "solves", "hints")
_BY_TOTALS = "-points, -solves, elapsed, user_id"


def of_post(post_id: int) -> Board:
    query = "SELECT * FROM solves WHERE post_id = :post AND unranked IS NULL"
    return Board(query, ("elapsed", "points", "hints", "wrong"), solves.ORDER, {"post": post_id})


def of_all_time() -> Board:
    return Board("SELECT * FROM totals WHERE guild_id = :guild", _TOTALS, _BY_TOTALS, {})


def of_period(start: int, end: int, solved_by: int) -> Board:
    where = "posted_at >= :start AND posted_at < :end AND at < :solved_by"
    return _summed(where, {"start": start, "end": end, "solved_by": solved_by})


def of_series(series: str) -> Board:
    return _summed("series = :series", {"series": series})


def of_setters() -> Board:
    """A puzzle counts for its author if that is a member, and otherwise for whoever uploaded it."""
    query = f"""SELECT ifnull(author_id, setter_id) AS user_id, count(*) AS puzzles,
            sum((SELECT count(*) FROM solves WHERE post_id = posts.id AND unranked IS NULL)) AS solves
        FROM posts WHERE guild_id = :guild AND {PUBLIC} AND ifnull(author_id, setter_id) GROUP BY 1"""
    return Board(query, ("puzzles", "solves"), "-puzzles, -solves, user_id", {})


def _summed(where: str, parameters: Mapping[str, object]) -> Board:
    query = f"""SELECT user_id, sum(points) AS points, count(*) AS solves, sum(hints) AS hints, sum(elapsed) AS elapsed
        FROM posts CROSS JOIN solves ON post_id = id
        WHERE posts.guild_id = :guild AND unranked IS NULL AND {where} GROUP BY user_id"""
    return Board(query, _TOTALS, _BY_TOTALS, parameters)


def page(db: Connection, guild_id: int, board: Board, user_id: int, limit: int, offset: int = 0) -> Page:
    """Counting the rows ahead of the member is several times quicker than numbering them all."""
    figures, order = ", ".join(board.figures), board.order
    rows = db.execute(
        f"""WITH board AS MATERIALIZED (SELECT * FROM ({board.query}) WHERE {solves.ON_BOARDS}),
        shown AS (
            SELECT :offset + row_number() OVER (ORDER BY {order}) AS place, user_id, {figures}
            FROM (SELECT * FROM board ORDER BY {order} LIMIT :limit OFFSET :offset)
            UNION
            SELECT (SELECT count(*) FROM board WHERE ({order}) <= (SELECT {order} FROM board WHERE user_id = :user)),
                user_id, {figures}
            FROM board WHERE user_id = :user
        )
        SELECT (SELECT count(*) FROM board), place, shown.user_id, ifnull(name, ''), {figures}
        FROM shown LEFT JOIN members ON guild_id = :guild AND members.user_id = shown.user_id ORDER BY place""",
        {**board.parameters, "guild": guild_id, "user": user_id, "limit": limit, "offset": offset},
    ).fetchall()
    found = [Standing(place, user, name, tuple(values)) for _, place, user, name, *values in rows]
    return Page(
        [standing for standing in found if offset < standing.place <= offset + limit],
        next((standing for standing in found if standing.user_id == user_id), None),
        rows[0][0] if rows else 0,
    )
