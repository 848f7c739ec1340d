"""A setter's screens after release: the report and the review."""

from statistics import median_low

from bot.services import marking
from bot.services.access import Ref
from bot.services.times import format_duration
from bot.views import cards
from bot.views.call import Button, Call, Reply, route
from bot.views.text import FIELD, count, joined, member, plain
from db.solves import Solve


async def report(call: Call, ref: Ref) -> Reply:
    found = await marking.report(call, ref)
    post, activity, ratings = found.post, found.activity, found.ratings
    embed = cards.heading(post)
    started = f"{activity.started} started, " if post.timed else ""
    embed.description = (
        f"{started}{activity.tried} answered, {len(found.solves)} solved.\n"
        f"{count(activity.wrong, 'wrong answer')}, {count(activity.hints, 'hint')} used."
    )
    times = sorted(solve.elapsed for solve in found.solves if solve.elapsed)
    spread = times and {"Fastest": times[0], "median": median_low(times), "slowest": times[-1]}
    codes = (f"||{plain(code, 150)}|| from {count(members, 'member')}" for code, members in activity.wrong_codes)
    fields = {
        "Times": ", ".join(f"{name} {format_duration(time)}" for name, time in (spread or {}).items()),
        "Commonest wrong codes": joined(codes, FIELD),
        "Accepted": cards.spoiled_codes(post),
        "Ratings": f"Difficulty {ratings.difficulty:.1f}, enjoyment {ratings.enjoyment:.1f}, from {ratings.count}"
        * bool(ratings.count),
        "Solves": joined((_solve_line(solve, found.names.get(solve.user_id)) for solve in found.solves), FIELD),
    }
    for name, value in fields.items():
        if value:
            embed.add_field(name=name, value=value, inline=False)
    if activity.wrong_codes:
        embed.set_footer(
            text="If many sent the same wrong code, check your key. /setter code or /setter replace regrades."
        )
    return Reply(embeds=[embed])


def _solve_line(solve: Solve, name: str | None) -> str:
    note = f" (unranked: {solve.unranked})" if solve.unranked else ""
    return f"{member(solve.user_id, name)}: {format_duration(solve.elapsed)}, {count(solve.hints, 'hint')}{note}"


async def review(call: Call, ref: Ref) -> Reply:
    post, found = await marking.review(call, ref)
    embed = cards.heading(post).set_image(url="attachment://review.png")
    rating = f"Difficulty: {cards.difficulty(post)}." if post.difficulty else "Time ran out before the end of its path."
    embed.description = f"{count(found.steps, 'step')}. {rating}"
    embed.add_field(name="Break-in", value=plain(found.break_in) or "None.", inline=False)
    embed.add_field(name="Hardest step", value=plain(found.hardest) or "None.", inline=False)
    spare = joined(found.redundant, FIELD, ", ") or "None was found."
    embed.add_field(name="Clues that could each be dropped", value=spare, inline=False)
    button = Button("Walkthrough", route("walkthrough", post.id))
    return Reply(embeds=[embed], files={"review.png": found.picture}, buttons=[button])


async def walkthrough(call: Call, ref: Ref) -> Reply:
    return Reply(files={"walkthrough.gif": await marking.walkthrough(call, ref)})
