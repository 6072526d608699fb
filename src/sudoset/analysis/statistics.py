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
    centre = (rate + Z**2 / (2 * n)) / (1 + Z**2 / n)
    half = Z * math.sqrt(rate * (1 - rate) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    low = 0.0 if rate == 0 else centre - half
    return Interval(rate, low, 1.0 if rate == 1 else centre + half)


def proportion(successes: ArrayLike, sizes: ArrayLike) -> Interval:
    """Wilson's interval at the sample size that the spread between clusters is worth."""
    hits, counts = np.asarray(successes, float), np.asarray(sizes, float)
    total, clusters = counts.sum(), len(counts)
    rate = float(hits.sum() / total)
    # What the sample is worth if all observations of a cluster are copies of each other.
    least = total**2 / (counts**2).sum()
    spread = (_residuals(hits, counts) ** 2).sum()
    if clusters in (1, total) or rate in (0, 1):
        return wilson(rate, float(least))
    variance = spread / total**2 * clusters / (clusters - 1)
    few_clusters = (Z / special.stdtrit(clusters - 1, 1 - ALPHA / 2)) ** 2
    worth = min(total, rate * (1 - rate) / variance if variance else total) * few_clusters
    return wilson(rate, float(max(worth, least)))


def paired_difference(first: ArrayLike, second: ArrayLike, sizes: ArrayLike) -> Interval:
    """The first rate minus the second, by Newcombe's square-and-add method."""
    counts = np.asarray(sizes, float)
    a, b = proportion(first, counts), proportion(second, counts)
    x, y = (_residuals(np.asarray(hits, float), counts) for hits in (first, second))
    covariance, scale = float(x @ y), math.sqrt(float(x @ x) * float(y @ y))
    if covariance > 0:
        covariance = max(covariance - float(counts.mean()) / 2, 0)
    correlation = covariance / scale if scale > 1e-9 else 0.0

    def combined(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    value = float((np.sum(first) - np.sum(second)) / counts.sum())
    low = value - combined(a.value - a.low, b.high - b.value)
    high = value + combined(a.high - a.value, b.value - b.low)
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
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(np.argsort(p_values)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted


def _residuals(hits: NDArray[np.float64], counts: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(hits - counts * hits.sum() / counts.sum())
