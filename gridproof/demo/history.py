"""The server's past week, lived through the bot's own commands."""

from dataclasses import dataclass
from datetime import timedelta
from random import Random

from simcord import ChannelHandle, MemberActor

from db import posts
from db.posts import Post
from gridproof.demo import oddities, simulator
from gridproof.demo.server import Server
from puzzles.samples import sample_text
from solvers.catalog import RULESETS

_DAY = timedelta(days=1).total_seconds()
_LAST_NEWS_SECONDS = 10
_DAILIES = ("lits", "kin-kon-kan-shivers", "masyu-pentominoes")
_SAMPLES_CLOSE = "20h"  # /rules keeps back its solved example while that sample is open
_LOWEST_RATINGS = {"difficulty": 2, "enjoyment": 3}
TODAY_ID, TIMED_ID = 1, 2  # as the first two uploads
PAST = timedelta(days=7, hours=4)


@dataclass(frozen=True)
class DemoStart:
    """What a visitor walks in on."""

    viewers: list[MemberActor]
    today: Post
    timed: Post


class _Club:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._random = Random(1)

    async def draft(self, setter: MemberActor, ruleset_id: str) -> Post:
        return await self._server.upload(setter, sample_text(ruleset_id), author=setter.name)

    async def edit(self, post: Post, **details: object) -> None:
        await self._server.command(self._server.sam, "setter edit", puzzle=post.reference, **details)

    async def publish(self, draft: Post, channel: ChannelHandle | None = None, **options: object) -> Post:
        setter = self._server.sam if draft.setter_id == self._server.sam.id else self._server.tomoko
        await self._server.command(setter, "setter publish", channel, puzzle=draft.reference, **options)
        return await self._server.bot.app.db.read(lambda db: posts.get(db, draft.id)) or draft

    async def solve(self, post: Post, crowd: int, *others: MemberActor) -> None:
        """Some of the regulars solve it and rate it, a while apart."""
        server = self._server
        for member in [*self._random.sample(server.regulars, crowd), *others]:
            if post.timed:
                card = next(message for message in server.channel.history() if message.id == post.message_id)
                await member.click(card, label="Start")
            simulator.skip_ahead(server.env, self._random.randint(70, 400))
            reply = await server.command(member, "submit", puzzle=post.reference, answer=post.codes[0])
            if reply.response and post.channel_id == server.channel.id:
                ratings = {name: [str(self._random.randint(low, low + 2))] for name, low in _LOWEST_RATINGS.items()}
                await member.submit_modal(await member.click(reply.response, label="Rate"), ratings)
        await server.wait(_LAST_NEWS_SECONDS)

    async def next_day(self) -> None:
        await self._server.wait(_DAY)


async def live_through(server: Server) -> DemoStart:
    """Takes about `PAST` on the server's clock."""
    club = _Club(server)
    sam, tomoko = server.sam, server.tomoko
    await server.command(sam, "config", setter_role=server.setters)
    await server.command(sam, "admin season", name="Opening season", ends="12w")
    # Solving paths are worked out in the order of uploading, so what the channel shows goes first.
    today = await server.upload(sam, oddities.TODAY, title="First Light")
    timed = await server.upload(tomoko, oddities.TIMED, title="Against the Clock", timed=True)
    twisted = await _twisted(server)
    dailies = [await club.draft(sam, name) for name in _DAILIES]
    await _stock_archive(server, club)
    await server.command(sam, "config", channel=server.channel)

    for number, draft in enumerate(dailies, 1):
        await club.next_day()
        await club.edit(draft, series="Daily", number=number)
        await club.solve(await club.publish(draft, closes=_SAMPLES_CLOSE), 3, server.ann, server.bob)
    for draft in await _unproved(server, club):
        await club.next_day()
        await club.solve(await club.publish(draft), 2)

    await club.next_day()
    await club.solve(await club.publish(twisted), 3)
    await club.edit(timed, standards="2:00, 3:30, 6:00", tags="contest")
    timed = await club.publish(timed)
    await club.solve(timed, 3)
    await club.next_day()
    await club.edit(today, series="Daily", number=len(dailies) + 1, tags="beginner")
    await server.upload(sam, oddities.DRAFT, title="Work in Progress")
    today = await club.publish(today)
    simulator.dismiss_private_replies(server.env, server.channel)
    return DemoStart([server.ann, server.bob, sam], today, timed)


async def _twisted(server: Server) -> Post:
    """In a genre that Tomoko saves for the server."""
    name = oddities.TWISTED_GENRE
    form = await server.command(server.tomoko, "setter genre", name=name)
    await server.tomoko.submit_modal(form, {"name": name, "rules": "slitherlink", "twists": oddities.TWIST})
    return await server.upload(server.tomoko, oddities.TWISTED, title=oddities.TWISTED_TITLE, rules=name)


async def _stock_archive(server: Server, club: _Club) -> None:
    """The rest of the samples go to a channel that the browser does not show."""
    rest = [name for name in RULESETS if name not in _DAILIES]
    for index, name in enumerate(rest):
        draft = await club.draft(server.tomoko if index % 3 else server.sam, name)
        post = await club.publish(draft, server.archive, closes=_SAMPLES_CLOSE)
        if index % 8 == 0:
            await club.solve(post, 2, server.bob if index % 16 else server.ann)


async def _unproved(server: Server, club: _Club) -> list[Post]:
    keyed = await server.upload(server.tomoko, oddities.keyed_link(), level="keyed", rules_text=oddities.KEYED_RULES)
    code_only = await server.upload(
        server.tomoko,
        oddities.CODE_ONLY,
        level="code only",
        code=oddities.CODE_ONLY_CODE,
        instructions=oddities.CODE_ONLY_INSTRUCTIONS,
        rules_text=oddities.CODE_ONLY_RULES,
    )
    await club.edit(keyed, genre="Anti-king Sudoku")
    await club.edit(code_only, genre="Magic Square")
    return [keyed, code_only]
