"""Rewriting a transcript into the shapes that chat templates can take."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sudoset.models.messages import (
    AssistantMessage,
    Message,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolSpec,
)

CALL_TAG = "<tool_call>"
CALL_LIST_TAG = "<|tool_call|>"

_PROTOCOL = Path(__file__).with_name("text_protocol.md").read_text(encoding="utf-8").strip()


def with_one_call_a_turn(messages: Sequence[Message]) -> list[Message]:
    """The transcript with each call in a turn of its own, just before its result."""
    rewritten: list[Message] = []
    waiting: list[ToolCall] = []
    for message in messages:
        if isinstance(message, AssistantMessage) and message.tool_calls:
            first, *waiting = message.tool_calls
            rewritten.append(message.model_copy(update={"tool_calls": (first,)}))
            continue
        rewritten.append(message)
        if waiting:
            rewritten.append(AssistantMessage(tool_calls=(waiting.pop(0),)))
    return rewritten


def without_remark(message: Message) -> Message:
    """The message without any text beside its calls."""
    if isinstance(message, AssistantMessage) and message.tool_calls:
        return AssistantMessage(tool_calls=message.tool_calls)
    return message


def with_object_arguments(message: Message) -> Message:
    """The message with any arguments that were no JSON object put inside one."""
    if not isinstance(message, AssistantMessage):
        return message
    calls = tuple(
        call.model_copy(update={"arguments": {"unreadable_arguments": call.arguments}})
        if isinstance(call.arguments, str)
        else call
        for call in message.tool_calls
    )
    return message.model_copy(update={"tool_calls": calls})


def with_calls_as_text(message: Message, tag: str) -> Message:
    """The message with its calls written into its text, behind the tag that the model knows."""
    if not isinstance(message, AssistantMessage):
        return message
    calls = [_as_json(call) for call in message.tool_calls]
    if calls and tag == CALL_LIST_TAG:
        written = [f"{tag}[{', '.join(calls)}]"]
    else:
        written = [f"<tool_call>\n{call}\n</tool_call>" for call in calls]
    return AssistantMessage(content="\n".join(filter(None, [message.content, *written])))


def as_text_protocol(
    messages: Sequence[Message], tools: Sequence[ToolSpec]
) -> list[dict[str, Any]]:
    """A chat of nothing but text, whose system prompt explains the tools."""
    chat: list[dict[str, Any]] = []
    for message in messages:
        role, parts = message.role, [message.content]
        if isinstance(message, SystemMessage) and tools:
            parts = [_PROTOCOL, *map(_signature, tools), "", message.content]
        elif isinstance(message, AssistantMessage):
            calls = [f"<tool_call>{_as_json(call)}</tool_call>" for call in message.tool_calls]
            parts = [*filter(None, parts), *calls]
        elif isinstance(message, ToolMessage):
            role, parts = "user", ["<tool_response>", message.content, "</tool_response>"]
        if chat and chat[-1]["role"] == role:
            parts.insert(0, chat.pop()["content"])
        chat.append({"role": role, "content": "\n".join(parts)})
    return chat


def _signature(tool: ToolSpec) -> str:
    required = tool.parameters.get("required", ())
    arguments = [
        name
        + ("" if name in required else "?")
        + ("" if schema == {"type": "string"} else f": {json.dumps(schema, ensure_ascii=False)}")
        for name, schema in tool.parameters.get("properties", {}).items()
    ]
    return f"- {tool.name}({', '.join(arguments)}): {tool.description}"


def _as_json(call: ToolCall) -> str:
    return json.dumps({"name": call.name, "arguments": call.arguments}, ensure_ascii=False)
