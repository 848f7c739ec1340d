import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback

from bot import client
from db.database import Database
from puzzles.errors import InputError


@pytest.fixture
async def run(tmp_path, monkeypatch):
    """`client.run`, against a mock of Discord on loopback that knows no token."""

    async def refuse(_):
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", refuse)
    async with Loopback(app) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DISCORD_TOKEN", "not-a-token")
        monkeypatch.setenv("GRIDPROOF_DATABASE", str(tmp_path / "bot.db"))
        yield lambda: client._serve(client.load_settings())


async def test_a_wrong_token_says_what_to_do_and_leaves_the_database_free(run, tmp_path):
    with pytest.raises(InputError, match=r"did not accept DISCORD_TOKEN.*Reset Token"):
        await run()
    await (await Database.open(tmp_path / "bot.db")).close()


async def test_a_second_bot_is_refused(run, tmp_path):
    first = await Database.open(tmp_path / "bot.db")
    with pytest.raises(InputError, match="Another gridproof is running"):
        await run()
    await first.close()


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("DISCORD_TOKEN", "", "not set"),
        ("DISCORD_TOKEN", "a\nb", "no token has"),
        ("GRIDPROOF_WORKERS", "x", "WORKERS"),
    ],
)
async def test_a_bad_setting_is_named(run, monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=expected):
        client.run()
