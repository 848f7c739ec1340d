"""A puzzle file for each ruleset."""

from importlib.resources import files


def sample_text(ruleset_id: str) -> str:
    return files(__name__).joinpath(f"{ruleset_id}.toml").read_text(encoding="utf-8")
