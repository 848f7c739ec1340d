"""Add-ons about the shape of what is drawn. Most are a line of twists."""

from dataclasses import replace

from puzzles.errors import InputError
from puzzles.genre import Part
from puzzles.options import Option, OptionType
from solvers.addons.addon import AddOn, adding, need
from solvers.addons.needs import with_shading
from solvers.engine.rule import MisfitError, Ruleset
from solvers.language.node import Node
from solvers.language.terms import Fixed
from solvers.twists.rewriting import without
from solvers.twists.rules import QuotedRule
from solvers.twists.twisting import statements_of
from solvers.words.clues import setting

# A number that stands in a line for the add-on's option.
_SET = 9999
_LONGEST_RUN = Option("longest_run", OptionType.COUNT, "The most shaded cells in a line.", 3)
_LONGEST_STRAIGHT = Option("longest_straight", OptionType.COUNT, "The longest that the loop goes straight.", 2)
_PER_LINE = Option("per_line", OptionType.COUNT, "How many shaded cells each row and column holds.", 2)
_PER_REGION = Option("per_region", OptionType.COUNT, "How many shaded cells each region holds.", 2)


def _typed(id_: str, name: str, text: str, line: str, *titles: str, option: Option | None = None) -> AddOn:
    """`text` has {} for the option's value."""

    def with_option(node: Node) -> Node:
        return setting(option) if option and isinstance(node, Fixed) and node.value == _SET else node

    def change(base: Ruleset) -> Ruleset:
        if "shaded" in line:
            base = with_shading(base)[0]
        try:
            claims = statements_of(line.format(_SET), base.genre)
        except InputError as error:
            raise MisfitError(str(error).partition(". ")[0].rstrip(".")) from None
        rule = QuotedRule(id_, general, *(claim.rewritten(with_option) for claim in claims))
        if option:
            rule.tell = lambda puzzle: text.format(puzzle.option(option.name))
        return adding(base, rule)

    general = text.format("the given number of")
    listed = (
        f"{text.format('N')} The option {option.name} gives N; it is {option.default} unless set." if option else text
    )
    return AddOn(id_, name, listed, change, suggested_by=titles)


def _regionless(base: Ruleset) -> Ruleset:
    about_regions = [rule for rule in base.own_rules if Part.REGIONS in rule.inputs]
    need(about_regions, "it has no regions")
    for rule in about_regions:
        base = without(base, rule)
    return replace(base, paper=replace(base.genre.paper, boxes=False))


ADD_ONS = (
    _typed(
        "domino-tiling",
        "Domino Tiling",
        "The shaded cells can be divided into dominoes.",
        "the shaded cells can be divided into dominoes",
        *("domino", "dominoes"),
    ),
    _typed(
        "no-ring",
        "No Ring",
        "The shaded cells close round no cell.",
        "the shaded cells form no ring",
        "no loop",
        "no ring",
    ),
    _typed(
        "short-runs",
        "Short Runs",
        "At most {} shaded cells follow each other in a row or column.",
        "each shaded run is at most {}",
        "short",
        option=_LONGEST_RUN,
    ),
    _typed(
        "areas-apart",
        "Areas Apart",
        "Two unshaded areas do not touch, even at a corner.",
        "the unshaded areas do not touch at corners",
        "no touch",
    ),
    _typed(
        "shaded-areas-apart",
        "Shaded Areas Apart",
        "Two shaded areas do not touch, even at a corner.",
        "the shaded areas do not touch at corners",
    ),
    _typed(
        "per-line",
        "So Many per Line",
        "Each row and column holds {} shaded cells.",
        "in each row and column: the count of shaded cells is {}",
        option=_PER_LINE,
    ),
    _typed(
        "per-region",
        "So Many per Region",
        "Each region holds {} shaded cells.",
        "in each region: the count of shaded cells is {}",
        option=_PER_REGION,
    ),
    _typed(
        "short-straights",
        "Short Straights",
        "The loop goes straight for at most {} steps.",
        "each straight is at most {}",
        "short",
        option=_LONGEST_STRAIGHT,
    ),
    _typed(
        "inside-outside",
        "Inside and Outside",
        "Each S is inside the loop, and each W is outside it.",
        'each "S" is inside and each "W" is outside',
        *("sheep", "wolves"),
    ),
    _typed(
        "no-touch",
        "No Touch",
        "The loop never runs beside itself.",
        "each two neighbouring visited cells are joined",
        "no touch",
    ),
    _typed(
        "shapes-differ",
        "Shapes Differ",
        "Blocks that share an edge differ in shape, however they are turned or flipped.",
        "for each two neighbouring blocks: their shapes differ",
    ),
    _typed(
        "non-consecutive-sizes",
        "Non-consecutive Sizes",
        "The sizes of blocks that share an edge do not differ by 1.",
        "for each two neighbouring blocks: their sizes are not consecutive",
        *("nonconsecutive", "non-consecutive"),
    ),
    _typed("no-four-corners", "No Four Corners", "Four edges never meet at a point.", "no 2x2 has 4 edges", "tatami"),
    _typed("no-rectangles", "No Rectangles", "No block is a rectangle.", "no block is a rectangle", "no rectangles"),
    _typed(
        "all-rectangles", "All Rectangles", "Every block is a rectangle.", "each block is a rectangle", "rectangles"
    ),
    AddOn(
        "regionless",
        "Regionless",
        "There are no regions, and no rule about them.",
        _regionless,
        suggested_by=("regionless",),
    ),
)
