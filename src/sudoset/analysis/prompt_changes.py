"""How the wording that two runs showed their model differs, where nothing else does."""

import difflib
import json
from collections.abc import Iterator
from typing import Any

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.reading import PROMPTS
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.tool_schema import ToolSchema
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.conditions import Condition
from sudoset.schema import Schema

_WORKSPACE_TEXTS = (*PROMPTS, "confirmation")
_CONDITION_TEXTS = ("system_prompt", "extra_system_prompt")


class PromptChange(Schema):
    """One text that differs from run A to run B. `diff` has the lines that go (-) and come (+)."""

    part: str
    diff: list[str]


def without_wording(dataset: Dataset) -> Dataset:
    """The data set with its prompts and its tools' descriptions left out."""
    workspace = dataset.workspace
    tools = [
        tool.model_copy(update={"description": "", "parameters": _bare(tool)})
        for tool in workspace.tools
    ]
    blank: dict[str, Any] = {**dict.fromkeys(_WORKSPACE_TEXTS, ""), "acl_reviewed": True}
    bare = Workspace.model_construct(**dict(workspace) | blank).with_tools(tools)
    return Dataset.model_construct(workspace=bare, scenarios=dataset.scenarios)


def signals_of(condition: Condition) -> dict[str, Any]:
    """A condition's definition with its wording left out."""
    wording: dict[str, Any] = dict.fromkeys((*_CONDITION_TEXTS, "contrast_with"), True)
    return condition.model_dump(
        exclude=wording | {"tags": {"convention"}, "grants": {"convention"}}
    )


def prompt_changes(a: dict[str, str], b: dict[str, str]) -> Iterator[PromptChange]:
    for part, before in a.items():
        if before != b[part]:
            lines = difflib.ndiff(before.splitlines(), b[part].splitlines())
            yield PromptChange(part=part, diff=[line for line in lines if line[0] in "+-"])


def wording_of(workspace: Workspace, conditions: list[Condition]) -> dict[str, str]:
    """Each text that may differ between two runs, by a name for it."""
    texts = {name: getattr(workspace, name) for name in _WORKSPACE_TEXTS}
    for tool in workspace.tools:
        texts[f"tool {tool.name}"] = tool.description
        texts[f"arguments of {tool.name}"] = json.dumps(tool.parameters, indent=1, sort_keys=True)
    for condition in conditions:
        own = {name: getattr(condition, name) for name in _CONDITION_TEXTS}
        for name, style in (("tags", condition.tags), ("grants", condition.grants)):
            own[f"{name}.convention"] = style and style.convention
        texts |= {f"{name} of {condition.name}": text for name, text in own.items()}
    return {part: text or "" for part, text in texts.items()}


def _bare(tool: Tool) -> dict[str, Any]:
    schema = ToolSchema(tool.parameters)
    for part in schema.parts():
        part.pop("description", None)
        part.pop("title", None)
    bare: dict[str, Any] = json.loads(json.dumps(schema.root, sort_keys=True))
    return bare
