"""Writes rulesets.md and its pictures from the catalog and the samples. Run it after changing either."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from textwrap import fill

from PIL import Image

from puzzles.samples import sample_text
from renders.puzzle import render_puzzle
from solvers.catalog import ADD_ONS, RULESETS
from solvers.engine.rule import Ruleset
from solvers.loading import load
from solvers.proof import prove

DOCS = Path(__file__).parent
_HEIGHT = 360

_INTRO = """# Rulesets

Every ruleset here is proved, drawn, checked and hinted. Name one by its id, its name or another name listed for it, in
any case and spacing. Each picture is the bundled sample, solved. `docs/gallery.py` writes this page.

Adjacent and connected mean side to side. A puzzle is unique when all its solutions agree on what the solver draws;
hidden state, such as what a letter is worth, does not count. Where published wording is loose, the text here is the
reading that gridproof proves. The genres belong to their inventors, who are credited where we are sure of them.
"""
_ADD_ONS = """## Add-ons

Join add-ons to a base with `+`, as in `masyu + equal-turns + liar`, in a puzzle file, in `--rules` or in `/upload`.
Their order makes no difference. A combination that makes no sense, or in which two rules would read the same clue, is
refused with the reason.

| Add-on | Rule |
| --- | --- |"""


def page() -> str:
    rulesets = sorted(RULESETS.values(), key=lambda ruleset: ruleset.id)
    index = fill(" · ".join(f"[{each.id}](#{each.id})" for each in rulesets), 120, break_on_hyphens=False)
    add_ons = "\n".join([_ADD_ONS, *(f"| `{add_on.id}` | {add_on.text} |" for add_on in ADD_ONS.values())])
    return "\n\n".join([_INTRO.strip(), index, add_ons, *(part for each in rulesets for part in _section(each))]) + "\n"


def _section(ruleset: Ruleset) -> Iterator[str]:
    yield f"## {ruleset.id}"
    yield f'<img src="images/rulesets/{ruleset.id}.png" alt="A solved {ruleset.name}" height="260">'
    yield fill(f"**{ruleset.name}.** {ruleset.text} {ruleset.credit}".strip(), 120, break_on_hyphens=False)
    facts = [f"- Option `{option.name}` ({option.type}): {option.text}" for option in ruleset.genre.options]
    facts += [f"- Other names: {', '.join(ruleset.aliases)}"] * bool(ruleset.aliases)
    yield "\n".join([*facts, f"- Usual code: `{ruleset.codes[0]}`"])


def _paint(ruleset_id: str) -> None:
    puzzle = load(sample_text(ruleset_id)).puzzle
    picture = Image.open(BytesIO(render_puzzle(puzzle, prove(puzzle).solution))).convert("RGB")
    picture.thumbnail((2 * _HEIGHT, _HEIGHT), Image.Resampling.LANCZOS)
    picture.quantize(48).save(DOCS / "images" / "rulesets" / f"{ruleset_id}.png", optimize=True)


if __name__ == "__main__":
    (DOCS / "images" / "rulesets").mkdir(parents=True, exist_ok=True)
    (DOCS / "rulesets.md").write_text(page(), encoding="utf-8")
    for each in RULESETS:
        _paint(each)
