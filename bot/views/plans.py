"""Says when a puzzle goes out, and when it closes."""

from bot.services.planning import Plan
from bot.services.times import format_span
from bot.views.text import moment


def timing(plan: Plan) -> str:
    """Nothing for a draft with no closing time."""
    goes_out = f"It goes out {moment(plan.at)}." if plan.at else ""
    return " ".join(filter(None, [goes_out, closing(plan)]))


def closing(plan: Plan) -> str:
    span, closes_at = plan.post.open_for, plan.closes_at
    if closes_at is None:
        return f"It closes {format_span(span)} after it is posted." if span else ""
    if plan.at and closes_at <= plan.at:
        return f"\u26a0 Its closing time, {moment(closes_at)}, comes before that, so it will stay open."
    return f"It closes {moment(closes_at)}" + (f", {format_span(span)} after it is posted." if span else ".")
