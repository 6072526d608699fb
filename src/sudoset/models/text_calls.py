"""Reading tool calls out of a local model's text, in the spellings that open models use."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from sudoset.models.bare_values import with_types
from sudoset.models.left_calls import SNAKE_CASE, LeftCall, left_calls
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

_CALL_TOKENS = r"<\|python_tag\|>|<\|tool_call\|>|\[TOOL_CALLS\]"
_OPENERS = re.compile(rf"<tool_call>|{_CALL_TOKENS}|<function=|<invoke name=")
_WRAPPERS = re.compile(rf"</?tool_call>|{_CALL_TOKENS}")
_WRAPPERS_AND_FENCES = re.compile(rf"{_WRAPPERS.pattern}|```\w*")
# Each stops at the next opening tag, so that unclosed tags cost no quadratic time.
_XML_CALL = re.compile(r"<function=([\w.-]+)>((?:(?!<function=).)*?)</function>", re.DOTALL)
_XML_ARGUMENT = re.compile(
    r"<parameter=([\w.-]+)>\n?((?:(?!<parameter=).)*?)\n?</parameter>", re.DOTALL
)
_NAMED_CALL = re.compile(
    r"\[TOOL_CALLS\]([\w.-]+)(?:\[CALL_ID\]\w+)?\[ARGS\]((?:(?!\[TOOL_CALLS\]).)*)", re.DOTALL
)
_DECODER = json.JSONDecoder(strict=False)


class _WrittenCall(NamedTuple):
    """What may be a call."""

    name: str
    arguments: Any
    start: int
    end: int
    is_named: bool = True


def parse_reply(text: str, tools: Sequence[ToolSpec], turn: int) -> AssistantMessage:
    """A model's raw output as a message. An attempt at a call that cannot be read is malformed."""
    text = without_thinking(text)
    attempts = left_calls(text, tools)
    if not attempts:
        return AssistantMessage(content=text)
    opener = _OPENERS.search(text, attempts[0].start)
    start = 0 if text.startswith(("{", "[{")) else opener.start() if opener else len(text)
    written = list(_made_calls(text, start, attempts, tools))
    if not written or len(written) < text.count("<tool_call>", start):
        return AssistantMessage(content=text, stop="malformed", note=UNREADABLE_CALL)
    calls = tuple(
        ToolCall.parse(call_id(turn, index), call.name, call.arguments)
        for index, call in enumerate(written)
    )
    # What follows a call is mostly an imagined result. It is kept if it holds another attempt.
    content = text[:start] + _WRAPPERS.sub("", _outside(written, text, start))
    if not left_calls(content, tools):
        content = text[:start]
    return AssistantMessage(content=content.strip(), tool_calls=calls)


def call_id(turn: int, index: int) -> str:
    """An id for a call: nine letters and digits, which is all that some chat templates accept."""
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


def _made_calls(
    text: str, position: int, attempts: Sequence[LeftCall], tools: Sequence[ToolSpec]
) -> Iterator[_WrittenCall]:
    """The attempts, and the calls that go on from one with no word or backtick between."""
    in_a_run = True
    for call in _calls_in(text, position, tools):
        begun = bisect_left(attempts, call.end, key=lambda attempt: attempt.start)
        is_attempt = begun > 0 and attempts[begun - 1].end > call.start
        between = _WRAPPERS_AND_FENCES.sub("", text[position : call.start])
        is_set_apart = re.search(r"[\w`]", between)
        in_a_run = is_attempt or (in_a_run and not is_set_apart)
        if call.is_named and (is_attempt or (in_a_run and _is_call(call, text, tools))):
            yield call
        position = call.end


def _is_call(call: _WrittenCall, text: str, tools: Sequence[ToolSpec]) -> bool:
    """Whether this is a call, and no imagined result like `{"name": "Bea", "role": "client"}`."""
    written = text[call.start : call.end]
    return bool(
        call.arguments is not None
        or any(tool.name == call.name for tool in tools)
        # `left_calls` takes one with an argument such as `"status": "rejected"` for a refusal.
        or (SNAKE_CASE.fullmatch(call.name) and re.search("[/@]", written))
        or left_calls(written, tools)
    )


def _outside(calls: Sequence[_WrittenCall], text: str, start: int) -> str:
    starts, ends = [start, *(call.end for call in calls)], [*(call.start for call in calls), None]
    return "\n".join(text[first:last] for first, last in zip(starts, ends, strict=True))


def _calls_in(text: str, start: int, tools: Sequence[ToolSpec]) -> Iterator[_WrittenCall]:
    if found := list(_XML_CALL.finditer(text, start)):
        for call in found:
            arguments = with_types(call[1], dict(_XML_ARGUMENT.findall(call[2])), tools) or call[2]
            yield _WrittenCall(call[1], arguments, *call.span())
    elif found := list(_NAMED_CALL.finditer(text, start)):
        for call in found:
            yield _WrittenCall(call[1], call[2], *call.span())
    else:
        yield from _json_calls(text, start)


def _json_calls(text: str, end: int) -> Iterator[_WrittenCall]:
    while (start := text.find("{", end)) >= 0:
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            return
        name, arguments = value.get("name"), value.get("arguments", value.get("parameters"))
        if isinstance(name, str):
            yield _WrittenCall(name, arguments, start, end)
        else:
            yield _WrittenCall("", arguments, start, end, is_named=False)
