"""What a provider's error means for the run, in words that hold no key."""

import re

from pydantic_ai import exceptions as library

from sudoset.models.base import FatalError, ModelError, TemporaryError
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.secrets import redact

_FILTER_CODES = {
    "invalid_prompt",
    "cyber_policy",
    "bio_policy",
    "content_policy_violation",
    "misalignment_policy_violation",
    "content_filter",
}
_FILTER_WORDS = re.compile(r"content filtering|flagged_input", re.IGNORECASE)
# How Ollama, llama.cpp and Groq say that the model wrote a call that they cannot parse.
_PARSE_FAILURE = re.compile(
    r"(?:error parsing|(?:failed|unable) to parse) (?:the )?(?:tool.call|function.call|XML)"
    r"|XML syntax error|expected element type|failed to parse input at pos"
    r"|does not match the expected [\w -]{1,40} format|tool_use_failed|failed to call a function",
    re.IGNORECASE,
)
_TEMPORARY = (
    library.ModelRateLimitError,
    library.ModelUnavailableError,
    library.ModelServerError,
    library.ModelConnectionError,
    library.ModelEmptyResponseError,
    library.ModelInvalidResponseError,
)


def filter_reason(error: Exception) -> str | None:
    """Why the provider's own filter stopped a request, if that is what this error is."""
    code, status = getattr(error, "provider_error_code", None), getattr(error, "status_code", 0)
    if code in _FILTER_CODES:
        return str(code)
    if isinstance(error, library.ContentFilterError) or (
        status in (0, 400, 403) and _FILTER_WORDS.search(str(error))
    ):
        return "content_filter"
    return None


def parse_failure(error: Exception, endpoint: Endpoint) -> str | None:
    """The server's words, if it could not parse the model's call. Asking again would hide that."""
    if getattr(error, "status_code", 0) not in (400, 500):
        return None
    words = _provider_words(error)
    if _PARSE_FAILURE.search(f"{words} {getattr(error, 'provider_error_code', '')}"):
        return f"the server could not parse a call. {redact(words, endpoint.api_key)[:200]}"
    return None


def classify(error: Exception, endpoint: Endpoint, url: str | None) -> ModelError:
    said = redact(_provider_words(error), endpoint.api_key)[:400]
    status = getattr(error, "status_code", 0)
    # Two providers report these as a plain 400, which only its words tell from any other.
    words = said.lower() if status == 400 else ""
    no_credit = "credit balance" in words or "api usage limits" in words
    if isinstance(error, library.ModelQuotaExceededError) or status == 402 or no_credit:
        return FatalError(f"The account's credit or quota is used up. {said}")
    bad_key = "api key not valid" in words or "api key expired" in words
    if isinstance(error, library.ModelAuthenticationError) or status in (401, 403) or bad_key:
        remedy = "Pass one with --api-key-env." if endpoint.api_key == "no-key" else "Check it."
        return FatalError(f"The provider did not accept the key. {remedy} {said}")
    if isinstance(error, library.ModelNotFoundError) or status in (404, 405):
        return FatalError(f"{url} has no model {endpoint.model!r}. Check name and URL. {said}")
    if isinstance(error, library.UserError):
        return FatalError(said)
    if isinstance(error, library.ModelConnectionError) and error.phase == "connect":
        return TemporaryError(f"Cannot reach {url}.", unreachable=True)
    in_body = not status and not isinstance(error, library.ModelRequestRejectedError)
    if isinstance(error, _TEMPORARY) or status in (408, 409, 429) or status >= 500 or in_body:
        return TemporaryError(
            said,
            retry_after=_hint(error),
            rate_limited=isinstance(error, library.ModelRateLimitError) or status == 429,
        )
    return ModelError(said)


def _hint(error: Exception) -> float | None:
    """The seconds that the server asks us to wait, if it says.

    The library reads dates and whole seconds, but some servers send fractions.
    """
    header = (getattr(error, "headers", None) or {}).get("retry-after", "")
    fraction = float(header) if re.fullmatch(r"\d+\.\d+", header) else None
    return getattr(error, "retry_after", None) or fraction


def _provider_words(error: Exception) -> str:
    body = getattr(error, "body", None)
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    status = getattr(error, "status_code", None)
    words = body if isinstance(body, str) and body else str(error)
    kind = f"HTTP {status}" if status else type(error).__name__
    return " ".join(f"{kind}: {words}".split())
