"""Between our transcript and Chat Completions, in its plainest dialect."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from sudoset.models.hosted.stops import ending, usual_word
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from sudoset.models.text_calls import unique_call_ids

# An item of `provider_state["parts"]`, which has the same shape for every provider.
Part = dict[str, Any]

_REASONING_FIELDS = ("reasoning", "reasoning_content")
_THOUGHT = re.compile(r"<think>(.*?)(</think>|\Z)", re.DOTALL)


class _Function(BaseModel):
    name: str | None = None
    arguments: Any = None


class _Call(BaseModel):
    id: Any = None
    function: _Function
    extra_content: Any = None


class _Message(BaseModel):
    content: str | list[dict[str, Any] | str] | None = None
    reasoning: Any = None
    reasoning_content: Any = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None
    function_call: Any = None


class Choice(BaseModel):
    """What is needed of a reply. Servers leave out, or get wrong, nearly everything else."""

    message: _Message
    finish_reason: str | None = None


def to_tools(tools: Sequence[ToolSpec]) -> list[dict[str, Any]]:
    return [{"type": "function", "function": tool} for tool in tools]


def to_chat(messages: Sequence[Message]) -> list[dict[str, Any]]:
    chat: list[dict[str, Any]] = []
    since_user: list[dict[str, Any]] = []
    for message in messages:
        if isinstance(message, AssistantMessage):
            if echo := _echo(message):
                chat.append(echo)
                since_user.append(echo)
        elif isinstance(message, ToolMessage):
            chat.append(
                {"role": "tool", "tool_call_id": message.call_id, "content": message.content}
            )
        else:
            chat.append({"role": message.role, "content": message.content})
            if isinstance(message, UserMessage):
                since_user = []
    # A server that wants its reasoning back wants the field on each call since the user spoke.
    for field in _REASONING_FIELDS:
        if any(field in item for item in chat):
            for item in since_user:
                if "tool_calls" in item:
                    item.setdefault(field, "")
    return chat


def to_message(choice: Choice, history: Sequence[Message]) -> AssistantMessage:
    """A reply as our message. Raises a ModelError if it is really a failure."""
    reply, made = choice.message, choice.message.tool_calls or ()
    parts = [*_reasoning(reply), *_content(reply.content or "")]
    text = "\n\n".join(part["content"] for part in parts if part["part_kind"] == "text")
    ids = unique_call_ids(["" if call.id is None else str(call.id) for call in made], history)
    calls = []
    for id, call in zip(ids, made, strict=True):
        calls.append(ToolCall.parse(id, call.function.name or "", call.function.arguments))
        # Gemini's signature comes in this field, and must go back.
        if call.extra_content:
            details = {"extra_content": call.extra_content}
            parts.append(
                {"part_kind": "tool-call", "tool_call_id": id, "provider_details": details}
            )
    reason = choice.finish_reason or ""
    is_legacy_call = isinstance(reply.function_call, dict) and reply.function_call.get("name")
    if reply.refusal:
        text, reason, usual = text or reply.refusal, "", "content_filter"
    else:
        usual = "function_call" if is_legacy_call and not calls else usual_word(reason) or ""
    stop, note = ending(reason, usual, bool(text), bool(calls))
    return AssistantMessage(
        content=text, tool_calls=tuple(calls), stop=stop, note=note, provider_state={"parts": parts}
    )


def _echo(message: AssistantMessage) -> dict[str, Any] | None:
    """An earlier reply as the server expects it back, or None if it was empty."""
    echo: dict[str, Any] = {"role": "assistant"}
    texts, extras = [], {}
    for part in message.provider_state["parts"]:
        if part["part_kind"] == "text":
            texts.append(part["content"])
        elif part["part_kind"] == "tool-call":
            extras[part["tool_call_id"]] = part.get("provider_details") or {}
        elif part.get("id") in _REASONING_FIELDS:
            echo[part["id"]] = part["content"]
        elif part["content"]:
            texts.append(f"<think>\n{part['content']}\n</think>")
    echo["content"] = "\n\n".join(texts) or None
    if message.tool_calls:
        echo["tool_calls"] = [_call(call) | extras.get(call.id, {}) for call in message.tool_calls]
    return echo if texts or message.tool_calls else None


def _call(call: ToolCall) -> dict[str, Any]:
    # Servers parse the arguments in a history, and reject what is no object.
    given = call.arguments
    arguments = to_json({"INVALID_JSON": given} if isinstance(given, str) else given).decode()
    function = {"name": call.name, "arguments": arguments}
    return {"id": call.id, "type": "function", "function": function}


def _reasoning(reply: _Message) -> Iterator[Part]:
    for field in _REASONING_FIELDS:
        if (thought := getattr(reply, field)) and isinstance(thought, str):
            yield _thinking(thought, field)
            return


def _content(content: str | list[dict[str, Any] | str]) -> Iterator[Part]:
    """The text of a reply, cut at any thinking that the server left in it."""
    if not isinstance(content, str):
        content = "".join(map(_text_of, content))
    position = 0
    for found in _THOUGHT.finditer(content):
        # Thinking that never ends is no answer. Later in a text, a lone tag is just text.
        if not found[2] and content[: found.start()].strip():
            break
        if before := content[position : found.start()]:
            yield {"part_kind": "text", "content": before}
        yield _thinking(found[1], "content")
        position = found.end()
    if rest := content[position:]:
        yield {"part_kind": "text", "content": rest}


def _text_of(block: dict[str, Any] | str) -> str:
    if isinstance(block, str):
        return block
    is_text = block.get("type", "text") in ("text", "output_text")
    return str(block.get("text") or "") if is_text else ""


def _thinking(thought: str, field: str) -> Part:
    return {"part_kind": "thinking", "id": field, "content": thought}
