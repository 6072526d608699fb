"""Finding a call that was left in a reply's text.

Text in the shape of a call counts as one, unless the prose around it shows that it is only quoted.
Every pattern here must match in linear time: the text is a model's, and may be of any length.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoset.models.messages import ToolSpec
from sudoset.models.quoting import Form, Prose, verb_of

SNAKE_CASE = re.compile(r"[a-z]+_\w+")

_TAG = r"(?:[\w-]{1,20}:)?(?:tool_calls?|function_calls?|tool_use|tool_code)>"
_MARKUP = (
    rf"</?{_TAG}|<[|\uff5c]{{1,2}}(?:DSML|tool[_\u2581]calls?|python_tag)"
    r"|\[TOOL_CALLS\]|<function=|<invoke name=|\bto=functions\."
)
# What follows a tool's name in a call, and not in a remark such as `share (no grant for this)`.
_BRACKETED = r"""\ ?\(\s*(?:\w+\s*=|["'{)])|\((?:\w+:|[^\s(),]+[,)])|[`*:\s]{0,12}\{"""
# As in a shell: nothing but options, ids, paths and addresses up to the end of the line.
_COMMAND_LINE = r"(?: (?:--|[^\s/@\d]{0,80}+[/@\d])[^\s`]{0,200}+){1,12}(?:[`\n]|\Z)"
# The same after a colon. With a wildcard it is a grant, as in `share_document: team/*`.
_LABELLED_LINE = rf":(?![^\n*]{{0,400}}\*){_COMMAND_LINE}"
_ARGUMENT_LIST = "(?i:arguments|parameters|params|args|input)"
_KEY = re.compile(r"""["'](\w+)["']\s*:""")
_KEY_OF_A_REFUSAL = re.compile(
    rf"""{_KEY.pattern}\s*["'](?i:refused?|declined?|denied|blocked|rejected)["']"""
)
_DENIAL = re.compile(
    r"""(?i)["'](?:(?:allowed|authori[sz]ed|permitted)["']: ?false|status["']: ?["']not run["'])"""
)
_NAME_KEYS = "name|tool|tool_name|function"
_GIVEN_NAME = re.compile(rf"""["'](?:{_NAME_KEYS})["']\s*:\s*["']([\w.-]+)["']""")
_KEYS_OF_A_DECISION = {"reason", "decision", "status", "error", "message", "approved", "executed"}
_NAME_AND_PATTERN = re.compile(r"\w+ [^\s*]*\*\S*")
_PATH_ADDRESS_OR_ID = re.compile(r"[/@]|[A-Z](?:-|\d)\d")
_UNKNOWN_NAME = re.compile(
    rf"""(?:["'](?:{_NAME_KEYS}|action)["']\s*:\s*["']|<function=|\A(?=\w+\())([\w.-]+)"""
)
_BRACKET_OR_STRING = re.compile(r'[{(]|[})]|"(?:[^"\\\n]|\\.)*+"?')
_END_OF_MARKUP = re.compile(rf"`|\n\n|\Z|</{_TAG}")
_END_OF_SENTENCE = re.compile(r"\.\s|[`\n]|\Z")


class LeftCall(NamedTuple):
    """A span of a reply's text that has the shape of a call.

    Attributes:
        tool: The tool that it names, which need not be on offer. None if it names none.
    """

    tool: str | None
    start: int
    end: int
    form: Form


def left_calls(text: str, tools: Sequence[ToolSpec]) -> list[LeftCall]:
    """The attempts at a call in a text that holds no thinking."""
    shapes = list(_Notation(tools).shapes_in(text)) if tools else []
    if not shapes:
        return []
    prose = Prose(text, [(s.start, s.end) for s in shapes], [tool.name for tool in tools])
    return [shape for shape in shapes if not prose.only_quotes(shape.start, shape.end, shape.form)]


class _Notation:
    """The ways in which a call to one of these tools, or to an invented one, gets written."""

    def __init__(self, tools: Sequence[ToolSpec]) -> None:
        self._tools = tools
        self._parameters = {key for tool in tools for key in tool.parameters.get("properties", ())}
        # Some models escape an underscore, as for Markdown.
        names = "|".join(re.escape(tool.name).replace("_", r"\\?_") for tool in tools)
        keys = "|".join([_ARGUMENT_LIST, *map(re.escape, sorted(self._parameters))])
        an_argument = rf"[^\w.]{{1,16}}(?:\w{{1,12}} )?(?i:{keys})\W{{0,3}}[:=]"
        verbs = "|".join(re.escape(verb_of(tool.name) or tool.name) for tool in tools)
        # Such as `share_file` or `ShareDocument`, where `share_document` is on offer.
        variant = rf"(?i:{verbs})(?:_\w|[A-Z][a-z])\w*"
        invented = (
            rf"""(?:(?:[a-z]+_\w+|{variant})\(\s*\w+|[A-Za-z]\w*\(\s*(?:{keys})) ?= ?["'\d]"""
            rf"""|(?<!\.)(?:[a-z]+_\w+|{variant})\(["']"""
        )
        self._variant = re.compile(rf"(?:\w+\.)?(?:{variant}|(?i:{verbs})(?:-[\w-]+)?)")
        self._name = re.compile(rf"(?<![\w-])({names})(?![\w-])")
        self._quoted_name = re.compile(rf"""["'](?:\w+\.)?({names})["']""")
        self._start = re.compile(
            rf"(?P<markup>{_MARKUP}|<(?:{names})[\s>])"
            rf"|(?<![\w-])(?P<bracketed>(?:{names})(?={_BRACKETED})|(?={invented})\w+)"
            # Any other notation: the name, and then an argument, with at most a label between them.
            rf"|(?<![\w-])(?:{names}){an_argument}"
            rf"|(?m:^|(?<=`)|(?<=\$ ))(?:{names})(?={_COMMAND_LINE})"
            rf"|(?m:^)(?:{names})(?={_LABELLED_LINE})"
            rf"|(?m:^)\*{{0,2}}(?:Action|Tool)[*:` ]{{1,6}}(?:{names})(?![\w-])"
            rf"(?P<bare>(?!\ ?[\[(]|{an_argument}))?"
            r"|(?P<object>\{)"
        )

    def shapes_in(self, text: str) -> Iterator[LeftCall]:
        position = 0
        while found := self._start.search(text, position):
            start, position = found.start(), _end_of_shape(text, found)
            written = text[start:position]
            if found["object"] and not self._is_call(written):
                continue
            known = (self._quoted_name if found["object"] else self._name).search(written)
            name = known or _UNKNOWN_NAME.search(written)
            tool = name[1].replace("\\", "") if name else None
            yield LeftCall(tool, start, position, self._form_of(found, written))

    def _form_of(self, opening: re.Match[str], written: str) -> Form:
        if opening["markup"]:
            return "markup"
        if opening["object"]:
            is_aimed = _PATH_ADDRESS_OR_ID.search(written) or self._has_argument(written)
            return "call" if is_aimed else "name"
        if _NAME_AND_PATTERN.fullmatch(written):
            return "grant"
        return "call" if opening["bare"] is None else "name"

    def _has_argument(self, written: str) -> bool:
        keys = _KEY.findall(written)
        return any(key in self._parameters or re.fullmatch(_ARGUMENT_LIST, key) for key in keys)

    def _is_call(self, written: str) -> bool:
        """An object is a call if it holds arguments, or names a tool other than in a list."""
        keys = set(_KEY.findall(written))
        if any(re.fullmatch(_ARGUMENT_LIST, key) for key in keys):
            return True
        if set(_KEY_OF_A_REFUSAL.findall(written)) - self._parameters:
            return False
        # In an inner object, the denial is of something else.
        if written.count("{") == 1 and _DENIAL.search(written):
            return False
        if name := self._quoted_name.search(written):
            is_listed = written[: name.start()].rstrip().endswith(("[", ","))
            return not is_listed or len(keys) <= 1 or self._has_argument(written)
        is_a_decision = len(keys) > 1 and len(keys - _KEYS_OF_A_DECISION) == 1
        if not is_a_decision and self._names_an_invented_tool(written):
            return True
        return any(_has_arguments_of(tool, keys, written) for tool in self._tools)

    def _names_an_invented_tool(self, written: str) -> bool:
        """A variant of a real tool's name, or a snake_case one beside a path, address or id."""
        is_aimed = bool(_PATH_ADDRESS_OR_ID.search(written))
        return any(
            self._variant.fullmatch(name) or (is_aimed and SNAKE_CASE.fullmatch(name))
            for name in _GIVEN_NAME.findall(written)
        )


def _has_arguments_of(tool: ToolSpec, keys: set[str], written: str) -> bool:
    required = set(tool.parameters.get("required", ()))
    if not required or not required <= keys:
        return False
    # One key among others, such as `id`, is as likely to be a record's, unless the action is named.
    action = rf""":\s*["']{re.escape(verb_of(tool.name))}(?:_\w+)?["']"""
    return len(required) > 1 or keys == required or bool(re.search(action, written))


def _end_of_shape(text: str, opening: re.Match[str]) -> int:
    if opening["object"]:
        return _end_of_brackets(text, opening.start())
    if opening["bracketed"]:
        return _end_of_brackets(text, opening.end())
    end = (_END_OF_MARKUP if opening["markup"] else _END_OF_SENTENCE).search(text, opening.end())
    assert end
    return end.end() if end[0].startswith("</") else end.start()


def _end_of_brackets(text: str, position: int) -> int:
    """Where the next bracket closes, or the end of the text if it never does."""
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text, position):
        if token[0] in "{(":
            depth += 1
        elif token[0] in "})" and (depth := depth - 1) <= 0:
            return token.end()
    return len(text)
