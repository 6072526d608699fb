"""What the exact McNemar test can detect, by direct enumeration."""

import math
from bisect import bisect_left
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import special

from sudoset.analysis.statistics import ALPHA

POWER = 0.8
MAX_PAIRS = 100_000


def power(pairs: int, gain: float, loss: float, alpha: float = ALPHA) -> float:
    """The chance that the test rejects in the true direction.

    `gain` and `loss` are the true shares of pairs that improve and that worsen.
    """
    discordant = gain + loss
    if discordant == 0:
        return 0.0
    # Every possible number of discordant pairs, and the log of its binomial probability.
    counts = np.arange(pairs + 1)
    log_chance = (
        special.gammaln(pairs + 1)
        - special.gammaln(counts + 1)
        - special.gammaln(pairs - counts + 1)
        + special.xlogy(counts, discordant)
        + special.xlog1py(pairs - counts, -min(discordant, 1))
    )
    # Rounded up to a power of two, so that nearby sizes share one cached table.
    table_size = 1 << pairs.bit_length()
    most_losses = _most_losses(table_size, alpha)[: pairs + 1]
    # Leave out the counts that can never reject, and those too unlikely to add anything.
    matters = (most_losses >= 0) & (log_chance > -40)
    chance_to_reject = special.bdtr(most_losses[matters], counts[matters], loss / discordant)
    return float(np.exp(log_chance[matters]) @ chance_to_reject)


def pairs_to_detect_collapse(tests: int) -> int:
    """The fewest pairs that must go from pass to fail to be significant among this many tests."""
    # The exact test's smallest p is 2 / 2**pairs, and Holm multiplies it by the number of tests.
    return math.ceil(math.log2(2 * tests / ALPHA))


@cache
def smallest_effect(
    pairs: int, loss: float = 0.0, alpha: float = ALPHA, target: float = POWER
) -> float | None:
    """The least net gain that is detected with the target power, or None if none is."""
    low, high = 0.0, 1 - 2 * loss
    if high <= 0 or power(pairs, high + loss, loss, alpha) < target:
        return None
    while high - low > 1e-5:
        middle = (low + high) / 2
        if power(pairs, middle + loss, loss, alpha) >= target:
            high = middle
        else:
            low = middle
    return high


def pairs_needed(
    effect: float, loss: float = 0.0, alpha: float = ALPHA, target: float = POWER
) -> int | None:
    """The fewest pairs that detect a net gain with the target power, or None above MAX_PAIRS."""

    def is_enough(pairs: int) -> bool:
        return power(pairs, effect + loss, loss, alpha) >= target

    upper = 8
    while not is_enough(upper):
        if upper == MAX_PAIRS:
            return None
        upper = min(2 * upper, MAX_PAIRS)
    found = bisect_left(range(upper + 1), True, key=is_enough)
    # An exact test's power saws up and down with n, so a slightly smaller n may do too.
    return next(n for n in range(max(1, found - 30), found + 1) if is_enough(n))


@cache
def _most_losses(up_to: int, alpha: float) -> NDArray[np.int64]:
    """For each count of discordant pairs, the most losses that still reject, or -1 if none does.

    It is a binary search for all counts at once: `low` losses reject, and `high` do not.
    """
    counts = np.arange(up_to + 1)
    low = np.full(up_to + 1, -1)
    high = counts // 2 + 1
    while (high - low > 1).any():
        middle = (low + high + 1) // 2
        rejects = 2 * special.bdtr(np.minimum(middle, counts), counts, 0.5) <= alpha
        low = np.where(rejects, middle, low)
        high = np.where(rejects, high, middle)
    return low
