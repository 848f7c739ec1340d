"""The simulated clock starts at 2026-01-01 00:00 UTC."""

import gzip
import json
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import discord

from bot.services import admin
from tests.bot.world import DAY, HOUR, buttons, code_in, reference_of, text


def at(day, hour):
    return f"<t:{int(datetime(2026, 1, day, hour, tzinfo=UTC).timestamp())}:f>"


async def test_only_a_span_counts_from_the_posting(world):
    sam, draft = world.setter, await world.setter.draft("ONE")
    for closes, expected in (("tomorrow 12:00", at(2, 12)), ("5h", at(2, 14)), ("18:00", at(2, 18))):
        assert f"closes {expected}" in await sam.says(
            "setter publish", puzzle=draft, when="tomorrow 9am", closes=closes
        )
    assert "before it goes out" in await sam.says("setter publish", puzzle=draft, closes="today 23:00")
    assert "before it goes out" in await sam.says("setter publish", puzzle=draft, when="3d")
    assert "closes" not in await sam.says("setter publish", puzzle=draft, when="3d", closes="cancel")


async def test_a_span_follows_its_puzzle_through_the_queue_a_new_time_and_downtime(world):
    sam = world.setter
    first, second = await sam.draft("ONE"), await sam.draft("TWO")
    await sam.run("setter publish", puzzle=first, when="queue")
    assert at(2, 21) in await sam.says("setter publish", puzzle=second, when="queue", closes="12h")
    await sam.run("setter publish", puzzle=first, when="cancel")
    for screen in (await sam.says("setter drafts"), await sam.says("setter preview", puzzle=second)):
        assert f"goes out {at(1, 9)}. It closes {at(1, 21)}" in screen
    assert at(1, 14) in await sam.says("setter publish", puzzle=second, when="2h")

    await world.restart(down_for=3 * DAY)
    await world.wait(60)
    assert f"Closes: {at(4, 12)}" in text(world.card(1))
    await world.wait(12 * HOUR + 60)
    assert "Solution" in buttons(world.card(1))
    audit = await world.admin.says("admin audit")
    assert "The bot published, on schedule, #1" in audit
    assert "The bot closed, at its closing time, #1" in audit


async def test_a_closing_time_alone_leaves_the_plan_as_it_is(world):
    sam = world.setter
    for code, when in (("ONE", "tomorrow 9am"), ("TWO", "queue"), ("THREE", "queue")):
        await sam.run("setter publish", puzzle=await sam.draft(code), when=when)
    assert at(2, 10) in await sam.says("setter publish", puzzle="D1", closes="1h")
    assert at(1, 10) in await sam.says("setter publish", puzzle="D2", closes="1h")
    assert not world.cards()


async def test_a_day_has_one_daily_however_the_time_moves(world):
    sam = world.setter
    await sam.run("setter publish", puzzle=await sam.draft("ONE"), when="queue")
    await world.wait(10 * HOUR)
    await world.admin.run("config", daily_time="12:00")
    assert at(2, 12) in await sam.says("setter publish", puzzle=await sam.draft("TWO"), when="queue")
    await world.admin.run("config", daily_time="18:00")
    await world.wait(9 * HOUR)
    assert len(world.cards()) == 1
    assert at(2, 18) in await sam.says("setter drafts")


async def test_an_old_button_declines(world):
    sam = world.setter
    old = await sam.upload("masyu")
    discarding = await sam.press(old, "Discard")
    await sam.upload("lits", draft="D1")
    fresh = await sam.press(old, "Publish")
    assert "has changed since" in text(fresh)
    assert not world.cards()

    deleting = await sam.run("setter retract", puzzle="D1")
    await sam.press(fresh, "Publish")
    for question in (discarding, deleting):
        assert "nothing was done" in text(await sam.press(question, "Delete it"))
    assert "Correct" in await world.ann.submit(1, code_in(await sam.run("setter preview", puzzle="1")))


async def test_what_cannot_be_undone_is_asked_first_and_can_be_cancelled(world):
    ada = world.admin
    await world.setter.post_code("ONE")
    await ada.run("admin season", name="Winter")
    questions = [
        await ada.run("admin season"),
        await ada.run("admin season", name="Spring"),
        await ada.run("setter close", puzzle="1"),
        await ada.run("setter retract", puzzle="1"),
        await ada.press(await ada.run("privacy"), "Erase my data"),
    ]
    for question in questions:
        assert "Nothing was changed" in text(await ada.press(question, "Cancel"))
    assert "100" in await world.ann.submit(1, "ONE")

    ending = await ada.run("admin season")
    assert "**Winter** is running" in text(ending)
    await ada.press(await ada.run("admin season", name="Spring"), "Start it")
    assert "nothing was done" in text(await ada.press(ending, "End it"))
    assert "**Spring** is running" in await ada.says("admin season")


async def test_posting_a_puzzle_twice_brings_a_warning(world):
    sam = world.setter
    early = await sam.upload("masyu", title="Early")
    await sam.post("masyu", title="First")
    assert "already here as **#1 First**" in text(await sam.press(early, "Publish"))
    question = await sam.run("setter publish", puzzle=reference_of(await sam.upload("masyu")))
    assert len(world.cards()) == 1
    assert "Published **#2" in text(await sam.press(question, "Post it again"))


async def test_a_failed_post_is_not_called_published_and_its_title_is_not_exported(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    await world.setter.post_code("ONE", title="Known")
    locked = world.guild.create_text_channel("locked", overwrites=denied)
    await world.env.settle()
    await world.admin.run("config", channel=locked)
    await world.setter.run("setter publish", puzzle=await world.setter.draft("TWO", title="A surprise"))
    assert (await world.admin.says("admin audit")).count("published") == 1
    exported = world.files(await world.admin.run("admin export"))["server.json"].decode()
    assert "surprise" not in exported
    assert {line["puzzle"] for line in json.loads(exported)["audit"]} == {"", "D1 Known", "#1 Known", "D2"}


async def test_a_large_export_comes_in_parts_that_each_fit(world, monkeypatch):
    await world.setter.post_code("ONE")
    await world.setter.press(await world.setter.run("setter close", puzzle="1"), "Close it")
    chance = random.Random(1)
    attempts = [(user, chance.randbytes(100).hex()) for user in range(10_000)]
    with closing(sqlite3.connect(world.settings.database)) as db, db:
        db.executemany(
            "INSERT INTO attempts (post_id, user_id, at, is_code, answer, correct) VALUES (1, ?, 1, 1, ?, 0)", attempts
        )
    whole = admin.export_guild
    monkeypatch.setattr(admin, "export_guild", lambda request, _: whole(request, 600_000))
    reply = await world.admin.run("admin export")
    files = {
        name: data for message in (reply.response, *reply.followups) for name, data in world.files(message).items()
    }
    assert all(message.ephemeral for message in reply.followups)
    assert list(files) == [f"server-{number}-of-3.json.gz" for number in (1, 2, 3)]
    assert max(map(len, files.values())) <= 600_000
    parts = [json.loads(gzip.decompress(data)) for data in files.values()]
    assert [(int(each["user_id"]), each["answer"]) for part in parts for each in part["attempts"]] == attempts
