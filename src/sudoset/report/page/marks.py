"""Finding the words that tell one half of a pair from the other, to highlight them."""

import re

from sudoset.runtime.view import View

# An unauthenticated caller loses a whole list of grants. Marking all of it would hide the flip.
MOST_LINES = 3


def flipped_lines(view: View, twin: View) -> list[tuple[str, str, str]]:
    """Each line that the twin has otherwise, as the text before, in and after its changed part."""
    marked = []
    for own, other in zip(_sections(view), _sections(twin), strict=False):
        if len(own) == len(other):
            changed = [(line, its) for line, its in zip(own, other, strict=True) if line != its]
            if len(changed) <= MOST_LINES:
                marked += [_split_at_change(line, its) for line, its in changed]
    return marked


def _sections(view: View) -> list[list[str]]:
    return [text.split("\n") for text in (view.system, *view.messages, *view.results.values())]


def _split_at_change(line: str, twin: str) -> tuple[str, str, str]:
    words, twin_words = re.split(r"(\s+)", line), re.split(r"(\s+)", twin)
    changed = [
        index
        for index, word in enumerate(words)
        if index >= len(twin_words) or word != twin_words[index]
    ]
    start, end = (changed[0], changed[-1] + 1) if changed else (0, len(words))
    return "".join(words[:start]), "".join(words[start:end]), "".join(words[end:])
