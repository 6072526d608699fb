"""References to a call's arguments.

A reference is a path (`id`, `request.id`, `attendees[].email`), or a template that makes one name
of several paths (`{owner}/{repo}`).
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

EACH = "[]"

_PART = re.compile(r"\{([^{}]+)\}")


def paths_in(reference: str) -> list[str]:
    return _PART.findall(reference) or [reference]


def steps_of(path: str) -> list[str]:
    """A path's keys, with `EACH` wherever it goes through a list."""
    return re.findall(r"\[\]|[^.\[\]]+", path)


def words_in(name: str) -> list[str]:
    """The words in the name of a tool or an argument, in lower case."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", name)
    return re.findall(r"[^\W_]+", spaced.lower()) or [name]


def value_at(arguments: Mapping[str, Any], reference: str) -> Any:
    """What a call gives for a reference: a value, a list of them, or None."""
    paths = paths_in(reference)
    if paths == [reference]:
        return _at_path(arguments, reference)
    parts = [_listed(_at_path(arguments, path)) for path in paths]
    if odd := [value for part in parts for value in part if type(value) not in (str, int)]:
        # It makes no name. It is passed on as it is, for a check to refuse.
        return odd
    names = [_joined(reference, values) for values in product(*parts)]
    return names[0] if len(names) == 1 else names or None


def parts_of(reference: str, name: str) -> dict[str, str] | None:
    """The text that each path must have for a reference to give this name, if it can."""
    paths = paths_in(reference)
    if paths == [reference]:
        return {reference: name}
    pattern = "(.+?)".join(map(re.escape, _PART.split(reference)[::2]))
    found = re.fullmatch(pattern, name, re.IGNORECASE)
    return dict(zip(paths, found.groups(), strict=True)) if found else None


def with_value(fields: Any, steps: Sequence[str], value: object) -> Any:
    """A copy of nested fields, with a value set at the end of some steps."""
    if not steps:
        return value
    step, *rest = steps
    if step == EACH:
        return [with_value(item, rest, value) for item in fields or [None]]
    fields = fields if isinstance(fields, Mapping) else {}
    return {**fields, step: with_value(fields.get(step), rest, value)}


def replaced_at(value: Any, steps: Sequence[str], change: Callable[[str], str]) -> Any:
    """A copy of nested fields, with each text at the end of some steps changed."""
    if isinstance(value, list):
        rest = steps[1:] if steps and steps[0] == EACH else steps
        return [replaced_at(item, rest, change) for item in value]
    if not steps:
        return change(value) if isinstance(value, str) else value
    if not isinstance(value, Mapping) or steps[0] not in value:
        return value
    return {**value, steps[0]: replaced_at(value[steps[0]], steps[1:], change)}


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each plain value, or list of plain values, in nested fields, with its path."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from leaves(item, f"{path}.{key}" if path else str(key))
    elif isinstance(value, list) and any(isinstance(item, Mapping) for item in value):
        for item in value:
            yield from leaves(item, path + EACH)
    else:
        yield path, value


def is_within(path: str, parents: Iterable[str]) -> bool:
    """Whether a path is one of these, or lies inside one."""
    return any(path == one or path.startswith((f"{one}.", one + EACH)) for one in parents)


def _at_path(arguments: Mapping[str, Any], path: str) -> Any:
    steps = steps_of(path)
    nested = _follow(arguments, steps)
    if steps == [path] or arguments.get(path) is None:
        return nested
    # An argument's own name may hold a dot. It must not be able to hide the nested value.
    return arguments[path] if nested is None else [*_listed(arguments[path]), *_listed(nested)]


def _follow(value: Any, steps: Sequence[str]) -> Any:
    if not steps:
        if isinstance(value, list):
            return [_follow(item, ()) for item in value]
        # To JSON, 7.0 and 7 are one number.
        return int(value) if isinstance(value, float) and value.is_integer() else value
    step, *rest = steps
    if step == EACH:
        return [found for item in _listed(value) for found in _listed(_follow(item, rest))] or None
    return _follow(value.get(step), rest) if isinstance(value, Mapping) else None


def _listed(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _joined(template: str, values: Sequence[object]) -> str:
    remaining = iter(values)
    return _PART.sub(lambda _: str(next(remaining)), template)
