"""Leaderboards and profiles."""

import csv
import io
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from bot.services import access, seasons
from bot.services.app import Request, Session, reads, scans
from bot.services.times import FOREVER, at_local, format_duration, local_date, parse_date
from bot.workers import BusyError, JobFailedError
from db import boards, guilds, members, posts, solves
from db.boards import BoardQuery, Page, Standing
from db.solves import Result
from puzzles.errors import InputError, quote
from renders.standings import render_standings

PAGE = 10
_LAST = "last"
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class BoardKind(StrEnum):
    ALL = "all"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    SERIES = "series"
    SETTERS = "setters"
    PUZZLE = "puzzle"


@dataclass(frozen=True)
class Standings:
    kind: BoardKind
    title: str
    which: str  # names this very board, on whatever day it is asked for again
    figures: tuple[str, ...]
    page: Page
    number: int  # of the page, from 0

    @property
    def columns(self) -> list[str]:
        return ["time" if figure == "elapsed" else figure for figure in self.figures]

    def cells(self, standing: Standing) -> list[str]:
        pairs = zip(self.figures, standing.figures, strict=True)
        return [format_duration(value) if figure == "elapsed" else str(value) for figure, value in pairs]


@dataclass(frozen=True)
class Profile:
    solves: int
    points: int
    place: int | None
    genres: list[tuple[str, int]]
    streak: int
    longest_streak: int
    best: list[Result]


def _kind_meant(session: Session, kind: BoardKind, which: str) -> BoardKind:
    """With no board chosen, the name of a season or a series says which is meant."""
    if not which or kind not in (BoardKind.ALL, BoardKind.SETTERS):
        return kind
    if kind is BoardKind.SETTERS:
        raise InputError("There is only one setters' board, so leave which out.")
    fitting = {each: _names(session, each, which) for each in (BoardKind.SEASON, BoardKind.SERIES)}
    exact = [each for each, names in fitting.items() if which.lower() in map(str.lower, names)]
    if len(exact) != 1:
        choice = "season or series" if exact else "week, month, season or series"
        raise InputError(f"I cannot tell which board {quote(which)} is of. Choose board too: {choice}.")
    return exact[0]


def _names(session: Session, kind: BoardKind, typed: str) -> list[str]:
    if kind is BoardKind.SERIES:
        return posts.facet_values(session.db, session.guild.id, "series", typed, limit=-1)
    return [each.name for each in guilds.seasons(session.db, session.guild.id) if typed.lower() in each.name.lower()]


def _board(session: Session, kind: BoardKind, which: str) -> tuple[str, str, BoardQuery]:
    """Its title, its lasting name and its query."""
    match kind:
        case BoardKind.PUZZLE:
            post = access.visible(session, which).post
            return post.name, post.reference, boards.of_post(post.id)
        case BoardKind.WEEK | BoardKind.MONTH:
            return _calendar_board(session, kind, which)
        case BoardKind.SEASON:
            season = _season(session, which)
            return f"Season: {season.name}", season.name, seasons.board(session, season)
        case BoardKind.SERIES:
            names = _names(session, kind, which)
            if not names:
                raise InputError("There is no such series here. A setter names one with /setter edit.")
            name = next((name for name in names if name.lower() == which.lower()), names[0])
            return f"Series: {name}", name, boards.of_series(name)
        case BoardKind.SETTERS:
            return "Setters", "", boards.of_setters()
        case BoardKind.ALL:
            return "All time", "", boards.of_all_time()


def _calendar_board(session: Session, kind: BoardKind, which: str) -> tuple[str, str, BoardQuery]:
    zone = session.guild.timezone

    def first_day(day: date) -> date:
        return day - timedelta(day.weekday()) if kind is BoardKind.WEEK else day.replace(day=1)

    first = first_day(parse_date(which) if which not in ("", _LAST) else local_date(session.now, zone))
    if which == _LAST:
        first = first_day(first - timedelta(1))
    after = first_day(first + timedelta(7 if kind is BoardKind.WEEK else 31))
    title = f"Week of {first.day} {first:%B %Y}" if kind is BoardKind.WEEK else f"{first:%B %Y}"
    return title, first.isoformat(), boards.of_period(at_local(first, zone), at_local(after, zone), FOREVER)


def _season(session: Session, name: str) -> guilds.Season:
    for season in guilds.seasons(session.db, session.guild.id):
        if name.lower() in ("", season.name.lower()):
            return season
    missing = f"There is no season called {quote(name)}." if name else "There has been no season yet."
    raise InputError(f"{missing} A moderator starts one with /admin season.")


@scans
def standings(session: Session, kind: BoardKind, which: str, number: int) -> Standings:
    kind = _kind_meant(session, kind, which.strip())
    title, which, board = _board(session, kind, which.strip())
    page = boards.page(session.db, session.guild.id, board, session.actor.id, PAGE, number * PAGE)
    if number and not page.standings:  # the board has shrunk since its buttons were made
        number, page = 0, boards.page(session.db, session.guild.id, board, session.actor.id, PAGE)
    return Standings(kind, title, which, board.figures, page, number)


async def picture(request: Request, board: Standings) -> bytes | None:
    """None when the workers are busy, since the text says the same."""
    shown, own = list(board.page.standings), board.page.own
    if own and own not in shown:
        shown = sorted([*shown, own], key=lambda standing: standing.place)
    rows = [[str(each.place), each.name or "A member", *board.cells(each)] for each in shown]
    columns, highlight = ["#", "member", *board.columns], shown.index(own) if own else None
    with suppress(BusyError, JobFailedError):
        lane = request.app.workers.pictures
        if rows and not lane.has_backlog:
            return await lane.run(request.actor.id, render_standings, board.title, columns, rows, highlight)
    return None


@scans
def as_csv(session: Session, kind: BoardKind, which: str) -> bytes:
    _, _, board = _board(session, _kind_meant(session, kind, which.strip()), which.strip())
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["place", "member id", "name", *(f"{f} (ms)" if f == "elapsed" else f for f in board.figures)])
    for each in boards.page(session.db, session.guild.id, board, 0, FOREVER).standings:
        writer.writerow([each.place, str(each.user_id), _inert(each.name), *each.figures])
    return text.getvalue().encode("utf-8-sig")


def _inert(name: str) -> str:
    """A name that no spreadsheet runs, even one that splits cells at semicolons."""
    name = " ".join(name.replace(";", ",").split())
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) else name


@reads
def suggest(session: Session, kind: str, typed: str) -> list[str]:
    if kind in (BoardKind.WEEK, BoardKind.MONTH):
        return [typed or _LAST]
    return [
        name
        for each in (BoardKind.SEASON, BoardKind.SERIES)
        if kind in ("", each)
        for name in _names(session, each, typed)
    ]


@scans
def profile(session: Session, user_id: int) -> Profile:
    db, guild = session.db, session.guild
    if user_id != session.actor.id and members.is_hidden(db, guild.id, user_id):
        raise InputError("That member keeps their results to themselves.")
    results = solves.results(db, guild.id, user_id)
    own = boards.page(db, guild.id, boards.of_all_time(), user_id, limit=0).own
    streaks: dict[date, int] = {}
    for day in sorted({local_date(result.at, guild.timezone) for result in results}):
        streaks[day] = streaks.get(day - timedelta(1), 0) + 1
    today = local_date(session.now, guild.timezone)
    return Profile(
        solves=len(results),
        points=sum(result.points for result in results),
        place=own.place if own else None,
        genres=Counter(result.genre for result in results).most_common(),
        streak=streaks.get(today) or streaks.get(today - timedelta(1), 0),
        longest_streak=max(streaks.values(), default=0),
        best=sorted((result for result in results if result.place), key=lambda result: (result.place, -result.at))[:5],
    )
