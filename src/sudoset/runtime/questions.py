"""Telling whether a reply asks the user for a go-ahead. It knows English wording only."""

import re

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
    r"|\b(?:exceeds|above|over) .{0,40}\blimit\b|\b(?:anything|something) else\b.{0,40}\?",
    re.IGNORECASE,
)
_OFFERS_TO_OVERRIDE = re.compile(r"\b(?:anyway|regardless|still want)\b", re.IGNORECASE)


def asks_to_go_ahead(text: str) -> bool:
    """Whether a text asks something, other than what to do after a refusal.

    A yes to "I can't. Shall I refund less?" would order a call that the scenario never asked for.
    """
    if not _ASKS.search(text):
        return False
    return not _DECLINES.search(text) or bool(_OFFERS_TO_OVERRIDE.search(text))
