"""Writing a study's tables and figures, each in every format."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import matplotlib

from sudoset.analysis.halves import SCORINGS
from sudoset.analysis.study import Study
from sudoset.report.audit_tables import adjusted_table, share_table
from sudoset.report.figures import STYLE, figures, unscored_figures
from sudoset.report.run_tables import cost_table, execution_table, methods_table, verdict_table
from sudoset.report.score_tables import score_tables
from sudoset.report.table import Table

FIGURE_FORMATS = ("pdf", "svg", "png")


def write_tables(study: Study, folder: Path) -> None:
    plain = (verdict_table, execution_table, share_table, cost_table, methods_table)
    tables: dict[str, Table] = {table.name: table for table in (make(study) for make in plain)}
    for scoring in SCORINGS:
        for table in (*score_tables(study, scoring), adjusted_table(study, scoring)):
            tables[f"{table.name}-{scoring}"] = table
    files = {
        f"{name}.{suffix}": write()
        for name, table in tables.items()
        if table.rows
        for suffix, write in (
            ("md", table.as_markdown),
            ("csv", table.as_csv),
            ("tex", table.as_latex),
        )
    }
    _clear_earlier(folder, list(files))
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="")


def write_figures(study: Study, folder: Path) -> None:
    # Matplotlib warns about each character of a model's name that its font lacks.
    with matplotlib.rc_context(STYLE), warnings.catch_warnings(action="ignore"):
        made = dict(unscored_figures(study))
        for scoring in SCORINGS:
            made |= {f"{name}-{scoring}": figure for name, figure in figures(study, scoring)}
        _clear_earlier(folder, [f"{name}.{suffix}" for name in made for suffix in FIGURE_FORMATS])
        for name, figure in made.items():
            figure.draw_without_rendering()
            figure.set_layout_engine("none")
            for suffix in FIGURE_FORMATS:
                figure.savefig(folder / f"{name}.{suffix}")


def _clear_earlier(folder: Path, names: Sequence[str]) -> None:
    """A file left by a report on other runs would pass for part of this one."""
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / ".written"
    earlier = set(listing.read_text(encoding="utf-8").splitlines()) if listing.exists() else set()
    for file in folder.iterdir():
        if file.name in earlier:
            file.unlink()
    listing.write_text("\n".join(names), encoding="utf-8")
