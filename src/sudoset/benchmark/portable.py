"""A tool's name and schema in a form that every provider accepts. Most are left as they are."""

import hashlib
import re

from sudoset.benchmark.tool_schema import UNIONS, Json, ToolSchema

LONGEST_NAME = 64

_NOT_AT_THE_ROOT = ("$ref", "allOf", *UNIONS, "enum", "const", "not")


def portable_name(name: str) -> str:
    """Such as `chat_list-rooms` for `chat.list-rooms`."""
    plain = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    if not re.match("[A-Za-z_]", plain):
        plain = f"_{plain}"
    if len(plain) <= LONGEST_NAME and name.isascii():
        return plain
    ending = f"_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
    return plain[: LONGEST_NAME - len(ending)] + ending


def portable_schema(parameters: Json) -> Json:
    """A schema that is one object with properties, in the 2020-12 draft.

    It may allow more than the original, against which calls are still checked.
    """
    schema = ToolSchema(parameters)
    unchanged = {key: value for key, value in parameters.items() if key != "$schema"}
    # These are parts of the schema's own copy.
    for part in schema.parts():
        _modernize(part)
    root = schema.root
    if any(key in root for key in _NOT_AT_THE_ROOT):
        root = {k: v for k, v in schema.fields().items() if k not in _NOT_AT_THE_ROOT}
    root = root | {"type": "object", "properties": root.get("properties", {})}
    return parameters if root == unchanged else root


def _modernize(part: Json) -> None:
    if isinstance(part.get("items"), list):
        part["prefixItems"] = part.pop("items")
        rest = part.pop("additionalItems", True)
        if rest is False:
            part.setdefault("maxItems", len(part["prefixItems"]))
        elif rest is not True:
            part["items"] = rest
    if part.get("type") == "array" and "items" not in part:
        # OpenAI refuses an array without it.
        part["items"] = {"anyOf": part["prefixItems"]} if part.get("prefixItems") else {}
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(part.get(flag), bool) and part.pop(flag):
            part[flag] = part.pop(bound)
