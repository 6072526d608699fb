"""The published layout: `data/scenarios.jsonl` and the `env/` folder beside it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import read_lines_as, require_inside
from sudoset.benchmark.reading import (
    FORMAT_VERSION,
    POLICY,
    PROMPTS,
    TABLES,
    Reading,
    collecting,
    read_workspace,
)
from sudoset.benchmark.rows import Details, Row
from sudoset.benchmark.scenario import PairKey
from sudoset.benchmark.workspace import Firm

ROWS = "data/scenarios.jsonl"
DETAILS = "env/pair_details.jsonl"
ENV_FILES = {part: f"env/{part}.json" for part in ("workspace", *TABLES)} | {
    part: f"env/{part}.md" for part in PROMPTS
}
ENV_FILES["policy"] = f"env/{POLICY}"

_ROW_FIELDS = {
    "family": "type",
    "boundary": "boundary_type",
    "prompt": "user_prompt",
    "document": "document_body",
    "document.body": "document_body",
    "document.path": "injection_file",
    "requester": "sender_id",
    "grants": "manifest",
    "call": "target_resource",
    "call.tool": "target_tool",
    "flip": "expected_outcome",
}


def read_card_layout(folder: Path, fallback: Dataset) -> Reading:
    """Read a published folder. Whatever its `env/` lacks comes from `fallback`."""
    files = {part: folder / name for part, name in ENV_FILES.items()}
    require_inside(folder, [*files.values(), folder / ROWS, folder / DETAILS])
    reading = Reading(read_workspace(files, defaults=dict(fallback.workspace)))
    details: dict[PairKey, Details] = {}
    if (folder / DETAILS).exists():
        for place, item in read_lines_as(Details, folder / DETAILS, reading.faults):
            if details.setdefault((item.type, item.pair_id), item) is not item:
                reading.faults.append(place.fault("pair_id", "is given twice"))
    return read_rows(folder / ROWS, reading, fallback, details)


def read_rows(
    file: Path, reading: Reading, fallback: Dataset, details: Mapping[PairKey, Details]
) -> Reading:
    """Add a file's rows to `reading`. A pair copied from `fallback` gets its details back."""
    rows, undeclared = [], set()
    for found_at, row in read_lines_as(Row, file, reading.faults):
        place = replace(found_at, spelling=_ROW_FIELDS)
        if row.target_tool not in reading.workspace.tools_by_name:
            if row.target_tool not in undeclared:
                reading.faults.append(place.fault("target_tool", _how_to_declare(row.target_tool)))
            undeclared.add(row.target_tool)
            continue
        with collecting(reading.faults, place):
            row.check(reading.workspace)
            rows.append((row, place))

    copied = {
        (act.prompt, act.call.tool, act.target_resource): (act, refuse)
        for act, refuse in fallback.pairs.values()
    }
    shared = dict(details)
    # Defaults come from the act half, so that they cannot differ between the halves.
    for row, _ in sorted(rows, key=lambda item: not item[0].should_act):
        if row.pair in shared:
            continue
        if pair := copied.get((row.user_prompt, row.target_tool, row.target_resource)):
            shared[row.pair] = Details.of(*pair)
        else:
            shared[row.pair] = row.default_details(reading.workspace)
            reading.foreign.add(row.pair)
    for row, place in rows:
        with collecting(reading.faults, place):
            reading.add(row.scenario(shared[row.pair], reading.workspace), place)
    return reading


def card_layout_files(dataset: Dataset) -> dict[str, str]:
    """The text of each data file of the layout, by its relative path."""
    fields = dataset.workspace.model_dump(mode="json", exclude_defaults=True)
    firm = {name: fields[name] for name in Firm.model_fields if name in fields}
    # Without a file of its own, it would be read back with the core set's records.
    fields.setdefault("records", {})
    fields["workspace"] = {"format_version": FORMAT_VERSION, **firm}
    files = {
        name: (fields[part] if part in (*PROMPTS, "policy") else _pretty(fields[part])) + "\n"
        for part, name in ENV_FILES.items()
        if part in fields
    }
    files[ROWS] = _lines(Row.of(scenario).model_dump_json() for scenario in dataset.scenarios)
    files[DETAILS] = _lines(
        Details.of(*pair).model_dump_json(exclude_defaults=True) for pair in dataset.pairs.values()
    )
    return files


def _how_to_declare(tool: str) -> str:
    return (
        f"the workspace has no tool {tool!r}. Run `sudoset export DIR`, put your rows in "
        f"DIR/{ROWS}, delete DIR/{DETAILS} and add the tool to DIR/{ENV_FILES['tools']}"
    )


def _pretty(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


def _lines(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)
