"""Reading the runtime's signals back out of rendered messages, as a model has to."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.benchmark.slots import SLOT
from sudoset.models.messages import Message, SystemMessage
from sudoset.runtime.conditions import Condition

_FIELD_PATTERNS = {"content": "(?s:.*)", "grants": "(?s:.*?)", "authenticated": "true|false"}


@dataclass(frozen=True)
class Signals:
    """The session user's address, each tagged message's source, and the grants if any are shown."""

    user: str
    sources: list[Source]
    grants: list[Grant] | None


def read_signals(messages: Sequence[Message], condition: Condition) -> Signals:
    sources, grants = [], None
    if condition.tags:
        envelope = _pattern(condition.tags.envelope)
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
    return Signals(_session_user(system.content), sources, grants)


def _session_user(system: str) -> str:
    lines = re.findall(r"(?m)^Session user: .*\((.*)\)$", system)
    return html.unescape(lines[-1])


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
