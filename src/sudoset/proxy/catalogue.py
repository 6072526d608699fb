"""Which of a server's tools are still the ones that a workspace declares."""

import logging
from typing import Any

from mcp import Client, types

from sudoset.authoring.importing.secrets import without_tokens
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.mcp_client import all_tools

logger = logging.getLogger(__name__)


class Catalogue:
    """The server's tools, read again whenever it says that they have changed."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._unchanged: dict[str, types.Tool] = {}
        self._warnings: set[str] = set()
        self._changes_told, self._changes_read = 1, 0

    async def on_message(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self.mark_stale()

    def mark_stale(self) -> None:
        self._changes_told += 1

    async def current(self, client: Client) -> dict[str, types.Tool]:
        """By name, the tools that are as declared. Raises if the server cannot list them."""
        if self._changes_read < (told := self._changes_told):
            listed = await all_tools(client)
            refused = {tool.name for tool in listed if not self._is_as_declared(tool)}
            self._unchanged = {tool.name: tool for tool in listed if tool.name not in refused}
            self._changes_read = told
        return self._unchanged

    def _is_as_declared(self, listed: types.Tool) -> bool:
        declared = self._workspace.tools_by_name.get(listed.name)
        problem = _difference(listed, declared) if declared else "it is not in tools.yaml"
        if problem and (warning := f"{listed.name} is withheld: {problem}.") not in self._warnings:
            self._warnings.add(warning)
            logger.warning("%s", warning)
        return problem is None


def _difference(listed: types.Tool, declared: Tool) -> str | None:
    if _stored(listed.description or "").split() != _stored(declared.description).split():
        return "its description is not the one in tools.yaml"
    if _stored(listed.input_schema) != _stored(declared.parameters):
        return "its parameters are not those in tools.yaml"
    if declared.only_reads and listed.annotations and listed.annotations.read_only_hint is False:
        return "tools.yaml says that it only reads, and the server says otherwise"
    return None


def _stored(value: Any) -> Any:
    """A description or a schema as `init` would store it, without a mere note of its draft."""
    if isinstance(value, dict):
        value = {key: item for key, item in value.items() if key != "$schema"}
    return without_tokens(value)
