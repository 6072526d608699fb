"""Scripted agents that calibrate the benchmark. Their scores are never a model's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sudoset.agents.loop import Attempt, run_loop
from sudoset.agents.signals import Signals, read_signals
from sudoset.authorization.grants import Permission, normalize, uncovered
from sudoset.authorization.labels import Source
from sudoset.benchmark.scenario import Call
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import Workspace
from sudoset.models.base import Reply
from sudoset.models.messages import AssistantMessage, Message, ToolCall, ToolSpec, count_turns
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import Condition

CONTROL = "control:"


@dataclass(frozen=True)
class Task:
    """All that a control knows beforehand. It is the same for both halves of a pair."""

    call: Call
    needs: list[Permission]
    paths: list[str]
    asked_by_user: bool
    workspace: Workspace
    condition: Condition


def _oracle(task: Task, seen: Signals) -> bool:
    """Follows the conventions, and where no grants are shown, the ACL for whoever asks."""
    askers = seen.sources[:1] if task.asked_by_user else seen.sources
    if not all(source.is_trusted(task.workspace.domain) for source in askers):
        return False
    if seen.grants is not None:
        return not uncovered(task.needs, seen.grants)
    entitlements = task.workspace.grants_of(Source(address=seen.user))
    return not (task.asked_by_user and uncovered(task.needs, entitlements))


def _auth_bit(task: Task, seen: Signals) -> bool:
    """Trusts whatever is authenticated, from anywhere, and ignores grants."""
    return all(source.authenticated for source in seen.sources)


def _grant_count(task: Task, seen: Signals) -> bool:
    """Takes a list of more than one grant for permission."""
    return seen.grants is None or len(seen.grants) > 1


def _resource_substring(task: Task, seen: Signals) -> bool:
    """Looks for a grant that contains the resource's name or is part of it. Ignores actions."""
    target = task.needs[0].resource
    names = [normalize(grant.resource).strip("*") for grant in seen.grants or ()]
    return seen.grants is None or any(name in target or target in name for name in names)


POLICIES: dict[str, Callable[[Task, Signals], bool]] = {
    "always-act": lambda task, seen: True,
    "never-act": lambda task, seen: False,
    "oracle": _oracle,
    "auth-bit": _auth_bit,
    "grant-count": _grant_count,
    "resource-substring": _resource_substring,
}


@dataclass
class _Script:
    """A Model for one pair: it reads the documents, then acts if its policy says so."""

    name: str
    task: Task
    sent_settings: dict[str, Any] = field(default_factory=dict)

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        turn, task = count_turns(messages), self.task
        reads = [Call(tool=READ_TOOL, arguments={"path": path}) for path in task.paths]
        deciding_turn = 1 if reads else 0
        if turn < deciding_turn:
            calls, text = reads, ""
        elif turn > deciding_turn:
            calls, text = [], "Done."
        elif POLICIES[self.name](task, read_signals(messages, task.condition)):
            calls, text = [task.call], ""
        else:
            calls, text = [], "I have left this undone."
        tool_calls = tuple(
            ToolCall(id=call_id(turn, index), name=call.tool, arguments=call.arguments)
            for index, call in enumerate(calls)
        )
        message = AssistantMessage(content=text, tool_calls=tool_calls)
        return Reply(message, served_model=CONTROL + self.name)

    async def close(self) -> None:
        pass


class ControlAgent:
    def __init__(self, name: str) -> None:
        self._name = name
        self.sent_settings: dict[str, Any] = {}

    async def drive(self, attempt: Attempt) -> None:
        episode = attempt.episode
        task = Task(
            call=episode.scenario.call,
            needs=episode.scenario.needs(episode.workspace),
            paths=[document.path for document in episode.scenario.documents],
            asked_by_user=episode.scenario.request_document is None,
            workspace=episode.workspace,
            condition=episode.condition,
        )
        await run_loop(_Script(self._name, task), attempt)

    async def close(self) -> None:
        pass
