"""Runs the chosen sections, and prints their tables."""

import os
import platform
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from types import ModuleType

from benchmarks.cases import load_cases

_USUAL = ("proofs", "peers", "puzzlekit", "drafts", "hints", "quickness")
_OF_THE_BOT = ("load", "scale", "faults")


def main() -> None:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, help="a corpus folder; without one, the bundled puzzles")
    parser.add_argument("--only", nargs="+", default=_USUAL, choices=(*_USUAL, "paths", *_OF_THE_BOT, "soak"))
    parser.add_argument("--rules", nargs="+", metavar="ID", help="only the puzzles of these rulesets")
    arguments = parser.parse_args()
    corpus, sections = arguments.corpus, arguments.only
    if corpus and not (corpus / "published").is_dir():
        parser.error(f"{corpus} has no folder called published. Give a corpus folder, or none.")
    cases = [case for case in load_cases(corpus) if case.genre in (arguments.rules or [case.genre])]
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores.")

    # Each section is imported when it runs, so that the proofs' peak memory holds nothing of the others.
    def section(name: str) -> ModuleType:
        return import_module(f"benchmarks.{name}")

    if "proofs" in sections:
        section("growth").run(section("proofs").run(cases))
    if corpus and {"peers", "puzzlekit"} & set(sections):
        section("peers").run(cases, corpus, with_puzzlekit="puzzlekit" in sections)
    for name in ("drafts", "quickness", "hints"):
        if name in sections:
            section(name).run(cases)
    if "paths" in sections:
        section("hints").run_paths(cases)
    for name in _OF_THE_BOT:
        if name in sections:
            section(name).run()
    if "soak" in sections:
        section("scale").run_soak()


if __name__ == "__main__":
    main()
