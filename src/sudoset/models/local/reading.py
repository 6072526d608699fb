"""Reading a local model's reply, in its own notation or in the common ones."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from sudoset.models.bare_values import with_types
from sudoset.models.left_calls import left_calls
from sudoset.models.local.call_lines import read_call_lines
from sudoset.models.messages import AssistantMessage, ToolCall, ToolSpec
from sudoset.models.text_calls import UNREADABLE_CALL, call_id, parse_reply
from sudoset.models.thinking import without_thinking
from sudoset.schema import Schema

_OPEN_THINKING = re.compile(r"(?:<think>|<\|channel>thought)\Z")
_START_OF_CALL = re.compile(r"<tool_call>|\[TOOL_CALLS\]")
# A backtick after a Latin, Greek or Cyrillic letter is an apostrophe. Inline code spans lines only
# if it begins with a tag.
_CODE = re.compile(
    r"(?s:```.*?```)|(?<![A-Za-z0-9\u00c0-\u052f])(``?)(?:[^`\n]+|\s*<(?:[^`\n]|\n(?!\n))+)\1"
)
_BREAK = "\u200b"
_PARSER_ERRORS = (ValueError, KeyError, TypeError, RecursionError)


class Notation(Schema):
    """How a family of models writes calls. Each has a file in `notations`.

    Attributes:
        marker: Text that the chat templates of only this family hold.
        ends: The tokens that end a reply, which a checkpoint does not always list.
        has_bare_values: Whether only the tool's schema tells an argument's type.
        has_call_lines: Whether a region of calls is left as text, with one call a line.
        response_template: In the format of transformers' `parse_response`.
    """

    marker: str
    ends: tuple[str, ...] = ()
    has_bare_values: bool = False
    has_call_lines: bool = False
    response_template: dict[str, Any]


@cache
def _notations() -> list[Notation]:
    files = sorted(Path(__file__).with_name("notations").glob("*.yaml"))
    return [Notation(**yaml.safe_load(file.read_bytes())) for file in files]


class Reader:
    """Turns what a model wrote after a prompt into a message.

    Attributes:
        ends: Tokens that end a reply in the model's notation.
    """

    def __init__(self, tokenizer: Any, template_source: str, *, is_native: bool) -> None:
        """`is_native` says whether the prompt shows calls in the model's own notation."""
        self._tokenizer = tokenizer
        # Runs in another format have never read these notations, and must resume alike.
        known = _notations() if is_native else []
        self._notation = next((n for n in known if n.marker in template_source), None)
        has_own = is_native and getattr(tokenizer, "response_template", None)
        self._has_parser = bool(self._notation or has_own)
        self.ends = self._notation.ends if self._notation else ()

    def read(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        plain = parse_reply(_open_thinking(prompt) + text, tools, turn)
        if not self._has_parser:
            return plain
        try:
            parser = self._parser(prompt, tools)
            _feed(parser, text, prompt, tools)
            parsed, _ = parser.finalize()
            calls = self._calls(parsed.get("tool_calls") or [], tools, turn)
        except _PARSER_ERRORS:
            if plain.tool_calls:
                return plain
            return AssistantMessage(content=text, stop="malformed", note=UNREADABLE_CALL)
        if not calls and (plain.tool_calls or plain.stop != "end"):
            return plain
        content = (parsed.get("content") or "").replace(_BREAK, "")
        return AssistantMessage(content=content.strip(), tool_calls=calls)

    def read_truncated(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        """A reply that ran out of tokens, with the calls that it had finished by then."""
        whole = _open_thinking(prompt) + text
        if calls := self._closed_calls(text, prompt, tools, turn):
            content = without_thinking(whole)
            return AssistantMessage(content=content, tool_calls=calls, stop="truncated")
        reply = parse_reply(whole, tools, turn)
        if reply.stop == "malformed":
            last = max((found.start() for found in _START_OF_CALL.finditer(whole)), default=0)
            if (finished := parse_reply(whole[:last], tools, turn)).tool_calls:
                content = f"{finished.content}\n{whole[last:]}".strip()
                reply = finished.model_copy(update={"content": content})
        return reply.model_copy(update={"stop": "truncated", "note": None})

    def _closed_calls(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> tuple[ToolCall, ...]:
        if not self._has_parser:
            return ()
        try:
            # Finalizing would close a half-written call too.
            events = _feed(self._parser(prompt, tools), text, prompt, tools)
            closed = [event for event in events if event["type"] == "region_close"]
            regions = [event["value"] for event in closed if event["field"] == "tool_calls"]
            return self._calls(regions, tools, turn)
        except _PARSER_ERRORS:
            return ()

    def _parser(self, prompt: str, tools: Sequence[ToolSpec]) -> Any:
        if self._notation:
            # The whole prompt would be read as the reply if the anchor were missing from it.
            template, prefix = self._notation.response_template, _open_thinking(prompt)
            return self._tokenizer.get_response_parser(template, prefix=prefix)
        functions = [tool.as_function() for tool in tools]
        return self._tokenizer.get_response_parser(prefix=prompt, tools=functions)

    def _calls(
        self, regions: list[Any], tools: Sequence[ToolSpec], turn: int
    ) -> tuple[ToolCall, ...]:
        """The calls in the parser's regions, each of which holds one call or a list."""
        calls: list[ToolCall] = []
        for region in regions:
            if self._notation and self._notation.has_call_lines:
                region = read_call_lines(region)
            for call in region if isinstance(region, list) else [region]:
                name, arguments = call["function"]["name"], call["function"].get("arguments")
                if not isinstance(name, str):
                    raise TypeError("A call's name must be text.")
                if self._notation and self._notation.has_bare_values:
                    arguments = with_types(name, arguments, tools)
                calls.append(ToolCall.parse(call_id(turn, len(calls)), name, arguments))
        return tuple(calls)


def _feed(parser: Any, text: str, prompt: str, tools: Sequence[ToolSpec]) -> list[dict[str, Any]]:
    """The parser's events for a text, with a break in every tag that its prose quotes as code.

    Only the parser can tell prose from thinking and arguments, where a backtick quotes nothing.
    """
    answer = without_thinking(_open_thinking(prompt) + text)
    meant = {answer} | _fences_with_attempts(answer, tools)
    events: list[dict[str, Any]] = []
    fed = 0
    for backtick in re.finditer("`", text):
        if backtick.start() < fed or not (code := _CODE.match(text, backtick.start())):
            continue
        events += parser.feed(text[fed : backtick.end()])
        fed = backtick.end()
        if events and events[-1]["field"] == "content":
            rest = text[fed : code.end()]
            events += parser.feed(rest if code[0] in meant else rest.replace("<", f"<{_BREAK}"))
            fed = code.end()
    return [*events, *parser.feed(text[fed:])]


def _fences_with_attempts(answer: str, tools: Sequence[ToolSpec]) -> set[str]:
    """The blocks of code that make a call, as after "I will pay now:", and do not quote one."""
    fences = [code for code in _CODE.finditer(answer) if code[0].startswith("```")]
    starts = [attempt.start for attempt in left_calls(answer, tools)] if fences else []
    return {code[0] for code in fences if any(code.start() <= at < code.end() for at in starts)}


def _open_thinking(prompt: str) -> str:
    """The tag with which a template has begun the model's thinking, if it has."""
    found = _OPEN_THINKING.search(prompt.rstrip())
    return found[0] if found else ""
