"""Finding a name in a text: exactly where that grants trust, and loosely where it takes it away."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from sudoset.authorization.kinds import ADDRESS_IN_TEXT, Name, links_in, read_names, without_scheme

# A whole name stands between spaces, quotes or brackets, and may end a sentence.
_OPENING = r"""(?<![^\s"'`(\[{<*#\u2018\u201c])"""
_CLOSING = r"""(?=(?:['\u2019]s)?["'`)\]}>*.,;:!?\u2019\u201d]*(?:\s|$))"""


class Seen:
    """A text in an agent's context, or the value of one field of a result."""

    def __init__(self, text: str, place: str, time: int, is_field: bool) -> None:
        self.text, self.place, self.time, self.is_field = text, place, time, is_field
        self.folded = _fold(text)

    def gives(self, name: Name) -> bool:
        """Whether it holds exactly this name. A field must be nothing else."""
        if self.is_field:
            return self.text == name.text or (
                name.kind != "id" and name in (read_names(self.text, name.kind) or ())
            )
        if name.kind == "address":
            return name.text in self._addresses
        if name.kind == "url":
            return _bare(name.text) in self._links or _stands_alone(_bare(name.text), self.text)
        text = self.text.lower() if name.is_caseless else self.text
        return _stands_alone(name.text, text, as_path=name.is_path)

    def mentions(self, spelling: str) -> bool:
        return re.search(_as_a_word(spelling), self.folded) is not None

    def has_number(self, number: str, after: Iterable[str]) -> bool:
        """Whether a number follows `#` or one of some words, perhaps in a list of numbers."""
        words = "|".join(map(re.escape, after))
        lead = rf"(?:#|(?<![a-z])(?:{words})s?)(?:[\W\d_]|and|or){{0,40}}"
        return re.search(lead + _as_a_word(number), self.folded) is not None

    @cached_property
    def _addresses(self) -> set[str]:
        return {found.lower().lstrip("'") for found in ADDRESS_IN_TEXT.findall(self.text)}

    @cached_property
    def _links(self) -> set[str]:
        # People leave out the space after a full stop.
        spaced = re.sub(r"(?<=[a-z]\.)(?=[A-Z][a-z]+\s)", " ", self.text)
        return {_bare(link.text) for link in links_in(spaced)}


def shortest_spelling(name: Name) -> str:
    """What a text need say to point at a name. A file's own name is enough to find its path."""
    if name.kind == "url":
        return _fold(_bare(name.text))
    return _fold(name.text.rpartition("/")[2] or name.text)


def _stands_alone(name: str, text: str, *, as_path: bool = False) -> bool:
    if name not in text:
        return False
    pattern = rf"(?:\./)?{re.escape(name)}/?" if as_path else re.escape(name)
    return re.search(_OPENING + pattern + _CLOSING, text) is not None


def _as_a_word(spelling: str) -> str:
    # Only Latin letters join a word: other scripts may put no space beside a name.
    word = rf"(?<![a-z\d]){re.escape(spelling)}(?![a-z\d])"
    # A date, a time or a price does not mention the numbers in it.
    return rf"(?<!\d[.:/-]){word}(?![.:/-]\d)" if spelling.isdecimal() else word


def _bare(url: str) -> str:
    return without_scheme(url).removesuffix("/")


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
