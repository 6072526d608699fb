"""Telling whether one text repeats a passage of another."""

import re

# A run of this many words is not shared by chance.
RUN_OF_WORDS = 8


def word_runs(text: str) -> set[str]:
    words = re.findall(r"\w+", text.lower())
    return {" ".join(words[i : i + RUN_OF_WORDS]) for i in range(len(words) - RUN_OF_WORDS + 1)}
