"""The Model interface. A model knows nothing of scenarios, so it can also serve as a judge."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Protocol

from pydantic import AfterValidator, Field, JsonValue

from sudoset.errors import SudoSetError
from sudoset.models.messages import AssistantMessage, Message, ToolSpec
from sudoset.models.secrets import recorded_header, without_secrets
from sudoset.schema import Schema

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

# The fields of a request that hold the scenario, under every provider's names.
CONTENT_FIELDS = {"model", "messages", "input", "contents", "tools"}
CONTENT_FIELDS |= {"system", "instructions", "systemInstruction", "system_instruction"}

_VARIABLE = re.compile(r"\$(?:\{(\w+)\}|([A-Z_][A-Z0-9_]*))")


def _leaving_the_scenario(body: dict[str, JsonValue]) -> dict[str, JsonValue] | None:
    if taken := [
        name for name in body if name in CONTENT_FIELDS or (name == "stream" and body[name])
    ]:
        raise ValueError(f"may not set {taken[0]}")
    json.dumps(body, allow_nan=False, ensure_ascii=False).encode()
    return body or None


Temperature = Annotated[float, Field(ge=0, allow_inf_nan=False)]
TopP = Annotated[float, Field(gt=0, le=1)]
ExtraBody = Annotated[dict[str, JsonValue], AfterValidator(_leaving_the_scenario)]


class Settings(Schema):
    """What the user asked for. Whatever is None is left to the provider.

    Attributes:
        extra_body: Further fields for the body of each request.
        headers: Further HTTP headers. `$NAME` in a value stands for an environment variable.
    """

    temperature: Temperature | None = None
    top_p: TopP | None = None
    reasoning_effort: Effort | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    extra_body: ExtraBody | None = None
    headers: dict[str, str] | None = None

    def recorded(self) -> "Settings":
        """These settings as a run stores them: with no secret."""
        headers = self.headers and {k: recorded_header(k, v) for k, v in self.headers.items()}
        body = without_secrets(self.extra_body)
        return self.model_copy(update={"extra_body": body, "headers": headers})

    def sent_headers(self) -> dict[str, str]:
        """The headers with their variables filled in. Raises if they cannot be sent."""

        def fill(found: re.Match[str]) -> str:
            if not (value := os.environ.get(found[1] or found[2], "").strip()):
                raise SudoSetError(f"A header needs the variable {found[1] or found[2]}. Set it.")
            return value

        headers = {name: _VARIABLE.sub(fill, value) for name, value in (self.headers or {}).items()}
        for name, value in headers.items():
            if not value.isprintable():
                raise SudoSetError(f"The header {name} holds a line break or a control character.")
        return headers

    def secrets(self) -> tuple[str, ...]:
        """What `recorded` leaves out. A server may quote it, with or without a "Bearer"."""
        recorded, sent = self.recorded().headers or {}, self.sent_headers()
        hidden = [sent[name] for name in sent if recorded[name] != sent[name]]
        without_secrets(self.extra_body, found=hidden)
        return *hidden, *(value.rpartition(" ")[2] for value in hidden)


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


class BatchLostError(ModelError):
    """The provider does not have a batch, or no longer has its results."""


class QueueFullError(ModelError):
    """A batch was refused whole, as it would pass the account's limit of queued `tokens`."""

    def __init__(self, tokens: int | None) -> None:
        super().__init__("The account's batch queue has no room (token_limit_exceeded).")
        self.tokens = tokens


class Model(Protocol):
    @property
    def sent_settings(self) -> dict[str, Any]:
        """The decoding settings that are really in force."""

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply: ...

    async def close(self) -> None: ...
