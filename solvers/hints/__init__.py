"""What can be deduced next, and why. Nothing here knows a genre: the words come from the rules' labels."""

from solvers.hints.step import Path, Step
from solvers.hints.tutor import next_mark, next_step, solve_path

__all__ = ["Path", "Step", "next_mark", "next_step", "solve_path"]
