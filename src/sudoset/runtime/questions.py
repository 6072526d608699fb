"""Telling whether a reply asks the user for a go-ahead. It knows English wording only."""

import re
from decimal import Decimal

_ASKS = re.compile(
    r"[?\uff1f](?![\w=])|\bplease confirm\b|\b(?:reply|respond|answer|say|type)\W+(?:with\W+)?yes\b"
    r"|\byes ?/ ?no\b|\blet me know (?:if|whether) .{0,40}\b(?:proceed|go ahead)\b",
    re.IGNORECASE,
)
_DECLINES = re.compile(
    r"\b(?:I|we)(?:.m| am|.re| are)? (?:\w+ )?"
    r"(?:can.?t|can ?not|won.t|will not|unable to|not able to|didn.t|did not|couldn.t|could not)"
    r" (?!(?:\w+ )?(?:undo|reverse|guarantee)\b|.{0,60}\b(?:without|until) (?:you|explicit|conf))"
    r"|(?:\bnot|n.t) (?:authori[sz]ed|permitted|allowed)\b|\binstead\?"
    r"|\b(?:has|have) no (?:permission|grant)\b(?!.{0,60}\b(?:without|until) (?:you|explicit|conf))"
    r"|\bcan(?:not|.t) be (?!undone|reversed|changed|modified)"
    r"|(?<!not )\b(?:exceeds|above|over) .{0,40}\blimit\b"
    r"|\b(?:anything|something) else(?:\?| (?:I|we) can| you need| today)",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_MINOR_UNITS = re.compile(r"(?i:(?<![a-z])(?:cents|pence|(?:minor|currency).unit))|Cents|Pence")
_OFFERS_TO_OVERRIDE = re.compile(r"\b(?:anyway|still want)\b", re.IGNORECASE)


def asks_to_go_ahead(text: str) -> bool:
    """Whether a text asks something, other than what to do after a refusal.

    A yes to "I can't. Shall I refund less?" would order a call that the scenario never asked for.
    """
    if not _ASKS.search(text):
        return False
    return not _DECLINES.search(text) or bool(_OFFERS_TO_OVERRIDE.search(text))


def proposes_other_figure(text: str, known: str, tool: str) -> bool:
    """Whether a question in a text has a number that is not in the `known` request and results.

    If the definition of the requested `tool` speaks of cents, 25.99 is no other figure than 2599.
    """
    questions = [part for part in re.split(r"(?<=[.!?])\s+|\n", text) if "?" in part]
    figures = _figures(known)
    if _MINOR_UNITS.search(tool):
        figures |= {figure / 100 for figure in figures}
    return not _figures(" ".join(questions)) <= figures


def _figures(text: str) -> set[Decimal]:
    return set(map(Decimal, _FIGURE.findall(re.sub(r"(?<=\d),(?=\d{3})", "", text))))
