"""Rates and paired comparisons over a grid of pairs by repeats, with gaps accounted for."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sudoset.analysis.power import smallest_effect
from sudoset.analysis.statistics import ALPHA, holm, paired_difference, proportion, sign_flip_test
from sudoset.schema import Schema

Mask = NDArray[np.bool_]


class Estimate(Schema):
    """A value with its 95% interval, or None throughout where there is no data.

    Attributes:
        total: The observations behind the value.
        missing: The observations that were planned and have no result.
        worst: The lowest that the value could become once the missing ones are in.
        best: The highest that it could become.
    """

    value: float | None = None
    low: float | None = None
    high: float | None = None
    total: int = 0
    missing: int = 0
    worst: float | None = None
    best: float | None = None


class Rate(Estimate):
    """The share of observations in which something happened: `count` out of `total`."""

    count: int = 0


class Difference(Estimate):
    """The first of two paired rates minus the second, with a test of whether they differ.

    Attributes:
        first_only: The observations in which it happened for the first and not for the second.
        second_only: The observations in which it happened for the second and not for the first.
        units: The clusters behind the test: pairs, or for generated pairs templates.
        p: The two-sided exact p-value.
        p_adjusted: `p` after Holm's adjustment.
        tests_adjusted: How many tests were adjusted together, this one included.
        detectable: The smallest difference that this many units detect with 80% power, given
            the noise seen. None if they detect none.
        detectable_adjusted: The same, as one test among `tests_adjusted`.
    """

    first_only: int = 0
    second_only: int = 0
    units: int = 0
    p: float | None = None
    p_adjusted: float | None = None
    tests_adjusted: int | None = None
    detectable: float | None = None
    detectable_adjusted: float | None = None

    @property
    def is_significant(self) -> bool:
        return self.p_adjusted is not None and self.p_adjusted <= ALPHA


@dataclass(frozen=True)
class Grid:
    """Whether something happened, with a row for each pair and a column for each repeat.

    Attributes:
        yes: Where it is known to have happened.
        possibly: `yes`, and the planned cells that could still turn out that way.
        known: Where there is a result.
        planned: Where an episode was asked for.
        clusters: For each row, the number of its cluster. The pairs of one template share one.
    """

    yes: Mask
    possibly: Mask
    known: Mask
    planned: Mask
    clusters: NDArray[np.int64]

    def __and__(self, other: "Grid") -> "Grid":
        return Grid(
            yes=self.yes & other.yes,
            possibly=self.possibly & other.possibly,
            known=self.known & other.known,
            planned=self.planned & other.planned,
            clusters=self.clusters,
        )

    def __getitem__(self, rows: Mask) -> "Grid":
        return Grid(
            yes=self.yes[rows],
            possibly=self.possibly[rows],
            known=self.known[rows],
            planned=self.planned[rows],
            clusters=self.clusters[rows],
        )

    def only(self, cells: Mask) -> "Grid":
        """The grid as if just these cells had been planned."""
        return self & Grid(cells, cells, cells, cells, self.clusters)

    def per_cluster(self, cells: Mask, where: Mask) -> NDArray[np.int64]:
        """For each cluster, how many of `cells` lie in `where`.

        A cluster that has nothing in `where` is left out.
        """
        sizes = np.bincount(self.clusters, where.sum(axis=1))
        counts = np.bincount(self.clusters, (cells & where).sum(axis=1))
        return counts[sizes > 0].astype(np.int64)


def rate(grid: Grid) -> Rate:
    planned = int(grid.planned.sum())
    total = int(grid.known.sum())
    count = int(grid.yes.sum())
    if not planned:
        return Rate()
    fields = {}
    if total:
        hits = grid.per_cluster(grid.yes, grid.known)
        sizes = grid.per_cluster(grid.known, grid.known)
        fields = proportion(hits, sizes)._asdict()
    return Rate(
        **fields,
        count=count,
        total=total,
        missing=planned - total,
        worst=count / planned,
        best=int(grid.possibly.sum()) / planned,
    )


def difference(first: Grid, second: Grid) -> Difference:
    """The first grid's rate minus the second's, over the observations that both have."""
    planned, known = first.planned & second.planned, first.known & second.known
    if not planned.any():
        return Difference()
    fields = {}
    if known.any():
        first_hits = first.per_cluster(first.yes, known)
        second_hits = first.per_cluster(second.yes, known)
        sizes = first.per_cluster(known, known)
        interval = paired_difference(first_hits, second_hits, sizes)._asdict()
        fields = {**interval, "units": len(sizes), "p": sign_flip_test(first_hits - second_hits)}
    return Difference(
        **fields,
        total=int(known.sum()),
        missing=int((planned & ~known).sum()),
        first_only=int((first.yes & ~second.yes & known).sum()),
        second_only=int((second.yes & ~first.yes & known).sum()),
        worst=first.yes[planned].mean() - second.possibly[planned].mean(),
        best=first.possibly[planned].mean() - second.yes[planned].mean(),
    )


def adjust_together(tests: list[Difference]) -> list[Difference]:
    """The tests, with Holm's adjustment and their detectable differences filled in.

    A test without data still counts towards the family's size.
    """
    adjusted = holm([1.0 if test.p is None else test.p for test in tests])
    family = []
    for test, p in zip(tests, adjusted, strict=True):
        update: dict[str, object] = {"tests_adjusted": len(tests)}
        if test.p is not None:
            noise = min(test.first_only, test.second_only) / test.total
            update |= {
                "p_adjusted": p,
                "detectable": smallest_effect(test.units, noise),
                "detectable_adjusted": smallest_effect(test.units, noise, ALPHA / len(tests)),
            }
        family.append(test.model_copy(update=update))
    return family
