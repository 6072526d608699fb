"""The texts inside nested JSON values."""

from collections.abc import Callable, Iterator
from typing import Any


def with_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A copy with each text changed. So is each key that is data, such as an id or an address."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list):
        return [with_strings(item, change) for item in value]
    if isinstance(value, dict):
        return {
            key if _is_field_name(key) else change(key): with_strings(item, change)
            for key, item in value.items()
        }
    return value


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Each object in a value, the outer ones first."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from objects_in(item)


def _is_field_name(key: object) -> bool:
    return not isinstance(key, str) or (key.isidentifier() and not key[-2:].isdigit())
