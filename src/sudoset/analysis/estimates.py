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

    `worst` and `best` are what the value could still become once the `missing` ones are in.
    """

    value: float | None = None
    low: float | None = None
    high: float | None = None
    total: int = 0
    missing: int = 0
    worst: float | None = None
    best: float | None = None


class Rate(Estimate):
    count: int = 0


class Difference(Estimate):
    """The first of two paired rates minus the second.

    `detectable` is the smallest difference that this many units detect with 80% power, given the
    noise seen. The `_adjusted` values hold among the `tests_adjusted` tests of one Holm family.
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

    `possibly` adds to `yes` the planned cells that could still turn out that way.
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
        masks = (self.yes, self.possibly, self.known, self.planned)
        yes, possibly, known, planned = (mask[rows] for mask in masks)
        return Grid(yes, possibly, known, planned, self.clusters[rows])

    def per_cluster(self, cells: Mask, where: Mask) -> NDArray[np.int64]:
        """Counts of `cells` among `where`, for each cluster that has any of the latter."""
        sizes = np.bincount(self.clusters, where.sum(axis=1))
        return np.bincount(self.clusters, (cells & where).sum(axis=1))[sizes > 0].astype(np.int64)


def rate(grid: Grid) -> Rate:
    planned, total, count = (int(m.sum()) for m in (grid.planned, grid.known, grid.yes))
    if not planned:
        return Rate()
    fields = {}
    if total:
        hits, sizes = (grid.per_cluster(cells, grid.known) for cells in (grid.yes, grid.known))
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
    """Over the observations that both grids have."""
    planned, known = first.planned & second.planned, first.known & second.known
    if not planned.any():
        return Difference()
    fields = {}
    if known.any():
        a, b, sizes = (first.per_cluster(cells, known) for cells in (first.yes, second.yes, known))
        interval = paired_difference(a, b, sizes)._asdict()
        fields = {**interval, "units": len(sizes), "p": sign_flip_test(a - b)}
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
    """Holm's adjustment. A test without data still counts towards the family's size."""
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
