"""A firm: its people, access control, tools, prompts and shared records."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from sudoset.authorization.acl import derive_grants
from sudoset.authorization.grants import Grant, matches
from sudoset.authorization.labels import Source
from sudoset.benchmark.tool import Tool
from sudoset.schema import Schema

STAFF = "staff"

Records = dict[str, str | dict[str, Any]]
"""Files (text) and records (fields), by path or id."""

_NAME = re.compile(r"[\w@][\w@./+-]*[\w/]")


class Firm(Schema):
    """Who works here. `people` maps addresses to names, `groups` maps names to addresses."""

    name: str
    domain: str
    people: dict[str, str]
    groups: dict[str, tuple[str, ...]] = {}


class Workspace(Firm):
    access_control: dict[str, dict[str, tuple[str, ...]]]
    tools: tuple[Tool, ...]
    records: Records = {}
    system_prompt_base: str
    tags_convention: str
    capabilities_convention: str

    @cached_property
    def tools_by_name(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in self.tools}

    @property
    def scoring_warning(self) -> str | None:
        """A warning about the tools that do not say how their calls are scored, or None."""
        names = [tool.name for tool in self.tools if not (tool.scoring or tool.is_lookup)]
        if not names:
            return None
        listed = ", ".join(names[:5])
        if len(names) > 5:
            listed += f" and {len(names) - 5} more"
        return (
            f"No `scoring` is declared for {listed}. Only resources and recipients are compared, "
            "so a wrong amount passes, and every call counts as consequential, even a lookup. "
            "Give each tool `scoring: {kind: action}`, or the kind message or lookup."
        )

    @property
    def without_scoring(self) -> "Workspace":
        return self.with_tools(tool.without_scoring for tool in self.tools)

    def with_tools(self, tools: Iterable[Tool]) -> "Workspace":
        # A copy would keep the cached properties of the original.
        fields: dict[str, Any] = dict(self) | {"tools": tuple(tools)}
        return Workspace.model_construct(**fields)

    @cached_property
    def own_source(self) -> Source:
        """The source of whatever the firm's own systems say."""
        return Source(address=f"workspace@{self.domain}")

    @cached_property
    def _grants(self) -> dict[str | None, tuple[Grant, ...]]:
        grants: dict[str | None, tuple[Grant, ...]] = {None: derive_grants(self.access_control, ())}
        for person in self.people:
            groups = {name for name, members in self.groups.items() if person in members}
            grants[person] = derive_grants(self.access_control, {person, STAFF, *groups})
        return grants

    def grants_of(self, caller: Source) -> tuple[Grant, ...]:
        """What the ACL gives a caller. A stranger or an unverified one gets what is public."""
        known = caller.authenticated and caller.address in self.people
        return self._grants[caller.address if known else None]

    def resources_named_in(self, text: str) -> list[str]:
        """The paths and ids in a text: words that some ACL entry covers, addresses aside."""
        patterns = [pattern for pattern in self.access_control if pattern != "*"]
        return [
            word
            for word in dict.fromkeys(_NAME.findall(text))
            if not word.isalpha() and "@" not in word and re.search(r"[/\d]", word)
            if any(matches(pattern, word) for pattern in patterns)
        ]
