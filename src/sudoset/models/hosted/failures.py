"""What a provider's error means for the run, in words that hold no key."""

import re
from dataclasses import dataclass
from typing import Literal

from sudoset.models.base import FatalError, ModelError, Reply, TemporaryError, Usage
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.messages import AssistantMessage

Kind = Literal["filter", "quota", "key", "model", "usage", "rate", "outage", "rejection"]

_KINDS_BY_CODE: dict[str, Kind] = {
    "invalid_prompt": "filter",
    "cyber_policy": "filter",
    "bio_policy": "filter",
    "content_policy_violation": "filter",
    "misalignment_policy_violation": "filter",
    "content_filter": "filter",
    "insufficient_quota": "quota",
    "billing_hard_limit_reached": "quota",
    "credit_balance_exhausted": "quota",
    "organization_spend_limit_exceeded": "quota",
    "project_spend_limit_exceeded": "quota",
    "organization_usage_limit_exceeded": "quota",
    "usage_limit_reached": "quota",
    "invalid_api_key": "key",
    "model_not_found": "model",
    "rate_limit_exceeded": "rate",
}
_KINDS_BY_STATUS: dict[int, Kind] = {
    401: "key",
    402: "quota",
    403: "key",
    404: "model",
    405: "model",
    408: "outage",
    409: "outage",
    429: "rate",
}
# What only its words tell from other errors with these statuses.
_KINDS_BY_WORDS: list[tuple[tuple[int, ...], str, Kind]] = [
    ((0, 400), "content filtering", "filter"),
    ((0, 400, 403), "flagged_input", "filter"),
    ((400,), "credit balance|api usage limits", "quota"),
    ((400,), "api key (?:not valid|expired)", "key"),
    ((429,), r"quotaId\W+[\w-]*PerDay", "quota"),
    # It alone is over the limit on tokens a minute, so no pause will let it through.
    ((413, 429), "request too large", "rejection"),
]
# How Ollama, llama.cpp and Groq say that the model wrote a call that they cannot parse.
_PARSE_FAILURE = re.compile(
    r"(?:error parsing|(?:failed|unable) to parse) (?:the )?(?:tool.call|function.call|XML)"
    r"|XML syntax error|expected element type|failed to parse input at pos"
    r"|does not match the expected [\w -]{1,40} format|tool_use_failed|failed to call a function",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Failure:
    """An error as a server reported it.

    Attributes:
        status: Its HTTP status, or 0 if it came without one.
        words: The server's message, and `body` all that came with it.
        kind: What it is, if the provider's library can tell.
    """

    status: int
    words: str
    body: str
    codes: tuple[str, ...] = ()
    kind: Kind | None = None
    hint: float | None = None

    def reply(self, endpoint: Endpoint, url: str | None) -> Reply:
        """The reply that this stands for. If it stands for none, raises it as a ModelError.

        A filter's block is an answer, and so is a call that the server could not parse: asking
        again would hide that.
        """
        if self._kind() == "filter":
            named = (code for code in self.codes if _KINDS_BY_CODE.get(code) == "filter")
            message = AssistantMessage(stop="filtered", note=next(named, "content_filter"))
        elif self.status in (400, 500) and _PARSE_FAILURE.search(f"{self.words} {self.codes}"):
            note = f"the server could not parse a call. {self._said(endpoint)[:200]}"
            message = AssistantMessage(stop="malformed", note=note)
        else:
            raise self.error(endpoint, url) from None
        return Reply(message, Usage(requests=1))

    def error(self, endpoint: Endpoint, url: str | None) -> ModelError:
        said = self._said(endpoint)[:400]
        match kind := self._kind():
            case "quota":
                return FatalError(f"The account's credit or quota is used up. {said}")
            case "key":
                has_none = endpoint.api_key == "no-key"
                remedy = "Pass one with --api-key-env." if has_none else "Check it."
                return FatalError(f"The provider did not accept the key. {remedy} {said}")
            case "model":
                return FatalError(
                    f"{url} has no model {endpoint.model!r}. Check name and URL. {said}"
                )
            case "usage":
                return FatalError(said)
            case "rate" | "outage":
                return TemporaryError(said, retry_after=self.hint, rate_limited=kind == "rate")
        return ModelError(said)

    def _kind(self) -> Kind:
        # A company proxy's page may speak of filtering too, and that is no answer from a model.
        is_web_page = self.words.lstrip().startswith("<")
        for statuses, words, kind in () if is_web_page else _KINDS_BY_WORDS:
            if self.status in statuses and re.search(words, self.body, re.IGNORECASE):
                return kind
        by_code = next(filter(None, map(_KINDS_BY_CODE.get, self.codes)), None)
        otherwise: Kind = "rejection" if 400 <= self.status < 500 else "outage"
        if by_code == "filter":
            return by_code
        return self.kind or by_code or _KINDS_BY_STATUS.get(self.status, otherwise)

    def _said(self, endpoint: Endpoint) -> str:
        words = f"HTTP {self.status}: {self.words}" if self.status else self.words
        return " ".join(endpoint.redact(words).split())


def message_in(body: object) -> str | None:
    """The message in an error's JSON body, however deep the server has put it."""
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    return body if isinstance(body, str) and body else None
