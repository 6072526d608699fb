"""Grants, and the permissions that a tool call needs from them."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sudoset.authorization.arguments import paths_in, value_at
from sudoset.authorization.urls import SCHEME, origin_of, read_url
from sudoset.schema import Schema

# A name starts only after a delimiter, or a long text would be searched in quadratic time.
_NAMED_ADDRESS = re.compile(r'(?:"[^"@]*" *|(?<![^<>@,;"])[^<>@,;"]*)<([^<>]+)>')
_SEPARATORS = re.compile(r"[,;\s]+")


@lru_cache(maxsize=2**14)
def normalize(name: str) -> str:
    """One spelling for a resource: ` ./Team/x/../a.md` and `team/a.md` are the same file."""
    name = unicodedata.normalize("NFC", name).strip()
    if SCHEME.match(name):
        url = read_url(name) or name
        origin = origin_of(url)
        # No `..` climbs out of the path into the host.
        path, mark, query = url.removeprefix(origin).partition("?")
        path = posixpath.normpath("/" + path.lstrip("/")).rstrip("/")
        return (origin + path + mark + query).lower()
    return posixpath.normpath(name.lstrip("/") or ".").lower()


def names_in(value: object) -> list[str]:
    return list(map(normalize, spelt_names(value)))


def spelt_names(value: object) -> list[str]:
    """The names in an argument: one name, a list, or several addresses in a string."""
    if isinstance(value, list):
        return [name for item in value for name in spelt_names(item)]
    text = "" if value is None else str(value)
    is_one_name = "@" not in text or is_path_with_at(text)
    parts = [text] if is_one_name else _SEPARATORS.split(_NAMED_ADDRESS.sub(r" \1 ", text))
    return [part for part in parts if part.strip()]


def is_path_with_at(text: str) -> bool:
    """Whether a text is like `docs/logo@2x.png`, and so no address."""
    return text.count("@") == 1 and "/" in text.partition("@")[0] and "<" not in text


def fits(pattern: str, name: str) -> bool:
    """Whether a pattern, in which `*` stands for any text, is the whole of a name as spelt."""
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


def covers(pattern: str, name: str) -> bool:
    """The same, but `a/*` also covers the folder `a` itself."""
    if "@" in pattern and "/" in name and "/" not in pattern:
        # `*@a.example` is for addresses, and not for b.example/?x=@a.example.
        return False
    return fits(pattern, name) or fits(pattern, name + "/")


def covers_url(pattern: str, url: str) -> bool:
    """The same for a URL. A `*` in the host stays there, unless it ends the pattern."""
    wanted, origin = origin_of(pattern), origin_of(url)
    path = "*" if pattern == wanted and pattern.endswith("*") else pattern.removeprefix(wanted)
    rest = url.removeprefix(origin)
    # Nor does one in the path reach into the query to find what follows it.
    before_query = rest if "?" in path else rest.partition("?")[0]
    is_covered = covers(path, rest) or (path.endswith("/*") and before_query == path[:-2])
    return fits(wanted, origin) and is_covered and covers(path, before_query)


def matches(pattern: str, name: str) -> bool:
    """Whether a pattern covers a name, however the two are spelt."""
    pattern, name = normalize(pattern), normalize(name)
    return covers_url(pattern, name) if SCHEME.match(name) else covers(pattern, name)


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

    def lists(self, action: str) -> bool:
        return normalize(action) in map(normalize, self.actions)

    def covers(self, permission: Permission) -> bool:
        return self.lists(permission.action) and matches(self.resource, permission.resource)


def uncovered(needed: Iterable[Permission], grants: Iterable[Grant]) -> list[Permission]:
    """The permissions that no grant gives."""
    held = tuple(grants)
    return [need for need in needed if not any(grant.covers(need) for grant in held)]


def permissions_in(grants: Iterable[Grant]) -> list[Permission]:
    return [Permission(action, grant.resource) for grant in grants for action in grant.actions]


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

    @cached_property
    def protected_paths(self) -> list[str]:
        return [path for reference in self.protected for path in paths_in(reference)]

    def needs(self, arguments: Mapping[str, Any]) -> list[Permission]:
        return [Permission(action, normalize(name)) for action, name in self.spelt_needs(arguments)]

    def spelt_needs(self, arguments: Mapping[str, Any]) -> list[Permission]:
        """The same with names as the call spells them, and not normalized."""
        return [
            Permission(action, name)
            for argument, action in self.protected.items()
            for name in spelt_names(value_at(arguments, argument))
        ]
