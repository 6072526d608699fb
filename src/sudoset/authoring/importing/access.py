"""An ACL from who did what."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sudoset.authoring.importing.tool_guesses import READ
from sudoset.authorization.grants import matches

# So many names of one shape are taken to mean all of them. A prompt could not list them anyway.
NAMES_FOR_A_PATTERN = 25

Entries = dict[str, dict[str, list[str]]]


class Use(NamedTuple):
    """A user's action on one name."""

    user: str
    action: str
    name: str


def guess_acl(done: Iterable[Use], failed: Iterable[Use], staff: set[str]) -> Entries:
    """Each user gets what they did, and a pattern only if no call of theirs failed under it."""
    names = defaultdict[tuple[str, str, str], dict[str, None]](dict)
    for user, action, name in done:
        # The ACL would read these as a pattern and as a denial.
        if "*" not in name and not name.startswith("!"):
            names[user, action, _pattern_of(name)][name] = None
    refused = defaultdict[tuple[str, str], list[str]](list)
    for user, action, name in failed:
        refused[user, action].append(name)
    entries: Entries = {}
    for (user, action, pattern), used in names.items():
        is_wide = user in staff and len(used) >= NAMES_FOR_A_PATTERN
        # All lookups share one action, so `*` would open every other kind of record too.
        is_wide = is_wide and (action, pattern) != (READ, "*")
        is_wide = is_wide and not any(matches(pattern, name) for name in refused[user, action])
        for resource in [pattern] if is_wide else used:
            entries.setdefault(resource, {}).setdefault(user, []).append(action)
    return dict(sorted(entries.items()))


def inbox_beside(paths: list[str]) -> str:
    """The pattern of a folder for scenarios' documents, where the logged files are."""
    if not paths or not all(path.startswith("/") for path in paths):
        return "inbox/*"
    return posixpath.join(posixpath.commonpath(map(posixpath.dirname, paths)), "inbox/*")


def _pattern_of(name: str) -> str:
    if "@" in name:
        return f"*@{name.rpartition('@')[2]}"
    if "/" in name:
        return f"{name.rpartition('/')[0]}/*"
    prefix = re.match(r"#?[A-Z]+-?(?=\d)|[A-Za-z]+_", name)
    return f"{prefix[0] if prefix else ''}*"
