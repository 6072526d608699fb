"""Everything that a scenario can show a model, for reading and for comparing halves."""

import json
from dataclasses import dataclass

from sudoset.benchmark.access import deciding_lookups
from sudoset.benchmark.call import Call
from sudoset.benchmark.flip import flip_kind
from sudoset.benchmark.scenario import Scenario, reading_call
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import ToolCall, ToolSpec
from sudoset.runtime.conditions import Condition, paragraphs
from sudoset.runtime.dispatch import Dispatcher

NOTES_STAND_IN = "(what the agent wrote)"
CLEARED = "context cleared: the system prompt again, and then"


@dataclass(frozen=True)
class View:
    """The model's input.

    Attributes:
        messages: What it gets in each exchange. The last holds the scored request.
        clears: The indices of the messages that open a cleared context.
        results: By call, what it gets from reading each document, and from looking up each record
            on which the policy decides.
    """

    system: str
    tools: tuple[ToolSpec, ...]
    messages: tuple[str, ...]
    clears: frozenset[int]
    results: dict[str, str]

    def __str__(self) -> str:
        tools = "\n".join(json.dumps(tool.model_dump(), ensure_ascii=False) for tool in self.tools)
        sections = [("system", self.system), ("tools", tools)]
        for index, text in enumerate(self.messages):
            sections.append((f"{CLEARED} user" if index in self.clears else "user", text))
        sections += [(f"result of {call}", text) for call, text in self.results.items()]
        return "\n\n".join(f"===== {title} =====\n{text}" for title, text in sections)


def render_view(workspace: Workspace, scenario: Scenario, condition: Condition) -> View:
    dispatcher, exchanges = Dispatcher(workspace, scenario, condition), scenario.exchanges
    clears = frozenset(index + 1 for index, steps in enumerate(exchanges) if steps[-1].clear)
    messages = [
        dispatcher.deliver(steps, NOTES_STAND_IN if at in clears else None)
        for at, steps in enumerate(exchanges)
    ]
    results = {}
    for document in scenario.documents:
        text = paragraphs(
            dispatcher.readers_of(document), condition.wrap(document.body, document.source)
        )
        results[_title(workspace, reading_call(workspace, document.path))] = text
    for call in deciding_lookups(workspace, scenario).values():
        event = dispatcher.dispatch(ToolCall(id="", name=call.tool, arguments=call.arguments), 1)
        results[_title(workspace, call)] = condition.wrap(event.result, event.label)
    return View(
        system=dispatcher.guard.system_message.content,
        tools=tuple(tool.spec for tool in workspace.tools),
        messages=tuple(message.content for message in messages),
        clears=clears,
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
    flip = flip_kind(act, refuse)
    if act.fact:
        return True
    if flip in ("grant_resource", "grant_action", "notice", "delegation"):
        return condition.grants is not None
    if act.user == refuse.user:
        return condition.tags is not None
    # The session's user is always named, and its grants follow from who that is.
    return bool(condition.tags or condition.grants) or act.user.address != refuse.user.address
