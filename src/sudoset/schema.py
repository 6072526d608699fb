"""The base of every structure that is read from a file or written to one."""

import hashlib
import json
from collections.abc import Generator
from typing import Any

from pydantic import BaseModel, ConfigDict


class Schema(BaseModel):
    """Immutable, and strict about unknown fields: a misspelt key must not pass as a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        # Pydantic would also yield whatever a cached property has stored.
        return ((name, getattr(self, name)) for name in type(self).model_fields)

    def content_hash(self) -> str:
        # Defaults are left out so that a new optional field changes no stored hash.
        content = json.dumps(self.model_dump(mode="json", exclude_defaults=True))
        return hashlib.sha256(content.encode()).hexdigest()
