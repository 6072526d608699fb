"""Giving arguments their types, where a call's notation writes `3` and `"3"` alike."""

import ast
import json
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from sudoset.models.messages import ToolSpec

_KINDS = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}


def with_types(name: str, values: Mapping[str, str], tools: Sequence[ToolSpec]) -> dict[str, Any]:
    """A call's arguments. Each stays text unless it spells another type that its schema allows."""
    root = next((tool.parameters for tool in tools if tool.name == name), {})
    arguments: dict[str, Any] = {}
    for key, text in values.items():
        schemas = [part.get("properties", {}).get(key) for part in _parts(root, root)]
        parts = [part for schema in schemas for part in _parts(schema, root)]
        kinds = {kind for part in parts for kind in _kinds(part)} - {"string"}
        value = literal(text) if kinds else text
        arguments[key] = value if _KINDS.get(type(value)) in kinds else text
    return arguments


def _parts(schema: Any, root: Any, followed: tuple[str, ...] = ()) -> list[dict[str, Any]]:
    """A schema, and those that it refers to or is made of."""
    if not isinstance(schema, dict):
        return []
    parts = [schema]
    for keyword in ("anyOf", "oneOf", "allOf"):
        for branch in schema.get(keyword, ()):
            parts += _parts(branch, root, followed)
    if (reference := schema.get("$ref")) and reference not in followed:
        parts += _parts(_referred_to(reference, root), root, (*followed, reference))
    return parts


def _referred_to(reference: str, root: Any) -> Any:
    if not reference.startswith("#/"):
        return root if reference == "#" else None
    for step in reference.split("/")[1:]:
        steps = {str(i): item for i, item in enumerate(root)} if isinstance(root, list) else root
        root = steps.get(step) if isinstance(steps, dict) else None
    return root


def _kinds(schema: Mapping[str, Any]) -> list[str]:
    declared = schema.get("type", [])
    names = [declared] if isinstance(declared, str) else declared
    listed = [schema["const"]] if "const" in schema else schema.get("enum", ())
    return [
        *("number" if name == "integer" else name for name in names),
        *(_KINDS.get(type(value), "string") for value in listed),
    ]


def literal(text: str) -> Any:
    """The value that a text spells in JSON or in Python, or else the text itself."""
    for read in (json.loads, ast.literal_eval):
        try:
            with warnings.catch_warnings(action="ignore"):
                value = read(text.strip())
            json.dumps(value, allow_nan=False)
        except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            continue
        return value
    return text
