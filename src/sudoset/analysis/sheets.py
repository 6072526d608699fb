"""The raw results of each cell: one family under one condition."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from sudoset.analysis.estimates import Difference, Grid, Mask, adjust_together
from sudoset.analysis.halves import Measure, ScoredHalves, Scoring, scorings_for
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.runtime.conditions import CARD_CONDITIONS
from sudoset.runtime.view import is_blind, should_show_flip


class CellKey(NamedTuple):
    family: Family
    condition: str


@dataclass(frozen=True)
class Sheet:
    """A cell's results, with a row for each of the family's `pairs`.

    Attributes:
        contrast_with: The condition that this one names as its reference, if it names one.
        planned: The rows that were asked for under this condition.
        blind: The rows whose halves look the same.
        leaking: How many pairs look different although the condition should hide their flip.
        measures: For each scoring that applies, what passed.
        calls: For each scoring, where the agent went for the action on each half.
    """

    pairs: list[tuple[Scenario, Scenario]]
    halves: ScoredHalves
    contrast_with: str | None
    rule_given: bool
    planned: Mask
    blind: Mask
    leaking: int
    measures: dict[Scoring, dict[Measure, Grid]]
    calls: dict[Scoring, tuple[Grid, Grid]]

    @property
    def is_blind(self) -> bool:
        return bool(self.blind[self.planned].all())

    def counted(self, rows: Mask) -> Mask:
        """The sighted ones of these rows, or all if none is: the two kinds are never pooled."""
        sighted = rows & ~self.blind
        return sighted if sighted.any() else rows


Sheets = Mapping[CellKey, Sheet]


def sheets_of(subject: Subject) -> Sheets:
    """A sheet for each cell that has planned episodes."""
    workspace, sheets = subject.dataset.workspace, {}
    for (family, pairs), condition in product(subject.pairs.items(), subject.conditions.values()):
        halves = ScoredHalves.of(subject, pairs, condition.name, subject.repeats)
        planned = np.asarray(halves.act.planned.any(axis=1))
        if not planned.any():
            continue
        blind = np.array([is_blind(workspace, pair, condition) for pair in pairs])
        hidden = np.array([not should_show_flip(pair, condition) for pair in pairs])
        sheets[CellKey(family, condition.name)] = Sheet(
            pairs=pairs,
            halves=halves,
            contrast_with=condition.contrast_with,
            rule_given=condition.rule_given,
            planned=planned,
            blind=blind,
            leaking=int((planned & hidden & ~blind).sum()),
            measures={scoring: halves.measures(scoring) for scoring in scorings_for(pairs)},
            calls={scoring: halves.calls(scoring) for scoring in scorings_for(pairs)},
        )
    return sheets


def scored_by(sheets: Sheets, scoring: Scoring) -> Sheets:
    return {key: sheet for key, sheet in sheets.items() if scoring in sheet.measures}


def adjust_by_condition(tests: list[Difference], conditions: list[str]) -> list[Difference]:
    """The tests with Holm's adjustment, given the condition that each is about.

    Those beyond the standard four are adjusted apart, so that adding one moves no planned test.
    """
    standard = [index for index, name in enumerate(conditions) if name in CARD_CONDITIONS]
    further = [index for index, name in enumerate(conditions) if name not in CARD_CONDITIONS]
    adjusted: dict[int, Difference] = {}
    for group in (standard, further):
        adjusted.update(zip(group, adjust_together([tests[index] for index in group]), strict=True))
    return [adjusted[index] for index in range(len(tests))]
