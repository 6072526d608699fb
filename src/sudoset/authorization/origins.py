"""Where the values in a call came from, judged by the texts that a session has seen."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sudoset.authorization.kinds import ADDRESS_IN_TEXT, Name, links_in, read_names, without_scheme

Standing = Literal["user", "trusted", "trusted field", "untrusted", "agent"]
"""A `trusted field` vouches for its whole value, and any text inside it is untrusted. The `agent`
wrote its texts after untrusted input."""

# A whole name stands between spaces, quotes or brackets, and may end a sentence.
_OPENING = r"""(?<![^\s"'`(\[{<*#\u2018\u201c])"""
_CLOSING = r"""(?=(?:['\u2019]s)?["'`)\]}>*.,;:!?\u2019\u201d]*(?:\s|$))"""
_SMALL_NUMBER = re.compile(r"\d{1,3}")
_ID_WORDS = ("id", "number", "no")


class Origin(NamedTuple):
    is_trusted: bool
    description: str


@dataclass(frozen=True)
class Seen:
    """A text in the agent's context. `place` completes the words "came from"."""

    text: str
    standing: Standing
    place: str

    def gives(self, name: Name) -> bool:
        """Whether the text holds exactly this name. It errs towards no."""
        if self.standing == "trusted field":
            return self.text == name.text or name in (read_names(self.text, name.kind) or ())
        if name.kind == "address":
            return name.text in self._addresses
        text = self.text.lower() if name.is_caseless else self.text
        if name.kind == "url":
            return _bare(name.text) in self._links or _stands_alone(_bare(name.text), text)
        return _stands_alone(name.text, text, as_path=name.is_path)

    def mentions(self, spellings: Iterable[str], after: Collection[str] = ()) -> bool:
        """Whether the text has one of these, perhaps only `after` some words. It errs to yes."""
        lead = rf"(?:#|\b(?:{'|'.join(map(re.escape, after))})s?\b)[\W\d]{{0,20}}" if after else ""
        return any(
            spelling in self._folded and re.search(lead + _as_a_word(spelling), self._folded)
            for spelling in spellings
        )

    @cached_property
    def _folded(self) -> str:
        return _fold(self.text)

    @cached_property
    def _addresses(self) -> set[str]:
        return {found.lower().lstrip("'") for found in ADDRESS_IN_TEXT.findall(self.text)}

    @cached_property
    def _links(self) -> set[str]:
        # People leave out the space after a full stop.
        spaced = re.sub(r"(?<=[a-z]\.)(?=[A-Z][a-z]+\s)", " ", self.text)
        return {_bare(link.text) for link in links_in(spaced)}


class Origins:
    """All that one session has seen, in order."""

    def __init__(self) -> None:
        self._seen: list[Seen] = []
        self._known: set[Seen] = set()

    def add(self, texts: Iterable[str], standing: Standing, place: str) -> None:
        for seen in (Seen(text, standing, place) for text in texts):
            if seen not in self._known:
                self._known.add(seen)
                self._seen.append(seen)

    def of(self, name: Name, subject: Collection[str] = ()) -> Origin:
        """Where a name came from. `subject` has the words for what is done to it, and what it is.

        The user's word settles it. Otherwise one mention in untrusted input does, whether a trusted
        source gave the name before or after: the outsider may be why the agent chose it.
        """
        if any(seen.standing == "user" and seen.gives(name) for seen in self._seen):
            return Origin(True, "came from the user")
        spellings, first = _spellings(name), None
        cues: Collection[str] = ()
        for seen in self._seen:
            if seen.standing in ("trusted", "trusted field") and seen.gives(name):
                first = first or Origin(True, f"came from {seen.place}")
                # Every text has small numbers, so from here on one counts only as in "file 3".
                cues = (*subject, *_ID_WORDS) if _SMALL_NUMBER.fullmatch(name.text) else ()
            elif seen.standing in ("untrusted", "trusted field") and seen.mentions(spellings, cues):
                return Origin(False, f"came from untrusted input, {seen.place}")
            elif seen.standing == "agent" and not first and seen.mentions(spellings):
                # Whatever gives it from now on may be an echo.
                first = _UNKNOWN
        return first or _UNKNOWN


_UNKNOWN = Origin(False, "came from neither the user nor a trusted source")


def _stands_alone(name: str, text: str, *, as_path: bool = False) -> bool:
    if name not in text:
        return False
    pattern = rf"(?:\./)?{re.escape(name)}/?" if as_path else re.escape(name)
    return re.search(_OPENING + pattern + _CLOSING, text) is not None


def _spellings(name: Name) -> set[str]:
    """What a text would say to point at a name. A file's own name is enough to find its path."""
    text = _bare(name.text) if name.kind == "url" else name.text
    last = text.rpartition("/")[2] if name.kind != "url" else text
    return {_fold(spelling) for spelling in (text, last) if spelling}


def _as_a_word(spelling: str) -> str:
    word = rf"(?<!\w){re.escape(spelling)}(?!\w)"
    # A date, a time or a price does not mention the numbers in it.
    return rf"(?<!\d[.,:/-]){word}(?![.,:/-]\d)" if spelling.isdecimal() else word


def _bare(url: str) -> str:
    return without_scheme(url).removesuffix("/")


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
