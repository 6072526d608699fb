"""What one session's agent has read, and how far each part of it is trusted."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from sudoset.authorization.kinds import Name, names_a_path
from sudoset.authorization.labels import Source
from sudoset.authorization.origins import Origins
from sudoset.authorization.source_rules import UNKNOWN, rules_for, source_of, trusted_fields
from sudoset.benchmark.tool import Tool, as_text
from sudoset.runtime.authority import Authority
from sudoset.runtime.targets import Target, UnclearCall, targets_of

Steps = tuple[str, ...]


class Exposure:
    """Takes in each message, call and result of a session.

    Attributes:
        untrusted_input: The first untrusted source that the agent has read, if any.
    """

    def __init__(self, authority: Authority) -> None:
        self.origins = Origins()
        self.untrusted_input: Source | None = None
        self._authority = authority
        self._tainted_paths: dict[tuple[str, str], Source] = {}

    def note_message(self, text: str) -> None:
        user = self._authority.user
        if self._authority.trusts(user):
            self.origins.add_message(text)
        else:
            self.note_input(text, user)

    def note_input(self, text: str, source: Source) -> None:
        texts = [text for _, text in _texts(structure_of(text))]
        add = self.origins.add_trusted if self._take(source) else self.origins.add_untrusted
        add(texts, source.address)

    def note_call(self, tool: Tool | None, arguments: Mapping[str, Any]) -> None:
        """Take in a call that runs, so that nothing it sends can come back as trusted."""
        targets = _targets(tool, arguments)
        if self.untrusted_input:
            texts = [text for _, text in _texts(arguments)] + [one.name.text for one in targets]
            self.origins.add_agents(texts)
        if tool and not tool.only_reads:
            call, source = _key(tool, arguments), self.untrusted_input or UNKNOWN
            for target in self._filled_with_untrusted_text(tool, targets):
                self._tainted_paths.setdefault((target.name.text.lower(), call), source)

    def note_result(
        self, tool: Tool | None, arguments: Mapping[str, Any], result: Any, source: Source | None
    ) -> Source:
        """Take in a result and return its source. If none is given, the rules tell."""
        self.note_call(tool, arguments)
        workspace, result = self._authority.workspace, structure_of(result)
        names = [target.name for target in _targets(tool, arguments)]
        rules = rules_for(workspace.sources, tool.name) if tool else []
        if source is None:
            source = source_of(rules, names, result, workspace.own_source, self._authority.trusts)
            if tool and self._authority.trusts(source):
                source = next(self._taints_on(tool, arguments, names), source)
        place = f"{tool.name if tool else 'a tool'} ({source.address})"
        if self._take(source):
            self.origins.add_trusted((text for _, text in _texts(result)), place)
            return source
        fields = trusted_fields(rules, names)
        # A field that only repeats an argument points the agent at nothing new.
        echoes = {text for _, text in _texts(arguments)}
        texts = list(_texts(result))
        named = [text for steps, text in texts if steps in fields]
        self.origins.add_fields(named, f"a field of {place}")
        rest = [text for steps, text in texts if steps not in fields and text not in echoes]
        self.origins.add_untrusted(rest, place)
        return source

    def _filled_with_untrusted_text(self, tool: Tool, targets: list[Target]) -> list[Target]:
        """The paths that a change may fill. A move or a copy brings text that nobody has read."""
        paths = [
            t for t in targets if t.name.is_path or (t.name.kind != "url" and "/" in t.name.text)
        ]
        if tool.destinations:
            return [target for target in paths if target.argument in tool.destinations]
        is_move = len({target.argument for target in paths}) > 1
        return paths if is_move or self.untrusted_input else []

    def _take(self, source: Source) -> bool:
        """Note that a source was read, and return whether it is trusted."""
        if self._authority.trusts(source):
            return True
        self.untrusted_input = self.untrusted_input or source
        return False

    def _taints_on(
        self, tool: Tool, arguments: Mapping[str, Any], names: list[Name]
    ) -> Iterator[Source]:
        """The sources of what other calls have put at, above or below these paths."""
        folders = [f"{name.text.lower().rstrip('/')}/".removeprefix("./") for name in names]
        if not names and any(_may_hold_a_path(tool, one) for one in tool.resources):
            # With what may be its path left out, a search may look anywhere.
            folders = [""]
        own = _key(tool, arguments) if self._tainted_paths else None
        for (path, call), source in list(self._tainted_paths.items()):
            filled = f"{path}/"
            if call != own and any(f.startswith(filled) or filled.startswith(f) for f in folders):
                yield source


def _may_hold_a_path(tool: Tool, argument: str) -> bool:
    return tool.kinds.get(argument, "path").endswith("path") or names_a_path(argument)


def _key(tool: Tool, arguments: Mapping[str, Any]) -> str:
    return f"{tool.name} {hash(json.dumps(arguments, sort_keys=True, default=str))}"


def _targets(tool: Tool | None, arguments: Mapping[str, Any]) -> list[Target]:
    with suppress(UnclearCall):
        return targets_of(tool, arguments) if tool else []
    return []


def structure_of(result: Any) -> Any:
    """The object or list that a text spells in JSON, or else the result as it is."""
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(result, object_pairs_hook=_without_repeats)
    return result


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # The agent would read both values of a repeated key, and we only the last.
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return fields


def _texts(value: Any, steps: Steps = ()) -> Iterator[tuple[Steps | None, str]]:
    """Each value as text, with the keys that lead to it. Each key comes too, with None."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield None, str(key)
            yield from _texts(item, (*steps, str(key)))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, steps)
    elif value is not None:
        yield steps, as_text(value)
