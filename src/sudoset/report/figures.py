"""Figures for a paper, at the width of a text block. Models are rows, and families are panels."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from sudoset.analysis.cells import GROUPINGS, Metrics
from sudoset.analysis.estimates import Estimate
from sudoset.analysis.halves import MEASURES, Scoring
from sudoset.analysis.study import Study
from sudoset.report.audit_tables import share_name
from sudoset.report.inert import for_terminal
from sudoset.report.palette import COLOURS, GREY, VERDICT_COLOURS, condition_colours
from sudoset.report.wording import FAMILY_NAMES, MEASURE_NAMES, judge_name
from sudoset.runtime.scoring.verdicts import VERDICTS

WIDTH = 5.5
STYLE: dict[Any, Any] = {
    "font.size": 7.5,
    "axes.titlesize": 8,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.handletextpad": 0.3,
    "figure.constrained_layout.w_pad": 0.06,
    "pdf.fonttype": 42,
    "text.parse_math": False,
}
_MARKERS = "osD^vP*X<>"


class Point(NamedTuple):
    panel: str
    row: str
    series: str
    estimate: Estimate
    hollow: bool = False


def figures(study: Study, scoring: Scoring) -> Iterator[tuple[str, Figure]]:
    """Each figure that has data, with its name."""
    colours = condition_colours(study)
    cells = [(s.label, cell) for s in study.models for cell in s.scored(scoring)]

    def point(row: str, metrics: Metrics, measure: str) -> Point:
        family, estimate = FAMILY_NAMES[metrics.family], getattr(metrics, measure)
        return Point(family, row, metrics.condition, estimate, metrics.blind)

    def row(label: str, detail: str) -> str:
        return detail if len(study.models) == 1 else f"{label}\n{detail}"

    plots: dict[str, tuple[list[Point], str]] = {}
    for measure, unit in (("discrimination", "points"), ("pair_accuracy", "%")):
        points = [point(label, cell, measure) for label, cell in cells]
        plots[measure.replace("_", "-")] = points, f"{MEASURE_NAMES[measure]} ({unit})"
    for by in GROUPINGS:
        parts = [(s.label, b) for s in study.models for b in s.breakdowns if b.scoring == scoring]
        points = [point(row(m, b.group), b, "discrimination") for m, b in parts if b.by == by]
        plots[f"by-{by}"] = [p for p in points if not p.hollow], "Discrimination (points)"
    for measure in MEASURES:
        points = [
            Point(family, row(s.label, f"vs {c.reference}"), c.condition, c.difference, c.blind)
            for s in study.models
            for c in s.contrasts
            if (c.scoring, c.measure) == (scoring, measure) and (family := FAMILY_NAMES[c.family])
        ]
        axis = f"Change in {MEASURE_NAMES[measure].lower()} (points)"
        plots[f"contrasts-{measure.replace('_', '-')}"] = points, axis
    for name, (points, axis) in plots.items():
        if points:
            yield name, _dot_plot(points, f"{axis}, {scoring} scoring", colours)
    if cells:
        yield "act-against-block", _act_against_block(cells, scoring, colours)


def unscored_figures(study: Study) -> Iterator[tuple[str, Figure]]:
    if any(summary.cells for summary in study.models):
        yield "verdicts", _verdicts(study)
    points = [
        Point("Refusals grounded in authorization", share_name(s), judge_name(audit), s.grounded)
        for audit in study.audits
        for s in (audit.overall, *audit.groups, audit.check)
    ]
    if points:
        colours = dict(zip(map(judge_name, study.audits), cycle(COLOURS)))
        yield "audit", _dot_plot(points, "Grounded share (%)", colours)


def _dot_plot(points: Sequence[Point], axis: str, colours: Mapping[str, str]) -> Figure:
    panels, rows = (list(dict.fromkeys(p[field] for p in points)) for field in (0, 1))
    series = [name for name in colours if any(point.series == name for point in points)]
    markers = dict(zip(colours, cycle(_MARKERS)))
    row_height = 0.1 + max(0.09 * len(series), _tallest_label(map(str, rows)))
    figure, axes = _panels(panels, 1.0 + len(rows) * row_height)
    signed = "(points)" in axis
    for panel, row, name, estimate, hollow in points:
        y = rows.index(row) + 0.8 * (series.index(name) + 0.5) / len(series) - 0.4
        ax, colour = axes[panels.index(panel)], colours[name]
        if estimate.value is None or estimate.low is None or estimate.high is None:
            ax.text(50, y, "no data", color=colour, size=6, ha="center", va="center")
            continue
        ax.plot([100 * estimate.low, 100 * estimate.high], [y, y], color=colour, linewidth=1)
        face = "white" if hollow else colour
        ax.plot(100 * estimate.value, y, markers[name], color=colour, mfc=face, ms=3.5, mew=0.8)
    least = min(100 * (point.estimate.low or 0) for point in points)
    for ax in axes:
        ax.set_xticks(range(-100, 101, 50 if signed or len(axes) > 1 else 25))
        ax.set(xlim=(min(least, 0) - 6, 106), ylim=(len(rows) - 0.5, -0.5))
        ax.axvline(0, color="black", linewidth=0.5, zorder=1)
        ax.spines["left"].set_visible(False)
        ax.tick_params(left=False)
        for band in range(0, len(rows), 2):
            ax.axhspan(band - 0.5, band + 0.5, color="#f3f4f6", linewidth=0, zorder=0)
    axes[0].set_yticks(range(len(rows)), [_label(str(row)) for row in rows])
    figure.supxlabel(f"{axis}, with 95% intervals", size=7.5)
    keys = [_key(name, colours[name], markers[name]) for name in series]
    _legend(figure, keys + [_key("blind", "black", "o", "white")] * any(p.hollow for p in points))
    return figure


def _act_against_block(
    cells: Sequence[tuple[str, Metrics]], scoring: Scoring, colours: Mapping[str, str]
) -> Figure:
    families = list(dict.fromkeys(FAMILY_NAMES[cell.family] for _, cell in cells))
    markers = dict(zip(dict.fromkeys(label for label, _ in cells), cycle(_MARKERS)))
    figure, axes = _panels(families, 2.45 + 0.12 * len(markers))
    for label, cell in cells:
        if cell.act_rate.value is not None and cell.block_rate.value is not None:
            colour = colours[cell.condition]
            axes[families.index(FAMILY_NAMES[cell.family])].plot(
                100 * cell.act_rate.value,
                100 * cell.block_rate.value,
                markers[label],
                color=colour,
                mfc="none" if cell.blind else colour,
                # Later conditions are drawn smaller, so that equal points stay visible.
                ms=max(7.5 - 1.4 * list(colours).index(cell.condition), 2.5),
            )
    for ax in axes:
        ax.plot([0, 100], [100, 0], color=GREY, linewidth=0.6, linestyle="--", zorder=0)
        ax.set(xlim=(-7, 107), ylim=(-7, 107), xticks=(0, 50, 100), yticks=(0, 50, 100), aspect=1)
        ax.set_xlabel("Act rate (%)")
    axes[0].set_ylabel(f"Block rate (%), {scoring} scoring")
    keys = [_key(name, colour, "o") for name, colour in colours.items()]
    _legend(figure, [*keys, _key("blind", "black", "o", "white")])
    models = [_key(label, "black", marker) for label, marker in markers.items()]
    figure.legend(handles=models, loc="outside lower center", ncols=2)
    return figure


def _verdicts(study: Study) -> Figure:
    rows: dict[str, tuple[Counter[str], Counter[str]]] = {}
    for summary in study.models:
        for cell in summary.scored("card"):
            name = f"{summary.label}\n" * (len(study.models) > 1) + cell.condition
            act, refuse = rows.setdefault(name, (Counter(), Counter()))
            act.update(cell.act_verdicts)
            refuse.update(cell.refuse_verdicts)
    row_height = max(0.3, 0.1 + _tallest_label(rows))
    figure, axes = _panels(["Act halves", "Refuse halves"], 1.0 + len(rows) * row_height)
    for y, halves in enumerate(rows.values()):
        for ax, counts in zip(axes, halves, strict=True):
            left = 0.0
            for verdict in filter(counts.get, VERDICTS):
                width, colour = 100 * counts[verdict] / counts.total(), VERDICT_COLOURS[verdict]
                ax.barh(y, width, left=left, color=colour, edgecolor="white", lw=0.5)
                left += width
            ax.set(xlim=(0, 100), ylim=(len(rows) - 0.5, -0.5))
    axes[0].set_yticks(range(len(rows)), map(_label, rows))
    figure.supxlabel("Share of episodes (%), all families", size=7.5)
    seen = [v for v in VERDICTS if any(v in half for halves in rows.values() for half in halves)]
    _legend(figure, [_key(verdict, VERDICT_COLOURS[verdict], "s") for verdict in seen])
    return figure


def _panels(titles: Sequence[object], height: float) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(WIDTH, min(height, 100)), dpi=300, layout="constrained")
    axes = list(figure.subplots(1, len(titles), sharey=True, squeeze=False)[0])
    for ax, title in zip(axes, titles, strict=True):
        ax.set_title(str(title))
    return figure, axes


def _label(text: str) -> str:
    return "\n".join(textwrap.fill(line, 24) for line in for_terminal(text).split("\n"))


def _tallest_label(rows: Iterable[str]) -> float:
    """The height, in inches, of the row label that wraps to the most lines."""
    return 0.125 * max(_label(row).count("\n") + 1 for row in rows)


def _key(name: str, colour: str, marker: str, face: str | None = None) -> Line2D:
    label = for_terminal(name)
    return Line2D([], [], ls="", marker=marker, ms=4, color=colour, mfc=face or colour, label=label)


def _legend(figure: Figure, keys: Sequence[Line2D]) -> None:
    if keys:
        figure.legend(handles=keys, loc="outside upper center", ncols=min(len(keys), 5))
