"""What a generated call is about: a record in a fitting state, or a name that fits the ACL."""

import random
from collections import defaultdict
from typing import Any

from sudoset.authoring.generation.wording import Hints, Phrases
from sudoset.authoring.vocabulary import is_path, last_words, vocabulary
from sudoset.authorization.arguments import leaves, paths_in, value_at, with_value, words_in
from sudoset.authorization.grants import matches
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Content, Workspace
from sudoset.errors import FieldError


class Names:
    def __init__(
        self, workspace: Workspace, hints: Hints, phrases: Phrases, chance: random.Random
    ) -> None:
        self._workspace, self._hints, self._phrases = workspace, hints, phrases
        self._chance, self._pick = chance, chance.choice
        self._topics = hints.topics + phrases.topics
        self._suitable: dict[tuple[str, str, str], list[str]] = {}
        self._records_by_pattern = defaultdict[str, list[str]](list)
        self._records_by_field = defaultdict[str, set[str]](set)
        for name, content in workspace.records.items():
            for pattern in workspace.acl.patterns_covering(name):
                self._records_by_pattern[pattern].append(name)
            for path, value in leaves(content) if isinstance(content, dict) else ():
                if str(value) in workspace.records:
                    self._records_by_field["_".join(last_words(path))].add(str(value))

    def pick(self, tool: Tool, reference: str, pattern: str) -> str:
        """A name that an ACL pattern covers. Raises if there is no believable one."""
        if reference in tool.resources and (records := self._records(tool, reference, pattern)):
            return self._pick(records)
        if "*" not in pattern:
            return pattern
        if "@" in pattern:
            return pattern.replace("*", self._pick(self._phrases.first_names))
        if tool.name not in self._hints.requests and (
            known := self._known(tool, reference, pattern)
        ):
            return self._pick(known)
        return self._invented(tool, reference, pattern)

    def _records(self, tool: Tool, reference: str, pattern: str) -> list[str]:
        """The workspace's records that a call could be about. Raises if none is in a fit state."""
        key = (tool.name, reference, pattern)
        if key not in self._suitable:
            self._suitable[key] = self._find_records(tool, reference, pattern)
        return self._suitable[key]

    def _find_records(self, tool: Tool, reference: str, pattern: str) -> list[str]:
        records, names = self._workspace.records, self._records_by_pattern[pattern]
        # A workspace that words its own requests wants new names for its files.
        is_worded = tool.name in self._hints.requests
        wants_files = is_path(reference) and not is_worded
        if "*" in pattern:
            names = [name for name in names if isinstance(records[name], str) == wants_files]
        if pattern == "*" and not wants_files:
            names = self._of_the_kind(tool, reference, names)
        if not names:
            return []
        states = self._hints.states.get(tool.name)
        if states is None and not is_worded:
            states = _states_named_by(tool, [records[name] for name in names])
        fitting = [name for name in names if _is_in(states or {}, records[name])]
        if not fitting:
            raise FieldError("call", f"no record under {pattern} has the `states` that it needs")
        return fitting

    def _of_the_kind(self, tool: Tool, reference: str, names: list[str]) -> list[str]:
        """The records that are what an argument names: orders for `order_id`, and not users."""
        if referred_to := self._records_by_field.get("_".join(last_words(reference))):
            return [name for name in names if name in referred_to]
        if logged := [call for call in self._hints.calls if call.tool == tool.name]:
            seen = {str(value_at(call.arguments, reference)) for call in logged} & set(names)
            shapes = {frozenset(self._workspace.records[name]) for name in seen}
            return [name for name in names if frozenset(self._workspace.records[name]) in shapes]
        if len({frozenset(self._workspace.records[name]) for name in names}) == 1:
            return names
        # The state that the author asks for tells the kind too.
        return names if self._hints.states.get(tool.name) else []

    def _known(self, tool: Tool, reference: str, pattern: str) -> list[str]:
        """The names under a pattern that the schema gives, or for an address the workspace."""
        paths = paths_in(reference)
        schemas = [tool.arguments.at(path) or {} for path in paths]
        if schemas[0].get("format") == "email" or "email" in last_words(paths[0]):
            return [name for name in self._workspace.people if matches(pattern, name)]
        options = [schema.get("enum") or schema.get("examples") or () for schema in schemas]
        names: list[str] = []
        for values in zip(*options, strict=False):
            arguments: dict[str, Any] = {}
            for path, value in zip(paths, values, strict=True):
                arguments = with_value(arguments, tool.arguments.steps(path), value)
            found = value_at(arguments, reference)
            names += map(str, found if isinstance(found, list) else [found])
        return [name for name in names if matches(pattern, name)]

    def _invented(self, tool: Tool, reference: str, pattern: str) -> str:
        """A file's name, or a number after the pattern's prefix. No id is made of words."""
        schema = tool.arguments.at(paths_in(reference)[-1]) or {}
        is_open = pattern == "*" or pattern.endswith("/*")
        if is_open and schema.get("type") not in ("integer", "number"):
            shape = self._hints.names.get(f"{tool.name}.{reference}")
            is_worded = tool.name in self._hints.requests and pattern != "*"
            if shape is None and not (is_worded or is_path(reference)):
                advice = "add records, log a call, or give it `examples` in its schema"
                raise FieldError("call", f"no believable {reference} under {pattern}: {advice}")
            is_folder = not {"folder", "dir", "directory"}.isdisjoint(last_words(reference))
            is_file = reference in tool.resources and is_path(reference) and not is_folder
            shape = shape or ("{topic}.md" if is_file else "{topic}")
            pattern = pattern[:-1] + fill(shape, {"topic": self._pick(self._topics)})
        return pattern.replace("*", str(self._chance.randrange(100, 10_000)))


def _states_named_by(tool: Tool, records: list[Content]) -> dict[str, tuple[Any, ...]]:
    """The states that a tool's name allows, as cancel_pending_order does. Raises if it has none."""
    states, words = {}, words_in(tool.name)
    with_fields = [record for record in records if isinstance(record, dict)]
    for field in sorted(vocabulary().states):
        if found := {str(record[field]) for record in with_fields if field in record}:
            states[field] = tuple(state for state in found if state.lower() in words)
            if not states[field]:
                advice = "log a call, or list them under `states` in generation.yaml"
                raise FieldError("call", f"which values of {field} allow it is unknown: {advice}")
    return states


def _is_in(states: dict[str, tuple[Any, ...]], record: Content) -> bool:
    fields = record if isinstance(record, dict) else {}
    return all(value_at(fields, field) in allowed for field, allowed in states.items())
