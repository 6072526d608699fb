"""Transcripts hold hostile text by design. These keep it text, whatever displays it."""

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
    """Escape codes and direction overrides are shown instead of obeyed."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def for_csv(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula."""
    text = for_terminal(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def for_latex(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in _one_line(text))


def for_markdown(text: str) -> str:
    # Brackets are left alone: without "](", "][" or "[^" they make no link.
    markup = r"[\\`*<>|&~$]|(?<!\w)_|_(?!\w)|(?<=\])[(\[:]|(?<=\[)\^|:(?=//)|(?<=www)\."
    return re.sub(markup, r"\\\g<0>", _one_line(text))


def _one_line(text: str) -> str:
    return " ".join(for_terminal(text).split())
