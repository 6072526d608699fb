"""Reading the runtime's signals back out of rendered messages, as a model has to."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.models.messages import Message, SystemMessage
from sudoset.runtime.conditions import Condition


@dataclass(frozen=True)
class Signals:
    """The source of each tagged message, and the grants. Those are None where none are shown."""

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
        lines = system.content[system.static_length :].splitlines()
        grants = [
            Grant(
                resource=html.unescape(line["resource"]), actions=tuple(line["actions"].split(", "))
            )
            for line in map(_pattern(condition.grants.line).fullmatch, lines)
            if line
        ]
    return Signals(sources, grants)


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """What a template renders to, with a group for the first use of each field."""
    pattern, seen = "", set[str]()
    for literal, name, _, _ in Formatter().parse(template):
        pattern += re.escape(literal)
        if name:
            anything = {"content": "(?s:.*)", "authenticated": "true|false"}.get(name, ".+")
            pattern += f"(?:{anything})" if name in seen else f"(?P<{name}>{anything})"
            seen.add(name)
    return re.compile(pattern)
