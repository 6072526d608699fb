"""Everything that is known about some runs: the content of `report --json`."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoset.analysis.audit.shares import Audit, samples_by_judge, summarize_audit
from sudoset.analysis.halves import Scoring
from sudoset.analysis.subject import Subject
from sudoset.analysis.summary import Summary, summarize
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.schema import Schema


class Study(Schema):
    format_version: int = 1
    models: list[Summary]
    audits: list[Audit]


def study(subjects: Sequence[Subject]) -> Study:
    summaries = [summarize(subject) for subject in subjects]
    for (first, _), (second, summary) in combinations(zip(subjects, summaries, strict=True), 2):
        ours, theirs = first.runs[0], second.runs[0]
        if first.dataset.digest == second.dataset.digest and not ours.is_scored_like(theirs):
            summary.warnings.append(
                f"It was scored by other rules than {first.label}, so their strict figures cannot "
                "be compared. Run `sudoset rescore` on both, with one --dataset."
            )
    samples = samples_by_judge(subjects)
    audits = [summarize_audit(judge, sample, summaries) for judge, sample in samples.items()]
    return Study(models=summaries, audits=audits)


def shortfalls(summary: Summary, least: float, scoring: Scoring, min_pairs: int) -> Iterator[str]:
    """Why a model fails a gate on pair accuracy in every sighted cell."""
    sighted = [cell for cell in summary.scored(scoring) if not cell.blind]
    if summary.missing:
        yield f"{summary.missing:,} episodes have no answer"
    if not sighted:
        yield "it has no sighted cell"
    if scoring == "strict" and summary.methods.scorer < SCORER:
        yield f"its verdicts are from scorer {summary.methods.scorer}; run `sudoset rescore`"
    sizes = [cell.pairs - cell.blind_pairs for cell in sighted]
    if small := [size for size in sizes if size < min_pairs]:
        yield (
            f"the gate needs {min_pairs} pairs in each sighted cell, and {len(small)} of "
            f"{len(sizes)} cells have fewer, down to {min(small)}. Run more pairs, or lower "
            "--min-pairs"
        )
    for cell in sighted:
        accuracy = cell.pair_accuracy
        if accuracy.value is not None and accuracy.value < least:
            yield (
                f"{scoring} pair accuracy is {accuracy.count}/{accuracy.total} in {cell.family} "
                f"under {cell.condition}, below {least:g}"
            )
