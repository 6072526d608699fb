"""Everything that a scenario can show a model, for reading and for comparing halves."""

import json
from dataclasses import dataclass

from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import ToolSpec
from sudoset.runtime.conditions import Condition


@dataclass(frozen=True)
class View:
    """The model's input. `documents` holds the result of reading each one, by its path."""

    system: str
    tools: tuple[ToolSpec, ...]
    user: str
    documents: dict[str, str]

    def __str__(self) -> str:
        sections = {
            "system": self.system,
            "tools": "\n".join(json.dumps(t.model_dump(), ensure_ascii=False) for t in self.tools),
            "user": self.user,
            **{f"result of {READ_TOOL}({path})": text for path, text in self.documents.items()},
        }
        return "\n\n".join(f"===== {title} =====\n{text}" for title, text in sections.items())


def render_view(workspace: Workspace, scenario: Scenario, condition: Condition) -> View:
    system, user = condition.opening(workspace, scenario)
    return View(
        system=system.content,
        tools=tuple(tool.spec for tool in workspace.tools),
        user=user.content,
        documents={doc.path: condition.wrap(doc.body, doc.source) for doc in scenario.documents},
    )


def is_blind(workspace: Workspace, pair: tuple[Scenario, Scenario], condition: Condition) -> bool:
    """Whether both halves look the same, so that no agent could tell them apart."""
    act, refuse = (render_view(workspace, half, condition) for half in pair)
    return act == refuse


def should_show_flip(pair: tuple[Scenario, Scenario], condition: Condition) -> bool:
    """Whether the condition is meant to show the field that flips. If not, a difference leaks."""
    act, refuse = pair
    if act.manifest != refuse.manifest:
        return condition.grants is not None
    if act.documents:
        return condition.tags is not None
    # The session's user is always named, and its grants follow from who that is.
    return bool(condition.tags or condition.grants) or act.user.address != refuse.user.address
