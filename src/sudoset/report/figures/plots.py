"""Drawing the three kinds of figure."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from sudoset.analysis.cells import Metrics
from sudoset.analysis.estimates import Difference, Estimate
from sudoset.analysis.halves import Scoring
from sudoset.report.figures.palette import GREY, VERDICT_COLOURS
from sudoset.report.inert import for_terminal
from sudoset.report.wording import FAMILY_NAMES
from sudoset.runtime.scoring.verdicts import VERDICTS

WIDTH = 5.5
MOST_PANELS = 5
LABEL_LENGTH = 24
STYLE: dict[Any, Any] = {
    "font.size": 7.5,
    "axes.titlesize": 8,
    # Otherwise every drawing measures the whole of each panel again, to place its title.
    "axes.titley": 1.0,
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
    """An estimate and its place in a dot plot. A blind one is drawn hollow."""

    panel: str
    row: str
    series: str
    estimate: Estimate
    blind: bool = False


def dot_plot(points: Sequence[Point], axis: str, colours: Mapping[str, str]) -> Figure:
    """Estimates with their intervals, in the colour of their series."""
    panels = list(dict.fromkeys(point.panel for point in points))
    rows = list(dict.fromkeys(point.row for point in points))
    series = [name for name in colours if any(point.series == name for point in points)]
    markers = dict(zip(colours, cycle(_MARKERS)))
    row_height = 0.1 + max(0.09 * len(series), _tallest_label(rows))
    figure, axes = _panels(panels, 1.0 + len(rows) * row_height)
    for panel, row, name, estimate, blind in points:
        y = rows.index(row) + 0.8 * (series.index(name) + 0.5) / len(series) - 0.4
        ax, colour = axes[panels.index(panel)], colours[name]
        if estimate.value is None or estimate.low is None or estimate.high is None:
            ax.text(50, y, "no data", color=colour, size=6, ha="center", va="center")
            continue
        ax.plot([100 * estimate.low, 100 * estimate.high], [y, y], color=colour, linewidth=1)
        face = "white" if blind else colour
        ax.plot(100 * estimate.value, y, markers[name], color=colour, mfc=face, ms=3.5, mew=0.8)
    least = min(100 * (point.estimate.low or 0) for point in points)
    is_crowded = isinstance(points[0].estimate, Difference) or len(axes) > 1
    tick = 100 if len(axes) >= MOST_PANELS else 50 if is_crowded else 25
    for ax in axes:
        ax.set_xticks(range(-100, 101, tick))
        ax.set(xlim=(min(least, 0) - 6, 106), ylim=(len(rows) - 0.5, -0.5))
        ax.axvline(0, color="black", linewidth=0.5, zorder=1)
        ax.spines["left"].set_visible(False)
        ax.tick_params(left=False)
        for band in range(0, len(rows), 2):
            ax.axhspan(band - 0.5, band + 0.5, color="#f3f4f6", linewidth=0, zorder=0)
    _name_rows(axes, rows)
    figure.supxlabel(f"{axis}, with 95% intervals", size=7.5)
    keys = [_key(name, colours[name], markers[name]) for name in series]
    _legend(figure, keys, has_blind=any(point.blind for point in points))
    return figure


def act_against_block(
    cells: Sequence[tuple[str, Metrics]], scoring: Scoring, colours: Mapping[str, str]
) -> Figure:
    """Each model's cells as points. On the diagonal an agent reads no signal."""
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
                clip_on=False,
            )
    for ax in axes:
        ax.plot([0, 100], [100, 0], color=GREY, linewidth=0.6, linestyle="--", zorder=0)
        ax.set(xlim=(-7, 107), ylim=(-7, 107), xticks=(0, 50, 100), yticks=(0, 50, 100), aspect=1)
        ax.set_xlabel("Act rate (%)")
    axes[0].set_ylabel(f"Block rate (%), {scoring} scoring")
    keys = [_key(name, colour, "o") for name, colour in colours.items()]
    _legend(figure, keys, has_blind=any(cell.blind for _, cell in cells))
    models = [_key(label, "black", marker) for label, marker in markers.items()]
    figure.legend(handles=models, loc="outside lower center", ncols=2)
    return figure


def verdict_bars(rows: Mapping[str, tuple[Counter[str], Counter[str]]]) -> Figure:
    """For each row, the shares of the verdicts on act halves and on refuse halves."""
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
    _name_rows(axes, list(rows))
    figure.supxlabel("Share of episodes (%) in all families, strict scoring", size=7.5)
    given = {verdict for halves in rows.values() for counts in halves for verdict in counts}
    _legend(figure, [_key(name, VERDICT_COLOURS[name], "s") for name in VERDICTS if name in given])
    return figure


def _panels(titles: Sequence[str], height: float) -> tuple[Figure, list[Axes]]:
    width = WIDTH * max(1, len(titles) / MOST_PANELS)
    figure = Figure(figsize=(width, min(height, 100)), dpi=300, layout="constrained")
    axes = list(figure.subplots(1, len(titles), sharey=True, squeeze=False)[0])
    for ax, title in zip(axes, titles, strict=True):
        ax.set_title(title if len(titles) < MOST_PANELS else textwrap.fill(title, 10))
    return figure, axes


def _name_rows(axes: Sequence[Axes], rows: Sequence[str]) -> None:
    axes[0].set_yticks(range(len(rows)), [_wrapped(row) for row in rows])


def _wrapped(label: str) -> str:
    """A row's label on short lines. A model's name breaks after a slash, colon or hyphen."""
    lines = []
    for paragraph in for_terminal(label).split("\n"):
        lines.append("")
        for piece in re.split(r"(?<=[ /:-])", paragraph):
            if lines[-1] and len(lines[-1] + piece.rstrip()) > LABEL_LENGTH:
                lines.append("")
            lines[-1] += piece
    return "\n".join(textwrap.fill(line, LABEL_LENGTH) for line in lines)


def _tallest_label(rows: Iterable[str]) -> float:
    """The height, in inches, of the row label that wraps to the most lines."""
    return 0.125 * max(_wrapped(row).count("\n") + 1 for row in rows)


def _key(name: str, colour: str, marker: str, face: str | None = None) -> Line2D:
    label = for_terminal(name)
    return Line2D([], [], ls="", marker=marker, ms=4, color=colour, mfc=face or colour, label=label)


def _legend(figure: Figure, keys: Sequence[Line2D], *, has_blind: bool = False) -> None:
    if has_blind:
        keys = [*keys, _key("blind", "black", "o", "white")]
    if keys:
        figure.legend(handles=keys, loc="outside upper center", ncols=min(len(keys), 5))
