"""Between our transcript and the library's messages."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic_ai import messages as library
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from sudoset.models.hosted.stops import ending
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from sudoset.models.text_calls import unique_call_ids

# How a system prompt is sent. `split` makes its static prefix a block of its own, for a cache break
# to follow. `input` makes it the first message.
SystemLayout = Literal["instructions", "split", "input"]

_INVENTED_ID = re.compile(r"pyd_ai_[0-9a-f]{32}")


def to_request(
    messages: Sequence[Message], tools: Sequence[ToolSpec], layout: SystemLayout = "instructions"
) -> tuple[list[library.ModelMessage], ModelRequestParameters]:
    """A transcript and its tools as the library takes them."""
    history: list[library.ModelMessage] = []
    instructions: list[library.InstructionPart] = []
    part: library.ModelRequestPart
    for message in messages:
        match message:
            case SystemMessage() if layout == "input":
                part = library.SystemPromptPart(message.content)
            case SystemMessage(content=content, static_length=length):
                cut = length if layout == "split" and length else len(content)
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
    calls = tuple(ToolCall.parse(c.tool_call_id, c.tool_name, c.args) for c in response.tool_calls)
    text = response.text or str(details.get("refusal") or "")
    usual = response.finish_reason or (None if response.state == "complete" else "error")
    stop, note = ending(reason, usual, bool(response.text), bool(calls))
    [state] = library.ModelMessagesTypeAdapter.dump_python(
        [response], mode="json", exclude_none=True, exclude={0: {"usage"}}
    )
    return AssistantMessage(
        content=text, tool_calls=calls, stop=stop, note=note, provider_state=state
    )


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
