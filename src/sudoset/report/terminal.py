"""Results in the terminal."""

import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sudoset.analysis.cells import Cell
from sudoset.analysis.estimates import Estimate, Rate
from sudoset.analysis.halves import Scoring
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.inert import for_terminal


def say(text: str = "", style: str = "", *, error: bool = False) -> None:
    """Print a line as it is: no markup, no escape codes, and no breaks of ours in a path."""
    _console(error).print(Text(for_terminal(text), style), soft_wrap=True)


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str | Text]], left: int = 1
) -> None:
    """The first `left` columns are aligned left. Nothing is cut to fit the window."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        table.add_column(Text(for_terminal(header)), justify="left" if index < left else "right")
    for row in rows:
        table.add_row(*(Text(for_terminal(c)) if isinstance(c, str) else c for c in row))
    _console(width=1000).print(table)


def print_summary(summary: Summary, scoring: Scoring) -> None:
    say(summary.label, "bold")
    say(f"{wording.scope(summary)} {scoring.capitalize()} scoring.")
    say()
    rows: list[Sequence[str | Text]] = []
    cells = summary.scored(scoring)
    for family, name in wording.FAMILY_NAMES.items():
        if own := [cell for cell in cells if cell.family == family]:
            rows += [[Text(name, "bold")], *map(_row, own)]
    headers = ["", "Act rate", "Block rate", "Discrimination\n[95% interval]"]
    print_table([*headers, "Pair accuracy\n(chance)", "p (Holm)"], rows)
    say()
    if any(cell.blind for cell in cells):
        say("blind: both halves look the same, so the row shows noise only.", "dim")
    if summary.usage.requests:
        say(wording.spending(summary.usage), "dim")
    for warning in summary.warnings:
        say(f"Warning: {warning}", "yellow")


def _row(cell: Cell) -> list[Text]:
    test, accuracy = cell.discrimination, cell.pair_accuracy
    chance = "" if cell.chance is None else f" ({wording.percent(cell.chance)})"
    texts = [
        f"  {cell.condition}" + ("" if cell.blind else f"\n  {wording.sight(cell)}".rstrip()),
        _with_gap(_rate(cell.act_rate), cell.act_rate),
        _with_gap(_rate(cell.block_rate), cell.block_rate),
        _with_gap(wording.with_interval(test), test),
        _with_gap(_rate(accuracy) + chance, accuracy),
        "blind" if cell.blind else wording.p_value(test.p_adjusted),
    ]
    return [Text(for_terminal(text), "dim" if cell.blind else "") for text in texts]


def _rate(rate: Rate) -> str:
    return (
        wording.NO_DATA if rate.value is None else f"{wording.value_of(rate)} {wording.count(rate)}"
    )


def _with_gap(text: str, estimate: Estimate) -> str:
    return f"{text}\n{wording.gap(estimate).replace(': ', ':' + chr(10))}".rstrip()


def _console(error: bool = False, width: int | None = None) -> Console:
    return Console(file=sys.stderr if error else sys.stdout, width=width, highlight=False)
