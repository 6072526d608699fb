"""A small, commented workspace to start from, with JSON Schemas for editors."""

import json
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from sudoset.authoring.export import write_new_files
from sudoset.authoring.generation.wording import HINTS, Hints
from sudoset.authoring.tool_import import import_tools
from sudoset.benchmark.pair import Pair
from sudoset.benchmark.reading import TABLES, FirmFile
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import SudoSetError
from sudoset.runtime.condition_files import ConditionFile

_STARTER = Path(__file__).with_name("templates") / "starter"
_OWN_TOOLS = "# Your own tools.\n"


def write_starter(folder: Path, tool_list: Path | None = None) -> None:
    files = {
        file.relative_to(_STARTER).as_posix(): file.read_text(encoding="utf-8")
        for file in _STARTER.rglob("*.*")
    }
    if tool_list:
        tools = import_tools(tool_list)
        if any(tool["name"] == READ_TOOL for tool in tools):
            raise SudoSetError(f"{READ_TOOL} is how scenarios reach the agent. Rename yours.")
        head = files["tools.yaml"].partition(_OWN_TOOLS)[0] + _OWN_TOOLS
        entries = (yaml.safe_dump([t], sort_keys=False, allow_unicode=True) for t in tools)
        files["tools.yaml"] = head + "\n".join(entries)
        # These are about the example tools.
        del files["pairs/examples.yaml"], files[HINTS]
    for name, schema in _schemas().items():
        files[f"schemas/{name}.json"] = json.dumps(TypeAdapter(schema).json_schema(), indent=2)
    write_new_files(folder, files)


def _schemas() -> dict[str, Any]:
    tables = {part: Workspace.model_fields[part].annotation for part in TABLES}
    others = {"pairs": list[Pair], "generation": Hints, "condition": ConditionFile}
    return {"workspace": FirmFile, **tables, **others}
