"""What a call names, with each argument read by its kind."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sudoset.authorization.arguments import paths_in, value_at
from sudoset.authorization.kinds import Kind, Name, guess_kind, read_names
from sudoset.authorization.unstated import may_be_path, undeclared_recipients
from sudoset.benchmark.tool import Tool, as_text


class UnclearCall(Exception):
    """A protected argument is missing, or a tool could read it otherwise than we do."""


class Target(NamedTuple):
    """A name in a protected argument, and the action that the call needs on it."""

    argument: str
    action: str
    name: Name


class Traced(NamedTuple):
    """A value whose origin matters. A link in free text can only count against a call."""

    argument: str
    name: Name
    is_in_text: bool = False


def targets_of(tool: Tool, arguments: Mapping[str, Any]) -> list[Target]:
    targets = []
    for reference, action in tool.protected.items():
        names = _names(tool, reference, value_at(arguments, reference))
        if not names and reference not in tool.optional:
            raise UnclearCall(f"{reference} is missing")
        targets += [Target(reference, action, name) for name in names]
    for path, action, value in undeclared_recipients(tool, arguments):
        if tool.kinds.get(path, "address") == "address":
            targets += [Target(path, action, name) for name in _names(tool, path, value)]
    return targets


def traced_in(tool: Tool, arguments: Mapping[str, Any]) -> Iterator[Traced]:
    """The values of the protected arguments, and of any other that has a kind."""
    templates = [reference for reference in tool.protected if paths_in(reference) != [reference]]
    for target in targets_of(tool, arguments):
        if target.argument not in templates:
            yield Traced(target.argument, target.name)
    # Nobody writes order/7 for `order/{id}`, so a template's parts are traced one by one.
    parts: dict[str, Kind | None] = {
        path: "caseless_id" if tool.kinds.get(template, "").startswith("caseless") else None
        for template in templates
        for path in paths_in(template)
    }
    others = {path: kind for path, kind in tool.kinds.items() if path not in tool.protected}
    for path, declared in (parts | others).items():
        for text in map(as_text, _given(value_at(arguments, path))):
            kind = declared or guess_kind(path, text)
            names = read_names(text, kind)
            for name in [Name(kind, text)] if names is None else names:
                yield Traced(path, name, is_in_text=kind == "text")


def kind_of(tool: Tool, argument: str, text: str) -> Kind:
    """The kind of a protected argument, or of an undeclared recipient."""
    if argument not in tool.protected:
        return "address"
    return tool.kinds.get(argument) or guess_kind(argument, text, may_be_path(tool, argument))


def _names(tool: Tool, argument: str, value: Any) -> list[Name]:
    names = []
    for item in _given(value):
        kind = kind_of(tool, argument, str(item))
        found = read_names(str(item), kind) if type(item) in (str, int) and item != "" else None
        if found is None:
            raise UnclearCall(f"{argument} is not a plain {kind.removeprefix('caseless_')}")
        names += found
    return names


def _given(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [] if value is None or value == "" else [value]
