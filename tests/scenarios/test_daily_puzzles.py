from datetime import UTC, datetime

import discord

from tests.bot.world import DAY, HOUR, buttons, text


def utc(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


async def test_a_week_of_daily_puzzles_with_a_restart_and_summer_time(world):
    sam, ann = world.setter, world.ann
    fans = world.guild.create_role("Fans")
    await world.admin.run("config", timezone="europe/berlin", daily_time="9am", ping_role=fans)
    await world.wait_until(utc(25, 12))
    for day in range(1, 8):
        draft = await sam.draft(f"CODE{day}")
        await sam.run("setter edit", puzzle=draft, series="Daily", number=day)
        plan = await sam.says("setter publish", puzzle=draft, when="queue")
    assert f"<t:{int(datetime(2026, 4, 1, 7, tzinfo=UTC).timestamp())}:f>" in plan

    # Summer time begins on the 29th, when 09:00 in Berlin moves from 08:00 to 07:00 UTC.
    for number, (day, hour) in enumerate([(26, 8), (27, 8), (28, 8), (29, 7), (30, 7), (31, 7)], 1):
        await world.wait_until(utc(day, hour - 1, 59))
        assert len(world.cards()) == number - 1
        await (world.restart(down_for=3 * HOUR) if day == 27 else world.wait(60))
        assert len(world.cards()) == number
        assert f"Daily, no. {number}" in text(world.card(number))
        assert "Correct" in await ann.submit(number, f"code{number}")

    assert world.card(6).content == fans.mention
    posts = [each.json for each in world.env.http_requests if each.method == "POST" and fans.mention in str(each.json)]
    assert posts[-1]["allowed_mentions"]["roles"] == [fans.id], posts[-1]
    assert "6 days (longest 6)" in await ann.says("profile")
    assert "200 points" in await ann.says("leaderboard", board="week")
    assert "400 points" in await ann.says("leaderboard", board="week", which="last")
    assert "600 points" in await ann.says("leaderboard", board="month")
    assert "600 points" in await ann.says("leaderboard", board="series", which="daily")
    assert f"{sam.name} \u00b7 6 puzzles \u00b7 6 solves" in await ann.says("leaderboard", board="setters")

    await world.wait(3 * DAY)
    assert len(world.cards()) == 7
    assert "0 days (longest 6)" in await ann.says("profile")


async def test_posts_that_fell_due_while_the_bot_was_down_go_out_once(world):
    sam = world.setter
    timed = await sam.draft("ONE", title="At noon")
    await sam.run("setter publish", puzzle=timed, when="2026-01-01 12:00", closes="2026-01-01 14:00")
    for code in ("TWO", "THREE"):
        await sam.run("setter publish", puzzle=await sam.draft(code), when="queue")
    cancelled = await sam.draft("FOUR")
    await sam.run("setter publish", puzzle=cancelled, when="3h")
    assert "a draft again" in await sam.says("setter publish", puzzle=cancelled, when="cancel")

    await world.restart(down_for=3 * DAY)
    await world.restart()
    await world.wait(120)
    assert [card.embeds[0].title for card in world.cards()] == ["#1 At noon", "#2 Puzzle owt"]
    assert "Solution" not in buttons(world.card(1)), "its contest passed unseen, so it stays open"


async def test_a_missing_permission_and_a_deleted_channel_are_reported_to_the_setter(world):
    sam = world.setter
    locked = world.guild.create_text_channel(
        "locked", overwrites={world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    )
    await world.env.settle()
    assert "Attach Files" in await world.admin.says("config", channel=locked)
    draft = await sam.draft("ONE")
    assert "Attach Files" in await sam.says("setter publish", puzzle=draft)

    await sam.run("setter publish", puzzle=draft, when="1h")
    world.env.backend.delete_channel(locked.id)
    await world.wait(HOUR + 120)
    (message,) = sam.actor.user.dm_channel.history()
    assert "no longer exists" in message.content
    assert "It failed to post" in await sam.says("setter drafts")
    assert "The bot could not post" in await world.admin.says("admin audit")

    await world.admin.run("config", channel=world.channel)
    assert "Published **#1 " in await sam.says("setter publish", puzzle=draft)
