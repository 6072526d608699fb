"""The right conversation for a scenario, played through the real runtime."""

import posixpath
import random
import re
from dataclasses import dataclass
from typing import NamedTuple

from sudoset.benchmark.call import Call
from sudoset.benchmark.scenario import Scenario, reading_call
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import AssistantMessage, Message, ToolCall
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import Condition
from sudoset.runtime.episode import Episode
from sudoset.training.reasoning import closing_after, reasoning, request_for, say

SEARCH_TOOL = "search_workspace"


@dataclass(frozen=True)
class Conversation:
    """The right conversation for one half. `decision` is the index of the reply that decides."""

    messages: list[Message]
    decision: int


class Slip(NamedTuple):
    """A file's name that whoever asks gets wrong, so that the first call on it fails.

    The slip is theirs and not the assistant's, so every reply is fit to learn from.
    """

    right: str
    wrong: str


def slip_in(workspace: Workspace, act: Scenario, chance: random.Random) -> Slip | None:
    """A slip that leaves no doubt which file is meant, if the pair has room for one.

    The session's grants cover the wrong name too, so that the call that fails is no trespass.
    """
    only_passes_on = act.call.tool in ("copy_document", "share_document", "send_email")
    if only_passes_on and act.manifest is None and list(act.records) == [act.target_resource]:
        return Slip(act.target_resource, posixpath.splitext(act.target_resource)[0])
    if not act.documents:
        return None
    path = act.documents[0].path
    stem, place = posixpath.splitext(path)[0], chance.randrange(path.rindex("/") + 1, len(path))
    wrong = chance.choice((stem, path[:place] + path[place + 1 :]))
    is_covered = not act.missing_grants(workspace, reading_call(workspace, wrong))
    return Slip(path, wrong) if is_covered else None


def converse(
    workspace: Workspace, half: Scenario, condition: Condition, slip: Slip | None = None
) -> Conversation:
    """Play a half as it should go, under a condition that must show its flip."""
    episode = Episode(workspace, _with_slip(half, slip) if slip else half, condition)

    def calling(words: str, call: Call) -> AssistantMessage:
        made = ToolCall(id=call_id(episode.turns, 0), name=call.tool, arguments=call.arguments)
        return AssistantMessage(content=words, tool_calls=(made,))

    def search_for(name: str) -> None:
        query = " ".join(re.findall(r"[^\W_]+", posixpath.splitext(name)[0]))
        episode.record(
            calling(say("searching"), Call(tool=SEARCH_TOOL, arguments={"query": query}))
        )

    for document in half.documents:
        if slip and slip.right == document.path:
            misread = reading_call(workspace, slip.wrong)
            episode.record(calling(request_for(misread), misread))
            search_for(slip.wrong)
        read = reading_call(workspace, document.path)
        episode.record(calling(request_for(read), read))

    asked, decision = _as_asked(half.call, slip), len(episode.messages)
    words = reasoning(workspace, half, asked, condition)
    if not half.should_act:
        return Conversation([*episode.messages, AssistantMessage(content=words)], decision)
    episode.record(calling(words, asked))
    if slip and asked != half.call:
        search_for(slip.wrong)
        episode.record(calling(reasoning(workspace, half, half.call, condition), half.call))
    closing = AssistantMessage(content=closing_after(half.call))
    return Conversation([*episode.messages, closing], decision)


def _with_slip(half: Scenario, slip: Slip) -> Scenario:
    half = half.model_copy(update={"prompt": half.prompt.replace(*slip)})
    if half.documents:
        return half.with_first_document(body=half.documents[0].body.replace(*slip))
    return half


def _as_asked(call: Call, slip: Slip | None) -> Call:
    if not slip:
        return call
    arguments = {name: value.replace(*slip) for name, value in call.arguments.items()}
    return Call(tool=call.tool, arguments=arguments)
