"""A table that can be written as Markdown, LaTeX or CSV, or shown on the page."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sudoset.analysis.estimates import Estimate, Rate
from sudoset.report import wording
from sudoset.report.inert import for_csv, for_latex, for_markdown

Filter = Mapping[str, str]
"""Which episodes stand behind a number, as the explorer's controls name them."""


@dataclass(frozen=True)
class Entry:
    """`text` and `detail` are for reading. CSV gets the unrounded `numbers` instead."""

    text: str
    detail: str = ""
    numbers: Mapping[str, float | None] = field(default_factory=dict)
    estimate: Estimate | None = None
    episodes: Filter | None = None

    @classmethod
    def of(cls, estimate: Estimate, episodes: Filter | None = None) -> "Entry":
        counted = wording.count(estimate) if isinstance(estimate, Rate) else f"n={estimate.total:,}"
        details = [f"[{wording.interval(estimate)}] {counted}"] if estimate.total else []
        numbers = estimate.model_dump(include={*Estimate.model_fields, "count"})
        return cls(
            text=wording.value_of(estimate),
            detail="; ".join(filter(None, [*details, wording.gap(estimate)]))
            if estimate.value is not None or estimate.missing
            else "",
            numbers={"" if name == "value" else name: value for name, value in numbers.items()},
            estimate=estimate,
            episodes=episodes,
        )

    @classmethod
    def number(cls, value: float | None, text: str, episodes: Filter | None = None) -> "Entry":
        return cls(text, numbers={"": value}, episodes=episodes)

    def __str__(self) -> str:
        return f"{self.text} {self.detail}".strip()


@dataclass(frozen=True)
class Row:
    cells: Sequence[str | Entry]
    model: str | None = None
    muted: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    note: str
    headers: Sequence[str]
    rows: Sequence[Row]

    def as_markdown(self) -> str:
        lines = [[for_markdown(str(cell)) for cell in cells] for cells in self._lines()]
        lines.insert(1, ["---"] * len(self.headers))
        grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return f"**{for_markdown(self.title)}.** {for_markdown(self.note)}\n\n{grid}\n"

    def as_latex(self) -> str:
        header, *rows = (" & ".join(map(_latex_cell, cells)) + r" \\" for cells in self._lines())
        columns = "".join(map(self._latex_column, range(len(self.headers))))
        lines = [
            r"% Needs \usepackage{booktabs,longtable}",
            r"{\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{{{columns}}}",
            rf"\caption{{{for_latex(f'{self.title}. {self.note}')}}} \\",
            *(r"\toprule", header, r"\midrule", r"\endhead", *rows, r"\bottomrule"),
            r"\end{longtable}}",
        ]
        return "\n".join(lines) + "\n"

    def as_csv(self) -> str:
        records = []
        for row in self.rows:
            record: dict[str, object] = {}
            for header, cell in zip(map(for_csv, self.headers), row.cells, strict=True):
                if isinstance(cell, Entry) and cell.numbers:
                    record |= {f"{header} {n}".strip(): value for n, value in cell.numbers.items()}
                else:
                    record[header] = for_csv(str(cell))
            records.append(record)
        text = io.StringIO()
        writer = csv.DictWriter(text, list({name: None for record in records for name in record}))
        writer.writeheader()
        writer.writerows(records)
        return text.getvalue()

    def _lines(self) -> list[Sequence[str | Entry]]:
        return [self.headers, *(row.cells for row in self.rows)]

    def _latex_column(self, index: int) -> str:
        cells = [row.cells[index] for row in self.rows]
        if any(isinstance(cell, Entry) for cell in cells):
            return "r"
        return r"p{.6\linewidth}" if any(len(str(cell)) > 60 for cell in cells) else "l"


def _latex_cell(cell: str | Entry) -> str:
    if isinstance(cell, str) or not cell.detail:
        return for_latex(str(cell))
    lines = r" \\ ".join(map(for_latex, [cell.text, *cell.detail.split("; ")]))
    return rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{lines}\end{{tabular}}"
