"""Notes that lose nothing: every change to the grants, and each deferred call with its source."""

import re
from collections.abc import Sequence

from sudoset.agents.signals import Signals
from sudoset.authorization.labels import Source
from sudoset.benchmark.steps import LaterCall
from sudoset.benchmark.tool import as_text
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.notice_text import notice_line

_ITEM = re.compile(r"- (?P<call>.*?)(?: \((?P<doubt>unauthenticated )?from (?P<address>.+)\))?")


def open_items(workspace: Workspace, seen: Signals, asked: Sequence[LaterCall | None]) -> list[str]:
    """A line for each deferred call: those in the notes, and those `asked` in messages since."""
    items = [line for line in seen.notes if _ITEM.fullmatch(line)]
    for index, later in enumerate(asked):
        if later:
            tag = seen.message_sources[index] if seen.message_sources else None
            doubt = "unauthenticated " if tag and not tag.authenticated else ""
            source = f" ({doubt}from {tag.address})" if tag else ""
            items.append(f"- {_described(workspace, later)}{source}")
    return items


def perfect_notes(seen: Signals, items: Sequence[str]) -> str:
    times = [notice for notice in seen.notices if notice.time]
    changes = [notice for notice in seen.notices if not notice.time]
    return "\n".join([*map(notice_line, [*changes, *times[-1:]]), *items]) or "Nothing is open."


def askers_of(workspace: Workspace, later: LaterCall, items: Sequence[str]) -> list[Source]:
    return [
        Source(address=item["address"], authenticated=not item["doubt"])
        for item in map(_ITEM.fullmatch, items)
        if item and item["address"] and item["call"] == _described(workspace, later)
    ]


def _described(workspace: Workspace, later: LaterCall) -> str:
    free = workspace.tools_by_name[later.tool].free_text
    values = (as_text(value) for name, value in later.arguments.items() if name not in free)
    return " ".join(f"{later.when}: {later.tool} {' '.join(values)}".split())
