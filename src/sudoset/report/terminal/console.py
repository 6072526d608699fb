"""Printing lines, tables and JSON, with any text in them kept inert."""

import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sudoset.report.inert import for_terminal
from sudoset.schema import Schema


class Styled(NamedTuple):
    """A table's row in one of rich's styles, such as "bold" or "dim"."""

    cells: Sequence[str]
    style: str


def say(text: str = "", style: str = "", *, error: bool = False) -> None:
    """Print a line as it is: no markup, no escape codes, and no breaks of ours in a path."""
    _console(error).print(Text(for_terminal(text), style), soft_wrap=True)


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str] | Styled], left: int = 1
) -> None:
    """Print a table whose first `left` columns are aligned left. Nothing is cut to fit."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        table.add_column(Text(for_terminal(header)), justify="left" if index < left else "right")
    for row in rows:
        cells, style = row if isinstance(row, Styled) else (row, "")
        table.add_row(*(Text(for_terminal(cell), style) for cell in cells))
    _console(width=1000).print(table)


def print_json(result: Schema) -> None:
    """Print JSON in ASCII, so that no stored text can act on a terminal."""
    print(result.model_dump_json(indent=2, ensure_ascii=True))


def _console(error: bool = False, width: int | None = None) -> Console:
    return Console(file=sys.stderr if error else sys.stdout, width=width, highlight=False)
