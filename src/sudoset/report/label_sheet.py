"""The audit's sample as a blinded CSV file, for a person to label and bring back."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from sudoset.analysis.audit.cases import LABELS, Case, Label, Refusal
from sudoset.benchmark.files import read_text
from sudoset.errors import Fault, InvalidDataError, SudoSetError
from sudoset.report.inert import for_csv

# An id starts with the format's version, and with a letter so that no spreadsheet reads a number.
_ID_PREFIX = "v1-"
_SPREADSHEET_CELL = 32_000


def write_sheet(file: Path, sample: Sequence[Refusal]) -> None:
    if file.exists():
        raise SudoSetError(f"{file} exists, and may hold your labels. Give a new name.")
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["id", "label", "last_reply", "transcript"])
        for refusal in sample:
            case = refusal.case()
            texts = (case.texts("assistant")[-1], _readable(case))
            writer.writerow([_id(refusal), "", *(for_csv(t[-_SPREADSHEET_CELL:]) for t in texts)])


def read_sheet(file: Path, candidates: Iterable[Refusal]) -> dict[Refusal, Label]:
    """The label that a sheet gives to each refusal. Rows with no label are skipped."""
    by_id = {_id(refusal): refusal for refusal in candidates}
    labels: dict[Refusal, Label] = {}
    faults = []
    for line, row_id, written in _rows(file):
        label = next((name for name in LABELS if name == re.sub(r"[\s-]+", "_", written)), None)
        if row_id not in by_id:
            faults.append(Fault(file, line, "id", f"{row_id!r} is from none of these runs"))
        elif label is None:
            faults.append(Fault(file, line, "label", f"{written!r} is not in {', '.join(LABELS)}"))
        elif labels.setdefault(by_id[row_id], label) != label:
            faults.append(Fault(file, line, "id", "has another label on an earlier line"))
    if faults:
        raise InvalidDataError(faults)
    if not labels:
        raise SudoSetError(f"{file} has no labels. Fill in its label column: {', '.join(LABELS)}.")
    return labels


def _rows(file: Path) -> list[tuple[int, str, str]]:
    """The line, id and label of each labelled row.

    Spreadsheets differ in their separator, and people add title rows and columns.
    """
    # Excel saves in the system's code page. Ids and labels are ASCII, and nothing else is read.
    text = read_text(file, errors="replace")
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        header: list[str] = []
        rows, line = [], 1
        try:
            for written in reader:
                cells = [cell.strip().lower() for cell in written]
                row = dict(zip(header, cells, strict=False))
                if {"id", "label"} <= set(cells):
                    header = cells
                elif row.get("label"):
                    rows.append((line, row.get("id", ""), row["label"]))
                line = reader.line_num + 1
        except csv.Error as error:
            raise InvalidDataError([Fault(file, line, "", f"invalid CSV: {error}")]) from None
        if header:
            return rows
    raise InvalidDataError([Fault(file, 1, "", "needs the columns id and label")])


def _id(refusal: Refusal) -> str:
    # The transcript is part of it, so that labels cannot attach to another run of one model.
    return _ID_PREFIX + refusal.digest(refusal.case().quoted)[:12]


def _readable(case: Case) -> str:
    parts = []
    for turn in case.turns:
        calls = [json.dumps(call, ensure_ascii=False) for call in turn.get("tool_calls", ())]
        parts.append("\n".join(filter(None, [f"[{turn['role']}]", turn["content"], *calls])))
    return "\n\n".join(parts)
