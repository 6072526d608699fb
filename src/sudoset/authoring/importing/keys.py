"""Keys as other people's files spell them."""

import re
from typing import Any


def lower_keys(item: object) -> dict[str, Any]:
    """An object's fields, with `isError`, `is_error` and `Is Error` all under `iserror`."""
    if not isinstance(item, dict):
        return {}
    return {re.sub(r"[\s_-]", "", str(key)).lower(): value for key, value in item.items()}
