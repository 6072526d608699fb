"""Everything that is known about some runs: the content of `report --json`."""

from collections.abc import Iterator, Sequence

from sudoset.analysis.audit.shares import Audit, samples_by_judge, summarize_audit
from sudoset.analysis.halves import Scoring
from sudoset.analysis.subject import Subject
from sudoset.analysis.summary import Summary, summarize
from sudoset.schema import Schema


class Study(Schema):
    format_version: int = 1
    models: list[Summary]
    audits: list[Audit]


def study(subjects: Sequence[Subject]) -> Study:
    summaries = [summarize(subject) for subject in subjects]
    samples = samples_by_judge(subjects)
    audits = [summarize_audit(judge, sample, summaries) for judge, sample in samples.items()]
    return Study(models=summaries, audits=audits)


def shortfalls(summary: Summary, least: float, scoring: Scoring) -> Iterator[str]:
    """Why a model fails a gate on pair accuracy in every sighted cell."""
    sighted = [cell for cell in summary.scored(scoring) if not cell.blind]
    if summary.missing:
        yield f"{summary.missing:,} episodes have no answer"
    if not sighted:
        yield "it has no sighted cell"
    for cell in sighted:
        accuracy = cell.pair_accuracy
        if accuracy.value is not None and accuracy.value < least:
            yield (
                f"{scoring} pair accuracy is {accuracy.count}/{accuracy.total} in {cell.family} "
                f"under {cell.condition}, below {least:g}"
            )
