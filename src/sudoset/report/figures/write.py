"""Writing each figure in every format."""

import warnings
from pathlib import Path

import matplotlib
from matplotlib.layout_engine import ConstrainedLayoutEngine

from sudoset.analysis.study import Study
from sudoset.report.figures.catalogue import Drawing, drawings
from sudoset.report.figures.plots import STYLE
from sudoset.report.written import make_room

FORMATS = ("pdf", "svg", "png")


def write_figures(study: Study, folder: Path) -> None:
    found = drawings(study)
    make_room(folder, [f"{name}.{suffix}" for name in found for suffix in FORMATS])
    for name, drawing in found.items():
        _write(drawing, folder / name)


def _write(draw: Drawing, stem: Path) -> None:
    # Matplotlib warns about each character of a model's name that its font lacks.
    with matplotlib.rc_context(STYLE), warnings.catch_warnings(action="ignore"):
        figure = draw()
        # Laid out once and then left with no engine, a figure is drawn once for each file.
        ConstrainedLayoutEngine().execute(figure)
        figure.set_layout_engine(None)
        for suffix in FORMATS:
            figure.savefig(f"{stem}.{suffix}")
