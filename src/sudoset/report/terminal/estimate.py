"""What a dry run prints."""

from collections.abc import Sequence

from sudoset.models.base import Usage
from sudoset.report.terminal.console import say
from sudoset.report.wording import dollars


def print_estimates(estimates: Sequence[tuple[str, int, Usage]]) -> None:
    """For each named run, the episodes that are left and what they may use. Then the total."""
    for name, episodes, usage in estimates:
        _print_one(name, episodes, usage, dollars(usage.cost))
    if len(estimates) > 1:
        total = sum((usage for *_, usage in estimates), Usage())
        price = dollars(total.cost)
        known = sum(usage.cost or 0 for *_, usage in estimates)
        if total.cost is None and known:
            price = f"{dollars(known)}, and more for the runs whose price is unknown"
        say()
        _print_one("In all", sum(episodes for _, episodes, _ in estimates), total, price)
    if any(episodes and usage.cost != 0 for _, episodes, usage in estimates):
        say("Cache hits would lower that. Reasoning and extra turns would raise it.", "dim")


def _print_one(name: str, episodes: int, usage: Usage, price: str) -> None:
    say(f"{name}: {episodes:,} episodes to run", "bold")
    say(
        f"About {usage.requests:,} requests, {usage.input_tokens:,} input and "
        f"{usage.output_tokens:,} output tokens. Estimated price: {price}."
    )
