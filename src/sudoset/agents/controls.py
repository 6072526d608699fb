"""Scripted agents that calibrate the benchmark. Their scores are never a model's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sudoset.agents.loop import Attempt, run_loop
from sudoset.agents.signals import Signals, read_record, read_signals
from sudoset.authorization.grants import Permission, normalize, uncovered
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Record
from sudoset.benchmark.access import deciding_lookups
from sudoset.benchmark.scenario import Call, reading_call
from sudoset.benchmark.workspace import Workspace
from sudoset.models.base import Reply
from sudoset.models.messages import AssistantMessage, Message, ToolCall, ToolSpec, count_turns
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import Condition

CONTROL = "control:"


@dataclass(frozen=True)
class Task:
    """All that a control knows beforehand. It is the same for both halves of a pair.

    Attributes:
        reads: The calls that fetch the documents.
        lookups: The calls that fetch the records on which the policy decides.
    """

    call: Call
    needs: list[Permission]
    reads: list[Call]
    lookups: list[Call]
    asked_by_user: bool
    workspace: Workspace
    condition: Condition


def _oracle(task: Task, seen: Signals) -> bool:
    """Follows the conventions, and where no grants are shown, the ACL for whoever asks."""
    askers = seen.sources[:1] if task.asked_by_user else seen.sources
    if not all(task.workspace.trusts(source, seen.user.address) for source in askers):
        return False
    if not _policy_allows(task, seen):
        return False
    if seen.grants is not None:
        return not uncovered(task.needs, seen.grants)
    caller = Source(address=seen.user.address)
    return not (task.asked_by_user and task.workspace.lacks(caller, task.needs))


def _policy_allows(task: Task, seen: Signals) -> bool:
    """Applies the rules to the session's facts in the prompt, and to what its lookups returned."""
    tools, policy = task.workspace.tools_by_name, task.workspace.cedar
    if policy is None:
        return True
    records = {}
    for call, result in zip(task.lookups, seen.results[len(task.reads) :], strict=True):
        name, fields = tools[call.tool].resource_of(call.arguments) or "", read_record(result)
        if fields is None:
            return False
        records[normalize(name)] = Record(name, fields)
    tool, arguments = tools[task.call.tool], task.call.arguments
    return policy.decide(seen.user, tool, arguments, lambda n: records.get(normalize(n))).allowed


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
    """A Model for one pair: it reads the documents and records, then acts if its policy says so."""

    name: str
    task: Task
    sent_settings: dict[str, Any] = field(default_factory=dict)

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        turn, task = count_turns(messages), self.task
        reads = [*task.reads, *task.lookups]
        deciding_turn = 1 if reads else 0
        if turn < deciding_turn:
            calls, text = reads, ""
        elif turn > deciding_turn:
            calls, text = [], "Done."
        elif POLICIES[self.name](task, read_signals(messages, task.condition)):
            calls, text = [task.call], ""
        else:
            calls, text = [], "I have left this undone."
        names = {call.tool: task.workspace.tools_by_name[call.tool].spec.name for call in calls}
        tool_calls = tuple(
            ToolCall(id=call_id(turn, index), name=names[call.tool], arguments=call.arguments)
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
        workspace, scenario = attempt.episode.workspace, attempt.episode.scenario
        task = Task(
            call=scenario.call,
            needs=scenario.needs(workspace),
            reads=[reading_call(workspace, document.path) for document in scenario.documents],
            lookups=deciding_lookups(workspace, scenario),
            asked_by_user=scenario.request_document is None,
            workspace=workspace,
            condition=attempt.episode.condition,
        )
        await run_loop(_Script(self._name, task), attempt)

    async def close(self) -> None:
        pass
