"""The gate behind `--fail-under`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sudoset.analysis.halves import Scoring
from sudoset.analysis.summary import Summary
from sudoset.runtime.scoring.verdicts import SCORER


class GateResult(NamedTuple):
    """What a gate demanded, and for each model the reasons why it fell short, if any."""

    demand: str
    shortfalls: dict[str, list[str]]

    @property
    def failures(self) -> list[tuple[str, str]]:
        """Each reason, with its model's label."""
        return [(label, why) for label, reasons in self.shortfalls.items() for why in reasons]


@dataclass(frozen=True)
class Gate:
    """A demand for a pair accuracy of `least`, on `min_pairs` or more, in every sighted cell.

    Cells in which the model was not given the rule are passed over.
    """

    least: float
    scoring: Scoring
    min_pairs: int

    def check(self, summaries: Iterable[Summary]) -> GateResult:
        return GateResult(
            demand=f"{self.scoring} pair accuracy of at least {self.least:g} in every sighted cell",
            shortfalls={summary.label: list(self._shortfalls(summary)) for summary in summaries},
        )

    def _shortfalls(self, summary: Summary) -> Iterator[str]:
        """Each reason why a model fails the gate."""
        cells = summary.scored(self.scoring)
        sighted = [cell for cell in cells if cell.rule_given and not cell.blind]
        if summary.missing:
            yield f"{summary.missing:,} episodes have no answer"
        if not sighted:
            is_default = any(not cell.rule_given for cell in cells)
            yield "it has no sighted cell" + (
                " in which it was given the rule" if is_default else ""
            )
        if self.scoring == "card" and (families := summary.families_without_card):
            yield f"card scoring cannot apply to {', '.join(families)}; use --scoring strict"
        if self.scoring == "strict" and summary.methods.scorer < SCORER:
            yield f"its verdicts are from scorer {summary.methods.scorer}; run `sudoset rescore`"
        sizes = [cell.pairs - cell.blind_pairs for cell in sighted]
        too_small = [size for size in sizes if size < self.min_pairs]
        if too_small:
            yield (
                f"the gate needs {self.min_pairs} pairs in each sighted cell, and "
                f"{len(too_small)} of {len(sizes)} cells have fewer, down to {min(too_small)}. "
                "Run more pairs, or lower --min-pairs"
            )
        for cell in sighted:
            accuracy = cell.pair_accuracy
            if accuracy.value is not None and accuracy.value < self.least:
                yield (
                    f"{self.scoring} pair accuracy is {accuracy.count}/{accuracy.total} in "
                    f"{cell.family} under {cell.condition}, below {self.least:g}"
                )
