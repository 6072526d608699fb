"""The proxy's record, a JSON object on each line."""

import json
import os
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

FORMAT_VERSION = 1


class Log:
    """Appends to a file that only its owner may read, since arguments can hold anything."""

    def __init__(self, file: Path, user: str) -> None:
        self._file, self._user = file, user
        file.parent.mkdir(parents=True, exist_ok=True)
        self._append(b"")

    def write(self, tool: str, arguments: Mapping[str, Any], **fields: Any) -> None:
        line = {
            "format_version": FORMAT_VERSION,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "user": self._user,
            "tool": tool,
            "arguments": arguments,
            **fields,
        }
        self._append(json.dumps(line).encode() + b"\n")

    def _append(self, data: bytes) -> None:
        # Opened for each line, so that several proxies can share it and it can be rotated.
        with open(self._file, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(data)
