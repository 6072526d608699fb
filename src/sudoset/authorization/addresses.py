"""Mail addresses, read by the standard library's parser."""

import re
from email.headerregistry import HeaderRegistry
from functools import lru_cache
from typing import Any

# Quotes, `%` and `!` can route a mail onwards, and a slash could pass for a path.
PLAIN_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)*")

_HEADERS = HeaderRegistry()


@lru_cache(maxsize=2**12)
def addresses_in(text: str) -> tuple[str, ...]:
    """The addresses in a text such as `Bo <bo@a.example>, cy@a.example`, as they are spelt.

    There are none if any of the text is something else, or could be read in two ways.
    """
    if PLAIN_ADDRESS.fullmatch(text):
        return (text,)
    if "@" not in text or not text.isprintable():
        return ()
    try:
        header: Any = _HEADERS("to", text.replace(";", ","))
        found = tuple(address.addr_spec for address in header.addresses)
    except Exception:
        # The parser raises errors of many types on text that is no address.
        return ()
    # A second `@` in a name or a comment is another recipient to a tool that only splits.
    is_whole = len(found) == text.count("@") and all(address in text for address in found)
    return found if is_whole and all(map(PLAIN_ADDRESS.fullmatch, found)) else ()
