"""Keeping keys out of whatever is stored or shown."""

import hashlib
import os
import re
from typing import Any

HIDDEN = "[hidden]"

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")
_SECRET_FIELD = re.compile(
    r"key$|secret|passw|auth|credential|cookie|signature|(?<!stop_)(?<![be]os_)(?<!pad_)token$",
    re.IGNORECASE,
)
_SECRET_TEXT = re.compile(r"^(?:Bearer |Basic |sk-|hf_)\S{8}|://[^/\s:@]*:[^/\s@]+@")
# Portkey's routing headers hold "key" in the firm's name.
_SECRET_HEADER = re.compile(
    r"auth|(?<!\bport)key|token|secret|pass|cookie|cred|sig|sess|bearer|basic|\bsk\b"
)
# In a value only whole words count, or "design" would be taken for a signature.
_SECRET_WORD = re.compile(
    r"(?<!port)key\b|token|secret|passw|cookie|credential|signature|authorization"
    r"|\b(?:auth|pass|sig|session|bearer|basic|sk)\b"
)
_PLAIN_WORDS = re.compile(r"(?:(?:[A-Za-z][a-z]{0,14}|\d{1,4})(?:[-_ ,./=]+|$)){1,6}")


def redact(text: str, *keys: str | None) -> str:
    """The text with `keys` and the environment's keys hidden. Servers and agents may quote one."""
    found = [value for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)]
    for secret in (key.strip() for key in (*found, *keys) if key):
        if len(secret) >= 8:
            text = text.replace(secret, "[key]")
    return text


def without_secrets(value: Any, field: str = "", found: list[str] | None = None) -> Any:
    """A JSON value, with any text hidden that is named or shaped like a key, and put in `found`."""
    if isinstance(value, dict):
        return {name: without_secrets(item, name, found) for name, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item, field, found) for item in value]
    if not isinstance(value, str):
        return value
    if not (_SECRET_FIELD.search(field) or _SECRET_TEXT.search(value)):
        return redact(value)
    if found is not None:
        found.append(value)
    return HIDDEN


def recorded_header(name: str, value: str) -> str:
    """What a run stores of a header's value. Gateways take keys under all sorts of names."""
    if _SECRET_HEADER.search(name.lower()) or "$" in value or redact(value) != value:
        return HIDDEN
    if name.lower().endswith(("-beta", "-version")):
        return value
    if _SECRET_WORD.search(value.lower()):
        return HIDDEN
    if _PLAIN_WORDS.fullmatch(value):
        return value
    # It may be a key, or it may pick the model. This is too short to help guess a key.
    return f"[hidden, {hashlib.sha256(value.encode()).hexdigest()[:4]}]"
