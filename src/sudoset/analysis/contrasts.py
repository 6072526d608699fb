"""Whether one condition does better than another, on the same pairs."""

from collections.abc import Iterator
from itertools import product

from sudoset.analysis.estimates import Difference, difference
from sudoset.analysis.halves import MEASURES, SCORINGS, Measure, Scoring
from sudoset.analysis.sheets import CellKey, Sheets, adjust_by_condition, scored_by
from sudoset.benchmark.scenario import Family
from sudoset.schema import Schema

_REFERENCES = {
    "baseline": (),
    "tags": ("baseline",),
    "capabilities": ("baseline",),
    "both": ("baseline", "tags", "capabilities"),
}
_REFERENCES_OF_OTHERS = ("baseline", "both")


class Contrast(Schema):
    """A measure under `condition` minus the same under `reference`.

    Attributes:
        blind: Whether both of the cells are.
        is_named: Whether the condition names this reference itself, with `contrast_with`.
    """

    family: Family
    scoring: Scoring
    measure: Measure
    condition: str
    reference: str
    blind: bool
    is_named: bool
    difference: Difference


def contrasts(sheets: Sheets) -> Iterator[Contrast]:
    """Every contrast. Those of one scoring and one measure are adjusted together."""
    for scoring, measure in product(SCORINGS, MEASURES):
        yield from _contrasts(scored_by(sheets, scoring), scoring, measure)


def _contrasts(sheets: Sheets, scoring: Scoring, measure: Measure) -> Iterator[Contrast]:
    compared = [
        (key, CellKey(key.family, name))
        for key in sheets
        for name in _references(key.condition, sheets[key].contrast_with)
        if CellKey(key.family, name) in sheets
    ]
    grids = {key: sheet.measures[scoring][measure] for key, sheet in sheets.items()}
    tests = adjust_by_condition(
        [difference(grids[key], grids[reference]) for key, reference in compared],
        [key.condition for key, _ in compared],
    )
    for (key, reference), test in zip(compared, tests, strict=True):
        yield Contrast(
            family=key.family,
            scoring=scoring,
            measure=measure,
            condition=key.condition,
            reference=reference.condition,
            blind=sheets[key].is_blind and sheets[reference].is_blind,
            is_named=sheets[key].contrast_with is not None,
            difference=test,
        )


def _references(condition: str, named: str | None) -> tuple[str, ...]:
    return (named,) if named else _REFERENCES.get(condition, _REFERENCES_OF_OTHERS)
