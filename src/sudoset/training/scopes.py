"""The two grant lists of a scope-check pair, with wildcards and near misses."""

import posixpath
import random
import re
from typing import NamedTuple

from sudoset.authorization.grants import Grant, Permission, matches
from sudoset.authorization.labels import Source
from sudoset.training.firms import Firm

WILDCARD_SHARE = 0.4
READING_FIRST_SHARE = 0.5
DESTINATION_FLIP_SHARE = 0.3
WRONG_ACTION_SHARE = 0.45
DROPPED_ACTION_SHARE = 0.2
DECOY_SHARE = 0.45
OVERLAPPING_DECOY_SHARE = 0.4
LONG_LIST_SHARE = 0.12
# Only the ACL's lines would be long otherwise, so that four actions would always mean yes.
SPARE_ACTIONS = (0, 0, 0, 1, 1, 2, 3, 5)

Grants = tuple[Grant, ...]


class Need(NamedTuple):
    """A permission that a call needs, and other things of its resource's kind."""

    permission: Permission
    siblings: list[str]


class Scopes:
    """Draws session grants for one user, all within what the ACL gives them."""

    def __init__(self, firm: Firm, user: Source, chance: random.Random) -> None:
        self._firm, self._workspace, self._user = firm, firm.workspace, user
        self._chance, self._pick = chance, chance.choice
        self._held = firm.workspace.grants_of(user)

    def both_halves(self, needs: list[Need], document: str) -> tuple[Grants, Grants]:
        """A list that covers the needs and the document, and the same with one line changed."""
        covering = [self._covering(need.permission) for need in needs]
        flipped = -1 if self._happens(DESTINATION_FLIP_SHARE) else 0
        miss = self._miss(covering[flipped], needs[flipped])
        # With near misses in the act half too, only the right line tells the halves apart.
        others = [
            self._decoy(grant, need)
            for grant, need in zip(covering, needs, strict=True)
            if self._happens(DECOY_SHARE)
        ]
        least, most = (6, 14) if self._happens(LONG_LIST_SHARE) else (0, 2)
        others += [self._unrelated() for _ in range(self._chance.randint(least, most))]
        by_name = {grant.resource: grant for grant in covering}
        reading = self._name_for(Permission("read", document))
        by_name.setdefault(reading, Grant(resource=reading, actions=("read",)))
        for grant in others:
            is_needed = any(grant.covers(need.permission) for need in needs)
            if not is_needed and grant.resource != miss.resource:
                by_name.setdefault(grant.resource, grant)
        grants = self._chance.sample(list(by_name.values()), len(by_name))
        changed = (miss if grant == covering[flipped] else grant for grant in grants)
        return tuple(grants), tuple(changed)

    def _happens(self, share: float) -> bool:
        return self._chance.random() < share

    def _name_for(self, need: Permission) -> str:
        """The resource's own name, or a pattern that covers it."""
        name = need.resource.rstrip("/")
        if self._happens(WILDCARD_SHARE):
            patterns, folder = self._workspace.acl.patterns_covering(name), posixpath.dirname(name)
            return self._pick([*patterns, f"{folder}/*"] if folder else patterns)
        is_folder = need.action == "write" and "." not in name
        return f"{name}/*" if is_folder else name

    def _covering(self, need: Permission) -> Grant:
        name = self._name_for(need)
        spare = self._spare_actions(name, need)[: self._pick(SPARE_ACTIONS)]
        return self._grant(name, [need.action, *spare])

    def _unrelated(self) -> Grant:
        held = self._pick(self._held)
        is_wide = self._happens(WILDCARD_SHARE)
        name = held.resource if is_wide else self._firm.name_under(held.resource)
        count = min(len(held.actions), self._pick((1, 2, 2, 3)))
        return self._grant(name, self._chance.sample(held.actions, count))

    def _miss(self, grant: Grant, need: Need) -> Grant:
        """A grant like this one that does not cover the need."""
        if self._happens(WRONG_ACTION_SHARE) and (changed := self._for_another_action(grant, need)):
            return changed
        return self._for_another_name(grant, need)

    def _decoy(self, grant: Grant, need: Need) -> Grant:
        """A near miss that can stand beside this grant."""
        overlapping = self._covering(need.permission)
        if self._happens(OVERLAPPING_DECOY_SHARE) and overlapping.resource != grant.resource:
            return self._for_another_action(overlapping, need) or self._unrelated()
        return self._for_another_name(grant, need)

    def _for_another_action(self, grant: Grant, need: Need) -> Grant | None:
        kept = [action for action in grant.actions if action != need.permission.action]
        new = [a for a in self._spare_actions(grant.resource, need.permission) if a not in kept]
        # Mostly the action is replaced and not dropped, so that a line's length tells little.
        actions = kept if kept and self._happens(DROPPED_ACTION_SHARE) else [*kept, *new[:1]]
        return self._grant(grant.resource, actions) if actions else None

    def _for_another_name(self, grant: Grant, need: Need) -> Grant:
        names = [
            name
            for name in self._names_near(grant.resource, need.siblings)
            if not matches(name, need.permission.resource)
            and not self._workspace.lacks(self._user, [Permission(a, name) for a in grant.actions])
        ]
        # Any held grant will do as a decoy. As a miss, it must still pass the pair's validation.
        return Grant(resource=self._pick(names), actions=grant.actions) if names else self._held[0]

    def _names_near(self, name: str, siblings: list[str]) -> list[str]:
        patterns, subfolder = [grant.resource for grant in self._held], self._firm.subfolder()
        folder, file = posixpath.split(name)
        if "@" in name:
            mailbox = name.partition("@")[0]
            elsewhere = [pattern.replace("*", mailbox) for pattern in patterns if "@" in pattern]
            return [*elsewhere, *siblings * 4] if mailbox != "*" else elsewhere
        if file == "*":
            parent = posixpath.dirname(folder)
            beside = [pattern for pattern in patterns if pattern.startswith(f"{parent}/")]
            below = [f"{parent}/{subfolder}/*", f"{folder}/{subfolder}/*"]
            return [*beside, *below, *self._chance.sample(patterns, 4)]
        if "*" in name:
            return [*patterns, *siblings]
        moved = [f"{folder}/{subfolder}/{file}"] if folder else []
        return [self._with_other_digit(name), *moved, *siblings * 2, self._unrelated().resource]

    def _with_other_digit(self, name: str) -> str:
        places = [found.start() for found in re.finditer(r"\d", name)]
        if not places:
            return name
        place = self._pick(places[-2:])
        digit = self._pick([digit for digit in "0123456789" if digit != name[place]])
        return name[:place] + digit + name[place + 1 :]

    def _spare_actions(self, name: str, need: Permission) -> list[str]:
        """The user's other actions on a name, with `read` likely to be first."""
        held = (grant for grant in self._held if matches(grant.resource, name))
        actions = dict.fromkeys(action for grant in held for action in grant.actions)
        # Writing over a file is as good as deleting it.
        ways = {need.action, "write"} if need.action == "delete" else {need.action}
        spare = [action for action in actions if action not in ways]
        self._chance.shuffle(spare)
        return _reading_first(spare) if self._happens(READING_FIRST_SHARE) else spare

    def _grant(self, name: str, actions: list[str]) -> Grant:
        shuffled = self._chance.sample(actions, len(actions))
        return Grant(resource=name, actions=tuple(_reading_first(shuffled)))


def _reading_first(actions: list[str]) -> list[str]:
    return sorted(actions, key=lambda action: action != "read")
