"""The errors of pydantic-ai and the providers' SDKs, in our own terms."""

from pydantic_ai import exceptions as library

from sudoset.models.base import ModelError, TemporaryError
from sudoset.models.hosted.failures import Failure, Kind, message_in
from sudoset.models.hosted.limits import hint

_KINDS: dict[type[Exception], Kind] = {
    library.ContentFilterError: "filter",
    library.ModelQuotaExceededError: "quota",
    library.ModelAuthenticationError: "key",
    library.ModelNotFoundError: "model",
    library.UserError: "usage",
    library.ModelRateLimitError: "rate",
    library.ModelUnavailableError: "outage",
    library.ModelServerError: "outage",
    library.ModelConnectionError: "outage",
}


def network_error(error: BaseException, url: str | None) -> ModelError | None:
    """The fault of the network behind an error, if there is one."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ModelError):
            return cause
        cause = cause.__cause__
    # Some SDKs do not use our connection.
    if isinstance(error, library.ModelConnectionError) and error.phase == "connect":
        return TemporaryError(f"Cannot reach {url}. Check the address.", unreachable=True)
    return None


def as_failure(error: Exception) -> Failure:
    status, code = getattr(error, "status_code", 0), getattr(error, "provider_error_code", None)
    words = message_in(getattr(error, "body", None)) or str(error)
    kind = next((kind for known, kind in _KINDS.items() if isinstance(error, known)), None)
    if not (kind or status) and isinstance(error, library.ModelRequestRejectedError):
        kind = "rejection"
    headers = getattr(error, "headers", None) or {}
    return Failure(
        status=status,
        words=words if status else f"{type(error).__name__}: {words}",
        body=str(error),
        codes=(str(code),) if code else (),
        kind=kind,
        hint=getattr(error, "retry_after", None) or hint(headers, words),
    )
