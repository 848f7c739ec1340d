"""Steers a draft into its band, by what the hints make of it."""

from solvers.generating.bands import Band
from solvers.generating.judging import Generated, judged, troubles
from solvers.generating.trials import Tester, Trial
from solvers.generating.workshop import Workshop

_VERDICTS = 5  # that move the aim, for each draft
_HOPELESS = 0.75  # of the toil that is aimed for; below it the hints are not asked


def steered(trial: Trial, band: Band, workshop: Workshop, tester: Tester) -> Generated | None:
    """Ask the hints, and move the quick solver's aim for as long as that changes their verdict."""
    verdicts, least_toil = list[float](), _HOPELESS * tester.aim.least_toil
    while trial.toil >= least_toil and not trial.stuck and len(verdicts) < _VERDICTS:
        made = judged(trial.draft.puzzle, band, tester.deadline, tester.meter)
        if made is None or band.holds(made.path):
            return made
        if made.path.complete and made.path.difficulty in verdicts:
            break
        verdicts.append(made.path.difficulty)
        if band.is_too_hard(made.path):
            tester.aim = tester.aim.scaled(0.8)
            trial, least_toil = workshop.eased(trial, troubles(made.path, band)), 0
        elif tester.climbs:
            return _climbed(trial, made.path.difficulty, band, workshop, tester)
        else:
            least_toil = trial.toil * (1.05 + 0.15 * max(0, band.least - made.path.difficulty))
            tester.aim = tester.aim.scaled(max(1, 1.05 * least_toil / tester.aim.least_toil))
            trial = workshop.tuned(trial)
    return None


def _climbed(trial: Trial, difficulty: float, band: Band, workshop: Workshop, tester: Tester) -> Generated | None:
    """Vary a draft that is too easy, and keep each variation that the hints find no easier."""
    idle = 0
    while idle < tester.climbs:
        idle += 1
        varied = workshop.varied(trial)
        if varied and (made := judged(varied.draft.puzzle, band, tester.deadline, tester.meter)):
            if band.holds(made.path):
                return made
            if made.path.difficulty >= difficulty and not band.is_too_hard(made.path):
                idle = 0 if made.path.difficulty > difficulty else idle
                trial, difficulty = varied, made.path.difficulty
    return None
