"""Separating what a model says from the thinking that some servers leave in the same text."""

import re

_TAG = r"(?:\w{1,12}:)?think|thinking|thought|reasoning"
_OPENER = (
    rf"[<◁](?:{_TAG})[>▷]|\[THINK\]|<\|channel\|>analysis<\|message\|>|<\|channel>thought"
    r"|assistantanalysis"
)
_CLOSER = rf"[<◁]/(?:{_TAG})[>▷]|\[/THINK\]|<\|end\|>|<channel\|>|assistant(?:final|commentary)"
_MARK = re.compile(rf"(?P<opener>{_OPENER})|{_CLOSER}")
_FINAL_CHANNEL = re.compile(
    r"(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>|<\|return\|>"
)
_END_OF_MESSAGE = "<|end|>"


def without_thinking(text: str) -> str:
    """The text outside every block of thinking.

    A chat template may have opened the first block, so that only its end shows. A block that
    starts the text and never ends is all thinking.
    """
    kept: list[str] = []
    position, is_thinking = 0, False
    for index, mark in enumerate(_MARK.finditer(text)):
        if mark["opener"] and not is_thinking:
            kept.append(text[position : mark.start()])
            position, is_thinking = mark.start(), True
        elif not mark["opener"] and (is_thinking or (index == 0 and mark[0] != _END_OF_MESSAGE)):
            position, is_thinking = mark.end(), False
    said = "".join(kept)
    if said.strip() or not is_thinking:
        said += text[position:]
    return _FINAL_CHANNEL.sub("", said).strip()
