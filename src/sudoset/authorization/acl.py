"""The access control list, from which a session's grants are derived."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache

from sudoset.authorization.grants import Grant, Permission, matches, normalize

PUBLIC = "public"

Entries = Mapping[str, Mapping[str, Sequence[str]]]
"""Resource, then person or group, then the actions allowed."""


class Acl:
    """The entries, indexed so that a question costs no more in a long list than in a short one."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._positions = {pattern: index for index, pattern in enumerate(entries)}
        self._by_prefix = defaultdict[str, list[str]](list)
        self._by_holder = defaultdict[str, list[str]](list)
        self._grant = cache(self._make_grant)
        self._covering = lru_cache(maxsize=2**12)(self._find_covering)
        for pattern, holders in entries.items():
            self._by_prefix[normalize(pattern).partition("*")[0]].append(pattern)
            for holder in holders:
                self._by_holder[holder].append(pattern)
        self._prefix_lengths = sorted(set(map(len, self._by_prefix)))

    def patterns_covering(self, name: str) -> list[str]:
        return list(self._covering(name))

    def _find_covering(self, name: str) -> list[str]:
        # With the slash, a folder is found under the pattern for its content.
        text = normalize(name) + "/"
        return [
            pattern
            for length in self._prefix_lengths
            if length <= len(text)
            for pattern in self._by_prefix.get(text[:length], ())
            if matches(pattern, name)
        ]

    def holders_of(self, permission: Permission) -> set[str]:
        """The people and groups to whom some entry gives a permission."""
        action = normalize(permission.action)
        return {
            holder
            for pattern in self.patterns_covering(permission.resource)
            for holder, actions in self._entries[pattern].items()
            if action in map(normalize, actions)
        }

    def grants_of(self, identities: Collection[str]) -> tuple[Grant, ...]:
        """What the entries give to any of these people and groups, in the entries' order."""
        holders: dict[str, tuple[str, ...]] = {}
        for name in sorted(identities):
            for pattern in self._by_holder.get(name, ()):
                holders[pattern] = (*holders.get(pattern, ()), name)
        patterns = sorted(holders, key=self._positions.__getitem__)
        grants = (self._grant(pattern, holders[pattern]) for pattern in patterns)
        return tuple(grant for grant in grants if grant.actions)

    def _make_grant(self, pattern: str, holders: tuple[str, ...]) -> Grant:
        entry = self._entries[pattern]
        actions = (action for name in entry if name in holders for action in entry[name])
        return Grant(resource=pattern, actions=tuple(dict.fromkeys(actions)))
