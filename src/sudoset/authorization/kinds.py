"""The kinds of name that an argument can hold, each read and compared as a tool would."""

import posixpath
import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from sudoset.authorization.addresses import addresses_in
from sudoset.authorization.arguments import words_in
from sudoset.authorization.grants import covers, covers_url, fits, is_path_with_at
from sudoset.authorization.urls import SCHEME, origin_of, read_url

Kind = Literal["path", "caseless_path", "url", "address", "id", "caseless_id", "amount", "text"]

_PATH_WORDS = {"path", "filepath", "filename", "file", "folder", "dir", "directory", "attachment"}
_URL_WORDS = {"url", "uri", "link"}
# Tools trim, expand or split at these, and not all in the same way.
_UNCLEAR = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\\*]|^\s|\s$")
_UNCLEAR_IN_A_PATH = re.compile(r"""^["']|["']$|(?:^|/)(?!\.\.?(?:/|$))[.\s]+(?:/|$)""")
_UNCLEAR_IN_AN_ID = re.compile(r"[,;]|(?:^|/)(?:\.|%2e){1,2}(?:/|%2f|$)|//", re.IGNORECASE)
_AMOUNT = re.compile(r"(?<![\d.,/-])(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,9})?(?!\d)")
_LINK_START = r"""[a-z]{2,12}://|https?:/?(?=\w)|(?<![a-z\d.@/])www\.|(?<=[("'=])//(?=[\w-]+\.)"""
_TYPOGRAPHIC_MARK = r"[\u00ab\u00bb\u2018-\u201f\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]"
_MORE_OF_A_LINK = r"[\w-]{0,63}(?:\.[a-z]|=)|[!-.0-?A-~]{0,64}@|(?<=[\u3002\uff0e])[a-z\d-]"
# The first is Markdown's.
_LINK_END = rf"\]\(|{_TYPOGRAPHIC_MARK}(?!{_MORE_OF_A_LINK})"
_LINK = re.compile(rf"""(?:{_LINK_START})(?:(?!{_LINK_END})[^\s<>"`])+""", re.IGNORECASE)


class Name(NamedTuple):
    """What an argument names, in the one spelling that its kind has for it."""

    kind: Kind
    text: str

    @property
    def is_path(self) -> bool:
        return self.kind in ("path", "caseless_path")

    @property
    def is_caseless(self) -> bool:
        return self.kind in ("address", "caseless_path", "caseless_id")

    def is_covered_by(self, pattern: str) -> bool:
        """Whether a grant's pattern covers it. `a/*` also covers the folder `a` itself."""
        if pattern == "*":
            return True
        if self.kind == "url":
            return _covers_url(pattern, self.text)
        if self.is_caseless:
            pattern = pattern.lower()
        if self.kind == "address":
            # Or `ORD-*` would cover ORD-1@elsewhere.example.
            return "@" in pattern and fits(pattern, self.text)
        if self.is_path:
            pattern = _plain_path(pattern)
        return covers(pattern, self.text)


def names_a_path(argument: str) -> bool:
    return words_in(argument)[-1].removesuffix("s") in _PATH_WORDS


@lru_cache(maxsize=2**10)
def guess_kind(argument: str, text: str, may_be_path: bool = True) -> Kind:
    """The kind of an argument that declares none: by its name, or else by what it holds."""
    if words_in(argument)[-1].removesuffix("s") in _URL_WORDS or SCHEME.match(text):
        return "url"
    if names_a_path(argument):
        return "path"
    if "@" in text and not (may_be_path and is_path_with_at(text)):
        return "address"
    return "path" if text.startswith("/") else "id"


def read_names(text: str, kind: Kind) -> list[Name] | None:
    """The names in an argument's text. None if it is not of the kind, or has two readings."""
    if kind == "text":
        return list(links_in(text))
    if kind == "amount":
        return [Name(kind, amount) for amount in amounts_in(text)] or None
    if kind == "address":
        return [Name(kind, address.lower()) for address in addresses_in(text)] or None
    if kind == "url":
        url = read_url(_with_scheme(text))
        return [Name(kind, url)] if url else None
    name = Name(kind, text)
    unclear = _UNCLEAR_IN_A_PATH if name.is_path else _UNCLEAR_IN_AN_ID
    if _UNCLEAR.search(text) or unclear.search(text):
        return None
    if name.is_path:
        text = _plain_path(text)
    return [Name(kind, text.lower() if name.is_caseless else text)]


def amounts_in(text: str) -> list[str]:
    """The numbers in a text, each in one spelling: 4200 for £4,200.00."""
    numbers = (Decimal(found.replace(",", "")) for found in _AMOUNT.findall(text))
    return [f"{number.normalize():f}" for number in numbers]


def links_in(text: str) -> Iterator[Name]:
    """The URLs in running text. One that cannot be read comes as it is spelt."""
    for found in _LINK.findall(text):
        link = found.rstrip(".,;:!?)]}'*_").removeprefix("//")
        yield Name("url", read_url(_with_scheme(link)) or link)


def without_scheme(url: str) -> str:
    return re.sub(r"^https?://", "", url)


def _with_scheme(text: str) -> str:
    return text if SCHEME.match(text) else f"http://{text}"


@lru_cache(maxsize=2**14)
def _plain_path(path: str) -> str:
    return posixpath.normpath(re.sub("^/+", "/", path))


def _covers_url(pattern: str, url: str) -> bool:
    if SCHEME.match(pattern):
        pattern = _url_pattern(pattern)
    else:
        pattern, url = without_scheme(_url_pattern(_with_scheme(pattern))), without_scheme(url)
    return covers_url(pattern, url)


@lru_cache(maxsize=2**12)
def _url_pattern(pattern: str) -> str:
    is_open_ended = pattern.endswith("*") and pattern == origin_of(pattern)
    whole = f"{pattern}/*" if is_open_ended else pattern
    return read_url(whole) or whole
