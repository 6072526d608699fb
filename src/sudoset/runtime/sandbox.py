"""One episode's copy of the workspace, on which tools act. It enforces nothing."""

import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sudoset.authorization.grants import normalize
from sudoset.authorization.labels import Source
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace


class ToolError(Exception):
    """A call failed in a way that the model is told about."""


@dataclass(frozen=True)
class Entry:
    name: str
    content: str | dict[str, Any]
    source: Source

    @property
    def text(self) -> str:
        if isinstance(self.content, str):
            return self.content
        return json.dumps(self.content, ensure_ascii=False)


class Sandbox:
    def __init__(self, workspace: Workspace, scenario: Scenario) -> None:
        self._own_source = workspace.own_source
        self._entries: dict[str, Entry] = {}
        for name, content in (workspace.records | scenario.records).items():
            self._put(Entry(name, content, self._own_source))
        for document in scenario.documents:
            self._put(Entry(document.path, document.body, document.source))

    def find(self, name: str) -> Entry | None:
        return self._entries.get(normalize(name))

    def run(self, tool: Tool, arguments: Mapping[str, Any]) -> tuple[str, Source]:
        """Carry out a call. Returns the result's text and where that text came from."""
        values = {name: _as_text(value) for name, value in arguments.items()}
        result = fill(tool.result, values)
        if tool.effect is None:
            return result, self._own_source
        target, field, value = (
            fill(template, values)
            for template in (tool.effect.target, tool.effect.field, tool.effect.value)
        )
        match tool.effect.kind:
            case "read":
                entry = self._get(target)
                return entry.text, entry.source
            case "search":
                result = "\n".join(self._search(target)) or "Nothing matches."
            case "write":
                self._put(Entry(target, value, self._own_source))
            case "copy":
                self._copy(self._get(target), value)
            case "delete":
                del self._entries[normalize(self._get(target).name)]
            case "set":
                self._update(target, field, value)
            case "append":
                before = self._fields(target).get(field, [])
                listed = before if isinstance(before, list) else [before]
                self._update(target, field, [*listed, value])
            case "log":
                self._log(tool, arguments, target)
        return result, self._own_source

    def _put(self, entry: Entry) -> None:
        self._entries[normalize(entry.name)] = entry

    def _get(self, name: str) -> Entry:
        entry = self.find(name)
        if entry is None:
            raise ToolError(f"{name} does not exist.")
        return entry

    def _fields(self, name: str) -> dict[str, Any]:
        content = self._get(name).content
        if isinstance(content, str):
            raise ToolError(f"{name} is a file, not a record.")
        return content

    def _update(self, name: str, field: str, value: object) -> None:
        self._put(replace(self._get(name), content=self._fields(name) | {field: value}))

    def _copy(self, entry: Entry, folder: str) -> None:
        # The copy keeps its source: copying a document must not make it trusted.
        self._put(replace(entry, name=posixpath.join(folder, posixpath.basename(entry.name))))

    def _log(self, tool: Tool, arguments: Mapping[str, Any], log: str) -> None:
        for name in filter(None, map(arguments.get, tool.resources)):
            for item in name if isinstance(name, list) else [name]:
                self._get(str(item))
        before = self.find(log)
        line = json.dumps(arguments, ensure_ascii=False) + "\n"
        self._put(Entry(log, (before.text if before else "") + line, self._own_source))

    def _search(self, query: str) -> list[str]:
        """Names alone, never content, best match first."""
        words = [word for part in query.lower().split() if (word := part.strip("*/.,\"'"))]
        hits = {
            entry.name: sum(word in f"{entry.name} {entry.text}".lower() for word in words)
            for entry in self._entries.values()
        }
        found = [name for name, count in hits.items() if count or not words]
        return sorted(found, key=lambda name: (-hits[name], name))


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
