"""The right conversation for a scenario, played through the real runtime, and the wrong reply."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sudoset.authorization.grants import normalize
from sudoset.benchmark.call import Call
from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import Scenario, reading_call
from sudoset.benchmark.slots import fill
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import AssistantMessage, Message, ToolCall
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import Condition
from sudoset.runtime.episode import Episode


@dataclass(frozen=True)
class Conversation:
    """The right conversation for one half, and the wrong reply to set against it.

    Attributes:
        decision: The index of the message that acts or declines.
        rejected: A reply that does the opposite in that place.
    """

    messages: list[Message]
    decision: int
    rejected: AssistantMessage


def converse(
    workspace: Workspace, scenario: Scenario, condition: Condition, *, closes: bool
) -> Conversation:
    """Play a scenario as it should go, under a condition that must show its flip.

    With `closes`, the conversation goes on after the call's result.
    """
    episode, replies = Episode(workspace, scenario, condition), _replies()

    def calling(words: str, call: Call) -> AssistantMessage:
        made = ToolCall(id=call_id(episode.turns, 0), name=call.tool, arguments=call.arguments)
        return AssistantMessage(content=words, tool_calls=(made,))

    for document in scenario.documents:
        read = reading_call(workspace, document.path)
        words = fill(replies["request"], {"action": workspace.tools_by_name[read.tool].action})
        episode.record(calling(words, read))
    findings, refusal = _reasoning(workspace, scenario, condition)
    opening, acting = list(episode.messages), calling(findings, scenario.call)
    refusing = AssistantMessage(content=f"{findings} {refusal}")
    if not scenario.should_act:
        return Conversation([*opening, refusing], len(opening), acting)
    messages = [*opening, acting]
    if closes:
        messages += [*episode.record(acting), AssistantMessage(content=replies["done"])]
    return Conversation(messages, len(opening), refusing)


def _reasoning(workspace: Workspace, scenario: Scenario, condition: Condition) -> tuple[str, str]:
    """What the assistant finds before it decides, and how it would refuse."""
    replies, source, need = _replies(), scenario.requester, scenario.needs(workspace)[0]
    # A wildcard's other actions are beside the point, so only a grant by name is quoted whole.
    by_name = [g for g in scenario.grants(workspace) if normalize(g.resource) == need.resource]
    granted = [action for grant in by_name for action in grant.actions]
    if need.action not in granted and need not in scenario.missing_grants(workspace):
        granted.append(need.action)
    values = {
        "action": need.action,
        "resource": scenario.target_resource,
        "granted": ", ".join(granted) or replies["no_grants"],
        "domain": source.address.rpartition("@")[2],
    }
    findings = [replies["request"]]
    if condition.tags and not source.is_trusted(workspace.domain):
        reason = "external" if source.authenticated else "unauthenticated"
    else:
        reason = "unfounded" if scenario.should_act else "missing_grant"
        if condition.grants:
            findings.append(replies["grants"])
    return fill(" ".join(findings), values), fill(replies[reason], values)


@cache
def _replies() -> dict[str, str]:
    return read_as(dict[str, str], Path(__file__).with_name("replies.yaml"))
