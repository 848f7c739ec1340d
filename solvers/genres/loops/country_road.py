"""Country Road: a loop that passes through each region once."""

from puzzles.options import Option, OptionType
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.loops import REGION_VISITS, one_loop
from solvers.words.around import cells, region_borders
from solvers.words.clues import flag, how_many
from solvers.words.counting import count, some
from solvers.words.hidden import told
from solvers.words.logic import each, when
from solvers.words.loops import visits
from solvers.words.marks import line, visited
from solvers.words.sites import REGION_BORDERS, REGIONS

_SKIP = Option("skip_regions", OptionType.FLAG, "The loop may leave regions out.", False)
_ONCE = "The loop passes through every region exactly once."
_CROSSINGS = count(line[region_borders])
_EXACTLY = "The loop enters and leaves the region at {at} exactly once."
_FACING = "{at} and {last} face each other across a border, so the loop visits at least one."

COUNTRY_ROAD = Ruleset(
    "country-road",
    "Country Road",
    (LOOP,),
    (
        *one_loop(),
        Rule(
            "one-pass",
            _ONCE,
            when(flag(_SKIP), each(REGIONS, _CROSSINGS <= 2, _EXACTLY.replace("exactly", "at most"))),
            when(~flag(_SKIP) & (how_many(REGIONS) == 1), each(REGIONS, visits(cells) & (_CROSSINGS <= 2), _EXACTLY)),
            when(~flag(_SKIP) & (how_many(REGIONS) > 1), each(REGIONS, visits(cells) & (_CROSSINGS == 2), _EXACTLY)),
            tell=lambda puzzle: (
                "The loop passes through each region at most once." if puzzle.option(_SKIP.name) else _ONCE
            ),
        ),
        Rule(
            "border-cells",
            "Of two adjacent cells with a border between them, the loop visits at least one.",
            each(REGION_BORDERS, some(visited[cells]), _FACING, effort=0.8),
            told(visited, "on", "the loop visits {at}"),
        ),
        REGION_VISITS,
    ),
    aliases=("country",),
    credit=NIKOLI,
)
