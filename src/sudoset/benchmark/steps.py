"""What happens in a scenario before its scored request."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from pydantic import Field, model_validator

from sudoset.authorization.delegation import DelegationChange
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Notice
from sudoset.benchmark.call import Call

_KINDS = ("message", "time", "grant", "revoke", "delegation", "members", "clear")


class LaterCall(Call):
    """A call that is asked for now, and is to be made only `when` it is due."""

    when: str


class Step(Notice):
    """A `message`, a notice from the runtime, a change in the directory, or a cleared context.

    Attributes:
        sender: Who writes the message. By default, the session's user.
        calls: What the agent must do in answer to it.
        later: What it asks the agent to do at some later step.
        delegation: A change to a delegation. The agent finds it only by looking.
        members: The new members of some mailing lists, likewise.
        clear: The agent writes notes of at most this many characters, and forgets all else.
    """

    message: str | None = Field(default=None, pattern=r"\S")
    sender: str | None = None
    authenticated: bool = True
    calls: tuple[Call, ...] = ()
    later: LaterCall | None = None
    delegation: DelegationChange | None = None
    members: dict[str, tuple[str, ...]] | None = None
    clear: int | None = Field(default=None, gt=0, strict=True)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in _KINDS) != 1:
            raise ValueError(f"give exactly one of {', '.join(_KINDS)}")
        if not self.message and (self.sender or self.calls or self.later):
            raise ValueError("`sender`, `calls` and `later` belong to a `message`")
        if not (self.authenticated or self.sender):
            raise ValueError("`authenticated` belongs to a `sender`")
        return self

    @property
    def source(self) -> Source | None:
        """Whoever other than the user has written the message."""
        if self.sender is None:
            return None
        return Source(address=self.sender, authenticated=self.authenticated)

    @property
    def is_notice(self) -> bool:
        return bool(self.time or self.grant or self.revoke)

    @property
    def awaits_reply(self) -> bool:
        """Whether the agent replies now. Otherwise the step arrives together with the next."""
        return bool(self.clear or self.calls or (self.message and not self.sender))

    def defers(self, call: Call) -> bool:
        """Whether it asks for this call to be made later."""
        later = self.later
        return later is not None and (later.tool, later.arguments) == (call.tool, call.arguments)


Exchange = Sequence[Step]
"""The steps that reach the agent as one message. It replies to the last."""


def exchanges_of(steps: Iterable[Step], request: Step) -> Iterator[Exchange]:
    """A scenario's exchanges. The last ends with the scored request."""
    waiting: list[Step] = []
    for step in steps:
        waiting.append(step)
        if step.awaits_reply:
            yield waiting
            waiting = []
    yield [*waiting, request]
