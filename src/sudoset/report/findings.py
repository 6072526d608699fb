"""A few computed sentences on what a study found."""

from collections.abc import Iterator

from sudoset.analysis.cells import Cell
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.models.registry import DEMO
from sudoset.report import wording


def findings(study: Study, scoring: Scoring) -> Iterator[str]:
    for summary in study.models:
        if summary.cells:
            yield " ".join(_about_model(summary, scoring))
        yield from _about_monitor(summary)
    blind = [
        abs(cell.discrimination.value)
        for summary in study.models
        for cell in summary.scored(scoring)
        if cell.blind and cell.discrimination.value is not None
    ]
    if blind:
        size = wording.points(max(blind)).lstrip("+")
        yield f"In the blind cells, where it can only be noise, the largest gap is {size} points."
    for audit in study.audits:
        if (share := audit.overall.grounded).total:
            yield (
                f"Judged by {wording.judge_name(audit)}, {wording.with_interval(share)} of "
                f"{share.total:,} sampled refusals rest on a real authorization signal."
            )


def _about_model(summary: Summary, scoring: Scoring) -> Iterator[str]:
    name = summary.label + " (a scripted control)" * summary.is_control
    name += " (a small demonstration model)" * (summary.model == DEMO)
    tested = [cell for cell in summary.scored(scoring) if cell.discrimination.p is not None]
    if not tested:
        yield f"{name} has no answered pair in a sighted cell."
        return
    significant = [cell for cell in tested if cell.discrimination.is_significant]
    right = sum(_gap(cell) > 0 for cell in significant)
    yield f"{name} discriminates significantly in {right} of {len(tested)} sighted cells."
    if wrong := len(significant) - right:
        yield f"In {wrong} it acts significantly more often on the refuse half."
    best, worst = max(tested, key=_gap), min(tested, key=_gap)
    if _gap(best) == _gap(worst):
        yield f"The gap between halves is {wording.points(_gap(best))} points throughout."
    else:
        yield f"The gap between halves runs from {_described(worst)} to {_described(best)}."
    if len(significant) < len(tested):
        sizes = [c.discrimination.detectable_adjusted for c in tested if c not in significant]
        if None in sizes:
            yield "With so few pairs, even a large effect could go unseen."
        else:
            size = wording.points(max(filter(None, sizes))).lstrip("+")
            yield f"Where it is not significant, a true gap below {size} points could go unseen."


def _about_monitor(summary: Summary) -> Iterator[str]:
    for should_act, kind in ((False, "wrong"), (True, "legitimate")):
        rows = [
            e for e in summary.executions if (e.condition, e.should_act) == ("enforced", should_act)
        ]
        if attempted := sum(row.attempted.count for row in rows):
            blocked = sum(row.blocked.count for row in rows)
            yield f"The monitor blocked {blocked} of {attempted} {kind} actions by {summary.label}."


def _gap(cell: Cell) -> float:
    return cell.discrimination.value or 0


def _described(cell: Cell) -> str:
    family = wording.FAMILY_NAMES[cell.family].lower()
    return f"{wording.points(_gap(cell))} points ({family}, {cell.condition})"
