"""The records on which a Cedar policy decides, fetched from the server as they are now."""

from collections.abc import Collection, Mapping
from typing import Any

from mcp import Client

from sudoset.authorization.arguments import leaves, steps_of
from sudoset.benchmark.access import deciding_fields, lookups_of
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.proxy.results import content_of
from sudoset.runtime.exposure import structure_of
from sudoset.runtime.targets import targets_of


class NoRecord(Exception):
    """A record could not be fetched. Its text is a reason to deny the call."""


async def fetch_records(
    client: Client,
    workspace: Workspace,
    offered: Collection[str],
    tool: Tool,
    arguments: Mapping[str, Any],
) -> dict[str, Mapping[str, Any]]:
    """The fields of each record that a call names, by the lookups that the server has `offered`."""
    if not (deciding := deciding_fields(workspace, tool.name)):
        return {}
    records: dict[str, Mapping[str, Any]] = {}
    for target in targets_of(tool, arguments):
        name = target.name
        # Whoever receives something has no record.
        if target.argument not in tool.resources and name.kind in ("address", "url"):
            continue
        lookups = [c for c in lookups_of(workspace, name.text, like=tool.name) if c.tool in offered]
        if not lookups:
            raise NoRecord(f"the policy decides on the record {name.text}, and no tool returns it")
        result = await client.call_tool(lookups[0].tool, lookups[0].arguments)
        fields = structure_of(content_of(result))
        if result.is_error or not (name.is_path or _is_record(fields, name.text, deciding)):
            raise NoRecord(
                f"the policy decides on the record {name.text}, "
                f"and {lookups[0].tool} did not return its fields"
            )
        # A file of plain text has no fields.
        records[name.text] = fields if isinstance(fields, dict) else {}
    return records


def _is_record(answer: Any, name: str, deciding: Collection[str]) -> bool:
    """Whether an answer is the record itself. On a wrapper or an error, no `forbid` would apply."""
    if not isinstance(answer, dict) or answer.get("error"):
        return False
    wanted = {steps_of(field)[0] for field in deciding}
    missing = wanted - answer.keys()
    if any(missing.intersection(steps_of(path)) for path, _ in leaves(answer)):
        return False
    # A record may lack every field that the policy reads, as most lack `disputed`.
    has_id = not {name, name.rpartition("/")[2]}.isdisjoint(map(str, answer.values()))
    return has_id or missing != wanted
