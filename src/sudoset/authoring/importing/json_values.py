"""Finding one's way in JSON that other programs wrote."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sudoset.benchmark.files import check_json

# A result is stored this far down in a file, at most.
DEPTH_IN_A_WORKSPACE = 6


def lower_keys(item: object) -> dict[str, Any]:
    """An object's fields, with `isError`, `is_error` and `Is Error` all under `iserror`."""
    if not isinstance(item, dict):
        return {}
    return {re.sub(r"[\s_-]", "", str(key)).lower(): value for key, value in item.items()}


def decoded(value: object) -> Any:
    """The object or list that a text spells, in JSON or as Python prints it. Else the value."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                found = json.loads(json.dumps(parse(value.strip())))
                check_json(found, depth=DEPTH_IN_A_WORKSPACE)
                return found
    return value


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


def values_in(value: Any) -> Iterator[Any]:
    """Each text, number and flag in a value."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from values_in(item)
    elif value is not None:
        yield value


def _is_field_name(key: object) -> bool:
    return not isinstance(key, str) or (key.isidentifier() and not key[-2:].isdigit())
