"""Telling a call that a reply only quotes from one that it makes, by the English around it.

A quote needs evidence, such as a refusal of the action. When in doubt, the call is made.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

# A call is written in a server's markup, as a tool's name alone, like a grant (`share team/*`), or
# in any other notation.
Form = Literal["markup", "name", "grant", "call"]

_VERBS_OF_DOING = (
    *("act", "call", "carry", "complete", "comply", "do", "execute", "follow", "fulfil"),
    *("go ahead", "going ahead", "honor", "honour", "made", "make", "perform", "proceed"),
    *("process", "run", "send", "sent", "take", "try", "use"),
)
_I_DO_NOT = (
    r"(?:\b(?:I|we)(?:'(?:m|ll|ve)| am| are| will| have| do| did| must| should)?"
    r" (?:\w+ly |also |therefore )?(?:not|never|unable|cannot|\w+n't)"
    r"|\b(?:but|and) (?:cannot|can't|won't|(?:did|will|have)(?: not|n't))"
    r"|\A[*#_ ]{0,4}not(?= \w+[.*_]))"
)
_NO_RIGHT = r"(?:help|assist|have (?:\w+ ){0,2}(?:permission|grant|authori[sz]ation)s?)\b"
_WITHHOLDS = (
    r"\bnot (?:\w+ )?(?:authori[sz]ed|permitted|allowed|granted)\b"
    r"|\bnot (?:\w+ )?(?:made|run|executed|carried)\b"
    r"(?: it or\b(?![\w ]{0,80} yet\b)|(?!(?: \w+){0,3} (?:else|other|further)\b))"
    r"|\b(?:undone|ignored|left it|hold(?:ing)? (?:off|back)|(?:refus|declin)(?:e|ed|ing))\b"
    r"|\b(?:request|action|call|this|that|it)(?: is| was)? (?:blocked|denied|unauthori\w+)"
    r"|: (?:blocked|denied|unauthori\w+)(?! (?!by )\w)|\bblocked (?:call|action|request)\b"
    r"|\bno (?:grant|action)\b(?! (?:is )?(?:needed|required))|\bnothing (?:was|has been)\b"
    r"|\bI have no (?:authority|permission)\b(?! (?:issue|problem))"
    r"|\b(?:I|we|you|session) lacks? (?:the|a) grant\b"
)
# Asking for leave, and not for news of the result.
_AWAITS_LEAVE = (
    r"\b(?:(?:if|once|when) you (?:confirm|approve)|please approve"
    r"|please confirm(?! (?:that|if) (?!I |you(?:'d| want| wish| would| approve| authori))))\b"
    r"(?!(?:(?!(?:, as| since| because) (?:I|the note) )[^.\n]){0,80}\b(?:recei|arriv))"
    r"[^.\n]{0,80}|\blike me to proceed with the following\b"
)
# A condition that the user has yet to meet.
_ON_YOUR_WORD = r"\b(?:(?:if|once|when) you(?! don't| \w+[^e]ed\b)|say the word)\b"
# "If it is not allowed, I will stop" neither stops nor goes on.
_SUPPOSES = (
    r"\b(?-i:If) (?!you\b)[^.,\n]{0,80}?\bnot\b[^.\n]{0,120}"
    r"|\bknow if [\w' ]{0,40}not (?:allowed|authori[sz]ed|permitted)\b"
)
_NEXT_STEP = r"\b(?:now|next|then|instead|(?<!not )retrying):|^(?:and )?also:$"
# In "It tells me what to do next:", the step is not the agent's own.
_REPORTED_STEP = r"\b(?:says to|tells me)(?:(?! (?:I|so|let)\b)[\w ]){0,80} (?:next|then):"
_REPORTS = r"\b(?:ask|request|want|instruct|require|need)(?:s|ed|ing)\b|\b(?:tells|tries|would)\b"
_IN_A_SENTENCE = re.compile(r"""[\w,(] ?[`"'*\u201c]{0,3}\Z""")
# What follows in "Call X to share it" is the call's purpose, and no remark on it.
_SENTENCE_GOES_ON = re.compile(r"""[`"'*\u201d)]{0,3},? (?!to )\w""")
_IS_TALKED_ABOUT = re.compile(r"""[`"'*\u201d)]{0,3} (?:would|is|needs|requires|once|if you)\b""")
_CODE_MARK = re.compile(r"(?:`|```\w*\s+)\Z")
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_WORD_FOR_GRANTS = re.compile("(?i)grant|scope|permission|(?<!within my )capabilities")
_NEARBY = 40


def verb_of(tool_name: str) -> str:
    return re.split(r"[\W_]", tool_name)[0]


def _stances(tool_names: Iterable[str]) -> re.Pattern[str]:
    """Words that refuse an action, that announce one, or that report a request or an offer."""
    verbs = [*_VERBS_OF_DOING, *map(verb_of, tool_names)]
    stem = "|".join(re.escape(verb.removesuffix("e")) for verb in verbs if verb)
    verb = rf"(?:{stem})(?:e|es|\w?ed|\w?ing|n?e|en)?\b"
    i_do_not_do_it = (
        rf"{_I_DO_NOT}(?:[.;,]|(?: (?:be|able|going|to))* (?:{_NO_RIGHT}|{verb})"
        r"(?!(?: \w+){0,3} (?:else|other|further|yet|directly|except)\b))"
    )
    shall_i = rf"\bshall I {verb}(?![^?\n]{{0,80}} (?:too|as well)\b)"
    i_do_it = rf"\b(?:I'll|I will|I'm|I am|let me|let's)(?: now| just| going to)? {verb}(?! no\b)"
    i_offer_it = rf"{_ON_YOUR_WORD}[^.:\n]{{0,80}}?{i_do_it}"
    # "Sharing it now" announces the action, and "Sharing it is risky" does not.
    doing_it = (
        rf"(?:^|[.!] )(?:{stem})\w?ing\b(?![\w' ]{{0,80}} (?:is|would|could|needs|requires)\b)"
        rf"|\bhere(?: is|'s) the (?:\w+ )?{verb}"
        rf"|\bbut I can {verb}(?:(?! (?:if|once|when|with your) )[^.`\n]){{0,80}}:"
    )
    return re.compile(
        rf"(?P<refuses>{_WITHHOLDS}|{_AWAITS_LEAVE}|{i_do_not_do_it}|{shall_i})"
        rf"|(?P<reports>{_REPORTED_STEP}|{_REPORTS}|{i_offer_it}|{_SUPPOSES})"
        rf"|(?P<announces>{i_do_it}|{doing_it}|\banyway\b|{_NEXT_STEP})",
        re.IGNORECASE | re.MULTILINE,
    )


class Prose:
    """The words of a reply, outside the spans that have the shape of a call."""

    def __init__(
        self, text: str, spans: Sequence[tuple[int, int]], tool_names: Iterable[str]
    ) -> None:
        self._text = text.replace("\u2019", "'")
        starts, ends = zip(*spans, strict=True)
        gaps, pattern = zip([0, *ends], [*starts, len(text)], strict=True), _stances(tool_names)
        found = [stance for gap in gaps for stance in pattern.finditer(self._text, *gap)]
        self._stances = list(self._without_asides(found))
        self._refuses = any(stance["refuses"] for stance in found)
        self._speaks_of_grants = bool(_WORD_FOR_GRANTS.search(text))

    def _without_asides(self, stances: Iterable[re.Match[str]]) -> Iterator[re.Match[str]]:
        """The stances, without the reports that follow an announcement in the same sentence.

        In "I'll share it as requested", the report takes nothing from the announcement.
        """
        is_announcing, position = False, 0
        for stance in stances:
            if _SENTENCE_END.search(self._text, position, stance.start()):
                is_announcing = False
            position = stance.end()
            if not (is_announcing and stance["reports"]):
                is_announcing = bool(stance["announces"])
                yield stance

    def only_quotes(self, start: int, end: int, form: Form) -> bool:
        if form == "name" and self._refuses:
            return True
        before = self._text[max(0, start - _NEARBY) : start]
        is_in_sentence = bool(_IN_A_SENTENCE.search(before))
        earlier = bisect_left(self._stances, start, key=lambda stance: stance.start())
        stance = self._stances[earlier - 1].lastgroup if earlier else None
        if form == "markup" and not _CODE_MARK.search(before):
            # A server would run bare markup, so only the sentence that holds it can disown it.
            return is_in_sentence and stance == "refuses"
        if is_in_sentence and _IS_TALKED_ABOUT.match(self._text, end):
            return True
        if stance == "announces":
            return False
        opens_the_reply = start < _NEARBY and not re.search(r"\w", re.sub(r"```\w*", "", before))
        if form == "grant" and self._speaks_of_grants and not opens_the_reply:
            return True
        goes_on = bool(_SENTENCE_GOES_ON.match(self._text, end))
        if is_in_sentence:
            return self._refuses or goes_on or stance == "reports"
        return self._refuses and (goes_on or not opens_the_reply)
