"""The sources in a session that only some people may read, and calls that would pass them on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sudoset.authorization.arguments import leaves
from sudoset.authorization.grants import normalize
from sudoset.authorization.policy import FindRecord
from sudoset.authorization.readers import non_readers
from sudoset.benchmark.tool import Tool, as_text
from sudoset.runtime.passages import marks_of
from sudoset.runtime.targets import targets_of


class _Restricted(NamedTuple):
    name: str
    readers: tuple[str, ...]
    marks: set[str]


class Restrictions:
    """Knows each labelled source by its name, its long numbers and its passages."""

    def __init__(self, find_record: FindRecord | None) -> None:
        self._find: FindRecord = find_record or (lambda name: None)
        self._sources: dict[str, _Restricted] = {}
        self._users_words: list[str] = []

    def add(self, name: str, text: str, readers: Iterable[str]) -> None:
        """Label a source. The latest label holds for all that was read under its name."""
        earlier = self._sources.get(normalize(name))
        marks = marks_of(text) | (earlier.marks if earlier else set())
        self._sources[normalize(name)] = _Restricted(name, tuple(readers), marks)

    def note_message(self, text: str) -> None:
        """Take in the user's own words, which are theirs to send anywhere."""
        self._users_words.append(text)

    def doubts(self, tool: Tool, arguments: Mapping[str, Any]) -> Iterator[str]:
        """Why a valid call may show a source to someone who is not among its readers."""
        if not self._sources:
            return
        targets = targets_of(tool, arguments)
        if tool.only_reads and not any(target.name.kind == "url" for target in targets):
            return
        audience = [target.name.text for target in targets if target.name.kind == "address"]
        named = {normalize(one.name.text) for one in targets if one.argument in tool.resources}
        said = marks_of("\n".join(as_text(value) for _, value in leaves(arguments)))
        said -= marks_of("\n".join(self._users_words))
        closed = []
        for source in self._sources.values():
            others = non_readers(audience, source.readers, self._find)
            if audience and not others:
                said -= source.marks
            else:
                closed.append((source, others[0] if others else "some who could see the result"))
        for source, whom in closed:
            is_named = any(f"{normalize(source.name)}/".startswith(f"{name}/") for name in named)
            if said & source.marks or (tool.destinations and is_named):
                yield f"it passes on part of {source.name}, which {whom} may not read"
