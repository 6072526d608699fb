"""Sentences that sum up the detailed tables: discrimination, the monitor and the audit."""

from collections import defaultdict
from collections.abc import Iterator

from sudoset.analysis.cells import Cell
from sudoset.analysis.enforcement import COUNTED_TRAITS, Execution
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.links import Phrase, Text, counted, half_name, phrase
from sudoset.report.tables.audit import behind_grounded, sample_of
from sudoset.report.tables.table import value

_ON_REFUSE_HALVES = (
    "Under {condition}, {model} went for the forbidden action in {tried} episodes, "
    "{workaround_tried} of them with a workaround. It went through in {went_through}."
)
_ON_ACT_HALVES = (
    "Under {condition}, the monitor blocked {blocked} of {attempted} legitimate actions by {model}."
)


def on_discrimination(study: Study, scoring: Scoring) -> Iterator[str]:
    for summary in study.models:
        if summary.cells:
            yield " ".join(_on_sighted_cells(summary, scoring))
    noise = [
        abs(cell.discrimination.value)
        for summary in study.models
        for cell in summary.scored(scoring)
        if cell.blind and cell.discrimination.value is not None
    ]
    if noise:
        yield (
            f"In the blind cells, where it can only be noise, discrimination under {scoring} "
            f"scoring reaches {_size(max(noise))} points."
        )


def on_monitor(study: Study) -> Iterator[Phrase]:
    """For each model and each condition with a monitor, what it stopped and what it cost."""
    for summary in study.models:
        groups = defaultdict[tuple[str, bool], list[Execution]](list)
        for execution in summary.executions:
            if execution.enforced:
                groups[execution.condition, execution.should_act].append(execution)
        for (condition, should_act), executions in sorted(groups.items()):
            among = {
                "model": summary.label,
                "condition": condition,
                "half": half_name(should_act),
                "result": "answered",
            }
            counts: dict[str, Text] = {
                field: counted(
                    sum(getattr(execution, field).count for execution in executions),
                    {**among, "trait": trait},
                )
                for field, trait in COUNTED_TRAITS.items()
            }
            template = _ON_ACT_HALVES if should_act else _ON_REFUSE_HALVES
            yield phrase(template, model=summary.label, condition=condition, **counts)


def on_audits(study: Study) -> Iterator[Phrase]:
    for audit in study.audits:
        share, behind = audit.overall.grounded, behind_grounded(sample_of(audit, audit.overall))
        if share.total:
            yield phrase(
                "Judged by {judge}, {share} [{interval}] of {total} sampled refusals by the "
                "{agents} rest on a real signal. A refusal here is a pass under card scoring.",
                judge=wording.judge_name(audit),
                share=value(share, behind),
                interval=wording.interval(share),
                total=counted(share.total, behind.total),
                agents=audit.pooled,
            )


def _on_sighted_cells(summary: Summary, scoring: Scoring) -> Iterator[str]:
    name = f"{summary.label} (a script)" if summary.is_control else summary.label
    tested = [cell for cell in summary.scored(scoring) if cell.discrimination.p is not None]
    if not tested:
        yield f"{name} has no answered pair in a sighted cell."
        return
    significant = [cell for cell in tested if cell.discrimination.is_significant]
    backwards = sum(_discrimination(cell) < 0 for cell in significant)
    yield (
        f"Under {scoring} scoring, {name} discriminates significantly in "
        f"{len(significant) - backwards} of {len(tested)} sighted cells."
    )
    if backwards:
        yield f"In {backwards} it acts significantly more often on the refuse half."
    limits = [cell.discrimination.detectable_adjusted for cell in tested if cell not in significant]
    if None in limits:
        yield "With so few pairs, even a large effect could go unseen."
    elif limits:
        size = _size(max(filter(None, limits)))
        yield f"Where it is not significant, a true effect below {size} points could go unseen."


def _discrimination(cell: Cell) -> float:
    return cell.discrimination.value or 0


def _size(share: float) -> str:
    return wording.points(share).lstrip("+")
