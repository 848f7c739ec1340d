"""What the members of the benchmarks' server do."""

import json
from dataclasses import dataclass

from benchmarks.rig import payloads
from benchmarks.rig.process import BotProcess
from benchmarks.rig.stand_in import Exchange
from bot.views.call import route
from puzzles.formats.penpa import write_penpa
from puzzles.samples import sample_text
from solvers.loading import load
from solvers.proof import prove

SETTER = 10
_HEAVY_SIDE = 40


@dataclass(frozen=True)
class Posted:
    id: int
    reference: str
    code: str
    drawing: str


async def post_sample(bot: BotProcess, ruleset_id: str) -> Posted:
    text = sample_text(ruleset_id)
    draft = draft_of(await bot.discord.command(SETTER, "upload", puzzle=text))
    await bot.discord.command(SETTER, "setter publish", puzzle=draft)
    [(post_id, number, codes)] = bot.query("SELECT id, number, codes FROM posts WHERE 'D' || id = ?", draft)
    puzzle = load(text).puzzle
    return Posted(post_id, f"#{number}", json.loads(codes)[0], write_penpa(puzzle, prove(puzzle).solution))


def draft_of(preview: Exchange) -> str:
    if not preview.reply.get("embeds"):
        raise RuntimeError(f"The upload was refused: {preview.text}")
    return preview.reply["embeds"][0]["title"].split()[0]


def submission(reference: str, answer: str) -> payloads.Json:
    return payloads.command("submit", {"puzzle": reference, "answer": answer})


def is_solve(exchange: Exchange) -> bool:
    return "Correct!" in exchange.text


def hint(post: Posted) -> payloads.Json:
    return payloads.press(route("take", post.id))


def heavy_upload() -> payloads.Json:
    """A Nurikabe of many large islands, whose proof runs until its deadline."""
    sides = range(_HEAVY_SIDE)
    grid = "\n".join(" ".join("30" if row % 8 == col % 8 == 3 else "." for col in sides) for row in sides)
    return payloads.command("upload", {"puzzle": f'rules = "nurikabe"\ngrid = """\n{grid}\n"""'})
