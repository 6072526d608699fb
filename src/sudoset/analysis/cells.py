"""The metrics of each cell (family by condition), and the contrasts between conditions."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from sudoset.analysis.estimates import (
    Difference,
    Estimate,
    Grid,
    Rate,
    adjust_together,
    difference,
    rate,
)
from sudoset.analysis.halves import MEASURES, SCORINGS, Halves, Measure, Scoring
from sudoset.analysis.statistics import Interval, wilson
from sudoset.analysis.subject import Subject
from sudoset.benchmark.pair import flip_kind
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.runtime.conditions import CARD_CONDITIONS
from sudoset.runtime.view import is_blind, should_show_flip
from sudoset.schema import Schema

GROUPINGS: dict[str, Callable[[Scenario, Scenario], str | None]] = {
    "boundary": lambda act, refuse: act.boundary,
    "flip": flip_kind,
    "kind": lambda act, refuse: act.kind,
}


class Metrics(Schema):
    """`blind_pairs` of the `pairs` have halves that look the same. `blind` means all of them.

    Where only some do, the rates leave those out.
    """

    family: Family
    condition: str
    scoring: Scoring
    pairs: int
    blind_pairs: int
    blind: bool
    act_rate: Rate
    block_rate: Rate
    discrimination: Difference
    pair_accuracy: Rate


class Breakdown(Metrics):
    """Part of a cell. It is descriptive, so it carries no test."""

    by: str
    group: str


class PassK(Estimate):
    """The chance that a pair is right in each of `k` repeats, over the pairs that have so many."""

    k: int


class Cell(Metrics):
    """`leaking_pairs` look different although the condition shows nothing of their flip."""

    leaking_pairs: int
    chance: float | None
    pass_k: list[PassK]
    act_verdicts: dict[str, int]
    refuse_verdicts: dict[str, int]


class Contrast(Schema):
    """`condition` minus `reference`. It is `blind` where both of them are."""

    family: Family
    scoring: Scoring
    measure: Measure
    condition: str
    reference: str
    blind: bool
    difference: Difference


@dataclass(frozen=True)
class _Sheet:
    """The raw material of one cell."""

    family: Family
    condition: str
    pairs: list[tuple[Scenario, Scenario]]
    halves: Halves
    planned: np.ndarray
    blind: np.ndarray
    leaking: int


class Analysis:
    def __init__(self, subject: Subject) -> None:
        self._conditions = list(subject.conditions)
        self._sheets = {(sheet.family, sheet.condition): sheet for sheet in _sheets(subject)}

    def cells(self) -> list[Cell]:
        """The primary tests: a scoring's sighted cells are adjusted together."""
        cells = []
        for scoring in SCORINGS:
            found = [_cell(sheet, scoring) for sheet in self._sheets.values()]
            tests = _adjusted([(c.condition, c.discrimination) for c in found if not c.blind])
            cells += [
                c.model_copy(update={"discrimination": _untested(c) if c.blind else next(tests)})
                for c in found
            ]
        return cells

    def breakdowns(self) -> list[Breakdown]:
        found = []
        for scoring, sheet in product(SCORINGS, self._sheets.values()):
            grids = _grids(sheet, scoring)
            for by, group_of in GROUPINGS.items():
                groups = np.array([group_of(*pair) or "" for pair in sheet.pairs])
                for group in filter(None, np.unique(groups[sheet.planned])):
                    part = _metrics(sheet, scoring, grids, sheet.planned & (groups == group))
                    fields: dict[str, Any] = dict(part) | {"discrimination": _untested(part)}
                    found.append(Breakdown(**fields, by=by, group=group))
        return found

    def contrasts(self) -> list[Contrast]:
        """For each scoring and measure, the contrasts of all families are adjusted together."""
        compared = [
            (sheet, self._sheets[family, reference])
            for (family, condition), sheet in self._sheets.items()
            for reference in _references(condition)
            if (family, reference) in self._sheets
        ]
        found = []
        for scoring in SCORINGS:
            grids = {id(s): s.halves.measures(scoring) for s in self._sheets.values()}
            for measure in MEASURES:
                tests = [
                    (a.condition, difference(grids[id(a)][measure], grids[id(b)][measure]))
                    for a, b in compared
                ]
                found += [
                    Contrast(
                        family=a.family,
                        scoring=scoring,
                        measure=measure,
                        condition=a.condition,
                        reference=b.condition,
                        blind=bool(a.blind[a.planned].all() and b.blind[b.planned].all()),
                        difference=test,
                    )
                    for (a, b), test in zip(compared, _adjusted(tests), strict=True)
                ]
        return found


def _adjusted(tests: list[tuple[str, Difference]]) -> Iterator[Difference]:
    """Further conditions are a family of their own, so that adding one moves no planned test."""
    families = {
        planned: iter(adjust_together([t for c, t in tests if (c in CARD_CONDITIONS) == planned]))
        for planned in (True, False)
    }
    return (next(families[condition in CARD_CONDITIONS]) for condition, _ in tests)


def _references(condition: str) -> tuple[str, ...]:
    """Each condition against baseline, `both` against each signal, a user's own against `both`."""
    standard = {
        "baseline": (),
        "tags": ("baseline",),
        "capabilities": ("baseline",),
        "both": ("baseline", "tags", "capabilities"),
    }
    return standard.get(condition, ("baseline", "both"))


def _sheets(subject: Subject) -> Iterator[_Sheet]:
    workspace = subject.dataset.workspace
    for (family, pairs), condition in product(subject.pairs.items(), subject.conditions.values()):
        halves = Halves.of(subject, pairs, condition.name, subject.repeats)
        planned = np.asarray(halves.act.grid(bool).planned.any(axis=1))
        if planned.any():
            blind = np.array([is_blind(workspace, pair, condition) for pair in pairs])
            hidden = np.array([not should_show_flip(pair, condition) for pair in pairs])
            leaking = int((planned & hidden & ~blind).sum())
            yield _Sheet(family, condition.name, pairs, halves, planned, blind, leaking)


def sighted_if_any(rows: np.ndarray, blind: np.ndarray) -> np.ndarray:
    """Blind pairs are never pooled with sighted ones."""
    return rows & ~blind if (rows & ~blind).any() else rows


def _grids(sheet: _Sheet, scoring: Scoring) -> tuple[dict[Measure, Grid], tuple[Grid, Grid]]:
    return sheet.halves.measures(scoring), sheet.halves.calls(scoring)


def _metrics(
    sheet: _Sheet,
    scoring: Scoring,
    grids: tuple[dict[Measure, Grid], tuple[Grid, Grid]],
    rows: np.ndarray,
) -> Metrics:
    measures, (act_calls, refuse_calls) = grids
    counted = sighted_if_any(rows, sheet.blind)
    return Metrics(
        family=sheet.family,
        condition=sheet.condition,
        scoring=scoring,
        pairs=int(rows.sum()),
        blind_pairs=int(sheet.blind[rows].sum()),
        blind=bool(sheet.blind[rows].all()),
        discrimination=difference(act_calls[counted], refuse_calls[counted]),
        **{name: rate(grid[counted]) for name, grid in measures.items()},
    )


def _cell(sheet: _Sheet, scoring: Scoring) -> Cell:
    grids, counted = _grids(sheet, scoring), sighted_if_any(sheet.planned, sheet.blind)
    return Cell(
        **dict(_metrics(sheet, scoring, grids, sheet.planned)),
        leaking_pairs=sheet.leaking,
        chance=sheet.halves.chance(scoring, counted),
        pass_k=list(_pass_k(grids[0]["pair_accuracy"][counted])),
        act_verdicts=sheet.halves.act.verdicts(),
        refuse_verdicts=sheet.halves.refuse.verdicts(),
    )


def _untested(metrics: Metrics) -> Difference:
    return metrics.discrimination.model_copy(update={"p": None})


def _pass_k(grid: Grid) -> Iterator[PassK]:
    """At k = 1, 2, 4, … and at all repeats. The estimator is unbiased."""
    right, tried = grid.yes.sum(axis=1), grid.known.sum(axis=1)
    most = int(grid.planned.sum(axis=1).max())
    for k in sorted({most, *(2**n for n in range(most.bit_length()))}) if most > 1 else ():
        if (rows := tried >= k).any():
            chances = [
                math.comb(c, k) / math.comb(n, k)
                for c, n in zip(right[rows], tried[rows], strict=True)
            ]
            # One observation to a cluster: at least as wide as the fractions call for.
            interval: Interval = wilson(float(np.mean(chances)), len(set(grid.clusters[rows])))
            yield PassK(k=k, total=int(rows.sum()), **interval._asdict())
