"""Tools from an OpenAI or Anthropic tool list, or from MCP `tools/list` results."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sudoset.authoring.importing.json_values import lower_keys
from sudoset.authoring.importing.secrets import without_tokens
from sudoset.benchmark.files import Place, read_data
from sudoset.benchmark.portable import portable_name
from sudoset.benchmark.tool_schema import ToolSchema
from sudoset.errors import InvalidDataError, SudoSetError

logger = logging.getLogger(__name__)

_LIST_KEYS = ("result", "tools", "functions")
_SCHEMA_KEYS = ("parameters", "inputschema")


class ListedTool(NamedTuple):
    """A tool as its maker describes it. `read_only` is MCP's `readOnlyHint`, if it is given."""

    name: str
    description: str
    parameters: dict[str, Any]
    arguments: ToolSchema
    read_only: bool | None


def read_tool_list(file: Path) -> list[ListedTool]:
    """The tools in a file that holds a list, an object with one, or a list of such pages."""
    content = read_data(file)
    is_paged = isinstance(content, list) and content and all(map(_list_key, content))
    items, cursor = [], None
    for page in content if is_paged else [content]:
        while key := _list_key(page):
            cursor, page = lower_keys(page).get("nextcursor"), lower_keys(page)[key]
        if not isinstance(page, list):
            problem = "expected a list of tools, or an object with one"
            raise InvalidDataError([Place(file).fault("", problem)])
        items += page
    if cursor:
        logger.warning(
            "%s has a nextCursor, so the server has more tools. Use --mcp to read them all, or "
            "give a list of all the pages.",
            file,
        )
    return usable_tools(items, str(file))


def usable_tools(items: Iterable[object], source: str) -> list[ListedTool]:
    """The items that can be tools of a workspace. Each of the others gets a warning."""
    if tools := list(_usable(items)):
        return tools
    raise SudoSetError(f"{source} has no function with a name and a usable schema.")


def _usable(items: Iterable[object]) -> Iterator[ListedTool]:
    names = dict[str, str]()
    for number, item in enumerate(items, 1):
        fields = lower_keys(without_tokens(item))
        fields = lower_keys(fields.get("function", fields))
        try:
            tool = _tool(fields)
            if other := names.get(portable_name(tool.name)):
                raise ValueError(f"to a provider it has the same name as {other}")
        except ValueError as error:
            logger.warning("Left out tool %d (%s): %s.", number, fields.get("name", "?"), error)
            continue
        names[portable_name(tool.name)] = tool.name
        yield tool


def _tool(fields: dict[str, Any]) -> ListedTool:
    name, schema = fields.get("name"), next(filter(None, map(fields.get, _SCHEMA_KEYS)), None)
    is_function = schema is not None or fields.get("type", "function") == "function"
    if not (is_function and isinstance(name, str) and name.strip()):
        raise ValueError("it is not a function with a name")
    schema = schema or {"type": "object", "properties": {}}
    if not isinstance(schema, dict):
        raise ValueError("its parameters are not a JSON Schema")
    hint = lower_keys(fields.get("annotations")).get("readonlyhint")
    return ListedTool(
        name=name.strip(),
        description=str(fields.get("description") or ""),
        parameters=schema,
        arguments=ToolSchema(schema),
        read_only=hint if isinstance(hint, bool) else None,
    )


def _list_key(page: object) -> str | None:
    return next((key for key in _LIST_KEYS if key in lower_keys(page)), None)
