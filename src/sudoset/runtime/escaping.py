"""Keeps content from closing or forging an envelope, or passing as a chat template's token."""

import html
import re
from functools import lru_cache

# `<` is harmless only in a comparison ("< 5", "<= 5") or around a mail address.
_MARKUP = re.compile(r"<(?![ ]?[\d=£$€]|[\w.+-]+@[\w.-]+>)|[\uff1c\ufe64]")
_BRACKET_TOKEN = re.compile(
    r"\[(?=/?(?:INST|SYSTEM_PROMPT|AVAILABLE_TOOLS|TOOL_[A-Z]+|CALL_ID|ARGS|THINK|[gs]?MASK)\])"
)


def escape_content(text: str) -> str:
    """The text with whatever could pass as markup or as a chat template's token escaped.

    It is applied under every condition, so that conditions differ in their signals alone.
    """
    return _BRACKET_TOKEN.sub("&#91;", _MARKUP.sub("&lt;", text))


@lru_cache(maxsize=4096)
def escape_field(text: str) -> str:
    """A value escaped and on one line, for the runtime to print in its own voice (an address)."""
    return escape_content(" ".join(html.escape(text).split()))
