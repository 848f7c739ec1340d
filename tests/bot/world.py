"""A simulated server with the real bot in it: a real database file, and real workers."""

import re
from contextlib import asynccontextmanager
from functools import cache

import discord
import simcord

from bot.client import create_bot
from bot.settings import Settings
from puzzles.formats.penpa import write_penpa
from puzzles.marks import drawn
from puzzles.samples import sample_text
from solvers.loading import load
from solvers.proof import prove

MINUTE, HOUR, DAY = 60, 3600, 86400


@cache
def sample(genre):
    """A bundled puzzle and its solution."""
    puzzle = load(sample_text(genre)).puzzle
    return puzzle, prove(puzzle).solution


def drawing(genre, marks=None):
    """The link that a solver would send: of `marks`, or else of the solution."""
    puzzle, solution = sample(genre)
    return write_penpa(puzzle, solution if marks is None else marks)


def first_marks(genre, count):
    """The start of a right drawing."""
    return dict(list(drawn(sample(genre)[1]).items())[:count])


def shown(result):
    """The message that a member ends up looking at."""
    if not isinstance(result, simcord.InteractionResult):
        return result
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


def text(result):
    """All the words of a message."""
    message = shown(result)
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description, embed.footer.text]
        parts += [f"{field.name}: {field.value}" for field in embed.fields]
    return "\n".join(filter(None, parts)).replace("\\", "")


def buttons(result):
    message = shown(result)
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return {item["label"]: item for row in rows for item in row["components"]}


def field(result, name):
    assert f"{name}: " in text(result)
    return next(each.value for embed in shown(result).embeds for each in embed.fields if each.name == name)


def links_in(world, result):
    inline = re.findall(r"\]\((http\S+?)\)", shown(result).embeds[0].description)
    return [data.decode() for name, data in world.files(result).items() if name.startswith("link")] + inline


def code_in(preview):
    return field(preview, "Code").strip("|").replace("\\", "")


def wrong_code(code, variant=0):
    """Well formed, and different for each `variant` below the code's length."""
    places = [index for index, char in enumerate(code) if char != ","]
    at = places[variant % len(places)]
    other = {"S": "U", "U": "S"}.get(code[at]) or str((int(code[at]) + 1 + variant // len(places)) % 10)
    return code[:at] + other + code[at + 1 :]


class Member:
    def __init__(self, server, actor):
        self.server, self.actor = server, actor
        self.id, self.name, self.mention = actor.id, actor.name, actor.mention

    async def run(self, command, /, **options):
        options = {name: value.actor if isinstance(value, Member) else value for name, value in options.items()}
        result = await self.actor.slash(self.server.channel, command, **options)
        assert result.modal or result.ephemeral, "every reply is private"
        return result

    async def says(self, command, /, **options):
        return text(await self.run(command, **options))

    async def press(self, where, label):
        assert label in buttons(where), text(where)
        return await self.actor.click(shown(where), label=label)

    async def fill(self, form, **values):
        return await self.actor.submit_modal(form, values)

    async def offered(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.server.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def upload(self, genre, **options):
        return await self.run("upload", file=("puzzle.toml", sample_text(genre).encode()), **options)

    async def post(self, genre="masyu", **options):
        """Upload and publish a sample, and return its code."""
        preview = await self.upload(genre, **options)
        code = code_in(preview)
        assert "Published" in text(await self.press(preview, "Publish"))
        return code

    async def draft(self, code, **options):
        """A code-only draft, which is the quickest kind to make. Returns its reference."""
        options = {"puzzle": "https://example.org/puzzle", "title": f"Puzzle {code[::-1].lower()}", **options}
        options.setdefault("rules_text", "Rules.")
        return reference_of(await self.run("upload", code=code, instructions="Row 1.", **options))

    async def post_code(self, code, **options):
        assert "Published" in await self.says("setter publish", puzzle=await self.draft(code, **options))

    async def submit(self, number, answer):
        return await self.says("submit", puzzle=str(number), answer=answer)


def reference_of(preview):
    return re.search(r"D[0-9]+", shown(preview).content)[0]


class Server:
    def __init__(self, env, name):
        self._env = env
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("puzzles")
        self.setters = self.guild.create_role("Setters")
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.member("Ada", managers)
        self.setter = self.member("Sam", self.setters)
        self.ann, self.bob, self.cat = map(self.member, ("Ann", "Bob", "Cat"))

    async def set_up(self):
        await self._env.settle()
        await self.admin.run("config", channel=self.channel, setter_role=self.setters)
        return self

    def member(self, name, *roles):
        return Member(self, self.guild.add_member(self._env.create_user(name), roles=roles))

    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def cards(self):
        return [message for message in self.public() if message.embeds]

    def card(self, number):
        return next(card for card in reversed(self.cards()) if card.embeds[0].title.startswith(f"#{number} "))

    def announcements(self):
        return [message.content for message in self.public() if not message.embeds]


class World(Server):
    def __init__(self, env, settings):
        super().__init__(env, "Puzzlers")
        self.env, self.settings = env, settings

    @property
    def app(self):
        return self.env.bot.app

    async def another_server(self):
        return await Server(self.env, "Elsewhere").set_up()

    async def wait(self, seconds):
        """Long waits jump to their last minute, instead of running the timetable through each one."""
        if seconds > 2 * MINUTE:
            self.env.backend.advance_clock(seconds - MINUTE)
        await self.env.advance_time(seconds if seconds <= 2 * MINUTE else MINUTE)

    async def wait_until(self, moment):
        await self.wait((moment - self.env.now()).total_seconds())

    async def restart(self, down_for=0):
        await self.env.bot.close()
        await self.env.settle()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot(self.settings))

    def files(self, result):
        return {each.filename: self.env.backend.cdn.get(each.url) for each in shown(result).attachments}


class PatientEnv(simcord.Env):
    async def _settle_internal(self, **options):
        """Simcord gives a starting bot 5 seconds whatever `settle_timeout` says, which a busy machine overruns."""
        await super()._settle_internal(**options | {"timeout": None})


@asynccontextmanager
async def open_world(folder, **settings):
    settings = Settings(
        _env_file=None, **{"database": folder / "gridproof.db", "requests_per_minute": 1000, **settings}
    )
    # Not `simcord.run`, which has to be left in the task that entered it. A fixture is not.
    env = PatientEnv(create_bot(settings), shard_count=1, settle_timeout=60)
    await env.start()
    try:
        yield await World(env, settings).set_up()
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
