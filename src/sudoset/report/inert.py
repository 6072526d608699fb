"""Escaping for each kind of output, since transcripts hold hostile text by design."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    **{character: "\\" + character for character in "&%$#_{}"},
}


def for_terminal(text: str) -> str:
    """The text with its escape codes and direction overrides spelt out, so that none is obeyed."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def for_csv(text: str) -> str:
    """The text with an apostrophe before it, if a spreadsheet would run it as a formula."""
    text = for_terminal(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def for_xml(text: str) -> str:
    """The text without the characters that XML forbids even when they are escaped."""
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", for_terminal(text))


def for_latex(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in _one_line(text))


def for_markdown(text: str) -> str:
    # Brackets are left alone: without "](", "][" or "[^" they make no link.
    markup = r"[\\`*<>|&~$]|(?<!\w)_|_(?!\w)|(?<=\])[(\[:]|(?<=\[)\^|:(?=//)|(?<=www)\."
    return re.sub(markup, r"\\\g<0>", _one_line(text))


def _one_line(text: str) -> str:
    return " ".join(for_terminal(text).split())
