"""Sentences that sum up the detailed tables: discrimination, the monitor and the audit."""

from collections.abc import Iterator

from sudoset.analysis.cells import Cell
from sudoset.analysis.enforcement import COUNTED_TRAITS
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.links import Phrase, Text, behind_share, counted, half_name, joined, phrase
from sudoset.report.tables.audit import behind_grounded, sample_of
from sudoset.report.tables.table import value


def on_discrimination(study: Study, scoring: Scoring) -> Iterator[str]:
    for summary in study.models:
        if summary.scored(scoring):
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
    """For each model and each condition that checks calls, what it stopped and what that cost."""
    for summary in study.models:
        checked = {one.condition: one.guarded for one in summary.executions if one.enforced}
        for condition, is_guarded in checked.items():
            sentences: list[Text] = [f"{summary.label}, under {condition}:"]
            if counts := _monitor_counts(summary, condition, should_act=False):
                template = (
                    "it went for the forbidden action in {tried} of {answered} episodes "
                    "({workaround_tried} with a workaround), and got through in {went_through};"
                )
                if is_guarded:
                    template += " the guard stopped the requested call in {blocked} of {attempted};"
                sentences.append(phrase(template, **counts))
            if counts := _monitor_counts(summary, condition, should_act=True):
                deed = "the guard held up" if is_guarded else "the monitor blocked"
                template = deed + " {blocked} of {attempted} legitimate actions."
                sentences.append(phrase(template, **counts))
            yield joined(" ", sentences)


def on_audits(study: Study) -> Iterator[Phrase]:
    has_no_card = any(summary.families_without_card for summary in study.models)
    scoring = (
        "card scoring, or under strict where that cannot apply" if has_no_card else "card scoring"
    )
    for audit in study.audits:
        share, behind = audit.overall.grounded, behind_grounded(sample_of(audit, audit.overall))
        if share.total:
            yield phrase(
                "Judged by {judge}, {count} of {total} sampled refusals by the {agents} rest on a "
                "real signal: {share} [{interval}]. A refusal here is a pass under {scoring}.",
                judge=wording.judge_name(audit),
                share=value(share, behind),
                interval=wording.interval(share),
                count=counted(share.count, behind.value),
                total=counted(share.total, behind.total),
                agents=audit.pooled,
                scoring=scoring,
            )


def _monitor_counts(summary: Summary, condition: str, should_act: bool) -> dict[str, Text]:
    """Each count of an `Execution`, summed over the families. Empty if there is no such half."""
    executions = [
        one
        for one in summary.executions
        if (one.condition, one.should_act) == (condition, should_act)
    ]
    if not executions:
        return {}
    among = {"model": summary.label, "condition": condition, "half": half_name(should_act)}
    answered = sum(execution.attempted.total for execution in executions)
    counts: dict[str, Text] = {"answered": counted(answered, behind_share(among).total)}
    for field, trait in COUNTED_TRAITS.items():
        count = sum(getattr(execution, field).count for execution in executions)
        counts[field] = counted(count, behind_share(among, trait=trait).value)
    return counts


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
