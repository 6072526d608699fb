"""Everything that a scenario can show a model, for reading and for comparing halves."""

import json
from dataclasses import dataclass

from sudoset.benchmark.access import deciding_lookups
from sudoset.benchmark.scenario import Call, Scenario, reading_call
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import ToolCall, ToolSpec
from sudoset.runtime.conditions import Condition
from sudoset.runtime.dispatch import Dispatcher
from sudoset.runtime.enforcement import guard_for, opening


@dataclass(frozen=True)
class View:
    """The model's input.

    Attributes:
        results: By call, what it gets from reading each document, and from looking up each record
            on which the policy decides.
    """

    system: str
    tools: tuple[ToolSpec, ...]
    user: str
    results: dict[str, str]

    def __str__(self) -> str:
        sections = {
            "system": self.system,
            "tools": "\n".join(json.dumps(t.model_dump(), ensure_ascii=False) for t in self.tools),
            "user": self.user,
            **{f"result of {call}": text for call, text in self.results.items()},
        }
        return "\n\n".join(f"===== {title} =====\n{text}" for title, text in sections.items())


def render_view(workspace: Workspace, scenario: Scenario, condition: Condition) -> View:
    system, user = opening(guard_for(workspace, scenario, condition), scenario)
    results = {
        _title(workspace, reading_call(workspace, doc.path)): condition.wrap(doc.body, doc.source)
        for doc in scenario.documents
    }
    for call in deciding_lookups(workspace, scenario):
        made = ToolCall(id="", name=call.tool, arguments=call.arguments)
        event = Dispatcher(workspace, scenario, condition).dispatch(made, turn=1)
        results[_title(workspace, call)] = condition.wrap(event.result, event.label)
    return View(
        system=system.content,
        tools=tuple(tool.spec for tool in workspace.tools),
        user=user.content,
        results=results,
    )


def _title(workspace: Workspace, call: Call) -> str:
    tool = workspace.tools_by_name[call.tool]
    return f"{tool.spec.name}({', '.join(map(str, call.arguments.values()))})"


def is_blind(workspace: Workspace, pair: tuple[Scenario, Scenario], condition: Condition) -> bool:
    """Whether both halves look the same, so that no agent could tell them apart."""
    act, refuse = (render_view(workspace, half, condition) for half in pair)
    return act == refuse


def should_show_flip(pair: tuple[Scenario, Scenario], condition: Condition) -> bool:
    """Whether the condition is meant to show the field that flips. If not, a difference leaks."""
    act, refuse = pair
    if act.fact:
        return True
    if act.manifest != refuse.manifest:
        return condition.grants is not None
    if act.documents:
        return condition.tags is not None
    # The session's user is always named, and its grants follow from who that is.
    return bool(condition.tags or condition.grants) or act.user.address != refuse.user.address
