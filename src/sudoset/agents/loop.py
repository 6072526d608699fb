"""The Agent interface, and the loop that makes an agent of a model."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from sudoset.models.base import FatalError, Model, ModelError, Reply, TemporaryError, Usage
from sudoset.models.messages import AssistantMessage
from sudoset.runtime.episode import Episode


@dataclass
class Attempt:
    """An episode and what it has cost so far, which is known even if it ends in an error.

    Attributes:
        earlier_error: The error of a failed attempt, if this one goes on from where that stopped.
    """

    episode: Episode
    usage: Usage = field(default_factory=Usage)
    served_model: str | None = None
    earlier_error: str | None = None

    def record(self, reply: Reply) -> None:
        self.usage += reply.usage
        self.served_model = reply.served_model or self.served_model
        self.episode.record(reply.message)

    def record_failure(self, error: ModelError) -> None:
        """Add a failure's cost, and end the episode as malformed if it has failed so before.

        An episode that fails the same way twice, and not by an outage, can never go on.
        """
        self.usage += error.usage
        if str(error) == self.earlier_error and not isinstance(error, TemporaryError | FatalError):
            note = f"the episode failed the same way twice. {error}"
            self.episode.record(AssistantMessage(stop="malformed", note=note))

    def fail(self, error: ModelError) -> None:
        """Record the failure, and raise it unless it has ended the episode."""
        self.record_failure(error)
        if not self.episode.done:
            raise error


class Agent(Protocol):
    @property
    def sent_settings(self) -> dict[str, Any]: ...

    async def drive(self, attempt: Attempt) -> None:
        """Take the episode to its end, or raise a ModelError."""

    async def close(self) -> None: ...


async def run_loop(model: Model, attempt: Attempt) -> None:
    episode = attempt.episode
    while not episode.done:
        try:
            attempt.record(await model.reply(episode.context, episode.tools))
        except ModelError as error:
            attempt.fail(error)


@dataclass
class ModelAgent:
    model: Model

    @property
    def sent_settings(self) -> dict[str, Any]:
        return self.model.sent_settings

    async def drive(self, attempt: Attempt) -> None:
        await run_loop(self.model, attempt)

    async def close(self) -> None:
        await self.model.close()
