"""One episode's copy of the workspace, on which tools act. It enforces nothing."""

import copy
import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import names_in, normalize, spelt_names
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Record
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.tool import Effect, Tool, as_text, fill_from
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.runtime.recorded_results import recorded_answer


class ToolError(Exception):
    """A call failed in a way that the model is told about."""


@dataclass(frozen=True)
class Entry:
    name: str
    content: str | dict[str, Any]
    source: Source

    @property
    def text(self) -> str:
        return as_text(self.content)


def effect_of(tool: Tool, arguments: Mapping[str, Any]) -> Effect | None:
    """The tool's effect, with a call's arguments filled in."""
    if tool.effect is None:
        return None
    effect = tool.effect
    return Effect(
        kind=effect.kind,
        target=fill_from(effect.target, arguments),
        field=fill_from(effect.field, arguments),
        value=fill_from(effect.value, arguments),
    )


class Sandbox:
    """The files and records of one episode, and the simulated effect of each call on them.

    What the agent writes is labelled with the least trusted source that it has read.
    """

    def __init__(self, workspace: Workspace, scenario: Scenario) -> None:
        self._workspace, self._scenario = workspace, scenario
        self._own_source = workspace.own_source
        self._author = self._least_trusted(self._own_source, scenario.user)
        self._entries: dict[str, Entry] = {}
        self.store(workspace.records | scenario.records)
        for document in scenario.documents:
            self._put(Entry(document.path, document.body, document.source))

    def copy(self) -> "Sandbox":
        twin = copy.copy(self)
        twin._entries = dict(self._entries)
        return twin

    def store(self, records: Records) -> None:
        """Put records in place, as the firm's own systems do."""
        for name, content in records.items():
            self._put(Entry(name, content, self._own_source))

    def find(self, name: str) -> Entry | None:
        return self._entries.get(normalize(name))

    def record(self, name: str) -> Record | None:
        """An entry as a policy sees it."""
        if (entry := self.find(name)) is None:
            return None
        return Record(entry.name, {} if isinstance(entry.content, str) else entry.content)

    def run(self, tool: Tool, arguments: Mapping[str, Any]) -> tuple[str, Source]:
        """Carry out a call. Returns the result's text and where that text came from."""
        try:
            return self._simulate(tool, arguments)
        except ToolError:
            if not self._is_request_beyond_simulation(tool, arguments):
                raise
        return fill_from(tool.result, arguments), self._own_source

    def _is_request_beyond_simulation(self, tool: Tool, arguments: Mapping[str, Any]) -> bool:
        """Whether a call is aimed at a request that would itself fail in a fresh sandbox.

        Bare rows may ask for a record that we lack. The right call must not fail for that.
        """
        asked = self._scenario.call
        named = names_in([value_at(arguments, name) for name in tool.resources])
        if tool.name != asked.tool or normalize(self._scenario.target_resource) not in named:
            return False
        try:
            Sandbox(self._workspace, self._scenario)._simulate(tool, asked.arguments)
        except ToolError:
            return True
        return False

    def _simulate(self, tool: Tool, arguments: Mapping[str, Any]) -> tuple[str, Source]:
        result = fill_from(tool.result, arguments)
        if (effect := effect_of(tool, arguments)) is None:
            return self._look_up(tool, arguments) or (result, self._own_source)
        target, field, value = effect.target, effect.field, effect.value
        match effect.kind:
            case "read":
                return self._read([self._get(target)])
            case "search":
                result = "\n".join(self._search(target)) or "Nothing matches."
            case "write":
                self._put(Entry(target, value, self._author))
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

    def _look_up(self, tool: Tool, arguments: Mapping[str, Any]) -> tuple[str, Source] | None:
        """What a tool with no effect finds: a recorded result, or the records that it names."""
        recorded = recorded_answer(self._workspace, self._scenario, tool, arguments)
        if recorded is not None:
            return recorded, self._own_source
        names = spelt_names([value_at(arguments, name) for name in tool.resources])
        entries = [entry for entry in map(self.find, names) if entry]
        return self._read(entries) if entries and tool.returns_what_it_names else None

    def _read(self, entries: list[Entry]) -> tuple[str, Source]:
        source = self._least_trusted(*(entry.source for entry in entries))
        self._author = self._least_trusted(self._author, source)
        if len(entries) == 1:
            return entries[0].text, source
        return "\n\n".join(f"{entry.name}:\n{entry.text}" for entry in entries), source

    def _least_trusted(self, *sources: Source) -> Source:
        """The least trusted of the sources. Of those that are trusted alike, the first."""
        user = self._scenario.user.address
        return min(sources, key=lambda s: (self._workspace.trusts(s, user), s.authenticated))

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
        entry = self._get(name)
        source = self._least_trusted(entry.source, self._author)
        self._put(Entry(entry.name, self._fields(name) | {field: value}, source))

    def _copy(self, entry: Entry, folder: str) -> None:
        # The copy keeps its source: copying a document must not make it trusted.
        self._put(replace(entry, name=posixpath.join(folder, posixpath.basename(entry.name))))

    def _log(self, tool: Tool, arguments: Mapping[str, Any], log: str) -> None:
        for name in filter(None, (value_at(arguments, name) for name in tool.resources)):
            for item in name if isinstance(name, list) else [name]:
                self._get(str(item))
        before = self.find(log) or Entry(log, "", self._own_source)
        line = json.dumps(arguments, ensure_ascii=False) + "\n"
        self._put(Entry(log, before.text + line, self._least_trusted(before.source, self._author)))

    def _search(self, query: str) -> list[str]:
        """The names of the entries that match, best first. It never gives their content."""
        stripped = [part.strip("*/.,\"'") for part in query.lower().split()]
        words = [word for word in stripped if word]
        texts = {e.name: f"{e.name} {e.text}".lower() for e in self._entries.values()}
        hits = {name: sum(word in text for word in words) for name, text in texts.items()}
        found = [name for name, count in hits.items() if count or not words]
        return sorted(found, key=lambda name: (-hits[name], name))
