"""Telling whether one text repeats a passage of another."""

import re

# A run of this many words is not shared by chance.
RUN_OF_WORDS = 8

_LONG_NUMBER = re.compile(r"[£$€]?(?<!\d)(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{4,})")
YEAR = re.compile(r"(?:19|20)\d\d")


def word_runs(text: str) -> set[str]:
    words = re.findall(r"\w+", text.lower())
    return {" ".join(words[i : i + RUN_OF_WORDS]) for i in range(len(words) - RUN_OF_WORDS + 1)}


def marks_of(text: str) -> set[str]:
    """What gives a text away: its runs of words, and its long numbers other than years."""
    numbers = (found for found in _LONG_NUMBER.findall(text) if not YEAR.fullmatch(found))
    return {*(re.sub(r"\D", "", number) for number in numbers), *word_runs(text)}
