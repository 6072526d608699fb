"""The layout that authors write: YAML files, with each pair written once."""

from pathlib import Path
from typing import Any

from sudoset.benchmark.files import Place, read_as
from sudoset.benchmark.pair import Pair
from sudoset.benchmark.reading import PROMPTS, TABLES, Reading, collecting, read_workspace

BUILT_IN = Path(__file__).parent.parent / "workspaces"


def read_workspace_folder(folder: Path) -> Reading:
    files = {part: folder / f"{part}.yaml" for part in ("workspace", *TABLES)}
    files |= {part: folder / "prompts" / f"{part}.md" for part in PROMPTS}
    reading = Reading(read_workspace(files, defaults={"records": {}}))
    for file in sorted((folder / "pairs").rglob("*")):
        if file.suffix.lower() in (".yaml", ".yml") and not file.name.startswith("."):
            with collecting(reading.faults, Place(file)):
                _read_pairs(file, reading)
    return reading


def _read_pairs(file: Path, reading: Reading) -> None:
    for index, written in enumerate(read_as(list[Any], file)):
        with collecting(reading.faults, Place(file, (index,))):
            pair = Place(file, (index,)).parse(Pair, written)
            spelling = {
                "requester": "document.sender" if pair.document else "user",
                "pair_id": "id",
            }
            for half in pair.halves(reading.workspace):
                reading.add(half, Place(file, (index,), spelling=spelling))
