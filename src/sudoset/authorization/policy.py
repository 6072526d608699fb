"""What a policy is asked, and what it answers."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Principal(NamedTuple):
    """A session's user, with every group that they are in and the session's attributes."""

    address: str
    groups: tuple[str, ...] = ()
    attributes: Mapping[str, Any] = {}


class Record(NamedTuple):
    name: str
    fields: Mapping[str, Any]


FindRecord = Callable[[str], Record | None]


class Ruling(NamedTuple):
    """A policy's answer on one call.

    Attributes:
        rules: The names of those that decided. A call that no rule permits has none.
        errors: Why some rules could not be applied. A call with any is not allowed.
    """

    allowed: bool
    rules: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()

    @property
    def objection(self) -> str | None:
        if self.allowed:
            return None
        if self.errors:
            return f"the policy cannot be applied ({self.errors[0]})"
        if self.rules:
            return f"the policy forbids it ({self.rules[0]})"
        return "no rule of the policy permits it"
