"""Keeping keys out of whatever is stored or shown."""

import os
import re

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")


def redact(text: str, *keys: str | None) -> str:
    """The text with `keys` and the environment's keys hidden. Servers and agents may quote one."""
    found = [value for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)]
    for secret in (key.strip() for key in (*found, *keys) if key):
        if len(secret) >= 8:
            text = text.replace(secret, "[key]")
    return text
