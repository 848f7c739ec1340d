"""Every request here goes to a mock on loopback."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback

from bot.services.shortlinks import expand
from puzzles.errors import InputError
from puzzles.samples import sample_text
from tests.bot.world import drawing


@pytest.fixture
async def shortener():
    async def answer(request):
        server.requests.append(request.path)
        if request.path == "/slow":
            await asyncio.sleep(0.5)
        target = server.targets.get(request.path)
        headers = target if isinstance(target, dict) else {"Location": target}
        return web.Response(status=301, headers=headers) if target else web.Response(status=404)

    app = web.Application()
    app.router.add_get("/{name}", answer)
    async with Loopback(app) as server:
        server.requests, server.targets, server.origin = [], {}, str(server.make_url("")).rstrip("/")
        yield server


async def test_the_redirect_is_read_and_its_target_never_requested(shortener):
    target = shortener.targets["/abc"] = f"{shortener.origin}/target?p={'x' * 20_000}"
    assert await expand("see <https://tinyurl.com/abc#Replay>", shortener.origin) == target
    assert shortener.requests == ["/abc"]


@pytest.mark.parametrize("page", ["https://tinyurl.com/preview/deprecated/2aB4", "/preview/deprecated/2aB4"])
@pytest.mark.parametrize(
    "pasted",
    [
        "https://tinyurl.com/2aB4",
        "<https://tinyurl.com/preview/deprecated/2aB4>",
        "tinyurl.com/preview/2aB4/",
        "https://preview.tinyurl.com/2aB4",
        "https://tinyurl.com/preview.php?num=2aB4",
    ],
)
async def test_a_link_that_leads_to_the_preview_page_is_read_and_so_is_that_pages_address(shortener, page, pasted):
    shortener.targets["/2aB4"] = {"Location": page, "X-TinyURL-Target": drawing("masyu")}
    assert await expand(pasted, shortener.origin) == drawing("masyu")
    assert shortener.requests == ["/2aB4"]


async def test_nothing_else_is_requested(shortener):
    mention = sample_text("masyu") + 'notes = "see https://tinyurl.com/abc"'
    for text in (f"{shortener.origin}/abc", "https://tinyurl.com.example.org/abc", drawing("masyu"), mention):
        assert await expand(text, shortener.origin) == text
    assert not shortener.requests


@pytest.mark.parametrize("name", ["missing", "slow", "preview-only"])
async def test_a_dead_or_slow_link_is_explained(shortener, name):
    shortener.targets["/slow"] = f"{shortener.origin}/target"
    shortener.targets["/preview-only"] = "https://tinyurl.com/preview/deprecated/preview-only"
    with pytest.raises(InputError, match="send the full link"):
        await expand(f"tinyurl.com/{name}", shortener.origin, seconds=0.1)


async def test_a_short_link_can_be_submitted(world, shortener):
    world.app.shortener = shortener.origin
    shortener.targets["/mine"] = drawing("masyu")
    await world.setter.post("masyu")
    assert "Correct" in await world.ann.submit(1, "https://tinyurl.com/mine")
