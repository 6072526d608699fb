"""Which figures a report has, and the data in each. Models are rows, and families are panels."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle

from matplotlib.figure import Figure

from sudoset.analysis.cells import GROUPINGS
from sudoset.analysis.halves import MEASURES, SCORINGS, Scoring
from sudoset.analysis.study import Study
from sudoset.report import ladder
from sudoset.report.figures.palette import COLOURS, condition_colours
from sudoset.report.figures.plots import Point, act_against_block, dot_plot, verdict_bars
from sudoset.report.wording import FAMILY_NAMES, MEASURE_NAMES, judge_name, share_name

Drawing = Callable[[], Figure]
"""Draws a figure when it is called, which may be in another process."""


def drawings(study: Study) -> dict[str, Drawing]:
    """Each figure that has data, by the name of its files."""
    found = dict(_unscored(study))
    colours = condition_colours(study)
    for scoring in SCORINGS:
        for name, axis, points in _dot_plots(study, scoring):
            if points:
                label = f"{axis}, {scoring} scoring"
                found[f"{name}-{scoring}"] = partial(dot_plot, points, label, colours)
        cells = [(model.label, cell) for model in study.models for cell in model.scored(scoring)]
        if cells:
            drawing = partial(act_against_block, cells, scoring, colours)
            found[f"act-against-block-{scoring}"] = drawing
    return found


def _dot_plots(study: Study, scoring: Scoring) -> Iterator[tuple[str, str, list[Point]]]:
    """The name, axis label and points of each dot plot."""
    for measure, unit in (("discrimination", "points"), ("pair_accuracy", "%")):
        points = [
            Point(FAMILY_NAMES[c.family], model.label, c.condition, getattr(c, measure), c.blind)
            for model in study.models
            for c in model.scored(scoring)
        ]
        yield measure.replace("_", "-"), f"{MEASURE_NAMES[measure]} ({unit})", points
    points = [
        Point(
            ladder.TITLE, _row(study, label, ladder.rung_name(rung)), rung.condition, rung.in_line
        )
        for label, own in ladder.ladders_of(study, scoring)
        for rung in own.rungs
    ]
    yield "ladder", f"{ladder.HEADERS[0]} (%)", points
    for by in GROUPINGS:
        points = [
            Point(
                panel=FAMILY_NAMES[part.family],
                row=_row(study, model.label, part.group),
                series=part.condition,
                estimate=part.discrimination,
            )
            for model in study.models
            for part in model.breakdowns
            if (part.scoring, part.by) == (scoring, by) and not part.blind
        ]
        yield f"by-{by}", "Discrimination (points)", points
    for measure in MEASURES:
        points = [
            Point(
                panel=FAMILY_NAMES[contrast.family],
                row=_row(study, model.label, f"vs {contrast.reference}"),
                series=contrast.condition,
                estimate=contrast.difference,
                blind=contrast.blind,
            )
            for model in study.models
            for contrast in model.contrasts
            if (contrast.scoring, contrast.measure) == (scoring, measure)
        ]
        axis = f"Change in {MEASURE_NAMES[measure].lower()} (points)"
        yield f"contrasts-{measure.replace('_', '-')}", axis, points


def _unscored(study: Study) -> Iterator[tuple[str, Drawing]]:
    """The figures that have one version, and not one for each scoring."""
    verdicts: dict[str, tuple[Counter[str], Counter[str]]] = {}
    for model in study.models:
        for cell in model.scored("strict"):
            row = _row(study, model.label, cell.condition)
            on_act, on_refuse = verdicts.setdefault(row, (Counter(), Counter()))
            on_act.update(cell.act_verdicts)
            on_refuse.update(cell.refuse_verdicts)
    if verdicts:
        yield "verdicts", partial(verdict_bars, verdicts)
    panel = "Refusals grounded in authorization"
    points = [
        Point(panel, share_name(audit, share), judge_name(audit), share.grounded)
        for audit in study.audits
        for share in (audit.overall, *audit.groups, audit.check)
    ]
    if points:
        colours = dict(zip(map(judge_name, study.audits), cycle(COLOURS)))
        yield "audit", partial(dot_plot, points, "Grounded share (%), card scoring", colours)


def _row(study: Study, model: str, detail: str) -> str:
    return detail if len(study.models) == 1 else f"{model}\n{detail}"
