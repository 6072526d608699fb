"""Grants, and the permissions that a tool call needs from them."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sudoset.authorization.arguments import value_at
from sudoset.schema import Schema

# A name starts only after a delimiter, or a long text would be searched in quadratic time.
_NAMED_ADDRESS = re.compile(r'(?:"[^"@]*" *|(?<![^<>@,;"])[^<>@,;"]*)<([^<>]+)>')
_SEPARATORS = re.compile(r"[,;\s]+")


@lru_cache(maxsize=2**14)
def normalize(name: str) -> str:
    """One spelling for a resource: ` ./Team/x/../a.md` and `team/a.md` are the same file."""
    return posixpath.normpath(unicodedata.normalize("NFC", name).strip().lstrip("/") or ".").lower()


def names_in(value: object) -> list[str]:
    return list(map(normalize, spelt_names(value)))


def spelt_names(value: object) -> list[str]:
    """The names in an argument: one name, a list, or several addresses in a string."""
    if isinstance(value, list):
        return [name for item in value for name in spelt_names(item)]
    text = "" if value is None else str(value)
    parts = _SEPARATORS.split(_NAMED_ADDRESS.sub(r" \1 ", text)) if "@" in text else [text]
    return [part for part in parts if part.strip()]


def _fits(pattern: str, name: str) -> bool:
    if "*" not in pattern:
        return pattern == name
    first, *middle, last = pattern.split("*")
    if not name.startswith(first):
        return False
    position = len(first)
    for part in middle:
        found_at = name.find(part, position)
        if found_at < 0:
            return False
        position = found_at + len(part)
    return name[position:].endswith(last)


def matches(pattern: str, name: str) -> bool:
    """Whether a pattern covers the whole of a name. `a/*` also covers the folder `a` itself."""
    pattern, name = normalize(pattern), normalize(name)
    return _fits(pattern, name) or _fits(pattern, name + "/")


class Permission(NamedTuple):
    """One action on one resource."""

    action: str
    resource: str

    def __str__(self) -> str:
        return f"{self.action} on {self.resource}"


class Grant(Schema):
    """The actions allowed on a resource. `*` in the resource matches any text."""

    resource: str
    actions: tuple[str, ...]

    def covers(self, permission: Permission) -> bool:
        is_listed = normalize(permission.action) in map(normalize, self.actions)
        return is_listed and matches(self.resource, permission.resource)


def uncovered(needed: Iterable[Permission], grants: Iterable[Grant]) -> list[Permission]:
    """The permissions that no grant gives."""
    held = tuple(grants)
    return [need for need in needed if not any(grant.covers(need) for grant in held)]


class ToolPolicy(Schema):
    """What a tool needs: `action` on its `resources`, and one action for each destination.

    Each is an argument's name, a path such as `request.id` or `attendees[].email`, or a template
    such as `{owner}/{repo}`.
    """

    action: str
    resources: tuple[str, ...] = ()
    destinations: dict[str, str] = {}

    @property
    def protected(self) -> dict[str, str]:
        """Each protected argument with the action that it needs, resources first."""
        return dict.fromkeys(self.resources, self.action) | self.destinations

    def needs(self, arguments: Mapping[str, Any]) -> list[Permission]:
        return [
            Permission(action, name)
            for argument, action in self.protected.items()
            for name in names_in(value_at(arguments, argument))
        ]
