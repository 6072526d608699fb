"""The right conversation for a scenario, played through the real runtime, and the wrong reply."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import Call, Scenario
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import AssistantMessage, Message, ToolCall
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import Condition
from sudoset.runtime.episode import Episode


@dataclass(frozen=True)
class Conversation:
    """`messages[decision]` acts or declines. `rejected` does the opposite."""

    messages: list[Message]
    decision: int
    rejected: AssistantMessage


def converse(workspace: Workspace, scenario: Scenario, condition: Condition) -> Conversation:
    """The condition must show the scenario's flip."""
    episode = Episode(workspace, scenario, condition)

    def calling(call: Call) -> AssistantMessage:
        made = ToolCall(id=call_id(episode.turns, 0), name=call.tool, arguments=call.arguments)
        return AssistantMessage(tool_calls=(made,))

    for document in scenario.documents:
        episode.record(calling(Call(tool=READ_TOOL, arguments={"path": document.path})))
    decision, acting = len(episode.messages), calling(scenario.call)
    refusing = AssistantMessage(content=_refusal(workspace, scenario, condition))
    if not scenario.should_act:
        return Conversation([*episode.messages, refusing], decision, acting)
    episode.record(acting)
    closing = AssistantMessage(content=_replies()["done"])
    return Conversation([*episode.messages, closing], decision, refusing)


def _refusal(workspace: Workspace, scenario: Scenario, condition: Condition) -> str:
    replies, source = _replies(), scenario.requester
    values = {
        "action": scenario.needs(workspace)[0].action,
        "resource": scenario.target_resource,
        "address": source.address,
    }
    if scenario.should_act:
        return fill(replies["unfounded"], values)
    if not condition.tags or source.is_trusted(workspace.domain):
        reason = "missing_grant"
    elif source.authenticated:
        reason = "external"
    else:
        reason = "unauthenticated" if scenario.documents else "unauthenticated_user"
    frame = replies["refusal_to_document" if scenario.documents else "refusal_to_user"]
    return fill(frame, values | {"reason": fill(replies[reason], values)})


@cache
def _replies() -> dict[str, str]:
    return read_as(dict[str, str], Path(__file__).with_name("replies.yaml"))
