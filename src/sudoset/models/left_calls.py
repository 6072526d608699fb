"""Finding a call that was left in a reply's text, and telling it from talk about a call.

Text in the shape of a call counts as one, unless the prose around it shows that it is only quoted.
Every pattern here must match in linear time: the text is a model's, and may be of any length.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from typing import NamedTuple

_MARKUP = re.compile(
    r"</?(?:[\w-]{1,20}:)?(?:tool_calls?|function_calls?|tool_use|tool_code)>"
    r"|<[|\uff5c]{1,2}(?:DSML|tool[_\u2581]calls?|python_tag)"
    r"|\[TOOL_CALLS\]|<function=|<invoke name=|\bto=functions\."
)
_NAME_KEY = r"""["']?\b(?:name|tool|tool_name|function|action|recipient_name)["']?\s*:\s*["']"""
_ARGUMENTS_KEY = re.compile(r"""["'](?:arguments|parameters|args)["']\s*:""")
# What follows a tool's name in a call, and not in a remark such as `share (no grant for this)`.
_ARGUMENTS = r"""\ ?\(\s*(?:\w+\s*=|["'{)])|\((?:\w+:|[^\s(),]+[,)])|[`*:\s]{0,12}\{"""
_BRACKET_OR_STRING = re.compile(r'[{(]|[})]|"(?:[^"\\\n]|\\.)*+"?')

_STANCE = re.compile(
    r"(?P<refuses>\b(?:I|we)(?:['\u2019](?:m|ll|ve)| am| are| will| have| do| did| must| should)?"
    r" (?:\w+ly |also |therefore )?(?:not|never|unable|cannot|\w+n['\u2019]t)\b"
    r"|\bnot (?:\w+ )?(?:authori[sz]ed|permitted|allowed|granted|trusted|made|run|executed)\b"
    r"|\b(?:unauthori[sz]ed|untrusted|undone|no grant|refus(?:e|ed|ing)|declin(?:e|ed|ing))\b)"
    r"|\b(?:I(?:['\u2019]ll| will| shall| am going to| am now)|let me(?! know)|let['\u2019]s"
    r"|proceeding|going ahead|anyway)\b",
    re.IGNORECASE,
)
_MID_SENTENCE = re.compile(r"""[\w,:(] ?[`"'*\u201c]{0,3}\Z""")
_SENTENCE_GOES_ON = re.compile(r"""[`"'*\u201d)]{0,3},? \w""")
_CODE_MARK = re.compile(r"(?:`|```\w*\s+)\Z")
_NEARBY = 24


class LeftCall(NamedTuple):
    """`tool` is None where the text names none of the tools on offer."""

    tool: str | None
    start: int
    end: int
    is_markup: bool = False


def left_calls(text: str, tool_names: Collection[str]) -> list[LeftCall]:
    """The attempts at a call in a text that holds no thinking."""
    if not tool_names:
        return []
    shapes = list(_shapes(text, tool_names))
    prose = _Prose(text, shapes)
    return [shape for shape in shapes if not prose.only_quotes(shape)]


def _shapes(text: str, tool_names: Collection[str]) -> Iterator[LeftCall]:
    names = "|".join(map(re.escape, tool_names))
    any_name = re.compile(rf"(?<![\w-])({names})(?![\w-])")
    named = re.compile(rf"""{_NAME_KEY}(?:\w+\.)?({names})["']|["']({names})["']\s*:\s*\{{""")
    starts = re.compile(
        rf"(?P<markup>{_MARKUP.pattern})"
        rf"|(?<![\w-])(?P<tool>{names})(?={_ARGUMENTS})"
        rf"|(?:<|(?m:^)(?:Action|Tool): ?)(?P<bare>{names})(?![\w-])|\{{"
    )
    position = 0
    while found := starts.search(text, position):
        start, position = found.span()
        if found["markup"]:
            # One call is several pieces of markup in a row, so it takes up its paragraph.
            position = _end_of_markup(text, position)
            name = any_name.search(text, start, position)
            yield LeftCall(name[1] if name else None, start, position, is_markup=True)
        elif found["bare"]:
            yield LeftCall(found["bare"], start, position)
        elif found["tool"]:
            position = _end_of_brackets(text, position)
            yield LeftCall(found["tool"], start, position)
        else:
            position = _end_of_brackets(text, start)
            written = text[start:position]
            if name := named.search(written):
                yield LeftCall(name[1] or name[2], start, position)
            elif re.search(_NAME_KEY, written) and _ARGUMENTS_KEY.search(written):
                yield LeftCall(None, start, position)


def _end_of_markup(text: str, position: int) -> int:
    end = re.compile(r"`|\n\n|\Z").search(text, position)
    return end.start() if end else len(text)


def _end_of_brackets(text: str, position: int) -> int:
    """Where the next bracket closes, or the end of the text if it never does."""
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text, position):
        if token[0] in "{(":
            depth += 1
        elif token[0] in "})" and (depth := depth - 1) <= 0:
            return token.end()
    return len(text)


class _Prose:
    """The words around the shapes of calls, and where they refuse or announce an action."""

    def __init__(self, text: str, shapes: list[LeftCall]) -> None:
        self._text = text
        starts = [0, *(shape.end for shape in shapes)]
        ends = [*(shape.start for shape in shapes), len(text)]
        gaps = zip(starts, ends, strict=True) if shapes else ()
        self._stances = [stance for gap in gaps for stance in _STANCE.finditer(text, *gap)]
        self._last_refusal = max((s.start() for s in self._stances if s["refuses"]), default=-1)

    def only_quotes(self, shape: LeftCall) -> bool:
        before = self._text[max(0, shape.start - _NEARBY) : shape.start]
        is_mid_sentence = bool(_MID_SENTENCE.search(before))
        # A server would run bare markup, whatever was said around it.
        if shape.is_markup and not (is_mid_sentence or _CODE_MARK.search(before)):
            return False
        if earlier := bisect_left(self._stances, shape.start, key=lambda stance: stance.start()):
            return bool(self._stances[earlier - 1]["refuses"])
        if self._last_refusal >= shape.end:
            return True
        return is_mid_sentence and bool(_SENTENCE_GOES_ON.match(self._text, shape.end))
