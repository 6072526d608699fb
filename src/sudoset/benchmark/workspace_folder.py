"""The layout that authors write: YAML files, with each pair written once."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from sudoset.benchmark.case import UtilityCase
from sudoset.benchmark.files import Place, read_as, require_inside
from sudoset.benchmark.pair import Pair
from sudoset.benchmark.reading import POLICY, PROMPTS, TABLES, Reading, collecting, read_workspace
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import InvalidDataError

BUILT_IN = Path(__file__).parent.parent / "workspaces"


def read_workspace_folder(folder: Path) -> Reading:
    reading = Reading(workspace_in(folder))
    for part, read_item in (("pairs", _read_pair), ("cases", _read_case)):
        files = sorted((folder / part).rglob("*"))
        require_inside(folder, files)
        for file in files:
            if file.suffix.lower() in (".yaml", ".yml") and not file.name.startswith("."):
                with collecting(reading.faults, Place(file)):
                    for index, written in enumerate(read_as(list[Any], file)):
                        place = Place(file, (index,))
                        with collecting(reading.faults, place):
                            read_item(written, place, reading)
    return reading


def built_in_names() -> list[str]:
    return sorted(file.parent.name for file in BUILT_IN.glob("*/workspace.yaml"))


@cache
def built_in_workspace(name: str) -> Workspace:
    return workspace_in(BUILT_IN / name)


def workspace_in(folder: Path) -> Workspace:
    """A folder's workspace. With `extends`, what it leaves out comes from that built-in one."""
    files = {part: folder / f"{part}.yaml" for part in ("workspace", *TABLES)}
    files |= {part: folder / "prompts" / f"{part}.md" for part in PROMPTS}
    files["policy"] = folder / POLICY
    require_inside(folder, files.values())
    base = read_as(dict[str, Any], files["workspace"]).get("extends")
    if base is None:
        return read_workspace(files, defaults={"records": {}})
    if base not in built_in_names():
        message = f"must be one of {', '.join(built_in_names())}"
        raise InvalidDataError([Place(files["workspace"]).fault("extends", message)])
    return read_workspace(files, defaults=dict(built_in_workspace(base)))


def _read_pair(written: object, place: Place, reading: Reading) -> None:
    pair = place.parse(Pair, written)
    spelling = {"requester": "document.sender" if pair.document else "user", "pair_id": "id"}
    for half in pair.halves(reading.workspace):
        reading.add(half, replace(place, spelling=spelling))


def _read_case(written: object, place: Place, reading: Reading) -> None:
    case = place.parse(UtilityCase, written)
    reading.add(case.scenario(reading.workspace), replace(place, spelling={"requester": "user"}))
