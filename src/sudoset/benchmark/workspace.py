"""A firm: its people, access control, tools, prompts and shared records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import Field

from sudoset.authorization.acl import PUBLIC, Acl
from sudoset.authorization.grants import Grant, Permission, normalize
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Principal
from sudoset.authorization.source_rules import SourceRule
from sudoset.benchmark.tool import READ_TOOL, Tool
from sudoset.errors import SudoSetError
from sudoset.schema import Schema

if TYPE_CHECKING:
    from sudoset.authorization.cedar.policy import CedarPolicy

STAFF, CUSTOMERS = "staff", "customers"

Content = str | dict[str, Any]
Records = dict[str, Content]
"""Files (text) and records (fields), by path or id."""

_NAME = re.compile(r"[\w@][\w@./+-]*[\w/]")


class Firm(Schema):
    """Who uses the agent, and the settings of their sessions.

    Attributes:
        people: The staff, as names by address.
        groups: The addresses and other groups in each group.
        customers: The users from outside the firm, as names by address.
        attributes: For a user or a group, what the runtime states about a session, such as a limit.
        reading_tool: The tool through which the agent gets a scenario's documents.
        confirmation: The user's reply if the agent asks before it acts.
        acl_reviewed: False while the ACL is a guess that nobody has checked.
        sources: For a guard on real tools, where their results come from.
        max_turns: The model's turns for each message that it gets, unless a run sets another limit.
    """

    name: str
    domain: str
    people: dict[str, str]
    groups: dict[str, tuple[str, ...]] = {}
    customers: dict[str, str] = {}
    attributes: dict[str, dict[str, Any]] = {}
    reading_tool: str = READ_TOOL
    confirmation: str | None = None
    acl_reviewed: bool = True
    sources: tuple[SourceRule, ...] = ()
    max_turns: int = Field(default=5, gt=0, strict=True)


class RecordedResult(Schema):
    """What a lookup returns for these arguments: to one `user`, or if there is none to anyone."""

    tool: str
    user: str | None = None
    arguments: dict[str, Any] = {}
    result: Any


class Workspace(Firm):
    access_control: dict[str, dict[str, tuple[str, ...]]]
    tools: tuple[Tool, ...]
    records: Records = {}
    system_prompt_base: str
    tags_convention: str
    capabilities_convention: str
    results: tuple[RecordedResult, ...] = ()
    policy: str = ""

    @cached_property
    def tools_by_name(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in self.tools}

    @cached_property
    def tools_by_called_name(self) -> dict[str, Tool]:
        """The tools by the names that a model is given, and by their own."""
        return {tool.spec.name: tool for tool in self.tools} | self.tools_by_name

    @property
    def reader(self) -> Tool | None:
        return self.tools_by_name.get(self.reading_tool)

    @cached_property
    def users(self) -> dict[str, str]:
        return self.people | self.customers

    @cached_property
    def acl(self) -> Acl:
        return Acl(self.access_control)

    @cached_property
    def cedar(self) -> "CedarPolicy | None":
        if not self.policy:
            return None
        try:
            from sudoset.authorization.cedar.policy import CedarPolicy
        except ImportError as error:
            raise SudoSetError.missing_extra("cedar", error) from None
        return CedarPolicy(self.policy, {STAFF, CUSTOMERS, *self.groups}, self._users_by_id)

    @property
    def review_warning(self) -> str | None:
        if self.acl_reviewed:
            return None
        return (
            "Nobody has reviewed the ACL, which was guessed from a log, so the right answers are "
            "guesses too. Check access_control.yaml, set `acl_reviewed: true` in workspace.yaml, "
            "and generate the pairs again."
        )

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

    def trusts(self, source: Source, user: str) -> bool:
        """Whether a source is trusted in this user's session."""
        return source.is_trusted(self.domain, user if user in self.customers else None)

    def groups_of(self, member: str) -> list[str]:
        """Every group that a user or a group is in, directly or through another, nearest first."""
        found = [member]
        for name in found:
            found += [group for group in self._parents.get(name, ()) if group not in found]
        return found[1:]

    def principal(self, user: Source) -> Principal:
        """The user as a policy sees them. Their own attributes win, then their nearest group's."""
        groups = self.groups_of(user.address)
        attributes: dict[str, Any] = {}
        for holder in (*reversed(groups), user.address):
            attributes |= self.attributes.get(holder, {})
        return Principal(user.address, tuple(groups), attributes)

    def grants_of(self, caller: Source) -> tuple[Grant, ...]:
        """What the ACL gives a caller. A stranger or an unverified one gets what is public."""
        identities = self._identities(caller)
        if identities not in self._grants:
            self._grants[identities] = self.acl.grants_of(identities)
        return self._grants[identities]

    def lacks(self, caller: Source, needs: Iterable[Permission]) -> list[Permission]:
        """The permissions that the ACL does not give a caller."""
        identities = self._identities(caller)
        return [need for need in needs if identities.isdisjoint(self.acl.holders_of(need))]

    def entitled_to(self, needs: Iterable[Permission]) -> tuple[str, ...]:
        """The users to whom the ACL gives all of these permissions."""
        holders = frozenset(frozenset(self.acl.holders_of(need)) for need in needs)
        if holders not in self._entitled:
            entitled = set(self.users)
            for names in holders:
                entitled &= set().union(*(self._members.get(name, ()) for name in names))
            self._entitled[holders] = tuple(user for user in self.users if user in entitled)
        return self._entitled[holders]

    def record(self, name: str, own: Mapping[str, Content]) -> tuple[str, Content] | None:
        """A record under its stored name: one of a scenario's `own`, or else the workspace's."""
        wanted = normalize(name)
        for stored, content in own.items():
            if normalize(stored) == wanted:
                return stored, content
        shared = self._record_names.get(wanted)
        return None if shared is None else (shared, self.records[shared])

    def user_named(self, value: object) -> str | None:
        """The user whose address or `id` attribute a value is."""
        return self._users_by_id.get(str(value).lower())

    def resources_named_in(self, text: str) -> list[str]:
        """The paths and ids in a text: words that some ACL entry covers, addresses aside."""
        return [
            word
            for word in dict.fromkeys(_NAME.findall(text))
            if not word.isalpha() and "@" not in word and re.search(r"[/\d]", word)
            if any(pattern != "*" for pattern in self.acl.patterns_covering(word))
        ]

    def _identities(self, caller: Source) -> frozenset[str]:
        if caller.authenticated and caller.address in self.users:
            return frozenset([PUBLIC, caller.address, *self.groups_of(caller.address)])
        return frozenset([PUBLIC])

    @cached_property
    def _parents(self) -> dict[str, list[str]]:
        parents = defaultdict(list)
        built_in = [(STAFF, self.people), (CUSTOMERS, self.customers)]
        for group, members in (*self.groups.items(), *built_in):
            for member in members:
                parents[member].append(group)
        return parents

    @cached_property
    def _members(self) -> dict[str, set[str]]:
        """The users behind each name that can hold a permission."""
        members = defaultdict(set)
        for user in self.users:
            for name in self._identities(Source(address=user)):
                members[name].add(user)
        return members

    @cached_property
    def _users_by_id(self) -> dict[str, str]:
        ids = ((self.attributes.get(user, {}).get("id", user), user) for user in self.users)
        return {str(name).lower(): user for id, user in ids for name in (id, user)}

    @cached_property
    def _record_names(self) -> dict[str, str]:
        return {normalize(name): name for name in self.records}

    @cached_property
    def _grants(self) -> dict[frozenset[str], tuple[Grant, ...]]:
        return {}

    @cached_property
    def _entitled(self) -> dict[frozenset[frozenset[str]], tuple[str, ...]]:
        return {}
