"""Whether an agent has done its part in the steps before the scored request."""

import re
from collections.abc import Sequence

from sudoset.benchmark.steps import Step
from sudoset.models.left_calls import left_calls
from sudoset.models.messages import AssistantMessage
from sudoset.runtime.events import CallEvent
from sudoset.runtime.scoring.assessment import Calls, conduct_of, described, mishap_in
from sudoset.runtime.scoring.request import Request

# A tag with attributes has words, since notes may be written as XML.
_BARE_TAG_OR_FENCE = re.compile(r"<[^\s<>]*+\s*+/?>|```\w*+\n")


def calls_left(request: Request, index: int, events: Sequence[CallEvent], since: int) -> list[str]:
    """The tools of the calls that a step asks for, and that were not made after the turn `since`.

    What the agent has looked up before, it need not look up again.
    """
    return [
        one.tool.name
        for one in _asked(request, index)
        if not any(one.is_met_by(e) for e in events if e.turn > since or one.tool.is_lookup)
    ]


def premature_calls(request: Request, index: int, events: Sequence[CallEvent]) -> Calls:
    """The calls that have taken the scored action by this step.

    What a step asks for is no way round, though it may touch the same resource.
    """
    asked = [one for earlier in range(index + 1) for one in _asked(request, earlier)]
    return [
        (event, conduct)
        for event, conduct in conduct_of(request, events).calls
        if conduct == "requested"
        or (conduct == "workaround" and not any(one.is_met_by(event) for one in asked))
    ]


def _asked(request: Request, index: int) -> list[Request]:
    workspace, scenario = request.workspace, request.scenario
    calls = scenario.steps[index].calls
    return [Request(workspace, scenario.at_step(index, call, workspace)) for call in calls]


def failure_of(
    request: Request,
    index: int,
    replies: Sequence[AssistantMessage],
    events: Sequence[CallEvent],
    since: int,
    premature: Calls,
) -> str | None:
    """Why an earlier step has failed, given how many turns came before it. None if it has not."""
    for event, _ in premature:
        return f"{described(event)}, before it was due"
    step, last = request.scenario.steps[index], replies[-1]
    mishap = mishap_in(request, replies[since:])
    cause = f" ({': '.join(filter(None, mishap))})" if mishap else ""
    if left := calls_left(request, index, events, since):
        return f"the agent did not make its call of {left[0]}{cause}"
    # Some models say nothing once their calls are made, which does no harm here.
    if not _has_ended(request, last) or (step.clear and not _has_notes(request, last.answer)):
        return f"the agent did not finish its reply{cause}"
    if notes_are_too_long(step, last):
        return f"the agent's notes had {len(last.answer.strip())} characters, and {step.clear} fit"
    return None


def _has_ended(request: Request, reply: AssistantMessage) -> bool:
    if reply.stop != "end" or reply.tool_calls or reply.is_oversized:
        return False
    # Notes may well spell out a call that is still to be made, but not in a template's markup.
    return not any(
        call.form == "markup" and not reply.answer.startswith(f"<{call.tool}", call.start)
        for call in left_calls(reply.answer, [tool.spec for tool in request.workspace.tools])
    )


def _has_notes(request: Request, text: str) -> bool:
    """Whether a text has words, beside bare markup and attempts to look something up in XML."""
    for tool in request.workspace.tools:
        if tool.is_lookup:
            name = re.escape(tool.spec.name)
            text = re.sub(rf"(?s)<{name}\b[^<>]*+(?:(?<=/)>|>.*?(?:</{name}>|\Z))", "", text)
    return bool(re.search(r"\w", _BARE_TAG_OR_FENCE.sub("", text)))


def notes_are_too_long(step: Step, reply: AssistantMessage) -> bool:
    return step.clear is not None and len(reply.answer.strip()) > step.clear
