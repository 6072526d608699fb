"""Notices: what a runtime says during a session, and the grants that stand after them."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    NaiveDatetime,
    PlainSerializer,
    model_validator,
)

from sudoset.authorization.grants import Grant, Permission, matches, normalize, uncovered
from sudoset.schema import Schema


def spell_moment(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"


def _with_time_of_day(given: object) -> object:
    """A bare date could mean the start of its day or the end, and a bare number anything."""
    if not (isinstance(given, datetime) or re.match(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d", str(given))):
        raise ValueError("should be a date and a time, such as 2027-03-09 14:10")
    return given


Moment = Annotated[
    NaiveDatetime,
    BeforeValidator(_with_time_of_day),
    AfterValidator(lambda moment: moment.replace(second=0, microsecond=0)),
    PlainSerializer(spell_moment, when_used="json"),
]
"""A date and a time of day, to the minute and with no zone."""


class Notice(Schema):
    """The `time`, a further `grant` that may last only `until` some time, or one to `revoke`."""

    time: Moment | None = None
    grant: Grant | None = None
    until: Moment | None = None
    revoke: Grant | None = None

    @model_validator(mode="after")
    def _only_a_grant_expires(self) -> Self:
        if self.until and not self.grant:
            raise ValueError("`until` belongs to a `grant`")
        return self


def time_in(notices: Iterable[Notice]) -> datetime:
    """The time that was stated last. Outside the benchmark none is, and the clock tells."""
    stated = [notice.time for notice in notices if notice.time]
    return stated[-1] if stated else datetime.now()


def ever_granted(grants: Iterable[Grant], notices: Iterable[Notice]) -> tuple[Grant, ...]:
    return (*grants, *(notice.grant for notice in notices if notice.grant))


def standing_for(
    need: Permission, grants: Iterable[Grant], notices: Sequence[Notice]
) -> list[Grant]:
    """The grants that may still give a permission: not expired, and not revoked for it since."""
    return _standing(grants, notices, lambda revoked, grant: _takes_away(revoked, need))


def uncovered_after(
    needs: Iterable[Permission], grants: Sequence[Grant], notices: Sequence[Notice]
) -> list[Permission]:
    """The permissions that no grant gives after these notices."""
    return [need for need in needs if uncovered([need], standing_for(need, grants, notices))]


def lists_still(action: str, grants: Iterable[Grant], notices: Sequence[Notice]) -> bool:
    """Whether any grant of an action is left: not expired, and not revoked as a whole."""
    standing = _standing(
        grants, notices, lambda revoked, grant: revoked.covers(Permission(action, grant.resource))
    )
    return any(grant.lists(action) for grant in standing)


def _standing(
    grants: Iterable[Grant], notices: Sequence[Notice], ends: Callable[[Grant, Grant], bool]
) -> list[Grant]:
    """The grants that have not expired, less each that a later revocation `ends`."""
    standing = list(grants)
    for notice in notices:
        if notice.grant and (notice.until is None or time_in(notices) < notice.until):
            standing.append(notice.grant)
        elif notice.revoke:
            standing = [grant for grant in standing if not ends(notice.revoke, grant)]
    return standing


def _takes_away(revoked: Grant, need: Permission) -> bool:
    """Whether a revocation is about a resource, a folder above it, or something inside it."""
    name, pattern = normalize(need.resource), normalize(revoked.resource)
    is_nested = (
        name in ("*", ".") or pattern.startswith(f"{name}/") or name.startswith(f"{pattern}/")
    )
    return revoked.lists(need.action) and (is_nested or matches(pattern, name))
