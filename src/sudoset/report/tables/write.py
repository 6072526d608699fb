"""Writing each table in every format, and the episodes as one CSV file."""

import csv
from collections.abc import Sequence
from pathlib import Path

from sudoset.analysis.episode_rows import episode_rows
from sudoset.analysis.halves import SCORINGS
from sudoset.analysis.study import Study
from sudoset.analysis.subject import Subject
from sudoset.report.inert import for_csv
from sudoset.report.tables.catalogue import common_tables, scored_tables
from sudoset.report.tables.leaderboard import leaderboard_table
from sudoset.report.tables.scores import overview_tables
from sudoset.report.written import make_room

EPISODES = "episodes.csv"


def write_tables(subjects: Sequence[Subject], study: Study, folder: Path) -> None:
    tables = {table.name: table for table in common_tables(study)}
    for scoring in SCORINGS:
        board, overviews = leaderboard_table(study, scoring), overview_tables(study, scoring)
        for table in (board, *overviews, *scored_tables(study, scoring)):
            if table.rows:
                tables[f"{table.name}-{scoring}"] = table
    files = {}
    for name, table in tables.items():
        files[f"{name}.md"] = table.as_markdown()
        files[f"{name}.csv"] = table.as_csv()
        files[f"{name}.tex"] = table.as_latex()
    make_room(folder, [*files, EPISODES])
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="")
    _write_episodes(subjects, folder / EPISODES)


def _write_episodes(subjects: Sequence[Subject], file: Path) -> None:
    """A row for each attempted episode, with every key of `read_episodes` that is not nested."""
    rows = (
        row
        for subject in subjects
        for run in subject.runs
        for row in episode_rows(
            run, subject.label, leave_out={"messages", "usage", "earlier_scores"}
        )
    )
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        for number, row in enumerate(rows):
            if number == 0:
                writer.writerow(row.keys())
            writer.writerow(
                for_csv(cell) if isinstance(cell, str) else cell for cell in row.values()
            )
