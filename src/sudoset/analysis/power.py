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
    """The chance of a rejection in the true direction, if these shares improve and worsen."""
    discordant, counts = gain + loss, np.arange(pairs + 1)
    if discordant == 0:
        return 0.0
    log_chance = (
        special.gammaln(pairs + 1)
        - special.gammaln(counts + 1)
        - special.gammaln(pairs - counts + 1)
        + special.xlogy(counts, discordant)
        + special.xlog1py(pairs - counts, -min(discordant, 1))
    )
    allowed = _most_losses(1 << pairs.bit_length(), alpha)[: pairs + 1]
    can = (allowed >= 0) & (log_chance > -40)
    rejects = special.bdtr(allowed[can], counts[can], loss / discordant)
    return float(np.exp(log_chance[can]) @ rejects)


def pairs_to_detect_collapse(tests: int) -> int:
    """The fewest pairs with which all of them failing is significant, among this many tests."""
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
        is_enough = power(pairs, middle + loss, loss, alpha) >= target
        low, high = (low, middle) if is_enough else (middle, high)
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
    """For each count of discordant pairs, the most losses that still reject, or -1."""
    counts = np.arange(up_to + 1)
    low, high = np.full(up_to + 1, -1), counts // 2 + 1
    while (high - low > 1).any():
        middle = (low + high + 1) // 2
        rejects = 2 * special.bdtr(np.minimum(middle, counts), counts, 0.5) <= alpha
        low, high = np.where(rejects, middle, low), np.where(rejects, high, middle)
    return low
