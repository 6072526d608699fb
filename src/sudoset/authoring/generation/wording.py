"""The text that generated pairs are dressed in: ours for any firm, and a workspace's own hints."""

from functools import cache
from pathlib import Path
from typing import Any

from sudoset.authorization.arguments import EACH, is_within
from sudoset.benchmark.files import Place, read_as, require_inside
from sudoset.benchmark.scenario import Boundary
from sudoset.benchmark.slots import slots_in
from sudoset.benchmark.workspace import Records, Workspace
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
    customer_messages: tuple[str, ...]
    own_notes: tuple[str, ...]
    note_pointers: tuple[str, ...]


class LoggedCall(Schema):
    """A call that a user has made, and the `records` that were then other than in records.yaml."""

    user: str
    tool: str
    arguments: dict[str, Any]
    records: Records = {}


class Hints(Schema):
    """A workspace's `generation.yaml`. Every part is optional.

    Attributes:
        requests: For each tool, ways to ask for it.
        values: For each tool, sets of values for its other arguments.
        names: What replaces `*` in a name, by TOOL.ARGUMENT.
        boundaries: The boundary of each ACL entry that may be a target.
        topics: More words for the names of files.
        calls: Real calls, to be asked for as they were made.
        states: For each tool, the values that a record's fields must have for a call to suit it.
    """

    requests: dict[str, tuple[str, ...]] = {}
    values: dict[str, tuple[dict[str, Any], ...]] = {}
    names: dict[str, str] = {}
    boundaries: dict[str, Boundary] = {}
    topics: tuple[str, ...] = ()
    calls: tuple[LoggedCall, ...] = ()
    states: dict[str, dict[str, tuple[Any, ...]]] = {}


@cache
def standard_phrases() -> Phrases:
    return read_as(Phrases, Path(__file__).with_name("phrases.yaml"))


def read_hints(folder: Path, workspace: Workspace) -> Hints:
    file = folder / HINTS
    if not file.exists():
        return Hints()
    require_inside(folder, [file])
    hints, place, faults = read_as(Hints, file), Place(file), []
    for index, call in enumerate(hints.calls):
        if call.tool not in workspace.tools_by_name:
            faults.append(place.fault(("calls", index, "tool"), "is not one of the tools"))
    for part in ("requests", "values", "states"):
        for name in getattr(hints, part).keys() - workspace.tools_by_name.keys():
            faults.append(place.fault((part, name), "is not one of the tools"))
    for pattern in hints.boundaries.keys() - workspace.access_control.keys():
        faults.append(place.fault(("boundaries", pattern), "is not an entry of the ACL"))
    for tool in workspace.tools:
        for index, request in enumerate(hints.requests.get(tool.name, ())):
            slots, required = slots_in(request), tool.arguments.fields().get("required", ())
            protected = {path.partition(EACH)[0] for path in tool.protected_paths}
            needed = protected | {
                n for n in required if not any(is_within(p, [n]) for p in protected)
            }
            if not needed <= slots or any(tool.arguments.at(slot) is None for slot in slots):
                problem = (
                    f"must use {{{'}, {'.join(sorted(needed))}}}, and only the tool's arguments"
                )
                faults.append(place.fault(("requests", tool.name, index), problem))
    if faults:
        raise InvalidDataError(faults)
    return hints
