import asyncio
import multiprocessing
import sqlite3
from contextlib import closing

import pytest
from simcord import actors

from bot.services import solving
from tests.bot.world import drawing, open_world, shown, text

CARDS, EDITS = "/channels/*/messages", "/channels/*/messages/*"


@pytest.mark.parametrize("status", [429, 503])
async def test_a_card_and_an_announcement_that_discord_drops_are_sent_later(world, status):
    draft = await world.setter.draft("ONE")
    world.env.inject_error("POST", CARDS, status=status)
    assert "as soon as it does" in await world.setter.says("setter publish", puzzle=draft)
    assert "no such puzzle" in await world.ann.submit(1, "one")
    await world.wait(60)
    assert len(world.cards()) == 1

    world.env.inject_error("POST", CARDS, status=status)
    assert "Correct" in await world.ann.submit(1, "one")
    assert not world.announcements()
    await world.restart()
    assert len(world.announcements()) == 1


async def test_a_card_that_went_up_just_before_a_crash_is_not_posted_twice(world):
    await world.setter.post_code("ONE")
    crashed = "UPDATE posts SET state = 'posting', message_id = NULL, posted_at = NULL"
    await world.app.db.write(lambda db: db.execute(crashed).rowcount)
    await world.restart(down_for=3600)
    assert len(world.cards()) == 1
    assert "Correct" in await world.ann.submit(1, "one")


async def test_a_refusal_is_not_retried_and_a_deleted_card_or_thread_is_made_again(world, caplog):
    sam, ann = world.setter, world.ann
    await sam.post_code("ONE")
    world.env.backend.delete_message(world.channel.id, world.card(1).id)
    world.env.inject_error("POST", CARDS, status=403, code=50013)
    solved = await ann.run("submit", puzzle="1", answer="one")
    await world.wait(120)
    assert not world.public()
    assert "was deleted" in caplog.text
    assert "will not try again" in caplog.text
    assert "Published" in await sam.says("setter publish", puzzle="1")
    assert "1 solve" in text(world.card(1))
    world.env.backend.delete_message(world.channel.id, world.card(1).id)
    for _ in range(2):
        await sam.run("setter publish", puzzle="1")
    assert len(world.cards()) == 1

    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    assert "Create Private Threads" in text(await ann.press(solved, "Solvers' thread"))
    await ann.press(solved, "Solvers' thread")
    world.env.backend.delete_channel(world.channel.threads[0].id)
    assert f"<#{world.channel.id}>" not in text(await ann.press(solved, "Solvers' thread"))
    (thread,) = world.channel.threads
    await world.env.bot.get_channel(thread.id).edit(archived=True)
    assert thread.mention in text(await ann.press(solved, "Solvers' thread"))
    assert not world.env.bot.get_channel(thread.id).archived


async def test_an_expired_interaction_or_a_dropped_reply_costs_no_attempt(world):
    ann = world.ann
    await world.setter.post_code("ONE")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    assert not (await ann.actor.slash(world.channel, "submit", puzzle="1", answer="two")).acknowledged
    world.env.inject_error("PATCH", "/webhooks/*", status=503)
    assert "try again" in await ann.submit(1, "one")
    assert "already solved **#1 Puzzle eno**.\n**1st** place \u00b7 **100** points" in await ann.submit(1, "one")


async def test_a_locked_or_full_database_is_explained_and_stops_nothing(world):
    ann, db = world.ann, world.app.db
    await world.setter.post_code("ONE")
    await world.setter.run("setter publish", puzzle=await world.setter.draft("TWO"), when="1m")
    await db.write(lambda db: db.execute("PRAGMA busy_timeout = 10").fetchall())
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing was counted" in await ann.submit(1, "wrong")
        assert "#1" in await ann.says("puzzle list")
        await world.wait(60)
    await world.wait(60)
    assert len(world.cards()) == 2

    await db.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    assert "nothing was counted" in text(await world.setter.upload("masyu"))
    await db.write(lambda db: db.execute("PRAGMA max_page_count = 100000").fetchall())
    assert "**100** points" in await ann.submit(1, "one")


async def test_stopping_finishes_the_work_in_hand_and_takes_no_more(world):
    await world.setter.post("masyu")
    bot, options = world.env.bot, {"puzzle": "1", "answer": drawing("masyu")}
    in_hand = asyncio.create_task(actors._slash(world.ann.actor, world.channel, "submit", options))
    while not bot.gate._in_hand:  # noqa: ASYNC110
        await asyncio.sleep(0)
    stopping = asyncio.create_task(bot.close())
    late = await actors._slash(world.bob.actor, world.channel, "submit", options)
    await stopping
    assert "Correct" in shown(await in_hand).content
    assert "restarting" in shown(late).content
    assert not multiprocessing.active_children()


async def test_a_members_requests_are_limited_and_a_bug_logs_no_answer(tmp_path, caplog, monkeypatch):
    async with open_world(tmp_path, requests_per_minute=3) as world:
        assert ["a lot of requests" in await world.ann.says("help") for _ in range(4)] == [False, False, False, True]
        await world.wait(60)
        monkeypatch.setattr(solving, "is_source", {}.__getitem__)
        assert "it has been logged" in await world.ann.submit(1, "S3CR3T")
    assert "KeyError" in caplog.text
    assert "S3CR3T" not in caplog.text


async def test_a_solving_path_that_a_restart_cuts_short_is_worked_out_afterwards(world):
    await world.app.workers.background.close()
    await world.setter.post("masyu")
    assert "still being worked out" in await world.setter.says("setter review", puzzle="1")
    await world.restart()
    assert "Break-in" in await world.setter.says("setter review", puzzle="1")


async def test_a_form_that_a_restart_or_a_later_form_has_ended_says_so(world):
    ann = world.ann
    await world.setter.post_code("ONE")
    form = await ann.press(world.card(1), "Submit")
    await world.restart()
    assert "has expired" in text(await ann.fill(form, answer="one"))
    earlier, later = [await ann.press(world.card(1), "Submit") for _ in range(2)]
    assert "has expired" in text(await ann.fill(earlier, answer="one"))
    assert "Correct" in text(await ann.fill(later, answer="one"))
