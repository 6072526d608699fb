"""Tools from an OpenAI or Anthropic tool list, or from an MCP `tools/list` result."""

from pathlib import Path
from typing import Any

from sudoset.benchmark.files import Place, read_data
from sudoset.benchmark.tool import TO_FILL_IN
from sudoset.errors import InvalidDataError

_SCHEMA_KEYS = ("parameters", "input_schema", "inputschema")


def import_tools(file: Path) -> list[dict[str, Any]]:
    """The tools in a file, as entries of `tools.yaml`. Each tool's action is its name."""
    listed, keys = read_data(file), list[str]()
    while isinstance(listed, dict):
        key = next((k for k in listed if str(k).lower() in ("result", "tools", "functions")), None)
        if key is None:
            break
        listed, keys = listed[key], [*keys, key]
    place = Place(file, tuple(keys))
    if not isinstance(listed, list) or not listed:
        raise InvalidDataError([place.fault("", "expected a list of tools, or an object with one")])

    tools, faults = [], []
    for index, item in enumerate(listed):
        fields = _lower_keys(item)
        fields = _lower_keys(fields.get("function", fields))
        schema = next((fields[key] for key in _SCHEMA_KEYS if key in fields), None)
        is_function = schema is not None or fields.get("type", "function") == "function"
        if not (is_function and isinstance(fields.get("name"), str)):
            faults.append(place.fault([index], "is not a function with a name; remove it"))
            continue
        tools.append(
            {
                "name": fields["name"],
                "description": fields.get("description") or "",
                "parameters": schema or {"type": "object", "properties": {}},
                "action": fields["name"],
                "resources": TO_FILL_IN,
            }
        )
    if faults:
        raise InvalidDataError(faults)
    return tools


def _lower_keys(item: object) -> dict[str, Any]:
    return (
        {str(key).lower(): value for key, value in item.items()} if isinstance(item, dict) else {}
    )
