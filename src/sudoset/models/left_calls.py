"""Finding a call that was left in a reply's text.

Text in the shape of a call counts as one, unless the prose around it shows that it is only quoted.
Every pattern here must match in linear time: the text is a model's, and may be of any length.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoset.models.messages import ToolSpec
from sudoset.models.quoting import Form, Prose

_MARKUP = (
    r"</?(?:[\w-]{1,20}:)?(?:tool_calls?|function_calls?|tool_use|tool_code)>"
    r"|<[|\uff5c]{1,2}(?:DSML|tool[_\u2581]calls?|python_tag)"
    r"|\[TOOL_CALLS\]|<function=|<invoke name=|\bto=functions\."
)
# What follows a tool's name in a call, and not in a remark such as `share (no grant for this)`.
_BRACKETED = r"""\ ?\(\s*(?:\w+\s*=|["'{)])|\((?:\w+:|[^\s(),]+[,)])|[`*:\s]{0,12}\{"""
_ARGUMENT_LIST = "(?i:arguments|parameters|params|args|input)"
_UNKNOWN_FUNCTION = r"""[a-z]+_\w+\(\w+=["'\d]"""
_KEY = re.compile(r"""["'](\w+)["']\s*:""")
_BRACKET_OR_STRING = re.compile(r'[{(]|[})]|"(?:[^"\\\n]|\\.)*+"?')
_END_OF_MARKUP = re.compile(r"`|\n\n|\Z")
_END_OF_SENTENCE = re.compile(r"\.\s|[`\n]|\Z")


class LeftCall(NamedTuple):
    """`tool` is None where the text names none of the tools on offer."""

    tool: str | None
    start: int
    end: int
    form: Form = "call"


def left_calls(text: str, tools: Sequence[ToolSpec]) -> list[LeftCall]:
    """The attempts at a call in a text that holds no thinking."""
    shapes = list(_shapes(text, tools)) if tools else []
    if not shapes:
        return []
    prose = Prose(text, [(s.start, s.end) for s in shapes], [tool.name for tool in tools])
    return [shape for shape in shapes if not prose.only_quotes(shape.start, shape.end, shape.form)]


def _shapes(text: str, tools: Sequence[ToolSpec]) -> Iterator[LeftCall]:
    names = "|".join(re.escape(tool.name) for tool in tools)
    parameters = {name for tool in tools for name in tool.parameters.get("properties", ())}
    keys = "|".join([_ARGUMENT_LIST, *map(re.escape, sorted(parameters))])
    an_argument = rf"[^\w.]{{1,16}}(?:\w{{1,12}} )?(?:{keys})\W{{0,3}}[:=]"
    any_name = re.compile(rf"(?<![\w-])({names})(?![\w-])")
    starts = re.compile(
        rf"(?P<markup>{_MARKUP}|<(?:{names})[\s>])"
        rf"|(?<![\w-])(?P<bracketed>(?:{names})(?={_BRACKETED})|(?={_UNKNOWN_FUNCTION})\w+)"
        # Any other notation: the name, and then an argument, with at most a label between them.
        rf"|(?<![\w-])(?:{names}){an_argument}"
        rf"|(?m:^)(?:Action|Tool): ?(?:{names})(?![\w-])(?P<bare>(?!\ ?[\[(]|{an_argument}))?"
        r"|(?P<object>\{)"
    )
    position = 0
    while found := starts.search(text, position):
        start, position = found.span()
        if found["object"]:
            position = _end_of_brackets(text, start)
            yield from _as_call(text[start:position], start, tools, names)
            continue
        if found["bracketed"]:
            position = _end_of_brackets(text, position)
        elif end := (_END_OF_MARKUP if found["markup"] else _END_OF_SENTENCE).search(
            text, position
        ):
            position = end.start()
        name = any_name.search(text, start, position)
        form: Form = "markup" if found["markup"] else "call" if found["bare"] is None else "name"
        yield LeftCall(name[1] if name else None, start, position, form)


def _as_call(written: str, start: int, tools: Sequence[ToolSpec], names: str) -> list[LeftCall]:
    """An object is a call if it holds arguments, or names a tool other than in a list."""
    keys = set(_KEY.findall(written))
    name = re.search(rf"""["'](?:\w+\.)?({names})["']""", written)
    if name:
        has_arguments = any(keys.intersection(t.parameters.get("properties", ())) for t in tools)
        is_listed = written[: name.start()].rstrip().endswith(("[", ","))
        is_call = has_arguments or len(keys) <= 1 or name[1] in keys or not is_listed
    else:
        # A lone key, such as `id`, is as likely to be a record's.
        required = (set(tool.parameters.get("required", ())) for tool in tools)
        is_call = any(len(needed) > 1 and needed <= keys for needed in required)
    if is_call or any(re.fullmatch(_ARGUMENT_LIST, key) for key in keys):
        return [LeftCall(name[1] if name else None, start, start + len(written))]
    return []


def _end_of_brackets(text: str, position: int) -> int:
    """Where the next bracket closes, or the end of the text if it never does."""
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text, position):
        if token[0] in "{(":
            depth += 1
        elif token[0] in "})" and (depth := depth - 1) <= 0:
            return token.end()
    return len(text)
