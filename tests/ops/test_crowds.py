"""Faults that the load and fault runs found."""

import asyncio
import os
import signal
import sys
import time

import pytest
from simcord import actors

from bot import workers
from bot.services import solving
from bot.services.app import Actor, Request
from bot.services.gate import Gate
from bot.workers import BusyError, JobFailedError, Lane
from tests.bot.conftest import world
from tests.bot.world import drawing

__all__ = ["world"]


async def test_an_answer_that_was_slow_to_check_does_not_unseat_the_first_solver(world):
    await world.setter.post_code("KEY")
    posted = world.app.now()

    async def place_of(member, arrived):
        request = Request(world.app, Actor(world.guild.id, member.id, "Someone"), posted + arrived)
        with world.env._bot_scope():
            return (await solving.submit(request, "1", "KEY")).place

    assert await place_of(world.ann, 20) == 1
    assert await place_of(world.bob, 30) == 2
    assert await place_of(world.cat, 10) == 2


async def test_a_crowd_is_acknowledged_before_its_work_begins(world, monkeypatch):
    await world.setter.post_code("KEY")
    crowd = [world.member(f"Member {number}") for number in range(40)]
    submit, acknowledged = solving.submit, []

    def spy(request, *details):
        acknowledged.append(sum(each.responded for each in world.env.backend.interactions.values()) - earlier)
        return submit(request, *details)

    earlier = len(world.env.backend.interactions)
    monkeypatch.setattr(solving, "submit", spy)
    options = {"puzzle": "1", "answer": "KEY"}
    await asyncio.gather(*(actors._slash(member.actor, world.channel, "submit", options) for member in crowd))
    assert acknowledged == [len(crowd)] * len(crowd)


async def test_a_crowd_comes_in_a_few_to_a_turn_of_the_event_loop_and_ahead_of_earlier_requests_work():
    gate = Gate(1)
    work = [asyncio.create_task(gate.turn_to_work()) for _ in range(100)]
    crowd = [asyncio.create_task(gate.turn_to_acknowledge()) for _ in range(100)]
    for _ in range(5):
        await asyncio.sleep(0)
    assert 0 < sum(task.done() for task in crowd) < 50
    await asyncio.gather(*crowd)
    assert sum(task.done() for task in work) < 20
    await asyncio.gather(*work)


async def test_the_heartbeat_stops_while_discord_is_out_of_reach(world):
    heartbeat, shard = world.settings.heartbeat, world.env.bot.shards[0]
    heartbeat.unlink()
    await shard.disconnect()
    await world.wait(60)
    assert not heartbeat.exists()
    await shard.connect()
    await world.wait(60)
    assert heartbeat.exists()


async def test_a_solving_path_that_a_stop_cuts_short_is_worked_out_after_the_restart(world, monkeypatch):
    await world.setter.post("masyu")
    await world.app.db.write(lambda db: db.execute("UPDATE posts SET awaits_path = 1, difficulty = NULL"))
    lane = world.app.workers.background
    run = lane.run
    monkeypatch.setattr(lane, "run", lambda member, *job: run(member, time.sleep, 60))
    world.app.on_upload()
    while not lane._awaited:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await world.restart()
    assert await world.app.db.read(lambda db: db.execute("SELECT difficulty FROM posts").fetchone()[0])


async def test_a_slow_hint_holds_up_neither_a_board_nor_another_members_hint(world):
    await world.setter.post("masyu")
    await world.ann.submit(1, drawing("masyu"))
    slow = asyncio.create_task(world.app.workers.hints.run(world.cat.id, time.sleep, 60))
    assert "standings.png" in world.files(await world.bob.run("leaderboard"))
    assert world.files(await world.bob.press(await world.bob.run("hint", puzzle="1"), "Take a hint"))
    assert not slow.done()
    slow.cancel()


@pytest.fixture
async def lane():
    opened = Lane("tests", size=1, queue=5, seconds=30, memory_mb=1024)
    await opened.start()
    yield opened
    await opened.close()


async def test_jobs_that_a_stop_cuts_short_say_so(lane):
    jobs = asyncio.gather(lane.run(1, time.sleep, 60), lane.run(2, time.sleep, 60), return_exceptions=True)
    await asyncio.sleep(0.05)
    await lane.close()
    assert [(type(error), "restarting" in str(error)) for error in await jobs] == [(BusyError, True)] * 2


async def test_a_job_whose_worker_is_killed_gets_another(lane):
    worker = await lane.run(1, os.getpid)
    job = asyncio.create_task(lane.run(1, time.sleep, 0.2))
    await asyncio.sleep(0.05)
    os.kill(worker, signal.SIGTERM)
    await job
    assert await lane.run(1, os.getpid) != worker


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGSTOP")
async def test_a_worker_that_freezes_between_jobs_is_replaced(lane, monkeypatch):
    frozen = await lane.run(1, os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    with monkeypatch.context() as hurried:
        hurried.setattr(workers, "_SECONDS_TO_TAKE_UP", 0)
        hurried.setattr(lane, "_seconds", 0.1)
        with pytest.raises(JobFailedError, match="nothing was counted"):
            await lane.run(1, os.getpid)
    os.kill(frozen, signal.SIGCONT)  # or it would be given three seconds to stop
    assert await lane.run(1, os.getpid) != frozen
