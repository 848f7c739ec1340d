"""Words for reasons that no teller explains: what they say, what they work from, and the ways left to meet them."""

from collections.abc import Sequence

from puzzles.grid import cell_name
from puzzles.marks import Layer, drawn
from solvers.engine.formula import Label
from solvers.engine.wording import listed
from solvers.hints.argument import Argument, is_minor
from solvers.hints.describing import joined, merged
from solvers.hints.knowledge import Knowledge
from solvers.hints.narration import Account, Narrator, Wording, as_clause
from solvers.hints.phrases import capital, cell_list, counted, every_way, subject_of
from solvers.hints.sources import demands
from solvers.hints.tallies import Tally, tally_of

_MOST_NAMED = 4  # cells
_MOST_LISTED = 12  # marks, over all the ways


class PlainNarrator:
    def __init__(self, knowledge: Knowledge, narrator: Narrator) -> None:
        self._knowledge, self._narrator = knowledge, narrator
        self._puzzle, self._vocabulary = knowledge.puzzle, knowledge.vocabulary

    def account(self, argument: Argument, premises: Sequence[int]) -> Account:
        labels = [self._knowledge.labels[each] for each in argument.reasons]
        if not labels:
            return self._by_definition(argument.results, premises)
        majors = [label for label in labels if not is_minor(label) and label.cells] or labels[:1]
        name = self._room_name(majors, labels)
        if argument.is_ruled_out:
            return Account(self._ruled_out(argument, majors[0], labels), name=name)
        sentences = " ".join(f"{each}." for each in merged(label.text.removesuffix(".") for label in majors))
        rules = self._rules([label for label in labels if label not in majors])
        givens = "" if rules else self._few(premises)
        cases = self._cases(argument, is_needed=bool(premises) and not givens)
        if rules or givens:
            lead = f"Since {rules}, {cases}" if rules else f"Here {givens}, so {cases}"
        else:
            lead = capital(cases) or ("Given the marks with diamonds, " if premises else "So ")
        is_evident = len(labels) == 1 and (len(argument.ways) == 1 or labels[0].obvious)
        brief = Wording(f"{as_clause(labels[0])}, so ") if is_evident else None
        return Account(Wording(f"{sentences} {lead}"), brief, name, is_plain=True)

    def _cases(self, argument: Argument, is_needed: bool) -> str:
        """How many ways are left. That there is one goes unsaid where the marks that are named show it."""
        ways, is_joint = argument.ways, len(argument.reasons) > 1
        if len(ways) > 1 and (is_joint or not self._vocabulary.marks.keys().isdisjoint(argument.results)):
            return f"only {len(ways)} ways are left{self._listed(ways)}. In {every_way(len(ways))}, "
        if len(ways) == 1:
            return "only one way is left: " if is_needed and len(ways[0]) > 1 else ""
        return "trying each case shows that " if is_joint else ""

    def _ruled_out(self, argument: Argument, clue: Label, labels: Sequence[Label]) -> Wording:
        """For one clue that cannot be met if the result is false. The ways are those that then cut something off."""
        ways = len(argument.ways)
        if all(label.cells for label in labels):
            end = f"cannot be met, since {self._rules([label for label in labels if label is not clue])}"
        elif ways:
            cuts = "it cuts" if ways == 1 else "each cuts"
            end = f"can be met in only {counted(ways, 'way')}{self._listed(argument.ways)}, and {cuts} some cells off"
        else:
            end = "can be met only by cutting some cells off"
        return Wording("", f", or else {subject_of(self._puzzle, clue)} {end}.")

    def _by_definition(self, results: Sequence[int], premises: Sequence[int]) -> Account:
        cells, marks = self._vocabulary.cells_of(results), self._vocabulary.as_marks(premises)
        has_digits = bool(self._knowledge.board.digits)
        if not has_digits and (ties := self._knowledge.ties.behind(results)):
            return Account(Wording(f"{as_clause(ties[0])}, so "))
        if not (self._vocabulary.denials and len(cells) == 1) or self._puzzle.genre.shows_sizes:
            return Account(Wording(f"{self._few(premises) or 'the marks with diamonds leave no choice'}, so "))
        is_seen = 0 < len(marks) == len(premises) and all(
            spot.layer is Layer.DIGIT and spot.cells[0] != cells[0] for spot in marks
        )
        why = f"sees {listed(map(str, sorted(set(marks.values()))))}" if is_seen else "has no other choice left"
        return Account(Wording(f"{cell_name(cells[0])} {why}, so "), name="Naked single" * has_digits)

    def _rules(self, labels: Sequence[Label]) -> str:
        """One place stands for all those where a rule applies."""
        firsts = {label.rule: label for label in reversed(labels)}
        return joined(list(map(self._narrator.general, firsts.values())))

    def _few(self, premises: Sequence[int]) -> str:
        """Of many, the picture shows the marks."""
        hidden = [each for each in premises if each not in self._vocabulary.marks]
        few = (each for each in (premises, hidden) if 0 < len(self._vocabulary.cells_of(each)) <= _MOST_NAMED)
        return self._narrator.say(next(few, ()))

    def _listed(self, ways: Sequence[Sequence[int]]) -> str:
        """The ways, if that takes few words."""
        marks = [sorted(drawn(self._vocabulary.as_marks(way)).items()) for way in ways]
        layers = {spot.layer for way in marks for spot, _ in way}
        if sum(map(len, marks)) > _MOST_LISTED or not all(marks):
            return ""
        if layers == {Layer.DIGIT} and len({tuple(spot for spot, _ in way) for way in marks}) == 1:
            digits = listed(("-".join(str(digit) for _, digit in way) for way in marks), "or")
            return f" for {cell_list(spot.cells[0] for spot, _ in marks[0])}: {digits}"
        if layers <= {Layer.SHADE, Layer.MARK} and len({value for way in marks for _, value in way}) == 1:
            cells = listed(("+".join(cell_name(spot.cells[0]) for spot, _ in way) for way in marks), "or")
            return f" ({'shading' if Layer.SHADE in layers else 'filling'} {cells})"
        return ""

    def _counts_cells(self, tally: Tally) -> bool:
        return bool(tally.cells_of(filter(self._vocabulary.is_drawn, tally.literals)))

    def _room_name(self, majors: Sequence[Label], labels: Sequence[Label]) -> str:
        """For a count that its cells can barely hold."""
        tallies = map(tally_of, demands(majors[0], self._knowledge.board))
        if len(majors) > 1 or len(labels) == 1 or not any(tally and self._counts_cells(tally) for tally in tallies):
            return ""
        regions = {self._puzzle.region_of.get(cell) for cell in majors[0].cells}
        return "Full room" if self._puzzle.borders and len(regions) == 1 else "Tight count"
