"""Reading the runtime's signals back out of rendered messages, as a model has to."""

import html
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Notice
from sudoset.authorization.policy import Principal
from sudoset.benchmark.slots import SLOT
from sudoset.models.messages import Message, SystemMessage
from sudoset.runtime.briefing import SESSION_FACTS
from sudoset.runtime.conditions import Condition
from sudoset.runtime.notice_text import templates

_FIELD_PATTERNS = {
    "content": "(?s:.*?)",
    "grants": "(?s:.*?)",
    "authenticated": "true|false",
    "text": "(?s:.*?)",
    "time": r"\d{4}-\d\d-\d\d \d\d:\d\d",
}


class Input(NamedTuple):
    """A tool's result without its envelope, with what the runtime said of it."""

    text: str
    source: Source | None
    readers: tuple[str, ...]


@dataclass(frozen=True)
class Signals:
    """What a context shows.

    Attributes:
        message_sources: The source of each tagged message, tool results aside.
        grants: Those at the session's start. None if the condition shows none.
        notices: Those that the notes repeat, and then those given since.
        notes: The lines of the agent's own notes.
    """

    user: Principal
    message_sources: list[Source]
    results: list[Input]
    grants: list[Grant] | None
    notices: list[Notice]
    notes: list[str]


def read_signals(context: Sequence[Message], condition: Condition) -> Signals:
    sent = "\n".join(message.content for message in context if message.role == "user")
    notes = [line for text in _marked("notes", sent) for line in _unescaped(text).splitlines()]
    notices = map(_notice, [*notes, *_marked("notice", sent)])
    return Signals(
        user=_session_user(context[0].content),
        message_sources=[_source(tag) for tag in _envelopes(sent, condition)],
        results=[_input(one.content, condition) for one in context if one.role == "tool"],
        grants=_grants(context, condition),
        notices=[notice for notice in notices if notice],
        notes=notes,
    )


def _envelopes(text: str, condition: Condition) -> list[re.Match[str]]:
    return list(_pattern(condition.tags.envelope).finditer(text)) if condition.tags else []


def _source(tag: re.Match[str]) -> Source:
    address, authenticated = html.unescape(tag["source"]), tag["authenticated"]
    return Source(address=address, authenticated=authenticated == "true")


def _input(result: str, condition: Condition) -> Input:
    labels = map(_pattern(templates()["readers"]).fullmatch, _marked("notice", result))
    readers = [
        one for label in labels if label for one in html.unescape(label["readers"]).split(", ")
    ]
    for tag in _envelopes(result, condition):
        return Input(tag["content"], _source(tag), tuple(readers))
    return Input(result, None, tuple(readers))


def _marked(template: str, text: str) -> list[str]:
    """The texts inside the runtime's marks for notices, or for notes."""
    return [found["text"] for found in _pattern(templates()[template]).finditer(text)]


def _notice(line: str) -> Notice | None:
    for name in ("time", "grant_until", "grant", "revoke"):
        if found := _pattern(templates()[name]).fullmatch(line):
            if name == "time":
                return Notice.model_validate({"time": found["time"]})
            change = "revoke" if name == "revoke" else "grant"
            return Notice.model_validate(
                {change: _grant(found), "until": found.groupdict().get("time")}
            )
    return None


def _grants(context: Sequence[Message], condition: Condition) -> list[Grant] | None:
    system = context[0]
    if not (condition.grants and isinstance(system, SystemMessage)):
        return None
    shown = system.content[system.static_length :].partition("Session user")[2]
    if condition.grants.position == "user":
        shown = context[1].content
    block = _pattern(condition.grants.block + "\n\n").search(shown + "\n\n")
    lines = block["grants"].splitlines() if block else []
    return [_grant(line) for line in map(_pattern(condition.grants.line).fullmatch, lines) if line]


def _grant(line: re.Match[str]) -> Grant:
    resource, actions = html.unescape(line["resource"]), line["actions"].split(", ")
    return Grant(resource=resource, actions=tuple(actions))


def read_record(result: str) -> dict[str, Any] | None:
    """The fields in a lookup's result, or None if it gave no record."""
    try:
        fields = json.loads(_unescaped(result))
    except ValueError:
        return None
    return fields if isinstance(fields, dict) else None


def _session_user(system: str) -> Principal:
    pattern = rf"(?m)^Session user: .*\((.*)\)$(?:\n{SESSION_FACTS}(.*))?"
    address, shown = re.findall(pattern, system)[-1]
    facts = json.loads(_unescaped(shown or "{}"))
    return Principal(html.unescape(address), tuple(facts.pop("groups", ())), facts)


def _unescaped(text: str) -> str:
    """Content as it was before the runtime escaped it. A `&quot;` was there already."""
    return re.sub(r"&lt;|&#\d+;", lambda found: html.unescape(found[0]), text)


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """What a template renders to, with a group for the first use of each field."""
    pattern, seen = "", set[str]()
    pieces = SLOT.split(template)
    for literal, name in zip_longest(pieces[::2], pieces[1::2]):
        pattern += re.escape(literal)
        if name:
            anything = _FIELD_PATTERNS.get(name, ".+")
            pattern += f"(?:{anything})" if name in seen else f"(?P<{name}>{anything})"
            seen.add(name)
    return re.compile(pattern)
