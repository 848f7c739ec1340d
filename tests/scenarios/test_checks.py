"""An admin's first minute: `/config` and `/admin check` say what the bot cannot do, and how to mend it."""

import discord
import pytest

SEVEN = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_private_threads": "Create Private Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}


async def channel_without(world, *permissions):
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(**dict.fromkeys(permissions, False))}
    overwrites[world.admin.actor] = discord.PermissionOverwrite(view_channel=True)
    channel = world.guild.create_text_channel("narrow", overwrites=overwrites)
    await world.env.settle()
    return channel


def left_in(channel):
    """The simulator notes even a private thread's creation in the channel."""
    return [message for message in channel.history() if not (message.flags.ephemeral or message.is_system())]


async def test_the_check_tries_everything_and_leaves_nothing_behind(world):
    assert "Manage Server" in await world.ann.says("admin check")
    report = await world.admin.says("admin check")
    assert "Everything works" in report
    assert report.count("\u2705") == 9
    assert not left_in(world.channel)
    assert not world.channel.threads


async def test_each_missing_permission_is_named_by_config_and_by_the_check(world):
    for permission, name in SEVEN.items():
        channel = await channel_without(world, permission)
        assert name in await world.admin.says("config", channel=channel)
        report = await world.admin.says("admin check")
        assert any(line.startswith("\u274c") and name in line for line in report.splitlines())
        assert not left_in(channel)


async def test_without_manage_threads_the_test_thread_is_archived_and_named(world):
    channel = await channel_without(world, "manage_threads")
    await world.admin.run("config", channel=channel)
    report = await world.admin.says("admin check")
    (thread,) = channel.threads
    assert "Everything works" in report
    assert thread.mention in report
    assert (await world.env.bot.fetch_channel(thread.id)).archived


@pytest.mark.parametrize(("status", "advice"), [(503, "Try again in a minute"), (400, "AutoMod")])
async def test_a_failure_that_no_permission_explains_is_reported(world, status, advice):
    world.env.inject_error("POST", "/channels/*/messages", status=status)
    report = await world.admin.says("admin check")
    assert advice in report
    assert "Ping: not tried" in report


async def test_a_role_that_cannot_be_pinged_is_reported(world):
    channel, role = await channel_without(world, "mention_everyone"), world.guild.create_role("Daily")
    assert "cannot ping" in await world.admin.says("config", channel=channel, ping_role=role)
    assert "\u274c Ping. I cannot ping" in await world.admin.says("admin check")


async def test_an_announcement_channel_is_refused(world):
    news = world.guild.create_news_channel("news")
    await world.env.settle()
    assert "announcement channel cannot" in await world.admin.says("config", channel=news)
    assert world.channel.mention in await world.admin.says("config")
