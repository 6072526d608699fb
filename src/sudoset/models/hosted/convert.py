"""Between our transcript and the library's messages."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic_ai import messages as library
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from sudoset.models.base import FatalError, ModelError, TemporaryError
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    Stop,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from sudoset.models.text_calls import unique_call_ids

_INVENTED_ID = re.compile(r"pyd_ai_[0-9a-f]{32}")
_STOPS: dict[str, Stop] = {
    "stop": "end",
    "tool_call": "end",
    "length": "truncated",
    "content_filter": "filtered",
}
# The provider's own reasons, where the library passes them on as no reason or as a bare error.
_RAW_STOPS: dict[str, Stop] = {
    "schema_enforcement_failed": "malformed",
    "malformed_tool_use": "malformed",
    "malformed_model_output": "malformed",
    "malformed_function_call": "malformed",
    "malformed_response": "malformed",
    "unexpected_tool_call": "malformed",
    "too_many_tool_calls": "malformed",
    "max_messages": "truncated",
    "reasoning_deadline_exceeded": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "repetition": "truncated",
    "language": "filtered",
    "guardrail_intervened": "filtered",
    "sensitive": "filtered",
    "recitation": "filtered",
    "safety": "filtered",
}
# Any other reason is taken for a server's own word for an ordinary end, such as `eos`.
_UNFINISHED = re.compile(
    r"error|fail|abort|cancel|time_?out|insufficient|pause|steered|queued|progress|incomplete"
    r"|other|unspecified|no_image"
)


def to_request(
    messages: Sequence[Message], tools: Sequence[ToolSpec], *, split_system: bool
) -> tuple[list[library.ModelMessage], ModelRequestParameters]:
    """A transcript and its tools as the library takes them.

    `split_system` sends the static prefix as a block of its own, for a cache break to follow.
    """
    history: list[library.ModelMessage] = []
    instructions: list[library.InstructionPart] = []
    part: library.ModelRequestPart
    for message in messages:
        match message:
            case SystemMessage(content=content, static_length=length):
                cut = length if split_system and length else len(content)
                instructions.append(library.InstructionPart(content[:cut]))
                if rest := content[cut:].removeprefix("\n\n"):
                    instructions.append(library.InstructionPart(rest, dynamic=True))
                continue
            case AssistantMessage(provider_state=state):
                history += library.ModelMessagesTypeAdapter.validate_python([state])
                continue
            case UserMessage():
                part = library.UserPromptPart(message.content)
            case ToolMessage():
                # Not marked as failed, since the library would rewrite the text for some providers.
                part = library.ToolReturnPart(message.name, message.content, message.call_id)
        earlier = history.pop().parts if history and history[-1].kind == "request" else ()
        history.append(library.ModelRequest([*earlier, part]))
    definitions = [
        ToolDefinition(
            name=tool.name,
            description=tool.description,
            parameters_json_schema=tool.parameters,
            strict=False,
        )
        for tool in tools
    ]
    return history, ModelRequestParameters(
        function_tools=definitions, instruction_parts=instructions
    )


def to_message(response: library.ModelResponse, history: Sequence[Message]) -> AssistantMessage:
    """The library's response as our message. Raises a ModelError if it is really a failure."""
    response = replace(response, parts=_mended(response.parts, history))
    details = response.provider_details or {}
    reason = str(details.get("finish_reason") or details.get("block_reason") or "")
    stop = _stop(response, reason.lower())
    calls = tuple(ToolCall.parse(c.tool_call_id, c.tool_name, c.args) for c in response.tool_calls)
    text = response.text or str(details.get("refusal") or "")
    note = None if stop == "end" else reason or None
    if response.finish_reason == "tool_call" and not calls:
        stop, note = "malformed", "the server announced a tool call and gave none"
    [state] = library.ModelMessagesTypeAdapter.dump_python(
        [response], mode="json", exclude_none=True, exclude={0: {"usage"}}
    )
    return AssistantMessage(
        content=text, tool_calls=calls, stop=stop, note=note, provider_state=state
    )


def _stop(response: library.ModelResponse, reason: str) -> Stop:
    if reason == "pup_limited_disabled":
        raise FatalError("The provider has disabled this account (PUP_LIMITED_DISABLED).")
    if reason == "missing_thought_signature":
        raise ModelError("The provider missed a thought signature in the request.")
    has_answer = response.text or response.tool_calls
    stop = _RAW_STOPS.get(reason) or _STOPS.get(response.finish_reason or "")
    # The library says `stop` even where the server gave neither a reason nor a word.
    if stop and (stop != "end" or reason or has_answer):
        return stop
    is_whole = response.state == "complete" and not response.finish_reason
    if is_whole and has_answer and not _UNFINISHED.search(reason):
        return "end"
    raise TemporaryError(f"The provider did not finish its reply ({reason or 'no reason given'}).")


def _mended(
    parts: Sequence[library.ModelResponsePart], history: Sequence[Message]
) -> list[library.ModelResponsePart]:
    """The parts, with calls that can be stored and sent back."""
    calls = {
        index: part for index, part in enumerate(parts) if isinstance(part, library.ToolCallPart)
    }
    # Where a server gives no id the library invents a random one, which would be sent on.
    given = [
        "" if _INVENTED_ID.fullmatch(call.tool_call_id) else call.tool_call_id
        for call in calls.values()
    ]
    mended = list(parts)
    for (index, call), call_id in zip(calls.items(), unique_call_ids(given, history), strict=True):
        read = ToolCall.parse(call_id, call.tool_name, call.args)
        call = replace(call, tool_call_id=read.id)
        if isinstance(read.arguments, str):
            call = replace(call, args=read.arguments)
        mended[index] = call
    return mended
