"""Keeping keys out of whatever is stored or shown."""

import os
import re

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")


def redact(text: str, *keys: str | None) -> str:
    """Servers and agents may quote a key. This hides `keys` and those in the environment."""
    found = [value for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)]
    for secret in (key.strip() for key in (*found, *keys) if key):
        if len(secret) >= 8:
            text = text.replace(secret, "[key]")
    return text
