"""Standings: a page of a board, and one member's place on it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from db import solves
from db.posts import PUBLIC


@dataclass(frozen=True)
class BoardQuery:
    """A query that gives one row a member, the figures to show from it, and its order, which ends in `user_id`."""

    query: str
    figures: tuple[str, ...]
    order: str
    parameters: Mapping[str, object]
    left_out: Sequence[int] = ()  # members, beside those who are off every board
    empty_places: Sequence[int] = ()  # in order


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
    total: int  # of its rows
    places: int  # with the empty ones


_TOTALS = ("points", "solves", "hints")
_BY_TOTALS = "-points, -solves, elapsed, user_id"


def of_post(post_id: int) -> BoardQuery:
    query = "SELECT * FROM solves WHERE post_id = :post AND unranked IS NULL"
    return BoardQuery(query, ("elapsed", "points", "hints", "wrong"), solves.ORDER, {"post": post_id})


def of_all_time() -> BoardQuery:
    return BoardQuery("SELECT * FROM totals WHERE guild_id = :guild", _TOTALS, _BY_TOTALS, {})


def of_period(start: int, end: int, solved_by: int) -> BoardQuery:
    where = "posted_at >= :start AND posted_at < :end AND at < :solved_by"
    return _summed(where, {"start": start, "end": end, "solved_by": solved_by})


def of_series(series: str) -> BoardQuery:
    return _summed("series = :series", {"series": series})


def of_setters() -> BoardQuery:
    """A puzzle counts for its author if that is a member, and otherwise for whoever uploaded it."""
    query = f"""SELECT ifnull(author_id, setter_id) AS user_id, count(*) AS puzzles,
            sum((SELECT count(*) FROM solves WHERE post_id = posts.id AND unranked IS NULL)) AS solves
        FROM posts WHERE guild_id = :guild AND {PUBLIC} AND ifnull(author_id, setter_id) GROUP BY 1"""
    return BoardQuery(query, ("puzzles", "solves"), "-puzzles, -solves, user_id", {})


def _summed(where: str, parameters: Mapping[str, object]) -> BoardQuery:
    query = f"""SELECT user_id, sum(points) AS points, count(*) AS solves, sum(hints) AS hints, sum(elapsed) AS elapsed
        FROM posts CROSS JOIN solves ON post_id = id
        WHERE posts.guild_id = :guild AND unranked IS NULL AND {where} GROUP BY user_id"""
    return BoardQuery(query, _TOTALS, _BY_TOTALS, parameters)


def page(db: Connection, guild_id: int, board: BoardQuery, user_id: int, limit: int, offset: int = 0) -> Page:
    """Counting the rows ahead of the member is several times quicker than numbering them all."""
    figures, order = ", ".join(board.figures), board.order
    absent = "AND user_id NOT IN (SELECT value FROM json_each(:left_out))" if board.left_out else ""
    given = {
        "guild": guild_id,
        "user": user_id,
        "limit": limit,
        "offset": offset,
        "left_out": json.dumps(board.left_out),
    }
    rows = db.execute(
        f"""WITH board AS MATERIALIZED (SELECT * FROM ({board.query}) WHERE {solves.ON_BOARDS} {absent}),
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
        {**board.parameters, **given},
    ).fetchall()
    found = [Standing(place, user, name, tuple(values)) for _, place, user, name, *values in rows]
    shown = [_past_gaps(board, standing) for standing in found if offset < standing.place <= offset + limit]
    own = next((_past_gaps(board, standing) for standing in found if standing.user_id == user_id), None)
    total = rows[0][0] if rows else 0
    return Page(shown, own, total, total + len(board.empty_places))


def _past_gaps(board: BoardQuery, standing: Standing) -> Standing:
    place = standing.place
    for empty in board.empty_places:
        place += empty <= place
    return replace(standing, place=place)
