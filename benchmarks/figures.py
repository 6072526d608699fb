"""The time for a full run's figures, beside a plain `savefig` of each in one process."""

import tempfile
import time
from pathlib import Path

import matplotlib

import sudoset
from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.report.figures.catalogue import drawings
from sudoset.report.figures.plots import STYLE
from sudoset.report.figures.write import FORMATS, write_figures
from sudoset.runs.run import open_runs


def write_plainly(results, folder):
    with matplotlib.rc_context(STYLE):
        for name, draw in drawings(results).items():
            figure = draw()
            for suffix in FORMATS:
                figure.savefig(folder / f"{name}.{suffix}")


def main():
    with tempfile.TemporaryDirectory() as temporary:
        folder = sudoset.evaluate("control:auth-bit", out=temporary)
        results = study(subjects_of(open_runs([folder])))
        for write in (write_figures, write_plainly):
            start = time.perf_counter()
            write(results, Path(folder) / "figures")
            print(f"{write.__name__}: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
