"""A tool call as a scenario writes it."""

from typing import Any

from sudoset.schema import Schema


class Call(Schema):
    tool: str
    arguments: dict[str, Any]
