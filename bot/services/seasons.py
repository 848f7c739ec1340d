"""Finished seasons, whose places stay as they were whoever leaves the boards or comes back."""

from dataclasses import replace

from bot.services.app import Request, Session, reads, scans
from bot.services.times import FOREVER
from db import boards, gaps, guilds
from db.boards import BoardQuery
from db.guilds import Season
from db.posts import Post

Places = dict[Season, int | None]


def is_finished(session: Session, season: Season) -> bool:
    return season.ends_at is not None and season.ends_at <= session.now


def _finished(session: Session) -> list[Season]:
    return [each for each in guilds.seasons(session.db, session.guild.id) if is_finished(session, each)]


def finished_with(session: Session, post: Post) -> Season | None:
    """The finished season that the puzzle counted for."""
    posted_at = FOREVER if post.posted_at is None else post.posted_at
    return next((each for each in _finished(session) if each.starts_at <= posted_at < (each.ends_at or 0)), None)


def board(session: Session, season: Season) -> BoardQuery:
    end = season.ends_at or FOREVER
    found = boards.of_period(season.starts_at, end, solved_by=end)
    if not is_finished(session, season):
        return found
    absent = gaps.of_season(session.db, season)
    empty = sorted(gap.place for gap in absent if gap.place)
    return replace(found, left_out=[gap.user_id for gap in absent if gap.user_id], empty_places=empty)


async def find_places(request: Request) -> Places:
    """For `hold_places`. Each is a sum over a whole season, so it is done apart from the write and from the others."""
    return {season: await scans(_place)(request, season) for season in await reads(_finished)(request)}


def _place(session: Session, season: Season) -> int | None:
    own = boards.page(session.db, session.guild.id, board(session, season), session.actor.id, limit=0).own
    return own.place if own else None


def hold_places(session: Session, found: Places) -> None:
    """Before the member leaves the boards: their place in each finished season stays empty."""
    for season in _finished(session):
        if place := found[season] if season in found else _place(session, season):
            gaps.add(session.db, season, session.actor.id, place)


def retake_places(session: Session) -> None:
    """As the member comes back: they take the places that were held, and stay out of seasons that ended meanwhile."""
    for season in _finished(session):
        if not gaps.fill(session.db, season, session.actor.id):
            gaps.add(session.db, season, session.actor.id, None)
