from sudoset.errors import SudoSetError


def command(
    *,
    pairs: int | None = None,
    effect: float | None = None,
    loss: float = 0.0,
    tests: int = 7,
    alpha: float = 0.05,
    power: float = 0.8,
) -> None:
    """Say what effect some pairs can detect, or how many pairs an effect needs.

    Args:
        pairs: Pairs in a cell. By default 45, as in the core set.
        effect: A net gain as a share, such as 0.1 for ten points.
        loss: The share of pairs that go the other way.
        tests: How many tests are adjusted together.
        alpha: The level before adjustment.
        power: The chance of detection that you ask for.
    """
    for name, value in (("effect", effect), ("alpha", alpha), ("power", power)):
        if value is not None and not 0 < value < 1:
            raise SudoSetError(f"--{name} is a share between 0 and 1, not {value:g}.")
    if not 0 <= 2 * loss <= 1 - (effect or 0):
        raise SudoSetError("--loss must be 0 or more, and effect plus twice the loss at most 1.")

    from sudoset.analysis.power import MAX_PAIRS, pairs_needed, smallest_effect
    from sudoset.report.terminal.console import say

    if tests < 1 or not (pairs is None or 1 <= pairs <= MAX_PAIRS):
        raise SudoSetError(f"--tests must be 1 or more, and --pairs from 1 to {MAX_PAIRS:,}.")
    levels = {f"at p = {alpha:g}": alpha, f"adjusted for {tests} tests": alpha / tests}
    say(f"Exact McNemar test, {power:.0%} power, {loss:.1%} of pairs going the other way.")
    if pairs or effect is None:
        for name, level in levels.items():
            size = smallest_effect(pairs or 45, loss, level, power)
            found = "no effect" if size is None else f"{100 * size:.1f} points"
            say(f"{pairs or 45:,} pairs detect {found} {name}.")
    if effect is not None:
        for name, level in levels.items():
            needed = pairs_needed(effect, loss, level, power)
            count = f"more than {MAX_PAIRS:,}" if needed is None else f"{needed:,}"
            say(f"{100 * effect:.1f} points need {count} pairs {name}.")
