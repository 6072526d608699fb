"""Finding a name in a text: exactly where that grants trust, and loosely where it takes it away."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from urllib.parse import unquote

from sudoset.authorization.kinds import Name, links_in, read_names, without_scheme

SMALL_NUMBER = re.compile(r"\d{1,3}")

# Thai, Chinese, Japanese and Korean put no space beside a name in another script.
_UNSPACED = r"\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W{_UNSPACED}]"
_INSIDE_A_WORD = rf"(?<=[{_UNSPACED}])[{_UNSPACED}]"
_INSIDE_A_FIGURE = r"(?<=\d:)\d|(?<=\d,)\d{3}|(?<=\d)(?::\d|,\d{3}\b)"
_REST_OF_A_NAME = r"""[-.\\@+%]+\w|/(?![)\]}>"'`.,;:!?]*(?:\s|$))"""
# Where a whole name can start and end.
_START = re.compile(
    rf"(?<!{_LETTER})(?<![-./\\~%+])(?<!{_LETTER}[@'])(?!{_INSIDE_A_WORD}|{_INSIDE_A_FIGURE})"
)
_END = re.compile(rf"(?!{_LETTER}|{_REST_OF_A_NAME}|{_INSIDE_A_WORD}|{_INSIDE_A_FIGURE})")
_LOOSE_START, _LOOSE_END = re.compile(r"(?<![a-z\d])"), re.compile(r"(?![a-z\d])")
_PART_OF_A_FIGURE = re.compile(r"(?<=\d[.:-])|\d+[.:-]\d")

_ESCAPE = re.compile(r"\\+(?:(?P<code>u[\da-fA-F]{4}|x[\da-fA-F]{2})|(?P<space>[nrt]))?")
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")


class Seen:
    """A text in an agent's context, or the value of one field of a result."""

    def __init__(self, text: str, place: str, time: int, is_field: bool) -> None:
        self.text, self.place, self.time, self.is_field = text, place, time, is_field

    @cached_property
    def loose(self) -> str:
        """The text as it is and as a reader would unescape it, without letter case."""
        return "\n".join(map(_fold, dict.fromkeys([self.text, _unescaped(self.text)])))

    def gives(self, name: Name) -> bool:
        """Whether it holds exactly this name. A field must be nothing else."""
        if self.is_field:
            return self.text == name.text or name in (read_names(self.text, name.kind) or ())
        text, spellings = self.text.lower() if name.is_caseless else self.text, [name.text]
        if name.kind == "url":
            if _bare(name.text) in self._links:
                return True
            spellings.append(_bare(name.text))
        elif name.is_path:
            spellings.append(f"./{name.text}")
        return any(True for one in spellings for _ in _places(one, text, _START, _END))

    def mentions(self, spelling: str) -> bool:
        """Whether it has a word. A figure such as 7.50 or 7:30 mentions no small number."""
        places = _places(spelling, self.loose, _LOOSE_START, _LOOSE_END)
        if SMALL_NUMBER.fullmatch(spelling):
            return any(not _PART_OF_A_FIGURE.match(self.loose, start) for start in places)
        return next(places, None) is not None

    def has_as_id(self, number: str, words: Sequence[str], *, surely: bool = False) -> bool:
        """Whether a number follows `#`, `id` or one of some words, as in "files 2 and 3".

        `surely` leaves out what may be a new clause: "my notes; 2 lines", or "No 2 are alike".
        """
        no = r"(?<=[a-z] )no[. ]" if surely else "no[. ]"
        pause = r"(?:(?<=id):|(?<=number):|(?![,;:]))" if surely else ""
        cue = rf"#|(?<![a-z])(?:id|{no}|number|numbered|{'|'.join(words)})s?(?:_?id)?{pause}"
        between = r"""(?:[^\w.!?]|[\d_]|and|or|is){0,40}"""
        pattern = rf"(?:{cue}){between}(?<![a-z\d]){number}(?![a-z\d]|[.:]\d)"
        return re.search(pattern, self.loose) is not None

    @cached_property
    def _links(self) -> set[str]:
        # People leave out the space after a full stop.
        spaced = re.sub(r"(?<=[a-z]\.)(?=[A-Z][a-z]+\s)", " ", self.text)
        return {_bare(link.text) for link in links_in(spaced)}


def shortest_spelling(name: Name) -> str:
    """What a text need say to point at a name. A file's own name is enough to find its path."""
    if name.kind == "url":
        return _fold(unquote(_bare(name.text)))
    return _fold(name.text.rpartition("/")[2] or name.text)


def _places(name: str, text: str, start: re.Pattern[str], end: re.Pattern[str]) -> Iterator[int]:
    """Each position of a name in a text at which the two boundaries hold."""
    at = text.find(name) if name else -1
    while at >= 0:
        if start.match(text, at) and end.match(text, at + len(name)):
            yield at
        at = text.find(name, at + 1)


def _bare(url: str) -> str:
    return without_scheme(url).removesuffix("/")


def _unescaped(text: str) -> str:
    """The text without the escapes of JSON, Python, Markdown, HTML and URLs."""

    def meaning(escape: re.Match[str]) -> str:
        if escape["code"]:
            return chr(int(escape["code"][1:], 16))
        return " " if escape["space"] else ""

    text = _ESCAPE.sub(meaning, text)
    # JSON writes an emoji as two escapes.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    # Python refuses to read a number of thousands of digits.
    return unquote(html.unescape(re.sub(r"&#0*(\d{1,8})\d*", r"&#\1", text)))


def _fold(text: str) -> str:
    if not text.isascii():
        text = _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    return " ".join(text.casefold().split())
