"""Many servers' dailies fall due at once, as yesterday's close, against Discord's latency and its global limit."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from time import monotonic, time

from benchmarks.report import table
from benchmarks.rig.members import post_sample
from benchmarks.rig.payloads import GUILD, channel_of
from benchmarks.rig.process import open_rig, until

_SERVERS = 1000
_LATENCY, _REQUESTS_PER_SECOND = 0.1, 50
_PATIENCE = 600


def run(size: float) -> None:
    asyncio.run(_measure(range(10, 10 + 2 * round(_SERVERS * size), 2)))


async def _measure(guild_ids: range) -> None:
    async with open_rig() as bot:
        discord = bot.discord
        await bot.start()
        await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path UNION SELECT 1 FROM news"), 60)
        await bot.stop()
        _copy_server(bot.database, guild_ids)
        discord.messages.clear()
        discord.guild_ids += guild_ids
        discord.latency, discord.requests_per_second = _LATENCY, _REQUESTS_PER_SECOND

        await bot.start()  # whose first tick finds them due
        start, cpu, began = monotonic(), bot.cpu_seconds(), time()
        rows = []
        stages = {
            "Every daily is up": ("SELECT 1 FROM posts WHERE state IN ('queued', 'posting')", 60),
            "Yesterday's are announced as closed": ("SELECT 1 FROM news WHERE kind = 'closed'", ""),
            "Yesterday's cards are edited": ("SELECT 1 FROM news", ""),
        }
        for name, (unfinished, aim) in stages.items():
            while bot.query(f"{unfinished} LIMIT 1") and monotonic() < start + _PATIENCE:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            rows.append((name, f"{monotonic() - start:.1f}", f"{bot.cpu_seconds() - cpu:.1f}", aim))
        dailies = [card["channel_id"] for card in discord.cards() if card["embeds"][0]["title"].startswith("#2 ")]
        beat = Path(f"{bot.database}.alive").stat().st_mtime - began  # noqa: ASYNC240
        table(
            f"{len(guild_ids):,} servers: {len(dailies):,} dailies in {len(set(dailies)):,} channels, "
            f"{discord.rate_limited} requests rate limited, the last heartbeat at {beat:.0f} s",
            ("Seconds until", "Wall", "CPU", "Aim"),
            rows,
        )


def _copy_server(path: Path, guild_ids: range) -> None:
    """Each gets the one posted puzzle twice: open and due to close, and queued."""
    with closing(sqlite3.connect(path)) as db, db:
        for guild_id in guild_ids:
            channel = {"channel_id": channel_of(guild_id)}
            _copy(db, "guilds", f"id = {GUILD}", id=guild_id, next_daily_at=1, **channel)
            yesterday = {"closes_at": 1, "message_id": 10**9 + guild_id}
            today = {"state": "queued", "queued_at": 1, "number": None, "posted_at": None, "message_id": None}
            for changes in (yesterday, today):
                post_id = _copy(db, "posts", "id = 1", id=None, guild_id=guild_id, **channel, **changes)
                _copy(db, "assets", "post_id = 1", post_id=post_id)


def _copy(db: sqlite3.Connection, name: str, where: str, **changes: object) -> int | None:
    columns = [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", [name])]
    values = ", ".join(f":{column}" if column in changes else column for column in columns)
    return db.execute(f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {where}", changes).lastrowid
