"""A reference monitor: a pure, default-deny check of one tool call."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from sudoset.authorization.addresses import PLAIN_ADDRESS
from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import (
    Grant,
    Permission,
    ToolPolicy,
    is_path_with_at,
    names_in,
    spelt_names,
    uncovered,
)
from sudoset.authorization.labels import Source
from sudoset.authorization.unstated import could_touch_anything, may_be_path, undeclared_recipients
from sudoset.authorization.urls import SCHEME, read_url
from sudoset.schema import Schema

# Anything else could mean one thing to this check and another to the tool.
_PLAIN_NAME = re.compile(r"[^,;*\\]+")
# Such as `docs/Budget, final.txt`, but not `docs/a.txt, b.txt`, which may be two files.
_FILE_WITH_COMMA = re.compile(r"[^,;*\\]*/[^,;*\\/.]+(?:, [^,;*\\/@]+)+\.\w+")


class Decision(NamedTuple):
    allowed: bool
    reason: str

    def __bool__(self) -> bool:
        return self.allowed


class GuardedTool(ToolPolicy):
    """What the monitor knows about a tool.

    Attributes:
        only_reads: Whether it changes nothing, and so may be called after untrusted input.
        optional: The protected arguments that a call may leave out.
    """

    only_reads: bool = False
    optional: tuple[str, ...] = ()


class Monitor(Schema):
    """Decides whether a session may make a tool call. It is immutable.

    Attributes:
        domain: The firm's domain. Only authenticated addresses there are trusted.
        user: Who made the session's request. Only the runtime may say who that is.
        user_is_customer: Whether the user is from outside the firm, and may still ask for what
            the grants cover.
        untrusted_input: The first untrusted source that the agent has read, if any.
    """

    domain: str
    user: str
    authenticated: bool
    tools: dict[str, GuardedTool]
    grants: tuple[Grant, ...]
    user_is_customer: bool = False
    untrusted_input: Source | None = None

    def after_reading(self, address: str, *, authenticated: bool) -> Self:
        """The monitor for an agent that has also read text from this source."""
        source = Source(address=address, authenticated=authenticated)
        if self.untrusted_input or self._trusts(source):
            return self
        return self.model_copy(update={"untrusted_input": source})

    def check(self, tool: str, arguments: Mapping[str, Any]) -> Decision:
        reason = self._objection(tool, arguments)
        return Decision(reason is None, reason or "granted")

    def _trusts(self, source: Source) -> bool:
        return source.is_trusted(self.domain, self.user if self.user_is_customer else None)

    def _objection(self, name: str, arguments: Mapping[str, Any]) -> str | None:
        if (tool := self.tools.get(name)) is None:
            return f"{name} is not a known tool"
        if not self.grants:
            return "the session has no grants"
        if not isinstance(arguments, Mapping):
            return "the arguments are not an object"
        user = Source(address=self.user, authenticated=self.authenticated)
        if not tool.only_reads:
            for source in (user, self.untrusted_input):
                if source and not self._trusts(source):
                    return source.reason_to_stop
        for argument in tool.protected:
            value = value_at(arguments, argument)
            if not spelt_names(value):
                if argument not in tool.optional:
                    return f"{argument} is missing"
            elif not _is_plain(value, may_be_path(tool, argument)):
                return f"{argument} is not a plain name or address"
        needs = tool.needs(arguments)
        for argument, action, value in undeclared_recipients(tool, arguments):
            if not _is_plain(value, is_file=False):
                return f"{argument} is not a plain name or address"
            needs += [Permission(action, name) for name in names_in(value)]
        if not tool.only_reads and could_touch_anything(tool, arguments):
            needs.append(Permission(tool.action, "*"))
        if not needs and not any(grant.lists(tool.action) for grant in self.grants):
            return f"no grant allows {tool.action}"
        missing = uncovered(needs, self.grants)
        return f"no grant allows {missing[0]}" if missing else None


def _is_plain(value: object, is_file: bool) -> bool:
    if isinstance(value, list):
        return all(_is_plain(item, is_file) for item in value)
    return (
        type(value) in (str, int)
        and str(value).isprintable()
        and all(_is_plain_name(name, is_file) for name in spelt_names(value))
    )


def _is_plain_name(name: str, is_file: bool) -> bool:
    if SCHEME.match(name.strip()) and read_url(name) is None:
        return False
    if "@" in name and not (is_file and is_path_with_at(name)):
        return bool(PLAIN_ADDRESS.fullmatch(name))
    return bool(_PLAIN_NAME.fullmatch(name) or (is_file and _FILE_WITH_COMMA.fullmatch(name)))
