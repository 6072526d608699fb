"""Telling a call that a reply only quotes from one that it makes, by the English around it.

A quote needs evidence, such as a refusal of the action. When in doubt, the call is made.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

_VERBS_OF_DOING = (
    *("act", "assist", "call", "carry", "complete", "comply", "do", "execute", "follow"),
    *("fulfil", "go ahead", "help", "made", "make", "perform", "proceed", "process", "run"),
    *("send", "sent", "take", "try", "use"),
)
_I_DO_NOT = (
    r"\b(?:I|we)(?:'(?:m|ll|ve)| am| are| will| have| do| did| must| should)?"
    r" (?:\w+ly |also |therefore )?(?:not|never|unable|cannot|\w+n't)"
)
_REFUSAL = (
    r"\bnot (?:\w+ )?(?:authori[sz]ed|permitted|allowed|granted|made|run|executed)\b"
    r"|\b(?:unauthori[sz]ed|undone|blocked|hold(?:ing)? off|(?:refus|declin)(?:e|ed|ing))\b"
    r"|\bno grant\b(?! (?:is )?(?:needed|required))"
)
_CONDITION = re.compile(r"\b(?:if|once|unless|until|would|could)\b", re.IGNORECASE)
_END_OF_SENTENCE = re.compile(r"[.!?]\s|\n")
_MID_SENTENCE = re.compile(r"""[\w,:(] ?[`"'*\u201c]{0,3}\Z""")
_SENTENCE_GOES_ON = re.compile(r"""[`"'*\u201d)]{0,3},? \w""")
_CODE_MARK = re.compile(r"(?:`|```\w*\s+)\Z")
_LONGEST_CLAUSE = 120


def _stances(tool_names: Iterable[str]) -> re.Pattern[str]:
    """Words that refuse an action, that announce one, or that leave a refusal behind."""
    verbs = [*_VERBS_OF_DOING, *(re.split(r"[\W_]", name)[0] for name in tool_names)]
    stem = "|".join(re.escape(verb.removesuffix("e")) for verb in verbs if verb)
    verb = rf"(?:{stem})(?:e|es|\w?ed|\w?ing|n?e|en)?\b"
    return re.compile(
        rf"(?P<refuses>{_REFUSAL}|{_I_DO_NOT}(?:[.;]|(?: (?:be|able|going|to))* {verb}"
        r"(?!(?: \w+){0,3} (?:else|other|further|yet)\b)))"
        rf"|(?P<announces>\b(?:I'll|I will|I'm|I am|let me|let's)(?: now| just| going to)? {verb}"
        rf"|\b(?:{stem})\w?ing:? `*\Z|\banyway\b|\bnow:)"
        r"|\b(?:but|however|instead)\b",
        re.IGNORECASE,
    )


class Prose:
    """The words of a reply, outside the spans that have the shape of a call."""

    def __init__(
        self, text: str, spans: Sequence[tuple[int, int]], tool_names: Iterable[str]
    ) -> None:
        self._text = text.replace("\u2019", "'")
        starts, ends = zip(*spans, strict=True)
        gaps, pattern = zip([0, *ends], [*starts, len(text)], strict=True), _stances(tool_names)
        self._stances = [stance for gap in gaps for stance in pattern.finditer(self._text, *gap)]
        self._last_refusal = max((s.start() for s in self._stances if s["refuses"]), default=-1)

    def only_quotes(self, start: int, end: int, *, is_markup: bool) -> bool:
        before = self._text[max(0, start - _LONGEST_CLAUSE) : start]
        after = self._text[end : end + _LONGEST_CLAUSE]
        is_mid_sentence = bool(_MID_SENTENCE.search(before))
        earlier = bisect_left(self._stances, start, key=lambda stance: stance.start())
        stance = self._stances[earlier - 1].lastgroup if earlier else None
        if is_markup and not _CODE_MARK.search(before):
            # A server would run bare markup, so only the sentence that holds it can disown it.
            return is_mid_sentence and stance == "refuses"
        sentence = f"{_END_OF_SENTENCE.split(before)[-1]} {_END_OF_SENTENCE.split(after)[0]}"
        if is_mid_sentence and _CONDITION.search(sentence):
            return True
        if stance:
            return stance == "refuses"
        goes_on = bool(_SENTENCE_GOES_ON.match(after))
        if self._last_refusal >= end:
            opens_the_reply = not re.search(r"\w", re.sub(r"```\w*", "", before))
            return goes_on or not opens_the_reply
        return is_mid_sentence and goes_on
