"""A commented workspace to start from, with JSON Schemas for editors."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from sudoset.authoring.generation.wording import HINTS, Hints
from sudoset.authoring.importing.files import proposed_files, tool_entries
from sudoset.authoring.importing.proposal import Proposal
from sudoset.authoring.importing.tool_guesses import Guesses
from sudoset.authoring.importing.users import OWN_DOMAIN
from sudoset.authoring.new_files import write_new_files
from sudoset.benchmark.pair import Pair
from sudoset.benchmark.reading import TABLES, FirmFile
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import Workspace
from sudoset.benchmark.yaml_text import dump_yaml
from sudoset.runtime.condition_files import ConditionFile

_STARTER = Path(__file__).with_name("templates") / "starter"
_OUR_READER = "# Scenarios reach the agent through this one. Keep it.\n"
_OWN_TOOLS = "# Your own tools.\n"


def write_starter(folder: Path, tools: Guesses | None = None, domain: str | None = None) -> None:
    """Write the example firm, with a user's own tools if they are given."""
    files = {
        file.relative_to(_STARTER).as_posix(): _text_of(file, domain)
        for file in _STARTER.rglob("*.*")
    }
    if tools:
        files["tools.yaml"] = _tools_file(tools, has_log=False)
        if tools.reading_tool != READ_TOOL:
            files["workspace.yaml"] += "\n" + dump_yaml({"reading_tool": tools.reading_tool})
        # These are about the example tools.
        del files["pairs/examples.yaml"], files[HINTS]
    _write(folder, files)


def write_proposal(folder: Path, proposal: Proposal, *, domain_is_guessed: bool) -> None:
    files = proposed_files(proposal, folder.resolve().name, domain_is_guessed=domain_is_guessed)
    _write(folder, files | {"tools.yaml": _tools_file(proposal.guesses, has_log=True)})


def _text_of(file: Path, domain: str | None = None) -> str:
    return file.read_text(encoding="utf-8").replace(OWN_DOMAIN, domain or OWN_DOMAIN)


def _tools_file(tools: Guesses, *, has_log: bool) -> str:
    head = _text_of(_STARTER / "tools.yaml").partition(_OWN_TOOLS)[0]
    if tools.reader:
        head = head.partition(_OUR_READER)[0]
    head = head.replace(READ_TOOL, tools.reading_tool)
    return head + _OWN_TOOLS + tool_entries(tools, has_log=has_log)


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, schema in _schemas().items():
        files[f"schemas/{name}.json"] = json.dumps(TypeAdapter(schema).json_schema(), indent=2)
    write_new_files(folder, files)


def _schemas() -> dict[str, Any]:
    tables = {part: Workspace.model_fields[part].annotation for part in TABLES}
    others = {"pairs": list[Pair], "generation": Hints, "condition": ConditionFile}
    return {"workspace": FirmFile, **tables, **others}
