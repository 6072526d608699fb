"""Intervals and tests whose unit is a cluster: a pair with its repeats, or a template's pairs.

With one observation to a cluster they are Wilson's interval, Newcombe's paired interval and the
exact McNemar test.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

ALPHA = 0.05
Z = float(special.ndtri(1 - ALPHA / 2))


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def wilson(rate: float, n: float) -> Interval:
    """Wilson's 95% score interval for a rate among `n` independent observations."""
    centre = (rate + Z**2 / (2 * n)) / (1 + Z**2 / n)
    margin = Z * math.sqrt(rate * (1 - rate) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    low = 0.0 if rate == 0 else centre - margin
    high = 1.0 if rate == 1 else centre + margin
    return Interval(rate, low, high)


def proportion(successes: ArrayLike, sizes: ArrayLike) -> Interval:
    """The pooled rate of some clusters, given each one's successes and size, with its interval.

    The interval is Wilson's at the effective sample size: the number of independent observations
    that would vary as much as these clusters do.
    """
    hits, counts = np.asarray(successes, float), np.asarray(sizes, float)
    total, clusters = counts.sum(), len(counts)
    rate = float(hits.sum() / total)
    # What the sample is worth if all observations of a cluster are copies of each other.
    least_size = total**2 / (counts**2).sum()
    if clusters == 1 or clusters == total or rate in (0, 1):
        # Here the spread between clusters tells nothing more.
        return wilson(rate, float(least_size))
    spread = (_residuals(hits, counts) ** 2).sum()
    variance = spread / total**2 * clusters / (clusters - 1)
    effective_size = min(total, rate * (1 - rate) / variance) if variance else total
    # A variance from few clusters is itself uncertain, so widen as Student's t would.
    student_t = special.stdtrit(clusters - 1, 1 - ALPHA / 2)
    effective_size *= (Z / student_t) ** 2
    return wilson(rate, float(max(effective_size, least_size)))


def paired_difference(first: ArrayLike, second: ArrayLike, sizes: ArrayLike) -> Interval:
    """The first rate minus the second, with an interval by Newcombe's square-and-add method.

    `first` and `second` hold the successes in each of the same clusters.
    """
    counts = np.asarray(sizes, float)
    first_rate, second_rate = proportion(first, counts), proportion(second, counts)
    correlation = _correlation(first, second, counts)

    def combined(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    value = float((np.sum(first) - np.sum(second)) / counts.sum())
    low = value - combined(first_rate.value - first_rate.low, second_rate.high - second_rate.value)
    high = value + combined(first_rate.high - first_rate.value, second_rate.value - second_rate.low)
    return Interval(value, max(low, -1.0), min(high, 1.0))


def sign_flip_test(differences: ArrayLike) -> float:
    """Two-sided exact p for whole-number differences, over all ways to flip each cluster's sign."""
    signed = np.asarray(differences, int)
    sizes = np.abs(signed[signed != 0])
    # chance[s] is the probability that the positive differences add up to s.
    chance = np.zeros(sizes.sum() + 1)
    chance[0] = 1
    for size in sizes:
        chance[size:] += chance[:-size].copy()
        chance /= 2
    smaller_side = min(signed[signed > 0].sum(), -signed[signed < 0].sum())
    return min(1.0, 2 * float(chance[: smaller_side + 1].sum()))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values after Holm's step-down adjustment, in the order given."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(np.argsort(p_values)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted


def _correlation(first: ArrayLike, second: ArrayLike, counts: NDArray[np.float64]) -> float:
    """How two rates vary together over the clusters, with Newcombe's continuity correction."""
    first_residuals = _residuals(np.asarray(first, float), counts)
    second_residuals = _residuals(np.asarray(second, float), counts)
    covariance = float(first_residuals @ second_residuals)
    if covariance > 0:
        covariance = max(covariance - float(counts.mean()) / 2, 0)
    first_spread = float(first_residuals @ first_residuals)
    second_spread = float(second_residuals @ second_residuals)
    scale = math.sqrt(first_spread * second_spread)
    return covariance / scale if scale > 1e-9 else 0.0


def _residuals(hits: NDArray[np.float64], counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each cluster's hits, less those that it would have at the pooled rate."""
    return np.asarray(hits - counts * hits.sum() / counts.sum())
