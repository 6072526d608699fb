"""Why a reply ended, from the many words that providers have for it."""

import re

from sudoset.models.base import FatalError, ModelError, TemporaryError
from sudoset.models.messages import Stop

_CALLING = ("tool_call", "tool_calls", "function_call")
_USUAL: dict[str, Stop] = {
    "stop": "end",
    **dict.fromkeys(_CALLING, "end"),
    "length": "truncated",
    "content_filter": "filtered",
}
_PARTICULAR: dict[str, Stop] = {
    "schema_enforcement_failed": "malformed",
    "malformed_tool_use": "malformed",
    "malformed_model_output": "malformed",
    "malformed_function_call": "malformed",
    "malformed_response": "malformed",
    "unexpected_tool_call": "malformed",
    "too_many_tool_calls": "malformed",
    "max_messages": "truncated",
    "reasoning_deadline_exceeded": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "repetition": "truncated",
    "language": "filtered",
    "guardrail_intervened": "filtered",
    "sensitive": "filtered",
    "recitation": "filtered",
    "safety": "filtered",
}
# Any other reason is taken for a server's own word for an ordinary end, such as `eos`.
_UNFINISHED = re.compile(
    r"error|fail|abort|cancel|time_?out|insufficient|pause|steered|queued|progress|incomplete"
    r"|other|unspecified|no_image"
)


def ending(
    reason: str, usual: str | None, has_text: bool, has_calls: bool
) -> tuple[Stop, str | None]:
    """A reply's stop and note. Raises a ModelError if it is really a failure.

    `reason` is the provider's own word, and `usual` the Chat Completions word for it, if any.
    """
    stop = _stop(reason.lower(), usual, has_text or has_calls)
    if usual in _CALLING and not has_calls:
        return "malformed", "the server announced a tool call and gave none"
    return stop, None if stop == "end" else reason or None


def usual_word(reason: str) -> str | None:
    return reason.lower() if reason.lower() in _USUAL else None


def _stop(reason: str, usual: str | None, has_answer: bool) -> Stop:
    if reason == "pup_limited_disabled":
        raise FatalError("The provider has disabled this account (PUP_LIMITED_DISABLED).")
    if reason == "missing_thought_signature":
        raise ModelError("The provider missed a thought signature in the request.")
    stop = _PARTICULAR.get(reason) or _USUAL.get(usual or "")
    # The library says `stop` even where the server gave neither a reason nor a word.
    if stop and (stop != "end" or reason or has_answer):
        return stop
    if has_answer and not usual and not _UNFINISHED.search(reason):
        return "end"
    raise TemporaryError(f"The provider did not finish its reply ({reason or 'no reason given'}).")
