import asyncio
import multiprocessing
import re
from datetime import timedelta

import aiohttp
import pytest

from gridproof.demo import history, oddities, visit
from tests.bot.world import text


@pytest.fixture
async def demo(tmp_path, monkeypatch):
    """Its stagehand, once it is open. The archive is cut down to one sample."""
    monkeypatch.setattr(history, "RULESETS", ["akari"])
    monkeypatch.setattr(visit, "_open_browser", lambda url: None)
    monkeypatch.setenv("GRIDPROOF_DATABASE", str(tmp_path / "an-operators-own.db"))
    opened, work = asyncio.get_running_loop().create_future(), visit._Stagehand.work
    monkeypatch.setattr(visit._Stagehand, "work", lambda self: opened.set_result(self) or work(self))
    visiting = asyncio.create_task(visit.visit(tmp_path))
    await asyncio.wait([opened, visiting], return_when=asyncio.FIRST_COMPLETED)
    yield (visiting if visiting.done() else opened).result()
    await opened.result()._preview.close()
    await visiting
    assert not multiprocessing.active_children()
    assert not (tmp_path / "an-operators-own.db").exists()


async def test_what_the_guide_suggests_works(capsys, demo, tmp_path):
    server, (ann, bob, sam), guide = demo._server, demo._preview.viewers, capsys.readouterr().out
    async with aiohttp.request("GET", re.search(r"Open (\S+)", guide)[1]) as page:
        assert page.status == 200
    number, code = re.search(r"On (#\d+) .* paste (\S+)", guide).groups()
    drawing = ("drawing.txt", (tmp_path / "drawing.txt").read_bytes())
    async with demo._turn:
        assert "Correct" in text(await server.command(ann, "submit", puzzle=number, answer=code))
        assert "Correct" in text(await server.command(bob, "submit", puzzle=number, file=drawing))
        assert "exactly one solution" in text(await server.command(sam, "upload", puzzle=oddities.TO_UPLOAD))
        assert (await server.command(bob, "rules", genre="akari")).response.attachments
        cards = " ".join(text(message) for message in server.channel.history())
        assert [word for word in ("Proved", "Keyed", "Code only", "Timed", "has closed") if word not in cards] == []
        before, first_bot = server.env.now(), server.bot
        await sam.send(server.channel, "restart")
        await sam.send(server.channel, "tomorrow")
    while demo._requests:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    async with demo._turn:
        assert server.bot is not first_bot
        assert server.env.now() > before + timedelta(days=1)
        assert "already solved" in text(await server.command(ann, "submit", puzzle=number, answer=code))
