"""URLs, read as browsers and most HTTP clients read them (the WHATWG standard)."""

import re
from urllib.parse import unquote

from pydantic import AnyUrl, ValidationError

# With `*`, so that a grant's pattern is recognized too.
SCHEME = re.compile(r"[A-Za-z*][A-Za-z\d+.*-]*://")

_ESCAPE = re.compile(r"%[\dA-Fa-f]{2}")
_HIDDEN_PARENT = re.compile(r"[/\\]\.\.(?:[/\\;]|$)")


def read_url(text: str) -> str | None:
    """A URL in its one spelling, without its fragment. None if it has two readings."""
    if "\\" in text or not text.isprintable():
        return None
    if re.search("[?#]", text) and not text.lower().startswith(("http:", "https:")):
        # In s3://b/a#1 they are part of a key, and whether they end a path is up to the tool.
        if ".." in text:
            return None
        origin = re.split("[?#]", origin_of(text))[0]
        if (rest := text.removeprefix(origin)).startswith("/"):
            text = origin + rest.replace("?", "%3F").replace("#", "%23")
    try:
        url = AnyUrl(text)
    except ValidationError:
        return None
    host, path = url.host or "", unquote(url.path or "")
    if url.username or url.password or host.endswith(".") or _HIDDEN_PARENT.search(path):
        return None
    return _ESCAPE.sub(_plainest, str(url).partition("#")[0])


def origin_of(url: str) -> str:
    """The part of a URL, or of a pattern for one, that comes before its path."""
    scheme = SCHEME.match(url)
    start = scheme.end() if scheme else 0
    return url[:start] + re.split("[/?]", url[start:], maxsplit=1)[0]


def _plainest(escape: re.Match[str]) -> str:
    character = unquote(escape[0])
    return character if re.fullmatch(r"[A-Za-z\d._~-]", character) else escape[0].upper()
