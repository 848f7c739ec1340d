"""The bot in a process of its own, against the benchmarks' stand-in for Discord."""

import shutil
import signal
import sys
from pathlib import Path

import pytest

from benchmarks.rig import payloads
from benchmarks.rig.members import SETTER, heavy_upload
from benchmarks.rig.process import open_rig, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the rig reads /proc")

NEWCOMER = 500
FIRST_FORMAT = Path(__file__).parents[1] / "db" / "format-1.sqlite"


@pytest.fixture
async def bot():
    async with open_rig() as unstarted:
        yield unstarted


async def test_cards_posted_by_the_first_release_still_work_and_sigterm_leaves_no_process(bot):
    async def press(custom_id):
        return await bot.discord.ask(NEWCOMER, payloads.press(custom_id))

    shutil.copy(FIRST_FORMAT, bot.database)
    await bot.start()
    assert bot.query("PRAGMA integrity_check") == [("ok",)]
    assert "Play on Penpa+" in (await press("gp:play:1")).text
    assert (await press("gp:submit:1")).reply["title"].startswith("Submit #1")
    assert "Ann" in (await press("gp:leaderboard:1")).text
    assert "hint" in (await press("gp:hint:1")).text
    assert "Your clock started" in (await press("gp:start:2")).text
    assert "for those who have solved" in (await press("gp:solution:2")).text

    assert await bot.stop() == 0
    assert await bot.left_behind() == 0
    assert "\x1b" not in bot.log
    assert "WARNING" not in bot.log


async def test_a_worker_in_a_long_proof_dies_with_the_bot(bot):
    await bot.start()
    upload = await bot.discord.send(SETTER, heavy_upload())
    assert await until(lambda: len(bot.workers()) == 3 and max(map(bot.megabytes, bot.workers())) > 100, 60)
    assert not upload.answered
    await bot.stop(signal.SIGKILL)
    assert await bot.left_behind(10) == 0


async def test_a_token_that_the_gateway_refuses_is_explained(bot):
    bot.discord.close_code = 4004
    await bot.launch()
    assert await bot.exit_code() != 0
    assert "Reset Token" in bot.log
    assert "Traceback" not in bot.log
    assert await bot.left_behind() == 0


async def test_a_removal_during_a_lost_session_is_noticed(bot):
    shutil.copy(FIRST_FORMAT, bot.database)
    await bot.start()
    assert bot.query("SELECT left_at FROM guilds") == [(None,)]
    bot.discord.guild_ids = [77]
    await bot.discord.drop_session()
    assert await until(lambda: bot.query("SELECT 1 FROM guilds WHERE left_at"), 30)
