"""Thousands of members send their codes at one instant, and what a code costs as the solves pile up."""

import asyncio
from time import monotonic, process_time

from benchmarks.report import ms, percentile, table
from benchmarks.rig.local import open_app, request_of
from benchmarks.rig.members import is_solve, post_sample, submission
from benchmarks.rig.process import open_rig, until
from bot.services import solving

_CROWD = 5000
_FIRST_MEMBER = 1000
_STAGES = 5


def run(size: float) -> None:
    members = range(_FIRST_MEMBER, _FIRST_MEMBER + round(_CROWD * size))
    asyncio.run(_rush(members))
    asyncio.run(_cost_by_stage(members))


async def _rush(members: range) -> None:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path"), 60)
        answer = submission(post.reference, post.code)
        start, cpu, own_cpu = monotonic(), bot.cpu_seconds(), process_time()
        rush = [await bot.discord.send(member, answer) for member in members]
        await until(lambda: all(each.acknowledged for each in reversed(rush)), 120)
        cpu_to_acknowledge, own_cpu = bot.cpu_seconds() - cpu, process_time() - own_cpu
        await asyncio.gather(*(each.end() for each in rush))
        acknowledged = [each.acknowledged - start for each in rush]
        [(stored,)] = bot.query("SELECT count(*) FROM solves")
        rows = [
            ("Half acknowledged", ms(percentile(acknowledged, 0.5)), "", ""),
            ("All acknowledged", ms(max(acknowledged)), ms(cpu_to_acknowledge), "3,000"),
            ("All answered", ms(max(each.answered for each in rush) - start), ms(bot.cpu_seconds() - cpu), ""),
            ("The stand-in, until all were acknowledged", "", ms(own_cpu), ""),
        ]
        title = f"{len(rush):,} codes at once: {sum(map(is_solve, rush)):,} told correct, {stored:,} stored"
        table(title, ("From the first", "Wall (ms)", "CPU (ms)", "Aim"), rows)


async def _cost_by_stage(members: range) -> None:
    """One at a time and without Discord, so each has a commit to itself."""
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await bot.stop()
        rows, each = [], len(members) // _STAGES
        async with open_app(bot.database) as app:
            for solves in range(0, each * _STAGES, each):
                start, cpu = monotonic(), process_time()
                for member in members[solves : solves + each]:
                    assert (await solving.submit(request_of(app, member), post.reference, post.code)).solve
                spent = (monotonic() - start, process_time() - cpu)
                rows.append((f"{solves:,}", *(f"{seconds / each * 1000:.2f}" for seconds in spent)))
        table("The cost of a code (aim: flat)", ("Solves before", "Wall (ms)", "CPU (ms)"), rows)
