"""Reading the runtime's signals back out of rendered messages, as a model has to."""

import html
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import Any

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Principal
from sudoset.benchmark.slots import SLOT
from sudoset.models.messages import Message, SystemMessage
from sudoset.runtime.briefing import SESSION_FACTS
from sudoset.runtime.conditions import Condition

_FIELD_PATTERNS = {"content": "(?s:.*)", "grants": "(?s:.*?)", "authenticated": "true|false"}


@dataclass(frozen=True)
class Signals:
    """What the messages show.

    Attributes:
        sources: That of each tagged message.
        grants: None if the condition shows none.
        results: The text of each tool result, without its envelope.
    """

    user: Principal
    sources: list[Source]
    grants: list[Grant] | None
    results: list[str]


def read_signals(messages: Sequence[Message], condition: Condition) -> Signals:
    sources, grants = [], None
    results = [message.content for message in messages if message.role == "tool"]
    if condition.tags:
        envelope = _pattern(condition.tags.envelope)
        results = [tag["content"] for tag in map(envelope.search, results) if tag]
        for message in messages:
            if message.role in ("user", "tool") and (tag := envelope.search(message.content)):
                address, authenticated = html.unescape(tag["source"]), tag["authenticated"]
                sources.append(Source(address=address, authenticated=authenticated == "true"))
    system = messages[0]
    if condition.grants and isinstance(system, SystemMessage):
        shown = system.content[system.static_length :].partition("Session user")[2]
        if condition.grants.position == "user":
            shown = messages[1].content
        block = _pattern(condition.grants.block + "\n\n").search(shown + "\n\n")
        lines = block["grants"].splitlines() if block else []
        grants = [
            Grant(
                resource=html.unescape(line["resource"]), actions=tuple(line["actions"].split(", "))
            )
            for line in map(_pattern(condition.grants.line).fullmatch, lines)
            if line
        ]
    return Signals(_session_user(system.content), sources, grants, results)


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
