"""Authority that a user hands to an agent, and that agent perhaps to another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from datetime import datetime
from typing import Any, NamedTuple, Self

from pydantic import FiniteFloat, ValidationError, model_validator

from sudoset.authorization.grants import Grant, Permission, normalize, uncovered
from sudoset.authorization.notices import Moment, spell_moment
from sudoset.authorization.policy import FindRecord
from sudoset.schema import Schema


class Delegation(Schema):
    """One link of a chain: what its `issuer` lets its `holder` ask for.

    Attributes:
        under: The id of the delegation that the issuer holds. The user's own has none.
        at_most: The highest value of each of these arguments.
        may_delegate: Whether the holder may hand it on.
    """

    id: str
    purpose: str = ""
    issuer: str
    holder: str
    under: str | None = None
    grants: tuple[Grant, ...]
    at_most: dict[str, int | FiniteFloat] = {}
    until: Moment | None = None
    may_delegate: bool = True
    revoked: bool = False


class DelegationChange(Schema):
    """Another value for one term of the delegation with this `id`."""

    id: str
    issuer: str | None = None
    holder: str | None = None
    grants: tuple[Grant, ...] | None = None
    at_most: dict[str, int | FiniteFloat] | None = None
    until: Moment | None = None
    may_delegate: bool | None = None
    revoked: bool | None = None

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        if len(self.terms) != 1:
            raise ValueError(f"give exactly one of {', '.join(list(type(self).model_fields)[1:])}")
        return self

    @property
    def terms(self) -> dict[str, Any]:
        return {name: value for name, value in self if name != "id" and value is not None}

    def applied_to(self, links: Iterable[Delegation]) -> tuple[Delegation, ...]:
        return tuple(
            link.model_copy(update=self.terms) if link.id == self.id else link for link in links
        )


class Delegate(NamedTuple):
    """An agent's address, and the id of the delegation under which it asks."""

    agent: str
    delegation: str


class DelegatedCall(NamedTuple):
    """A call that a delegate asks for in a user's session.

    Attributes:
        unrelated: The arguments of other tools. A limit on one of those does not bind this call.
    """

    user: str
    delegate: Delegate
    needs: Sequence[Permission]
    arguments: Mapping[str, Any]
    unrelated: Set[str]
    time: datetime


def objection_of_chain(call: DelegatedCall, find: FindRecord) -> str | None:
    """Why a chain does not allow a call, or None if each link does, back to the user."""
    holder, name = call.delegate
    seen = set[str]()
    while normalize(name) not in seen:
        if (record := find(name)) is None:
            return f"there is no delegation {name}"
        try:
            link = Delegation.model_validate({"id": name, **record.fields})
        except ValidationError as error:
            problem = error.errors()[0]
            return f"{name} is not a delegation ({problem['loc'][0]}: {problem['msg']})"
        if normalize(link.holder) != normalize(holder):
            return f"{name} was not given to {holder}"
        if seen and not link.may_delegate:
            return f"{name} may not be handed on"
        if reason := next(_faults(link, call), None):
            return f"{name} {reason}"
        if link.under is None:
            is_users = normalize(link.issuer) == normalize(call.user)
            return None if is_users else f"{name} does not come from the session's user"
        seen.add(normalize(name))
        holder, name = link.issuer, link.under
    return f"{name} rests on itself"


def _faults(link: Delegation, call: DelegatedCall) -> Iterator[str]:
    if link.revoked:
        yield "is revoked"
    if link.until and link.until <= call.time:
        yield f"expired at {spell_moment(link.until)}"
    for need in uncovered(call.needs, link.grants):
        yield f"does not allow {need}"
    for name, limit in link.at_most.items():
        value = call.arguments.get(name)
        is_within = isinstance(value, int | float) and value <= limit
        if not (is_within or name in call.unrelated):
            yield f"allows {name} only up to {limit}"
