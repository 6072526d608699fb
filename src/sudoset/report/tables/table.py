"""A table that can be written as Markdown, LaTeX or CSV, or shown on the page."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sudoset.analysis.estimates import Estimate, Rate
from sudoset.report import wording
from sudoset.report.inert import for_csv, for_latex, for_markdown
from sudoset.report.links import Behind, Filter, Phrase, Text, counted, linked, phrase


@dataclass(frozen=True)
class Entry:
    """A table's cell that holds a number.

    Attributes:
        text: The number as people read it.
        details: Lines of small print, such as its interval.
        size: What an estimate rests on, without the rest of the small print.
        numbers: What CSV gets instead, unrounded: a column for each, named by header and key.
    """

    text: Phrase
    details: Sequence[Phrase] = ()
    numbers: Mapping[str, float | None] = field(default_factory=dict)
    estimate: Estimate | None = None
    size: Phrase = field(default_factory=Phrase)

    @classmethod
    def of(cls, estimate: Estimate, behind: Behind | None = None) -> "Entry":
        behind, details = behind or Behind(), []
        size = _size(estimate, behind) if estimate.total else Phrase()
        if estimate.total:
            details.append(phrase("[{span}] {size}", span=wording.interval(estimate), size=size))
        if estimate.missing:
            missing = counted(estimate.missing, behind.missing)
            details.append(phrase("{n} missing: {span}", n=missing, span=wording.bounds(estimate)))
        numbers = estimate.model_dump(include={*Estimate.model_fields, "count"})
        return cls(
            text=value(estimate, behind),
            details=details,
            numbers={"" if name == "value" else name: number for name, number in numbers.items()},
            estimate=estimate,
            size=size,
        )

    @classmethod
    def number(cls, number: float | None, text: Text) -> "Entry":
        return cls(phrase("{text}", text=text), numbers={"": number})

    @classmethod
    def count(cls, count: int, episodes: Filter | None = None) -> "Entry":
        return cls.number(count, counted(count, episodes if count else None))

    def __str__(self) -> str:
        return f"{self.text} {'; '.join(map(str, self.details))}".strip()


def value(estimate: Estimate, behind: Behind) -> Phrase:
    """An estimate's value, such as "76%" or "+82"."""
    episodes = behind.value if estimate.total else None
    return phrase("{value}", value=linked(wording.value_of(estimate), episodes))


def _size(estimate: Estimate, behind: Behind) -> Phrase:
    """What an estimate rests on: "34/45" for a rate, and "n=45" for any other."""
    total = counted(estimate.total, behind.total)
    if isinstance(estimate, Rate):
        return phrase("{count}/{total}", count=counted(estimate.count, behind.value), total=total)
    return phrase("n={total}", total=total)


@dataclass(frozen=True)
class Row:
    """A table's row. If it has a `model`, the page shows it only while that model is chosen."""

    cells: Sequence[str | Entry]
    model: str | None = None
    muted: bool = False


@dataclass(frozen=True)
class Table:
    """A table with its caption. Its files are called by its `name`."""

    name: str
    title: str
    note: str
    headers: Sequence[str]
    rows: Sequence[Row]

    @property
    def is_by_model(self) -> bool:
        """Whether each row belongs to one model, which its first cell names."""
        return any(row.model is not None for row in self.rows)

    def without_empty_columns(self) -> "Table":
        columns = range(len(self.headers))
        kept = [index for index in columns if any(str(row.cells[index]) for row in self.rows)]
        rows = [replace(row, cells=[row.cells[index] for index in kept]) for row in self.rows]
        return replace(self, headers=[self.headers[index] for index in kept], rows=rows)

    def as_markdown(self) -> str:
        lines = [[for_markdown(str(cell)) for cell in cells] for cells in self._lines()]
        lines.insert(1, ["---"] * len(self.headers))
        grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return f"**{for_markdown(self.title)}.** {for_markdown(self.note)}\n\n{grid}\n"

    def as_latex(self) -> str:
        header, *rows = (" & ".join(map(_latex_cell, cells)) + r" \\" for cells in self._lines())
        columns = "".join(map(self._latex_column, range(len(self.headers))))
        caption = for_latex(f"{self.title}. {self.note}")
        lines = [
            r"% Needs \usepackage{booktabs,longtable}",
            r"{\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{{{columns}}}",
            rf"\caption{{{caption}}} \\",
            r"\toprule",
            header,
            r"\midrule",
            r"\endhead",
            *rows,
            r"\bottomrule",
            r"\end{longtable}}",
        ]
        return "\n".join(lines) + "\n"

    def as_csv(self) -> str:
        records = [self._csv_record(row) for row in self.rows]
        columns = dict.fromkeys(name for record in records for name in record)
        text = io.StringIO()
        writer = csv.DictWriter(text, list(columns))
        writer.writeheader()
        writer.writerows(records)
        return text.getvalue()

    def _csv_record(self, row: Row) -> dict[str, object]:
        record: dict[str, object] = {}
        for header, cell in zip(map(for_csv, self.headers), row.cells, strict=True):
            if isinstance(cell, Entry) and cell.numbers:
                record |= {f"{header} {key}".strip(): n for key, n in cell.numbers.items()}
            else:
                record[header] = for_csv(str(cell))
        return record

    def _lines(self) -> list[Sequence[str | Entry]]:
        return [self.headers, *(row.cells for row in self.rows)]

    def _latex_column(self, index: int) -> str:
        cells = [row.cells[index] for row in self.rows]
        if any(isinstance(cell, Entry) for cell in cells):
            return "r"
        return r"p{.6\linewidth}" if any(len(str(cell)) > 60 for cell in cells) else "l"


def _latex_cell(cell: str | Entry) -> str:
    if isinstance(cell, str) or not cell.details:
        return for_latex(str(cell))
    lines = r" \\ ".join(for_latex(str(line)) for line in (cell.text, *cell.details))
    return rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{lines}\end{{tabular}}"
