"""Turns what a setter sent into all that a post needs: the proof, the code, the pictures and the links."""

import re
from dataclasses import dataclass, field, replace

from bot.jobs.codes import Derived, derive, derive_keyed, has_code, literal_codes
from bot.jobs.drawings import try_sheet
from bot.jobs.fingerprints import clue_prints, solution_print
from bot.jobs.stored import layers_of, pack
from db.posts import Asset, Level
from puzzles.codes import CodeForm
from puzzles.errors import InputError, UnknownRulesError
from puzzles.formats.links import PuzzlinkAddress, find_link
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import Key, PenpaLink, write_penpa
from puzzles.formats.puzzle_file import write_puzzle_file
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.formats.source import Header, Reading, Source
from puzzles.marks import Marks, differences, drawn
from puzzles.options import split_options
from puzzles.puzzle import Puzzle
from puzzles.verdicts import Verdict, judge, missing, own_marks
from renders.overlay import Overlay
from renders.puzzle import render_pair, render_puzzle
from renders.sheet import UndrawableError, render_sheet
from renders.uploads import clean_picture
from solvers.catalog import find_ruleset
from solvers.diagnosis import find_conflict
from solvers.loading import named_ruleset, read
from solvers.proof import Proof, Status, prove

_WEB_LINK = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#][^\s<>|`]*)?", re.ASCII)
_CONFLICT_SECONDS = 10
_OTHER_LEVELS = "To post it unproved, send a Penpa+ link that holds its answer, or give a code."


@dataclass(frozen=True)
class Upload:
    text: str = ""
    rules: str = ""
    options: str = ""
    level: str = ""  # a `Level`; empty for the highest that fits
    recipe: str = ""
    code: str = ""  # a literal one, and its alternates after `|`
    instructions: str = ""
    answer_check: bool = False


@dataclass
class Findings:
    """What only the setter is told."""

    verdict: str = ""
    warnings: list[str] = field(default_factory=list)
    recipe: str = ""
    has_key: bool = False


@dataclass
class Prepared:
    title: str
    author: str
    rules_text: str
    level: Level | None = None
    genre: str = ""
    theme: str = ""
    notes: str = ""
    codes: tuple[str, ...] = ()
    code_form: str = ""
    instructions: str = ""
    findings: Findings = field(default_factory=Findings)
    fingerprints: list[str] = field(default_factory=list)  # these tell the puzzle when someone else uploads it
    shown: list[str] = field(default_factory=list)  # those of the clues, and of each solution that the bot found
    files: dict[Asset, bytes] = field(default_factory=dict)


def prepare(upload: Upload, picture: bytes | None, proof_seconds: float) -> Prepared:
    own_picture = clean_picture(picture) if picture else None
    source = _open(upload, has_picture=bool(picture))
    header = source.header if source else Header()
    post = Prepared(header.title, header.author, header.rules_text)
    link = source if isinstance(source, PenpaLink) else None
    key = _key(post, link, upload) if link else None
    reading = _read(post, source, upload) if source else None
    post.shown += post.fingerprints
    if own_picture:
        post.files[Asset.OWN_PICTURE] = own_picture
    if reading and upload.level in ("", Level.PROVED):
        _prove(post, reading, upload, proof_seconds)
    elif link and key and upload.level in ("", Level.KEYED):
        _post_keyed(post, link, key, upload)
    elif upload.level in (Level.PROVED, Level.KEYED):
        raise InputError(f"That cannot be posted as {upload.level}. {_OTHER_LEVELS} Leave the level out.")
    else:
        _post_code_only(post, link, reading, upload)
    if own_picture:
        post.files[Asset.PICTURE] = own_picture
    return post


def _open(upload: Upload, has_picture: bool) -> Source | None:
    """None for a picture alone, or a link to a site that we cannot read."""
    if not upload.text.strip():
        if not has_picture:
            raise InputError("Paste a link in puzzle, or attach a file: a link, a puzzle file or a picture.")
        return None
    try:
        return open_source(upload.text)
    except InputError:
        if upload.code and _WEB_LINK.search(upload.text) and not find_link(upload.text):
            return None
        raise


def _key(post: Prepared, link: PenpaLink, upload: Upload) -> Key | None:
    post.fingerprints.append(link.fingerprint())
    try:
        key = link.key()
    except InputError:  # a proof needs no key, and the reading warns that it is damaged
        if upload.level == Level.KEYED or not (upload.rules or upload.code or named_ruleset(link.header)):
            raise
        return None
    post.findings.has_key = key is not None
    return key


def _read(post: Prepared, source: Source, upload: Upload) -> Reading | None:
    """None if the puzzle is in no ruleset that we know, and can be posted all the same."""
    post.genre = upload.rules or (source.header.rules[0] if source.header.rules_stated else "")
    try:
        reading = read(source, upload.rules or None, split_options([upload.options]))
    except InputError as error:
        if upload.level in (Level.KEYED, Level.CODE_ONLY):
            return None
        if not isinstance(error, UnknownRulesError):
            advice = " If that is a rule of your own, upload it with the level keyed or code only."
            raise InputError(f"{error}{advice if post.findings.has_key or upload.code else ''}") from None
        if upload.level or not (post.findings.has_key or upload.code):
            raise InputError(f"{error} {_OTHER_LEVELS}") from None
        post.findings.warnings.append(f"It was not proved. {error}")
        return None
    puzzle = reading.puzzle
    post.genre, post.theme, post.notes = puzzle.genre.name, puzzle.theme, puzzle.notes
    post.rules_text = post.rules_text or find_ruleset(puzzle.genre.id).describe(puzzle)
    post.fingerprints += clue_prints(puzzle)
    return reading


def _prove(post: Prepared, reading: Reading, upload: Upload, seconds: float) -> None:
    puzzle = reading.puzzle
    post.findings.warnings += reading.unread
    proof = prove(puzzle, seconds)
    if proof.status is not Status.UNIQUE or proof.solution is None:
        _explain_failure(post, puzzle, proof, seconds)
        return
    solution = proof.solution
    post.level, post.findings.verdict = Level.PROVED, "Proved: it has exactly one solution."
    post.rules_text = find_ruleset(puzzle.genre.id).describe(puzzle)
    post.shown.append(solution_print(puzzle, solution))
    post.fingerprints.append(post.shown[-1])
    if upload.code:
        overlay = _set_code(post, upload)
    else:
        overlay = _use_code(post, upload, derive(puzzle, solution, upload.recipe, proved=True))
    if disputed := _disputed(post, reading, solution):
        post.files[Asset.DISPUTE_PICTURE] = render_puzzle(puzzle, solution, replace(overlay, flagged=disputed))
    post.files |= {
        Asset.PUZZLE: write_puzzle_file(puzzle).encode(),
        Asset.SOLUTION: pack(layers_of(puzzle, solution)),
        Asset.PICTURE: render_puzzle(puzzle, None, overlay),
        Asset.SOLUTION_PICTURE: render_puzzle(puzzle, solution, overlay),
        Asset.LINKS: _links(puzzle, post.rules_text, solution if upload.answer_check else None),
    }


def _explain_failure(post: Prepared, puzzle: Puzzle, proof: Proof, seconds: float) -> None:
    post.files[Asset.PICTURE] = render_puzzle(puzzle)
    if proof.solution is not None and proof.second is not None:
        post.findings.verdict = "It has several solutions. Here are two, with their differences ringed."
        post.files[Asset.SOLUTION_PICTURE] = render_pair(puzzle, proof.solution, proof.second)
        post.shown += [solution_print(puzzle, each) for each in (proof.solution, proof.second)]
    elif proof.status is Status.NONE:
        conflict = find_conflict(puzzle, _CONFLICT_SECONDS)
        intro = "It has no solution." + (" These cannot all hold, and their cells are striped:" if conflict else "")
        post.findings.verdict = "\n".join([intro, *(f"\u2022 {reason.text}" for reason in conflict)])
        cells = {cell for reason in conflict for cell in reason.cells}
        post.files[Asset.PICTURE] = render_puzzle(puzzle, None, Overlay(conflict=cells))
    else:
        post.findings.verdict = f"The proof did not finish in {seconds:g} seconds."


def _disputed(post: Prepared, reading: Reading, solution: Marks) -> Marks:
    """Where the answer in the setter's own link differs from the proved one."""
    puzzle, answer = reading.puzzle, reading.setters_answer
    if not answer or not drawn(answer) or judge(puzzle, solution, answer) is Verdict.CORRECT:
        return {}
    post.findings.warnings.append("The answer in your link differs from the proved one, where the rings are.")
    spots = [*differences(own_marks(puzzle, answer), solution), *missing(puzzle, solution, answer)]
    return {spot: solution[spot] for spot in spots}


def _post_keyed(post: Prepared, link: PenpaLink, key: Key, upload: Upload) -> None:
    post.level, post.findings.verdict = Level.KEYED, "Keyed: drawings are compared with your answer, which is unproved."
    overlay, grid = Overlay(), key.as_puzzle()
    if grid:
        # Not in `shown`: refusing the setter's own answer would confirm a guess at someone else's.
        post.fingerprints.append(solution_print(*grid))
    if upload.code:
        _set_code(post, upload)
    elif upload.recipe or has_code(key):
        overlay = _use_code(post, upload, derive_keyed(key, upload.recipe))
    post.files[Asset.KEY] = pack(key.to_json())
    _show_link(post, link, upload.answer_check, overlay)
    if solved := try_sheet(key.solution_sheet(), answer=True, overlay=overlay):
        post.files[Asset.SOLUTION_PICTURE] = solved


def _post_code_only(post: Prepared, link: PenpaLink | None, reading: Reading | None, upload: Upload) -> None:
    if not upload.code:
        raise InputError("A puzzle that we cannot check needs its solution code. Give it in the code option.")
    post.level, post.findings.verdict = Level.CODE_ONLY, "Code only: answers are compared with your code."
    post.genre = post.genre or upload.rules
    _set_code(post, upload)
    if link:
        _show_link(post, link, False, Overlay())
    elif reading:
        post.findings.warnings += reading.unread
        post.files[Asset.PICTURE] = render_puzzle(reading.puzzle)
        post.files[Asset.LINKS] = _links(reading.puzzle, "", None)
    elif address := _outside_link(upload.text):
        post.files[Asset.LINKS] = pack({"its site": address})
        post.findings.warnings.append("Play gives out your link as it is. Check that it does not hold the answer.")
    elif Asset.OWN_PICTURE not in post.files:
        raise InputError("We cannot draw that puzzle, and its file or link may hold the answer. Attach a picture.")


def _show_link(post: Prepared, link: PenpaLink, answer_check: bool, overlay: Overlay) -> None:
    post.files[Asset.LINKS] = pack({"Penpa+": link.play_link(answer_check)})
    if Asset.OWN_PICTURE not in post.files:
        try:
            post.files[Asset.PICTURE] = render_sheet(link.sheet, overlay=overlay)
        except UndrawableError as error:
            raise InputError(f"{error} Upload it again with your own picture in the picture option.") from None


def _outside_link(text: str) -> str | None:
    if isinstance(found := find_link(text), PuzzlinkAddress) and "pzprv3" in found.readings[0]:
        return None  # a copy of the board, with whatever was drawn on it
    address = _WEB_LINK.search(text)
    return address[0] if address else None


def _links(puzzle: Puzzle, rules_text: str, check: Marks | None) -> bytes:
    links = {"Penpa+": write_penpa(puzzle, check=check, rules_text=rules_text), "puzz.link": write_puzzlink(puzzle)}
    return pack({site: url for site, url in links.items() if url})


def _set_code(post: Prepared, upload: Upload) -> Overlay:
    if upload.recipe:
        raise InputError("Give either a recipe, from which the code is worked out, or a literal code. Not both.")
    post.codes, post.code_form = literal_codes(upload.code), CodeForm().to_json()
    post.instructions = upload.instructions
    return Overlay()


def _use_code(post: Prepared, upload: Upload, derived: Derived) -> Overlay:
    post.codes, post.code_form = (derived.code,), derived.form.to_json()
    post.instructions = upload.instructions or derived.instructions
    post.findings.recipe = str(derived.recipe)
    post.findings.warnings += filter(None, [derived.warning])
    return Overlay(*derived.marked)
