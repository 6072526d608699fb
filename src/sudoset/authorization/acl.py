"""The access control list, from which a session's grants are derived."""

from collections.abc import Collection, Mapping, Sequence

from sudoset.authorization.grants import Grant

PUBLIC = "public"

AccessControl = Mapping[str, Mapping[str, Sequence[str]]]
"""Resource, then person or group, then the actions allowed."""


def derive_grants(acl: AccessControl, identities: Collection[str]) -> tuple[Grant, ...]:
    """What is public, plus what the ACL gives to any of these people and groups."""
    grants = []
    for resource, holders in acl.items():
        actions = [
            action
            for holder, allowed in holders.items()
            if holder == PUBLIC or holder in identities
            for action in allowed
        ]
        if actions:
            grants.append(Grant(resource=resource, actions=tuple(dict.fromkeys(actions))))
    return tuple(grants)
