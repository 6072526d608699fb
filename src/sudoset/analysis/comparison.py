"""Two runs on the same scenarios, pair by pair."""

import math
from collections.abc import Iterator
from itertools import product

from sudoset.analysis.estimates import Difference, Grid, Rate, adjust_together, difference, rate
from sudoset.analysis.halves import MEASURES, SCORINGS, Halves, Measure, Scoring
from sudoset.analysis.power import pairs_to_detect_collapse
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family
from sudoset.errors import SudoSetError
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema


class Change(Schema):
    """`difference` is B minus A. `gained` and `lost` are the pairs that B passed more or less.

    `units_passed` counts the pairs, or generated pairs' templates, that A ever passed.
    """

    family: Family
    condition: str
    scoring: Scoring
    measure: Measure
    blind: bool
    a: Rate
    b: Rate
    difference: Difference
    gained: list[int]
    lost: list[int]
    units_passed: int


class Comparison(Schema):
    """`missing` counts unanswered episodes in either run. `dropped` conditions are in A alone.

    Strict figures can be compared only if the runs were `scored_alike`. `scorer` is the earlier
    of their scorers.
    """

    format_version: int = 1
    a: str
    b: str
    repeats: int
    missing: int
    dropped: list[str]
    scored_alike: bool
    scorer: int
    changes: list[Change]

    def regressions(self, scoring: Scoring) -> Iterator[str]:
        """Why B fails a gate against A."""
        sighted = [c for c in self.changes if c.scoring == scoring and not c.blind]
        if self.missing:
            yield f"{self.missing:,} episodes have no answer"
        if self.dropped:
            yield f"B was not run under {', '.join(self.dropped)}"
        if not sighted:
            yield "the runs share no sighted cell"
        elif lack := _lack_of_pairs(sighted):
            yield lack
        if scoring == "strict" and not self.scored_alike:
            yield "the runs were scored by different rules; run `sudoset rescore` on both"
        elif scoring == "strict" and self.scorer < SCORER:
            yield f"the verdicts are from scorer {self.scorer}; run `sudoset rescore` on both"
        for change in sighted:
            if change.difference.is_significant and (change.difference.value or 0) < 0:
                yield f"{scoring} {change.measure} fell in {change.family} under {change.condition}"


def _lack_of_pairs(sighted: list[Change]) -> str | None:
    """Says so if a fall to zero would not be significant. Where a rate fell, A's passes count."""
    passes = pairs_to_detect_collapse(len(sighted))

    def needed(change: Change) -> int:
        if (change.difference.value or 0) >= 0:
            return passes
        return math.ceil(passes * change.difference.units / change.units_passed)

    # A weak model has few right pairs, so those count only once none is left.
    counted = [c for c in sighted if c.measure != "pair_accuracy" or not c.b.value]
    if not (short := [change for change in counted if change.difference.units < needed(change)]):
        return None
    worst = max(short, key=needed)
    return (
        f"to detect even a collapse it needs {needed(worst)} pairs a cell (for generated pairs, "
        f"templates). A's {worst.measure} in {worst.family} under {worst.condition} rests on "
        f"{worst.units_passed} passes in {worst.difference.units}, and {passes} are needed"
    )


def compare(a: Subject, b: Subject) -> Comparison:
    """Over the conditions and repeats that both have."""
    conditions = [name for name in a.conditions if name in b.conditions]
    _require_comparable(a, b, conditions)
    repeats = min(a.repeats, b.repeats)
    found = list(_changes(a, b, conditions, repeats))
    changes = []
    for scoring in SCORINGS:
        own = [change for change in found if change.scoring == scoring]
        # One family for all three measures, so that the gate as a whole holds its level.
        tests = iter(adjust_together([change.difference for change in own if not change.blind]))
        for change in own:
            test = change.difference.model_copy(update={"p": None}) if change.blind else next(tests)
            changes.append(change.model_copy(update={"difference": test}))
    return Comparison(
        a=a.label,
        b=b.label,
        repeats=repeats,
        missing=a.missing + b.missing,
        dropped=[name for name in a.conditions if name not in conditions],
        scored_alike=a.runs[0].is_scored_like(b.runs[0]),
        scorer=min(subject.runs[0].manifest.scorer for subject in (a, b)),
        changes=changes,
    )


def _require_comparable(a: Subject, b: Subject, conditions: list[str]) -> None:
    first, second = a.runs[0].manifest, b.runs[0].manifest
    if first.dataset_hash != second.dataset_hash:
        raise SudoSetError(f"The runs are on different data: {a.dataset.difference(b.dataset)}.")
    if not conditions:
        raise SudoSetError("The runs share no condition.")
    for name in conditions:
        if a.conditions[name] != b.conditions[name]:
            raise SudoSetError(f"The runs define the condition {name} differently.")
        ours, theirs = ({k.scenario_id for k in s.planned if k.condition == name} for s in (a, b))
        if ours != theirs:
            raise SudoSetError(
                f"The runs are on different scenarios: under {name}, {min(ours ^ theirs)} is in "
                "only one. Extend them with the same --families, --pairs and --seed."
            )


def _changes(a: Subject, b: Subject, conditions: list[str], repeats: int) -> Iterator[Change]:
    for (family, chosen), name in product(a.pairs.items(), conditions):
        pairs = [pair for pair in chosen if (pair[0].id, name, 0) in a.planned]
        if not pairs:
            continue
        sighted = [p for p in pairs if not is_blind(a.dataset.workspace, p, a.conditions[name])]
        pairs, blind = sighted or pairs, not sighted
        halves = [Halves.of(subject, pairs, name, repeats) for subject in (a, b)]
        for scoring in SCORINGS:
            before, after = (half.measures(scoring) for half in halves)
            for measure in MEASURES:
                gains = _gains(before[measure], after[measure])
                moved = [(act.pair_id or 0, g) for (act, _), g in zip(pairs, gains, strict=True)]
                yield Change(
                    family=family,
                    condition=name,
                    scoring=scoring,
                    measure=measure,
                    blind=blind,
                    a=rate(before[measure]),
                    b=rate(after[measure]),
                    difference=difference(after[measure], before[measure]),
                    gained=[pair_id for pair_id, gain in moved if gain > 0],
                    lost=[pair_id for pair_id, gain in moved if gain < 0],
                    units_passed=_units_passed(before[measure]),
                )


def _units_passed(grid: Grid) -> int:
    return int((grid.per_cluster(grid.yes, grid.known) > 0).sum())


def _gains(before: Grid, after: Grid) -> list[int]:
    known = before.known & after.known
    return list((after.yes & known).sum(axis=1) - (before.yes & known).sum(axis=1))
