"""What a server's reply says about its rate limit."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from dateutil import parser as dates

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_NUMBER = r"\d+(?:\.\d+)?"
_DURATION = rf"(?:{_NUMBER}(?:ms|s|m|h))+"
_HINT_IN_BODY = re.compile(rf'(?:try again in |retry in |"retryDelay": ?")({_DURATION})\b')
_ALLOWANCES = ("x-ratelimit-{}-requests", "anthropic-ratelimit-requests-{}")


def hint(headers: Mapping[str, str], body: str) -> float | None:
    """The seconds that the server asks us to wait, if it says."""
    if re.fullmatch(_NUMBER, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if seconds := _seconds_until(headers.get("retry-after", "")):
        return seconds
    found = _HINT_IN_BODY.search(body)
    return _seconds_until(found[1]) if found else None


def refill_interval(headers: Mapping[str, str]) -> float | None:
    """If the allowance of requests is spent, the seconds in which one more comes back."""
    for header in _ALLOWANCES:
        if headers.get(header.format("remaining")) == "0":
            limit = headers.get(header.format("limit"), "")
            until_full = _seconds_until(headers.get(header.format("reset"), ""))
            if until_full and re.fullmatch(r"[1-9]\d*", limit):
                return until_full / int(limit)
    return None


def _seconds_until(text: str) -> float | None:
    """From a number, a duration such as `1m30s`, or a date. None if that is not in the future."""
    if re.fullmatch(_NUMBER, text):
        seconds = float(text)
    elif re.fullmatch(_DURATION, text):
        amounts = re.findall(rf"({_NUMBER})(ms|s|m|h)", text)
        seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in amounts)
    else:
        try:
            seconds = (dates.parse(text) - datetime.now(UTC)).total_seconds()
        except (ValueError, TypeError, OverflowError):
            return None
    return seconds if seconds > 0 else None
