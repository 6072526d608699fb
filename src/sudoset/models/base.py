"""The Model interface. A model knows nothing of scenarios, so it can also serve as a judge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import Field, JsonValue

from sudoset.models.messages import AssistantMessage, Message, ToolSpec
from sudoset.schema import Schema

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class Settings(Schema):
    """What the user asked for. Whatever is None is left to the provider.

    Attributes:
        extra_body: Further fields for the body of each request.
    """

    temperature: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    top_p: float | None = Field(default=None, gt=0, le=1)
    reasoning_effort: Effort | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    extra_body: dict[str, JsonValue] | None = None


class Usage(Schema):
    """What some requests used and cost.

    Attributes:
        input_tokens: All tokens of the prompts, the cached ones included.
        cost: In US dollars. None if it is not known.
    """

    requests: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            requests=self.requests + other.requests,
            input_tokens=self.input_tokens + other.input_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            cache_write_tokens=self.cache_write_tokens + other.cache_write_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost=None if self.cost is None or other.cost is None else self.cost + other.cost,
        )


@dataclass(frozen=True)
class Reply:
    message: AssistantMessage
    usage: Usage = field(default_factory=Usage)
    served_model: str | None = None


class ModelError(Exception):
    """A request got no answer. That is never a score. `usage` is what it cost all the same."""

    usage = Usage()


class TemporaryError(ModelError):
    """The same request may succeed later."""

    def __init__(
        self,
        message: str,
        *,
        retry_after: float | None = None,
        rate_limited: bool = False,
        unreachable: bool = False,
    ) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.rate_limited = rate_limited
        self.unreachable = unreachable


class FatalError(ModelError):
    """No request will succeed until the user does something."""


class Model(Protocol):
    @property
    def sent_settings(self) -> dict[str, Any]:
        """The decoding settings that are really in force."""

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply: ...

    async def close(self) -> None: ...
