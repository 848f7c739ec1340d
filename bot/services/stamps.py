"""A button carries a stamp of what its message showed, so that it never acts on anything else."""

from bot.jobs.stored import digest
from bot.services.app import Session
from db import posts
from db.posts import Asset, Post, State
from puzzles.errors import InputError


class OutdatedError(InputError):
    """A button whose message no longer shows things as they are."""


def stamp_of(session: Session, post: Post) -> str:
    """Salted, since a moderator who has not seen the code could else try guesses against it."""
    words = (post.title, post.author, post.genre, post.rules_text, post.instructions, post.codes, post.level)
    plan = (post.state, post.due_at, post.closes_at, post.open_for)
    files = sorted(posts.assets(session.db, post.id, Asset.UPLOAD, Asset.PICTURE).items())
    repeats = [twin.id for twin in released_twins(session, post)]
    return digest((session.guild.salt, words, plan, files, repeats))[:12]


def require_unchanged(session: Session, post: Post, stamp: str | None) -> None:
    """A command has no stamp, since it showed nothing."""
    if stamp is not None and stamp != stamp_of(session, post):
        raise OutdatedError(f"{post.name} has changed since that message, so nothing was done.")


def released_twins(session: Session, post: Post) -> list[Post]:
    """Its setter's other puzzles that are the same as this one, and are posted or about to be."""
    return [twin for twin in posts.twins_by_setter(session.db, post) if twin.state is not State.DRAFT]
