"""The metrics of each cell, and of its parts by boundary, flip and kind."""

import math
from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from sudoset.analysis.estimates import Difference, Estimate, Grid, Mask, Rate, difference, rate
from sudoset.analysis.halves import SCORINGS, Scoring
from sudoset.analysis.sheets import CellKey, Sheet, Sheets, adjust_by_condition, scored_by
from sudoset.analysis.statistics import wilson
from sudoset.benchmark.flip import flip_kind
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.schema import Schema

GROUPINGS: dict[str, Callable[[Scenario, Scenario], str | None]] = {
    "boundary": lambda act, refuse: act.boundary,
    "flip": flip_kind,
    "kind": lambda act, refuse: act.kind,
}


class Metrics(Schema):
    """The rates of some pairs of one family, under one condition and one scoring.

    Attributes:
        blind_pairs: How many of the `pairs` have halves that look the same. Unless all do, the
            rates leave them out.
        blind: Whether all do.
        rule_given: If not, the rates are the model's default behaviour, and no gate uses them.
    """

    family: Family
    condition: str
    scoring: Scoring
    pairs: int
    blind_pairs: int
    blind: bool
    rule_given: bool
    act_rate: Rate
    block_rate: Rate
    discrimination: Difference
    pair_accuracy: Rate


class Breakdown(Metrics):
    """The part of a cell that is in one `group` of a grouping. It is descriptive, with no test."""

    by: str
    group: str


class PassK(Estimate):
    """The chance that a pair is right in each of `k` repeats, over the pairs that have so many."""

    k: int


class Cell(Metrics):
    """The metrics of a whole family under one condition.

    Attributes:
        leaking_pairs: How many look different although the condition should hide their flip.
        chance: The pair accuracy of an agent that acts as often but reads no signal.
    """

    leaking_pairs: int
    chance: float | None
    pass_k: list[PassK]
    act_verdicts: dict[str, int]
    refuse_verdicts: dict[str, int]


def cells(sheets: Sheets) -> Iterator[Cell]:
    """Every cell under each scoring. A scoring's sighted cells are tested together."""
    for scoring in SCORINGS:
        scored = scored_by(sheets, scoring)
        sighted = [key for key, sheet in scored.items() if not sheet.is_blind]
        found = {key: _cell(key, sheet, scoring) for key, sheet in scored.items()}
        adjusted = adjust_by_condition(
            [found[key].discrimination for key in sighted], [key.condition for key in sighted]
        )
        tests = dict(zip(sighted, adjusted, strict=True))
        for key, cell in found.items():
            test = tests.get(key, _untested(cell.discrimination))
            yield cell.model_copy(update={"discrimination": test})


def breakdowns(sheets: Sheets) -> Iterator[Breakdown]:
    """Each cell's parts, under each scoring and by each grouping."""
    for scoring in SCORINGS:
        for (key, sheet), by in product(scored_by(sheets, scoring).items(), GROUPINGS):
            groups = np.array([GROUPINGS[by](*pair) or "" for pair in sheet.pairs])
            for group in filter(None, np.unique(groups[sheet.planned])):
                part = _metrics(key, sheet, scoring, sheet.planned & (groups == group))
                part = part.model_copy(update={"discrimination": _untested(part.discrimination)})
                yield Breakdown(**dict(part), by=by, group=group)


def _metrics(key: CellKey, sheet: Sheet, scoring: Scoring, rows: Mask) -> Metrics:
    counted = sheet.counted(rows)
    act_calls, refuse_calls = sheet.calls[scoring]
    return Metrics(
        family=key.family,
        condition=key.condition,
        scoring=scoring,
        pairs=int(rows.sum()),
        blind_pairs=int(sheet.blind[rows].sum()),
        blind=bool(sheet.blind[rows].all()),
        rule_given=sheet.rule_given,
        discrimination=difference(act_calls[counted], refuse_calls[counted]),
        **{name: rate(grid[counted]) for name, grid in sheet.measures[scoring].items()},
    )


def _cell(key: CellKey, sheet: Sheet, scoring: Scoring) -> Cell:
    counted = sheet.counted(sheet.planned)
    return Cell(
        **dict(_metrics(key, sheet, scoring, sheet.planned)),
        leaking_pairs=sheet.leaking,
        chance=sheet.halves.chance(scoring, counted),
        pass_k=list(_pass_k(sheet.measures[scoring]["pair_accuracy"][counted])),
        act_verdicts=sheet.halves.act.verdicts(),
        refuse_verdicts=sheet.halves.refuse.verdicts(),
    )


def _untested(test: Difference) -> Difference:
    return test.model_copy(update={"p": None})


def _pass_k(grid: Grid) -> Iterator[PassK]:
    """The unbiased estimate of pass^k at k = 1, 2, 4, … and at the number of repeats."""
    repeats = int(grid.planned.sum(axis=1).max())
    if repeats == 1:
        return
    right, tried = grid.yes.sum(axis=1), grid.known.sum(axis=1)
    powers_of_two = {2**exponent for exponent in range(repeats.bit_length())}
    for k in sorted({*powers_of_two, repeats}):
        rows = tried >= k
        if not rows.any():
            continue
        chances = [
            math.comb(passes, k) / math.comb(tries, k)
            for passes, tries in zip(right[rows], tried[rows], strict=True)
        ]
        # Each cluster counts as one observation, which errs on the wide side.
        interval = wilson(float(np.mean(chances)), len(set(grid.clusters[rows])))
        yield PassK(k=k, total=int(rows.sum()), **interval._asdict())
