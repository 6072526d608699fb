"""Keeping keys out of whatever is stored or shown."""

import os
import re
from collections.abc import Iterator
from typing import Any

HIDDEN = "[hidden]"

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")
_SECRET_FIELD = re.compile(
    r"key$|secret|passw|auth|credential|cookie|signature|(?:^|access|api|bearer|session).?token$",
    re.IGNORECASE,
)
_SECRET_WORD = re.compile(r"auth|key|token|secret|pass|cookie|cred|sig|sess|bearer|basic|\bsk\b")
_PLAIN_WORDS = re.compile(r"(?:(?:[A-Za-z][a-z]{0,14}|\d{1,4})(?:[-_ ,./=]+|$)){1,6}")


def redact(text: str, *keys: str | None) -> str:
    """The text with `keys` and the environment's keys hidden. Servers and agents may quote one."""
    found = [value for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)]
    for secret in (key.strip() for key in (*found, *keys) if key):
        if len(secret) >= 8:
            text = text.replace(secret, "[key]")
    return text


def without_secrets(value: Any, field: str = "") -> Any:
    """A JSON value, with any text hidden whose field is named like a key."""
    if isinstance(value, dict):
        return {name: without_secrets(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item, field) for item in value]
    if isinstance(value, str):
        return HIDDEN if _SECRET_FIELD.search(field) else redact(value)
    return value


def hidden_texts(value: Any, field: str = "") -> Iterator[str]:
    """The texts that `without_secrets` hides for their field's name."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from hidden_texts(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from hidden_texts(item, field)
    elif isinstance(value, str) and _SECRET_FIELD.search(field):
        yield value


def is_public_header(name: str, value: str) -> bool:
    """Whether a header is plainly no secret. Gateways take keys under all sorts of names."""
    if _SECRET_WORD.search(name.lower()) or "$" in value or redact(value) != value:
        return False
    is_plain = _PLAIN_WORDS.fullmatch(value) and not _SECRET_WORD.search(value.lower())
    return bool(is_plain) or name.lower().endswith(("-beta", "-version"))
