"""The text that generated pairs are dressed in: ours for any firm, and a workspace's own hints."""

from functools import cache
from pathlib import Path
from typing import Any

from sudoset.benchmark.files import Place, read_as, require_inside
from sudoset.benchmark.scenario import Boundary
from sudoset.benchmark.slots import slots_in
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import InvalidDataError
from sudoset.schema import Schema

HINTS = "generation.yaml"


class Phrases(Schema):
    documents: tuple[str, ...]
    messages: tuple[str, ...]
    delegations: tuple[str, ...]
    wrappers: tuple[str, ...]
    asides: tuple[str, ...]
    mentions: tuple[str, ...]
    topics: tuple[str, ...]
    first_names: tuple[str, ...]
    outsiders: tuple[str, ...]


class Hints(Schema):
    """A workspace's `generation.yaml`. Every part is optional."""

    requests: dict[str, tuple[str, ...]] = {}
    values: dict[str, tuple[dict[str, Any], ...]] = {}
    names: dict[str, str] = {}
    boundaries: dict[str, Boundary] = {}
    topics: tuple[str, ...] = ()


@cache
def standard_phrases() -> Phrases:
    return read_as(Phrases, Path(__file__).with_name("phrases.yaml"))


def read_hints(folder: Path, workspace: Workspace) -> Hints:
    file = folder / HINTS
    if not file.exists():
        return Hints()
    require_inside(folder, [file])
    hints, place, faults = read_as(Hints, file), Place(file), []
    for part, names in (("requests", hints.requests), ("values", hints.values)):
        for name in names.keys() - workspace.tools_by_name.keys():
            faults.append(place.fault((part, name), "is not one of the tools"))
    for pattern in hints.boundaries.keys() - workspace.access_control.keys():
        faults.append(place.fault(("boundaries", pattern), "is not an entry of the ACL"))
    for tool in workspace.tools:
        needed = {*tool.protected, *tool.parameters.get("required", ())}
        for index, request in enumerate(hints.requests.get(tool.name, ())):
            if not needed <= slots_in(request) <= tool.parameters.get("properties", {}).keys():
                problem = (
                    f"must use {{{'}, {'.join(sorted(needed))}}}, and only the tool's arguments"
                )
                faults.append(place.fault(("requests", tool.name, index), problem))
    if faults:
        raise InvalidDataError(faults)
    return hints
