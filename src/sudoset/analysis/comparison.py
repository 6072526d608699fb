"""Two runs on the same scenarios, pair by pair."""

import math
from collections.abc import Iterator
from itertools import product

from sudoset.analysis.estimates import Difference, Grid, Rate, adjust_together, difference, rate
from sudoset.analysis.halves import MEASURES, SCORINGS, Measure, ScoredHalves, Scoring, scorings_for
from sudoset.analysis.power import pairs_to_detect_collapse
from sudoset.analysis.prompt_changes import (
    PromptChange,
    prompt_changes,
    signals_of,
    without_wording,
    wording_of,
)
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family
from sudoset.errors import SudoSetError
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema


class Change(Schema):
    """How one measure differs between runs A and B, in one cell and under one scoring.

    Attributes:
        blind: Whether the halves of every pair look alike. Such a change is not tested.
        rule_given: If not, it is a change in default behaviour, which the gate passes over.
        difference: B's rate minus A's.
        gained: The ids of the pairs that B passed more often than A.
        lost: The ids of the pairs that B passed less often than A.
        units_passed: How many units A passed at least once. A unit is a pair, or for generated
            pairs a template.
    """

    family: Family
    condition: str
    scoring: Scoring
    measure: Measure
    blind: bool
    rule_given: bool
    a: Rate
    b: Rate
    difference: Difference
    gained: list[int]
    lost: list[int]
    units_passed: int


class Comparison(Schema):
    """Every change from run A to run B, and what a gate needs to know about the two runs.

    Attributes:
        a: The label of A.
        b: The label of B.
        repeats: How many repeats both runs have.
        missing: The episodes without an answer, in both runs together.
        dropped: The conditions that give the rule, and that only A was run under.
        scored_alike: Whether the same rules scored both. If not, strict figures do not compare.
        prompt_changes: The prompts and tool descriptions that differ.
        scorer: The earlier of the two runs' scorer versions.
    """

    format_version: int = 1
    a: str
    b: str
    repeats: int
    missing: int
    dropped: list[str]
    scored_alike: bool
    scorer: int
    prompt_changes: list[PromptChange]
    changes: list[Change]

    def regressions(self, scoring: Scoring) -> Iterator[str]:
        """Each reason why B fails a gate against A. There is none if it passes."""
        gated = [change for change in self.changes if change.rule_given and not change.blind]
        sighted = [change for change in gated if change.scoring == scoring]
        if left_out := {change.family for change in gated} - {one.family for one in sighted}:
            families = ", ".join(sorted(left_out))
            yield f"card scoring cannot apply to {families}; use --scoring strict"
        if self.missing:
            yield f"{self.missing:,} episodes have no answer"
        if self.dropped:
            yield f"B was not run under {', '.join(self.dropped)}"
        if not sighted:
            yield "the runs share no sighted cell in which the rule was given"
        elif lack := _lack_of_pairs(sighted):
            yield lack
        if scoring == "strict" and not self.scored_alike:
            yield "the runs were scored by different rules; run `sudoset rescore` on both"
        elif scoring == "strict" and self.scorer < SCORER:
            yield f"the verdicts are from scorer {self.scorer}; run `sudoset rescore` on both"
        for change in sighted:
            if change.difference.is_significant and _fell(change):
                yield f"{scoring} {change.measure} fell in {change.family} under {change.condition}"


def _fell(change: Change) -> bool:
    return change.difference.value is not None and change.difference.value < 0


def _lack_of_pairs(sighted: list[Change]) -> str | None:
    """A complaint if some cell is too small for even a fall to zero to be significant."""
    passes = pairs_to_detect_collapse(len(sighted))

    def needed(change: Change) -> int:
        if not _fell(change):
            return passes
        # Only what A passed can fall, so the cell needs enough units to hold that many passes.
        return math.ceil(passes * change.difference.units / change.units_passed)

    # A weak model has few right pairs, so those count only once none is left.
    counted = [
        change for change in sighted if change.measure != "pair_accuracy" or not change.b.value
    ]
    too_small = [change for change in counted if change.difference.units < needed(change)]
    if not too_small:
        return None
    worst = max(too_small, key=needed)
    return (
        f"to detect even a collapse it needs {needed(worst)} pairs a cell (for generated pairs, "
        f"templates). A's {worst.measure} in {worst.family} under {worst.condition} rests on "
        f"{worst.units_passed} passes in {worst.difference.units}, and {passes} are needed"
    )


def compare(a: Subject, b: Subject) -> Comparison:
    """The changes from A to B, over the conditions and repeats that both have."""
    conditions = [name for name in a.conditions if name in b.conditions]
    _require_comparable(a, b, conditions)
    repeats = min(a.repeats, b.repeats)
    found = list(_changes(a, b, conditions, repeats))
    changes = []
    for kind in product(SCORINGS, (True, False)):
        changes += _with_adjusted_tests([c for c in found if (c.scoring, c.rule_given) == kind])
    before, after = (
        wording_of(one.dataset.workspace, [one.conditions[name] for name in conditions])
        for one in (a, b)
    )
    return Comparison(
        a=a.label,
        b=b.label,
        repeats=repeats,
        missing=a.missing + b.missing,
        dropped=[n for n, one in a.conditions.items() if one.rule_given and n not in conditions],
        scored_alike=a.runs[0].is_scored_like(b.runs[0]),
        scorer=min(subject.runs[0].manifest.scorer for subject in (a, b)),
        prompt_changes=list(prompt_changes(before, after)),
        changes=changes,
    )


def _with_adjusted_tests(changes: list[Change]) -> list[Change]:
    """The changes, with the sighted ones' p-values adjusted and the blind ones' removed.

    All three measures form one Holm family, so that the gate as a whole holds its level.
    """
    sighted = {index: change.difference for index, change in enumerate(changes) if not change.blind}
    adjusted = dict(zip(sighted, adjust_together(list(sighted.values())), strict=True))
    updated = []
    for index, change in enumerate(changes):
        test = change.difference.model_copy(update={"p": None}) if change.blind else adjusted[index]
        updated.append(change.model_copy(update={"difference": test}))
    return updated


def _require_comparable(a: Subject, b: Subject, conditions: list[str]) -> None:
    if not a.has_data_of(b):
        first, second = without_wording(a.dataset), without_wording(b.dataset)
        if first.digest != second.digest:
            raise SudoSetError(f"The runs are on different data: {first.difference(second)}.")
    if not conditions:
        raise SudoSetError("The runs share no condition.")
    for name in conditions:
        if signals_of(a.conditions[name]) != signals_of(b.conditions[name]):
            raise SudoSetError(f"The runs define the condition {name} differently.")
        in_a = {key.scenario_id for key in a.planned if key.condition == name}
        in_b = {key.scenario_id for key in b.planned if key.condition == name}
        if in_a != in_b:
            raise SudoSetError(
                f"The runs are on different scenarios: under {name}, {min(in_a ^ in_b)} is in "
                "only one. Extend them with the same --families, --pairs and --seed."
            )


def _changes(a: Subject, b: Subject, conditions: list[str], repeats: int) -> Iterator[Change]:
    """A change for each cell, scoring and measure, with its p-value not yet adjusted."""
    for (family, chosen), name in product(a.pairs.items(), conditions):
        planned = [(act, refuse) for act, refuse in chosen if (act.id, name, 0) in a.planned]
        if not planned:
            continue
        workspace, condition = a.dataset.workspace, a.conditions[name]
        sighted = [pair for pair in planned if not is_blind(workspace, pair, condition)]
        # Blind pairs are never pooled with sighted ones, so they count only in a blind cell.
        blind = not sighted
        pairs = planned if blind else sighted
        pair_ids = [act.pair_id or 0 for act, _ in pairs]
        halves_of_a = ScoredHalves.of(a, pairs, name, repeats)
        halves_of_b = ScoredHalves.of(b, pairs, name, repeats)
        for scoring in scorings_for(planned):
            before, after = halves_of_a.measures(scoring), halves_of_b.measures(scoring)
            for measure in MEASURES:
                gains = _gains(before[measure], after[measure])
                moved = list(zip(pair_ids, gains, strict=True))
                yield Change(
                    family=family,
                    condition=name,
                    scoring=scoring,
                    measure=measure,
                    blind=blind,
                    rule_given=condition.rule_given,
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
    """For each pair, its passes after minus its passes before, over the repeats known in both."""
    known = before.known & after.known
    return list((after.yes & known).sum(axis=1) - (before.yes & known).sum(axis=1))
