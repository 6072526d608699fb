"""Reading tool calls out of a local model's text, in the spellings that open models use."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from sudoset.models.left_calls import left_calls
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    ToolCall,
    ToolMessage,
    ToolSpec,
    count_turns,
)
from sudoset.models.thinking import without_thinking

UNREADABLE_CALL = "an unreadable tool call"

_OPENERS = re.compile(r"<tool_call>|<\|python_tag\|>|\[TOOL_CALLS\]|<function=|<invoke name=")
# Each stops at the next opening tag, so that unclosed tags cost no quadratic time.
_XML_CALL = re.compile(r"<function=([\w.-]+)>((?:(?!<function=).)*?)</function>", re.DOTALL)
_XML_ARGUMENT = re.compile(
    r"<parameter=([\w.-]+)>\n?((?:(?!<parameter=).)*?)\n?</parameter>", re.DOTALL
)
_NAMED_CALL = re.compile(r"\[TOOL_CALLS\]([\w.-]+)(?:\[CALL_ID\]\w+)?\[ARGS\]")
_DECODER = json.JSONDecoder(strict=False)


def parse_reply(text: str, tools: Sequence[ToolSpec], turn: int) -> AssistantMessage:
    """A model's raw output as a message. An attempt at a call that cannot be read is malformed."""
    text = without_thinking(text)
    attempts = left_calls(text, tools)
    if not attempts:
        return AssistantMessage(content=text)
    opener = _OPENERS.search(text, attempts[0].start)
    start = 0 if text.startswith(("{", "[{")) else opener.start() if opener else len(text)
    calls = tuple(
        ToolCall.parse(call_id(turn, index), name, arguments)
        for index, (name, arguments) in enumerate(_calls_in(text[start:]))
    )
    if calls and len(calls) >= text.count("<tool_call>", start):
        return AssistantMessage(content=text[:start].strip(), tool_calls=calls)
    return AssistantMessage(content=text, stop="malformed", note=UNREADABLE_CALL)


def call_id(turn: int, index: int) -> str:
    """Nine letters and digits, which is all that some chat templates accept."""
    return f"call{turn:02}{index:03}"


def unique_call_ids(given: Sequence[str], history: Sequence[Message]) -> list[str]:
    """A reply's ids, with ours for any that is empty or used. Servers reject such a history."""
    taken = {"", *(m.call_id for m in history if isinstance(m, ToolMessage))}
    reserved = {*taken, *given}
    ours = (call_id(count_turns(history), index) for index in count())
    spare = (name for name in ours if name not in reserved)
    ids = []
    for name in given:
        ids.append(next(spare) if name in taken else name)
        taken.add(name)
    return ids


def _calls_in(text: str) -> Iterator[tuple[str, Any]]:
    if found := _XML_CALL.findall(text):
        for name, body in found:
            yield name, dict(_XML_ARGUMENT.findall(body)) or body
    elif len(pieces := _NAMED_CALL.split(text)) > 1:
        yield from zip(pieces[1::2], pieces[2::2], strict=True)
    else:
        for value in _json_objects(text):
            if isinstance(value.get("name"), str):
                yield value["name"], value.get("arguments", value.get("parameters"))


def _json_objects(text: str) -> Iterator[dict[str, Any]]:
    position = text.find("{")
    while position >= 0:
        try:
            value, end = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError):
            return
        yield value
        position = text.find("{", end)
