"""A server's own genres: saving a set of rules under a name, and uploading under that name."""

from dataclasses import replace

from bot.jobs import twists
from bot.jobs.prepared import Upload
from bot.jobs.twists import Explained, TypedRules
from bot.services import access
from bot.services.app import Request, Session, reads, writes
from bot.services.details import LENGTHS
from db import saved_genres
from db.saved_genres import SavedGenre
from puzzles.errors import InputError, quote

_MAX_GENRES = 100


def rules_of(genre: SavedGenre) -> TypedRules:
    return TypedRules(genre.rules, genre.options, genre.twists)


def _find(session: Session, name: str) -> SavedGenre | None:
    wanted = " ".join(name.split()).casefold()
    every = saved_genres.of_guild(session.db, session.guild.id)
    return next((genre for genre in every if genre.name.casefold() == wanted), None)


find = reads(_find)


@reads
def names(session: Session, typed: str = "") -> list[str]:
    every = saved_genres.of_guild(session.db, session.guild.id)
    return [genre.name for genre in every if typed.strip().casefold() in genre.name.casefold()]


@reads
def spelled_out(session: Session, sent: Upload) -> Upload:
    """With a saved genre's rules in place of its name. Add-ons, options and twists given beside it stay."""
    name, plus, add_ons = sent.rules.partition("+")
    if (genre := _find(session, name)) is None:
        return sent
    own = sent.twists or ""
    return replace(
        sent,
        genre=genre.name,
        rules=genre.rules + plus + add_ons,
        options="; ".join(filter(None, [genre.options, sent.options])),
        twists=(own if genre.twists in own else f"{genre.twists}\n{own}".strip()) or sent.twists,
    )


async def explain(request: Request, genre: SavedGenre) -> Explained:
    return await request.app.workers.hints.run(request.actor.id, twists.explain, rules_of(genre))


def _changeable(session: Session, name: str) -> SavedGenre | None:
    access.require_setter(session)
    genre = _find(session, name)
    if genre and genre.setter_id != session.actor.id and not access.is_moderator(session):
        raise InputError(f"{quote(genre.name, 60)} was saved by someone else. Only they or a moderator can change it.")
    return genre


changeable = reads(_changeable)


async def save(request: Request, name: str, typed: TypedRules, opened: SavedGenre | None) -> tuple[str, Explained]:
    """`opened` is the genre that the form showed, which is the only one that it may replace."""
    name = " ".join(name.split())
    await changeable(request, name)
    if not name or "+" in name or len(name) > LENGTHS["genre"]:
        raise InputError(f"A genre's name has up to {LENGTHS['genre']} characters, and no +.")
    whole = await spelled_out(request, Upload(rules=typed.rules, options=typed.options, twists=typed.twists))
    typed = TypedRules(whole.rules, whole.options, whole.twists or "")
    explained = await request.app.workers.uploads.run(request.actor.id, twists.explain_new_genre, name, typed)
    await _save(request, name, replace(typed, rules=explained.id), opened)
    return name, explained


@writes
def _save(session: Session, name: str, typed: TypedRules, opened: SavedGenre | None) -> None:
    db, existing = session.db, _changeable(session, name)
    if existing not in (None, opened):
        raise InputError(f"There is a genre called {quote(name, 60)} already. Open it with /setter genre to change it.")
    if existing:
        saved_genres.delete(db, existing)
    if len(saved_genres.of_guild(db, session.guild.id)) >= _MAX_GENRES:
        raise InputError(f"This server has {_MAX_GENRES} genres of its own. Remove one with /setter genre.")
    session.save_guild(session.guild)
    setter_id = existing.setter_id if existing else session.actor.id
    saved_genres.add(db, SavedGenre(session.guild.id, name, setter_id, typed.rules, typed.options, typed.twists))
    session.audit(f"saved the genre {name}")


@writes
def remove(session: Session, shown: SavedGenre) -> None:
    if _changeable(session, shown.name) != shown:
        raise InputError("That genre has changed since that message, so nothing was done.")
    saved_genres.delete(session.db, shown)
    session.audit(f"removed the genre {shown.name}")
