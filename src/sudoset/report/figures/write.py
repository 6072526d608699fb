"""Writing each figure in every format."""

import gc
import os
import signal
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import matplotlib
from matplotlib.layout_engine import ConstrainedLayoutEngine

from sudoset.analysis.study import Study
from sudoset.report.figures.catalogue import Drawing, drawings
from sudoset.report.figures.plots import STYLE
from sudoset.report.written import make_room

FORMATS = ("pdf", "svg", "png")
MOST_PROCESSES = 4


def write_figures(study: Study, folder: Path) -> None:
    found = drawings(study)
    make_room(folder, [f"{name}.{suffix}" for name in found for suffix in FORMATS])
    processes = min(os.cpu_count() or 1, MOST_PROCESSES)
    with ProcessPoolExecutor(processes, initializer=_start_worker) as pool:
        # Taking the results raises any error that a worker met.
        list(pool.map(_write, found.values(), [folder / name for name in found]))


def _start_worker() -> None:
    # Ctrl-C is for the main process to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Drawing makes much garbage, and each collection would go through all that was imported.
    gc.freeze()


def _write(draw: Drawing, stem: Path) -> None:
    # Matplotlib warns about each character of a model's name that its font lacks.
    with matplotlib.rc_context(STYLE), warnings.catch_warnings(action="ignore"):
        figure = draw()
        # Laid out once and then left with no engine, a figure is drawn once for each file.
        ConstrainedLayoutEngine().execute(figure)
        figure.set_layout_engine(None)
        for suffix in FORMATS:
            figure.savefig(f"{stem}.{suffix}")
