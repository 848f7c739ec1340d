"""Discord at its most awkward: slow channels, limits on edits, archived threads, lost connections."""

import asyncio
from collections import Counter

import discord
import pytest

from db import purging
from tests.bot.world import DAY, HOUR, MINUTE, text

EDITS = "/channels/*/messages/*"


def stall(world, monkeypatch, method, channel):
    """Such requests to that channel wait for an hour, as they do in the library after a 429."""
    http = world.env.bot.http
    request = http.request

    async def stalled(route, **details):
        if route.method == method and route.channel_id == channel.id:
            await asyncio.sleep(HOUR)
        return await request(route, **details)

    monkeypatch.setattr(http, "request", stalled)


def edits(world):
    return sum(each.method == "PATCH" and each.path.startswith("/channels/") for each in world.env.http_requests)


async def test_a_stalled_edit_holds_up_no_announcement_there_or_elsewhere(world, monkeypatch):
    other = await world.another_server()
    await world.setter.post_code("ONE")
    await other.setter.post_code("ONE")
    stall(world, monkeypatch, "PATCH", world.channel)
    for member in (world.ann, other.ann, world.bob):
        await member.submit(1, "one")
        await world.wait(5)
    assert (len(world.announcements()), len(other.announcements())) == (2, 1)
    assert "0 solves" in text(world.card(1))
    assert "1 solve" in text(other.card(1))


async def test_a_stalled_channel_holds_up_no_other_servers_card_nor_the_heartbeat(world, monkeypatch):
    other = await world.another_server()
    for server in (world, other):
        await server.setter.run("setter publish", puzzle=await server.setter.draft("ONE"), when="1m")
    stall(world, monkeypatch, "POST", world.channel)
    await world.wait(MINUTE)
    assert (len(world.cards()), len(other.cards())) == (0, 1)
    world.settings.heartbeat.unlink()
    await world.wait(MINUTE)
    assert world.settings.heartbeat.exists()
    await world.wait(HOUR)
    assert len(world.cards()) == 1


async def test_an_old_cards_count_is_edited_seldom_but_its_closing_time_at_once(world):
    await world.setter.post_code("ONE")
    await world.wait(2 * HOUR)
    for member in (world.ann, world.bob, world.cat):
        await member.submit(1, "one")
        await world.wait(5)
    assert (len(world.announcements()), edits(world)) == (3, 1)
    await world.wait(MINUTE)
    assert "3 solves" in text(world.card(1))
    await world.setter.run("setter close", puzzle="1", when="1h")
    await world.wait(5)
    assert "Closes" in text(world.card(1))


@pytest.mark.parametrize(
    ("status", "code", "wait"), [(429, 30046, MINUTE), (400, 30046, MINUTE), (403, 50001, HOUR + MINUTE)]
)
async def test_an_edit_that_discord_turns_down_is_made_later_and_not_announced_again(world, status, code, wait):
    await world.setter.post_code("ONE")
    world.env.inject_error("PATCH", EDITS, status=status, code=code)
    await world.ann.submit(1, "one")
    await world.wait(20)
    assert "0 solves" in text(world.card(1))
    await world.wait(wait)
    assert "1 solve" in text(world.card(1))
    assert len(world.announcements()) == 1


async def test_a_card_in_an_archived_thread_is_still_edited_and_has_a_solvers_thread(world):
    parent, bot = world.channel, world.env.bot
    await world.admin.run("config", clear="channel", announce=False)
    thread = await bot.get_channel(parent.id).create_thread(name="Extras", type=discord.ChannelType.public_thread)
    await world.env.settle()
    (world.channel,) = parent.threads
    await world.setter.post_code("ONE")
    card, world.channel = world.card(1), parent
    await thread.edit(archived=True)
    world.env.inject_error("PATCH", EDITS, status=400, code=50083)
    solved = await world.ann.run("submit", puzzle="1", answer="one")
    assert not (await bot.fetch_channel(thread.id)).archived
    assert "1 solve" in text(await thread.fetch_message(card.id))
    assert parent.threads[0].mention not in text(await world.ann.press(solved, "Solvers' thread"))
    assert len(parent.threads) == 2


async def test_solvers_get_a_thread_even_if_only_moderators_may_add_members_to_a_closed_one(world):
    await world.setter.post_code("ONE")
    world.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001)
    replies = [
        text(await member.press(await member.run("submit", puzzle="1", answer="one"), "Solvers' thread"))
        for member in (world.ann, world.bob)
    ]
    thread = world.channel.threads[-1]
    assert all(thread.mention in reply for reply in replies)
    assert {world.ann.id, world.bob.id} <= set(world.env.backend.get_thread(thread.id).thread_members)
    made = [each.json["invitable"] for each in world.env.http_requests if each.path.endswith("/threads")]
    assert made == [False, True]


async def test_a_removal_during_a_lost_connection_is_noticed(world):
    other, bot = await world.another_server(), world.env.bot
    del world.env.backend.guilds[other.guild.id]
    bot.dispatch("shard_connect", 0)  # a new session, which says nothing of that server
    bot.dispatch("guild_available", bot.get_guild(world.guild.id))
    with world.env._bot_scope():
        bot.dispatch("shard_ready", 0)
    await world.env.settle()
    left = await world.app.db.read(lambda db: db.execute("SELECT id FROM guilds WHERE left_at").fetchall())
    assert left == [(other.guild.id,)]


async def test_a_departed_server_is_purged_whole_in_slices_and_no_other_is_touched(world, monkeypatch):
    def rows(db):
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        kept = (name for name in tables if name != "sqlite_sequence")
        return Counter({name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in kept})

    async def play(server):
        await server.setter.post_code("ONE")
        for member in (server.ann, server.bob, server.cat):
            await member.submit(1, "one")
        await world.wait(10)

    await play(world)
    before = await world.app.db.read(rows)
    other = await world.another_server()
    await play(other)
    slices, purge_slice = [], purging.purge_slice
    monkeypatch.setattr(purging, "_ROWS_PER_SLICE", 2)
    monkeypatch.setattr(purging, "purge_slice", lambda db, **which: slices.append(1) or purge_slice(db, **which))
    with world.env._bot_scope():
        world.env.bot.dispatch("guild_remove", world.env.bot.get_guild(other.guild.id))
    await world.env.settle()
    await world.wait(29 * DAY)
    assert not slices
    await world.wait(DAY + MINUTE)
    assert len(slices) > 5
    assert await world.app.db.read(rows) == before
