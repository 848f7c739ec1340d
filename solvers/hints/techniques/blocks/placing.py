"""The ways in which a block can still be placed, and what they have in common."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Self

from solvers.engine.wording import listed
from solvers.hints.argument import FEW_WAYS
from solvers.hints.knowledge import Knowledge
from solvers.hints.phrases import capital, clue_name
from solvers.hints.step import Depth
from solvers.hints.techniques.blocks.clashes import Clashes, Manners
from solvers.hints.techniques.blocks.findings import Finding, Look, Stated
from solvers.hints.techniques.blocks.forms import forms_in
from solvers.hints.techniques.blocks.halved import Halved
from solvers.hints.techniques.blocks.layout import Floor, Layout, singles, union
from solvers.hints.techniques.blocks.listed import Listed
from solvers.hints.techniques.blocks.spelling import aside, spelt, whole_block
from solvers.hints.techniques.blocks.tiles import Stock, Tile

_MOST_CLUES = 3  # that are named
_MOST_REFUTED = 16  # ways
_MOST_CLASHES = 4
_AT_A_GLANCE = 2  # other clues

_Ways = dict[int, list[Tile]]
"""Those of each piece."""


class Placing:
    def __init__(self, knowledge: Knowledge, floor: Floor, stock: Stock, manners: Manners) -> None:
        self._knowledge, self._floor, self._stock, self._manners = knowledge, floor, stock, manners
        self.rules = [*stock.rules, *manners.differing, *manners.uncrossed]
        self.retold = {*stock.retold, *manners.differing}
        self._clued = floor.mask(clue.cell for clue in knowledge.puzzle.clues if clue.cell in knowledge.puzzle)
        self._solved = floor.layout(knowledge.board.literals(knowledge.solution))

    @classmethod
    def of(cls, knowledge: Knowledge, floor: Floor, stated: Stated) -> Self | None:
        forms = forms_in(floor, stated)
        manners = Manners.of(floor, stated, forms.kind if forms else None)
        mannerly = {*manners.differing, *manners.uncrossed}
        rest = [(reason, demand) for reason, demand in stated if reason not in mannerly]
        stock = Listed(knowledge, floor, rest, forms) if forms else Halved.of(knowledge, floor, stated)
        return cls(knowledge, floor, stock, manners) if stock else None

    def looks(self, layout: Layout, depth: Depth) -> list[Look]:
        found = {piece: ways for piece in layout.pieces if (ways := self._stock.ways(layout, piece))}
        growing = {piece: ways for piece, ways in found.items() if layout.exits(piece)}
        few, many = (partial(self._agreed, layout, growing, depth, are_few) for are_few in (True, False))
        if depth is Depth.DIRECT:
            return [few, many]
        clashes = Clashes(layout, self._stock, self._manners, found)
        return [lambda: chain(few(), many(), self._refuted(layout, growing, depth, clashes))]

    def _refuted(self, layout: Layout, growing: _Ways, depth: Depth, clashes: Clashes) -> Iterator[Finding]:
        for piece, ways in growing.items():
            found = (self._few_refuted if len(ways) <= FEW_WAYS else self._many_refuted)(layout, piece, ways, clashes)
            yield from (each for each in found if each.depth is depth)

    def _agreed(self, layout: Layout, growing: _Ways, depth: Depth, are_few: bool) -> Iterator[Finding]:
        for piece, ways in growing.items():
            if are_few == (len(ways) <= FEW_WAYS) and any(_shared(layout, ways)):
                found = (self._counted if are_few else self._next_door)(layout, piece, ways)
                yield from (each for each in found if each.depth is depth)

    def _counted(self, layout: Layout, piece: int, ways: list[Tile]) -> Iterator[Finding]:
        floor, cells, (borders, joins) = self._floor, union(each.cells for each in ways), _shared(layout, ways)
        if cells == piece:
            text = "{it} can grow no further, so a border runs all round it."
        elif len(ways) == 1:
            text = f"{{it}} fits in only one way, so {whole_block(floor, ways[0])}."
        else:
            text = f"{{it}} fits in only {len(ways)} ways{aside(floor, ways, piece)}."
        effort = 0.9 + 0.25 * (len(ways) - 1) + 0.1 * (cells != piece)
        yield self._about(layout, piece, Finding(text, effort, cells, [], borders, joins, is_whole=not ways[1:]))

    def _next_door(self, layout: Layout, piece: int, ways: list[Tile]) -> Iterator[Finding]:
        """Of many ways, a solver sees only what they do just beside the piece."""
        floor, (borders, joins) = self._floor, _shared(layout, ways)
        for cell in singles(floor.across(piece, borders)):
            sides = floor.between(piece, cell)
            if self._stock.has_one_clue and piece & self._clued and (clue := layout.joined(cell) & self._clued):
                subject, reasons = self._stock.subject(piece)
                text = f"{capital(subject)} cannot take in the clue at {floor.name(clue)} too."
                yield Finding(text, 0.8, piece | clue, reasons[::-1], sides)
            else:
                text = f"{{it}} has no way to fit with {floor.name(cell)}."
                yield self._about(layout, piece, Finding(text, 1.4, cell, [], sides), partial(_covers, cell, True))
        for cell in singles(floor.across(piece, joins)):
            text, sides = f"{{it}} has no way to fit without {floor.name(cell)}.", floor.between(piece, cell)
            if cell == layout.exits(piece):
                text = f"{{it}} has to grow, and can do so only to {floor.name(cell)}."
            yield self._about(layout, piece, Finding(text, 1.3, cell, [], 0, sides), partial(_covers, cell, False))

    def _few_refuted(self, layout: Layout, piece: int, ways: list[Tile], clashes: Clashes) -> Iterator[Finding]:
        floor, right = self._floor, self._solved.joined(piece)
        wrong = [each for each in ways if each.cells != right and clashes.of(each)]
        left = [each for each in ways if each not in wrong]
        if wrong and left and any(shared := _shared(layout, left)):
            names = spelt(floor, wrong, piece) or len(wrong)
            text = f"{{it}} fits in only {len(ways)} ways, but {names} would {{clash}}."
            text += "" if left[1:] else f" So {whole_block(floor, left[0])}."
            finding = Finding(text, 0, union(each.cells for each in ways), [], *shared, is_whole=not left[1:])
            yield from self._clashing(self._about(layout, piece, finding), wrong, clashes)

    def _many_refuted(self, layout: Layout, piece: int, ways: list[Tile], clashes: Clashes) -> Iterator[Finding]:
        """All those that take some cell beside the piece, or all that do not."""
        floor, right = self._floor, self._solved.joined(piece)
        for cell in singles(layout.exits(piece)):
            self._knowledge.searches.check_time()
            is_wrong = partial(_covers, cell, not right & cell)
            if 0 < len(wrong := list(filter(is_wrong, ways))) <= _MOST_REFUTED and all(map(clashes.of, wrong)):
                names, sides = spelt(floor, wrong, piece), floor.between(piece, cell)
                how = "by" if names.startswith("adding") else "as"
                fits = f"{{it}} fits only {how} {names}, which" if names else "every way to fit {it}"
                text = f"{'without' if right & cell else 'with'} {floor.name(cell)}, {fits} would {{clash}}."
                borders, joins = (0, sides) if right & cell else (sides, 0)
                finding = Finding(text, 0, union(each.cells for each in wrong), [], borders, joins)
                yield from self._clashing(self._about(layout, piece, finding, is_wrong), wrong, clashes)

    def _clashing(self, finding: Finding, wrong: list[Tile], clashes: Clashes) -> Iterator[Finding]:
        """With what those ways would do."""
        floor, stock, causes, names = self._floor, self._stock, clashes.fewest(wrong), defaultdict(list)
        if len(causes) > _MOST_CLASHES:
            return
        for verb, cells, _, is_piece in causes:
            names[verb].append(stock.subject(cells)[0] if is_piece else floor.name(cells))
        would = ", or ".join(verb.format(listed(each, "or")) for verb, each in names.items())
        victims = [each.cells for each in causes if each.is_piece]
        is_short = (len(causes) == 1 or len(wrong) <= FEW_WAYS) and finding.depth is not Depth.LOOK_AHEAD
        yield finding._replace(
            text=finding.text.replace("{clash}", would),
            effort=finding.effort + 1.9 + 0.1 * len(wrong) + sum(0.3 + each.weight for each in causes),
            cells=finding.cells | union(each.cells for each in causes),
            reasons=[*finding.reasons, *(stock.subject(each)[1][0] for each in victims)],
            depth=Depth.TRIAL if is_short else Depth.LOOK_AHEAD,
        )

    def _about(
        self, layout: Layout, piece: int, finding: Finding, matters: Callable[[Tile], bool] = lambda tile: True
    ) -> Finding:
        """With the block's name, and the other clues that rule out ways which matter."""
        stock, (subject, own) = self._stock, self._stock.subject(piece)
        if not stock.has_one_clue:
            others = stock.objectors(layout, piece, matters)
            names = self._clue_names(others)
            given = f"given {listed(names) if len(names) <= _MOST_CLUES else 'the marked clues'}, " * bool(names)
        elif piece & self._clued:
            given, others, names = "", [], []
        else:
            reached = union(each.cells for each in stock.ways(layout, piece) or ()) & self._clued
            others = [stock.subject(cell)[1][0] for cell in singles(reached)]
            names = self._clue_names(others)
            able = listed(names, "or") if len(names) <= _MOST_CLUES else "the marked clues"
            given, subject = f"only {able} can reach {self._floor.name(piece)}, and ", f"the {stock.noun} there"
        count = len(names)
        return finding._replace(
            text=capital(given + finding.text.replace("{it}", subject)),
            effort=finding.effort + 0.25 * count,
            cells=finding.cells | piece,
            reasons=[*own, *others],
            depth=Depth.DIRECT if count <= _AT_A_GLANCE else Depth.TRIAL if count <= FEW_WAYS else Depth.LOOK_AHEAD,
        )

    def _clue_names(self, reasons: Sequence[int]) -> list[str]:
        clues = (self._knowledge.labels[each].clue for each in reasons)
        return list(dict.fromkeys(clue_name(self._knowledge.puzzle, clue) for clue in clues if clue))


def _covers(cell: int, does: bool, tile: Tile) -> bool:
    return bool(tile.cells & cell) == does


def _shared(layout: Layout, ways: Sequence[Tile]) -> tuple[int, int]:
    """The borders and the joins that are news."""
    borders = joins = layout.undecided
    for each in ways:
        borders, joins = borders & each.rim, joins & each.within
        if not borders | joins:
            break
    return borders, joins
