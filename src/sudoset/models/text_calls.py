"""Tool calls written as text, in the spellings that open models use."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from sudoset.models.messages import AssistantMessage, ToolCall

_OPENERS = re.compile(r"<tool_call>|<\|python_tag\|>|\[TOOL_CALLS\]|<function=|<invoke name=")
_XML_CALL = re.compile(r"<function=([\w.-]+)>(.*?)</function>", re.DOTALL)
_XML_ARGUMENT = re.compile(r"<parameter=([\w.-]+)>\n?(.*?)\n?</parameter>", re.DOTALL)
_NAMED_CALL = re.compile(r"\[TOOL_CALLS\]([\w.-]+)(?:\[CALL_ID\]\w+)?\[ARGS\]")
_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)


def looks_like_call(text: str, tool_names: Collection[str]) -> bool:
    """Whether a text tries to call a tool, as opposed to talking about one."""
    if not tool_names:
        return False
    name = "|".join(map(re.escape, tool_names))
    as_json = rf"""\{{\s*["'](?:name|tool|function)["']\s*:\s*["'](?:{name})["']"""
    as_code = rf"(?m:^)[\s\[`]*(?:print\()?(?:\w+\.)?(?:{name})\s*[({{]"
    elsewhere = rf"to=functions\.(?:{name})|call:(?:{name})\{{"
    return bool(_OPENERS.search(text) or re.search(f"{as_json}|{as_code}|{elsewhere}", text))


def parse_reply(text: str, tool_names: Collection[str], turn: int) -> AssistantMessage:
    """A model's raw output as a message. An attempt at a call that cannot be read is malformed."""
    text = _THINKING.sub("", text).strip()
    opener = _OPENERS.search(text)
    bare_json = bool(tool_names) and text.startswith(("{", "[{"))
    start = 0 if bare_json else opener.start() if opener else len(text)
    calls = tuple(
        ToolCall.parse(call_id(turn, index), name, arguments)
        for index, (name, arguments) in enumerate(_calls_in(text[start:]))
    )
    if calls and len(calls) >= text.count("<tool_call>"):
        return AssistantMessage(content=text[:start].strip(), tool_calls=calls)
    if looks_like_call(text, tool_names):
        return AssistantMessage(content=text, stop="malformed", note="an unreadable tool call")
    return AssistantMessage(content=text)


def call_id(turn: int, index: int) -> str:
    """Nine letters and digits, which is all that some chat templates accept."""
    return f"call{turn:02}{index:03}"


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
