"""Boards, autocomplete and memory with a large database, and with a tenth of it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import median
from time import monotonic, perf_counter

from benchmarks.filling import FIRST_MEMBER, SERIES, ServerSize, fill
from benchmarks.report import ms, table
from benchmarks.rig import payloads
from benchmarks.rig.local import open_app, request_of
from benchmarks.rig.members import Posted, post_sample, submission
from benchmarks.rig.process import BotProcess, open_rig
from bot.services import archive, standings
from bot.services.standings import BoardKind
from bot.views.call import route
from db.posts import PostFilter

_SIZES = (ServerSize(1_000, 5_000, 100_000), ServerSize(10_000, 50_000, 1_000_000))
_REPEATS = 15
_FORMS = 4_000
_SENDERS = 8


@dataclass(frozen=True)
class _Soak:
    """A stage ends at its count of requests or its time, whichever comes first."""

    stages: int
    requests: int
    seconds: int


_BRIEF = _Soak(2, 10_000, 60)
_LONG = _Soak(10, 60_000, 300)  # several times the life of a paging button, so that those reach their steady number


@dataclass(frozen=True)
class _Ask:
    name: str
    aim: str
    use_case: Callable[..., Awaitable[object]]
    action: payloads.Json


def _asks(size: ServerSize) -> list[_Ask]:
    def board(name: str, aim: str, kind: BoardKind, which: str = "") -> _Ask:
        options = {"puzzle": which} if kind is BoardKind.PUZZLE else {"board": kind.value, "which": which}
        use_case = partial(standings.standings, kind=kind, which=which, number=0)
        return _Ask(name, aim, use_case, payloads.command("leaderboard", options))

    def completion(name: str, typed: str) -> _Ask:
        use_case = partial(archive.suggest, typed=typed, to_manage=False)
        return _Ask(name, "50", use_case, payloads.command("submit", {"puzzle": typed}, focused="puzzle"))

    search = partial(archive.search, wanted=PostFilter(genre="masyu", tag="daily"), page=0)
    return [
        board("The busiest puzzle's board", "50", BoardKind.PUZZLE, str(size.puzzles)),
        completion("Autocomplete, nothing typed", ""),
        completion("Autocomplete, no match", "zzz"),
        board("The server's board", "250", BoardKind.ALL),
        board("Last month's board", "250", BoardKind.MONTH, "last"),
        board("A series' board", "250", BoardKind.SERIES, SERIES),
        board("The setters' board", "250", BoardKind.SETTERS),
        _Ask("A profile", "", lambda asker: standings.profile(asker, asker.actor.id), payloads.command("profile", {})),
        _Ask("A search", "", search, payloads.command("puzzle list", {"genre": "masyu", "tag": "daily"})),
    ]


def run() -> None:
    for size in _SIZES:
        asyncio.run(_measure(size, _BRIEF))


def run_soak() -> None:
    asyncio.run(_measure(_SIZES[-1], _LONG))


async def _measure(size: ServerSize, soak: _Soak) -> None:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await bot.stop()
        fill(bot.database, size)
        asks, askers = _asks(size), range(FIRST_MEMBER, FIRST_MEMBER + _REPEATS)
        async with open_app(bot.database) as app:
            queries = [[await _timed(ask.use_case(request_of(app, member))) for member in askers] for ask in asks]
        await bot.start()
        wholes = [[await _answered(bot, member, ask.action) for member in askers] for ask in asks]
        [(solves,)] = bot.query("SELECT count(*) FROM solves")
        table(
            f"{size.puzzles:,} puzzles, {size.members:,} members, {size.attempts:,} attempts, {solves:,} solves",
            ("Median / slowest (ms)", "Fetched", "Whole command, with any picture", "Aim"),
            [
                (ask.name, *(f"{ms(median(times))} / {ms(max(times))}" for times in both), ask.aim)
                for ask, *both in zip(asks, queries, wholes, strict=True)
            ],
        )
        await _soak(bot, size, post, asks, soak)


async def _timed(work: Awaitable[object]) -> float:
    start = perf_counter()
    await work
    return perf_counter() - start


async def _answered(bot: BotProcess, member: int, action: payloads.Json) -> float:
    exchange = await bot.discord.ask(member, action)
    assert "embeds" in exchange.reply or "choices" in exchange.reply, exchange.text
    return exchange.seconds


async def _soak(bot: BotProcess, size: ServerSize, post: Posted, asks: list[_Ask], soak: _Soak) -> None:
    random = Random(1)
    usual = [
        submission(post.reference, post.code),
        submission(post.reference, post.drawing),
        payloads.command("puzzle show", {"puzzle": post.reference}),
        payloads.press(route("play", post.id)),
    ]
    actions = usual * 20 + [ask.action for ask in asks]
    done, rows = 0, [(0, *await _memory(bot))]

    async def send(last: int, deadline: float) -> None:
        nonlocal done
        while done < last and monotonic() < deadline:
            done += 1
            await bot.discord.ask(FIRST_MEMBER + random.randrange(size.members), random.choice(actions))

    for _ in range(soak.stages):
        await asyncio.gather(*(send(done + soak.requests, monotonic() + soak.seconds) for _ in range(_SENDERS)))
        rows.append((f"{done:,}", *await _memory(bot)))
    for member in random.sample(range(size.members), _FORMS):  # a member's last one is kept until it expires
        await bot.discord.ask(FIRST_MEMBER + member, payloads.press(route("submit", post.id)))
    rows.append((f"and {_FORMS:,} forms left open", *await _memory(bot)))
    headings = ("After mixed requests", "Resident (MB; aim: under 300)", "Live Python blocks", "Largest worker (MB)")
    table("The bot's memory", headings, rows)


async def _memory(bot: BotProcess) -> tuple[str, str, str]:
    worker = max(map(bot.megabytes, bot.workers()), default=0)
    return f"{bot.megabytes():.0f}", f"{await bot.live_blocks():,}", f"{worker:.0f}"
