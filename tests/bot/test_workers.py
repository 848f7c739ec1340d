import asyncio
import os
import signal
import sys
import time

import pytest

from bot.workers import BusyError, JobFailedError, Lane


@pytest.fixture
async def lane():
    opened = Lane("tests", size=1, queue=5, seconds=30, memory_mb=1024)
    yield opened
    await opened.close()


async def test_a_worker_that_hangs_is_killed_and_replaced(lane):
    first = await lane.run(1, os.getpid)
    lane._seconds = 0.2
    with pytest.raises(JobFailedError, match="took too long"):
        await lane.run(1, time.sleep, 60)
    lane._seconds = 30
    assert await lane.run(1, os.getpid) != first


async def test_a_crash_fails_only_its_own_job(lane):
    crashed, after = await asyncio.gather(lane.run(1, os._exit, 1), lane.run(2, abs, -2), return_exceptions=True)
    assert isinstance(crashed, JobFailedError)
    assert after == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a worker's memory")
async def test_a_job_cannot_pass_the_memory_cap(lane):
    with pytest.raises(JobFailedError, match="memory"):
        await lane.run(1, bytearray, 2**31)
    assert await lane.run(1, abs, -2) == 2


async def test_a_pool_whose_idle_worker_died_is_replaced(lane):
    pool = await lane.start()
    os.kill(await lane.run(1, os.getpid), signal.SIGTERM)
    while pool.active:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    assert await lane.run(1, abs, -2) == 2


async def test_members_take_turns_and_a_full_queue_says_so(lane):
    order = []

    async def job(member):
        try:
            order.append(await lane.run(member, abs, member))
        except BusyError as error:
            return str(error)

    refusals = await asyncio.gather(*map(job, [1, 1, 1, 1, 2, 3, 4]))
    assert order == [1, 2, 3, 1, 1]
    assert "your earlier requests" in refusals[3]
    assert "queue for tests is full" in refusals[6]


async def test_a_job_is_given_up_while_discord_would_still_take_the_apology(lane):
    await lane.run(1, os.getpid)
    running = asyncio.create_task(lane.run(1, time.sleep, 0.4))
    await asyncio.sleep(0)
    lane._patience = 0.05
    for waits_its_turn in (True, False):
        with pytest.raises(BusyError, match="too slow"):
            await lane.run(2, time.sleep, 60)
        assert running.done() != waits_its_turn
        await running
    lane._patience = 60
    assert await lane.run(2, abs, -2) == 2
