"""A setter's oversight: correcting the key, ruling by hand, the report and the review."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.jobs import studies
from bot.jobs.codes import literal_codes
from bot.jobs.stored import GRID, Files
from bot.services import access, regrading
from bot.services.access import Ref
from bot.services.app import Request, Session, writes
from bot.services.regrading import Regraded, UnconfirmedError
from bot.services.solving import accepted_codes
from db import facts, members, posts, solves
from db.facts import Activity, Ratings
from db.news import NewsKind
from db.posts import Asset, Level, Post, State
from db.solves import Solve
from puzzles.errors import InputError

_MAX_CODES = 20
_WRONG_CODES_SHOWN = 5


class SolveRuling(StrEnum):
    CREDIT = "credit"
    STRIKE = "strike"
    UNDO = "undo"


@dataclass(frozen=True)
class SetterReport:
    post: Post
    solves: list[Solve]
    activity: Activity
    ratings: Ratings
    names: dict[int | None, str]


async def set_code(request: Request, ref: Ref, code: str, *, instead: bool, confirmed: bool = False) -> Regraded:
    """Accept `code` too, or `instead` of the others, and regrade every code that was ever sent."""
    return await _set_code(request, await _look(request, ref), code, instead, confirmed)


@writes
def _look(session: Session, ref: Ref) -> int:
    """In a transaction of its own, since a correction that is undone has still told what it would do."""
    return access.inspected(session, ref).post.id


@writes
def _set_code(session: Session, post_id: int, code: str, instead: bool, confirmed: bool) -> Regraded:
    post = access.inspected(session, post_id).post
    if post.state is State.RETRACTED:
        raise InputError("That puzzle was retracted, so its code cannot change.")
    if post.level is None:
        raise InputError("That draft has no answer yet. Its preview has a button to give it a code.")
    codes = (*(() if instead else post.codes), *literal_codes(code))
    accepted = accepted_codes(post.code_form, post.codes).with_codes(codes)
    if len(accepted.codes) > _MAX_CODES:
        raise InputError(f"A puzzle takes up to {_MAX_CODES} codes. Replace them instead of adding more.")
    post = posts.update(session.db, post, codes=accepted.codes, code_form=accepted.form.to_json())
    done = regrading.regrade(session, post, regrading.remark_codes(session, post))
    if done.season and not confirmed:
        raise UnconfirmedError(done)
    regrading.conclude(session, done, None)
    session.tell(post, NewsKind.CARD)
    session.audit("replaced the code of" if instead else "added a code to", post)
    return done


@writes
def rule(
    session: Session, ref: Ref, user_id: int, name: str, ruling: SolveRuling, *, confirmed: bool = False
) -> tuple[Post, Solve | None]:
    """A credit dates from the member's last attempt before the close, if they made one."""
    find = access.inspected if user_id == session.actor.id else access.managed
    db, post = session.db, find(session, ref).post
    if not post.is_public:
        raise InputError("Solves are credited or struck on a posted puzzle.")
    credited_at = None
    members.remember(db, post.guild_id, user_id, name)
    if ruling is SolveRuling.CREDIT:
        times = [attempt.at for attempt in facts.attempts(db, post.id, user_id)]
        credited_at = max((at for at in times if post.closes_at is None or at < post.closes_at), default=session.now)
    entry = facts.entry(db, post.id, user_id)
    # A credit unlocked the solution, so once it is taken back, solving afresh must not rank.
    looked = entry.looked or (credited_at is None and entry.credited_at is not None and not _solved(session, entry))
    facts.save_entry(db, replace(entry, credited_at=credited_at, struck=ruling is SolveRuling.STRIKE, looked=looked))
    done = regrading.regrade(session, post, [user_id])
    if done.season and not confirmed:
        raise UnconfirmedError(done)
    session.tell(post, NewsKind.CARD)
    verbs = {
        SolveRuling.CREDIT: "credited a solve of",
        SolveRuling.STRIKE: "struck a solve of",
        SolveRuling.UNDO: "undid a ruling on",
    }
    session.audit(verbs[ruling], post, user_id)
    return post, solves.get(db, post.id, user_id)


def _solved(session: Session, entry: facts.Entry) -> bool:
    """By themselves, before a credit showed them the solution."""
    attempts = facts.attempts(session.db, entry.post_id, entry.user_id)
    return any(attempt.correct and attempt.at <= (entry.credited_at or 0) for attempt in attempts)


@writes
def report(session: Session, ref: Ref) -> SetterReport:
    db, post = session.db, access.inspected(session, ref).post
    found = [solve for solve in solves.of_post(db, post.id) if solve.unranked is not solves.Unranked.SETTER]
    names = members.names(db, post.guild_id, (solve.user_id for solve in found))
    return SetterReport(post, found, facts.activity(db, post.id, _WRONG_CODES_SHOWN), facts.ratings(db, post.id), names)


@writes
def _studied(session: Session, ref: Ref, *wanted: Asset) -> tuple[Post, Files]:
    post = access.inspected(session, ref).post
    if post.level is not Level.PROVED:
        raise InputError("Only a proved puzzle can be reviewed, since a solver has to know its rules.")
    files = posts.assets(session.db, post.id, Asset.PATH, *wanted)
    if Asset.PATH not in files:
        waiting = "Its solving path is still being worked out. Try again in a few minutes."
        raise InputError(waiting if post.awaits_path else "Its solving path took too long to work out.")
    return post, files


async def review(request: Request, ref: Ref) -> tuple[Post, studies.Review]:
    post, files = await _studied(request, ref, *GRID)
    return post, await request.app.workers.uploads.run(request.actor.id, studies.review, files)


async def walkthrough(request: Request, ref: Ref) -> bytes:
    _, files = await _studied(request, ref, Asset.WALKTHROUGH)
    return files[Asset.WALKTHROUGH]
