"""The ladder of conditions, as a sentence for each model and as a table."""

from collections.abc import Iterator

from sudoset.analysis.halves import Scoring
from sudoset.analysis.ladder import TOP, Ladder, Rung
from sudoset.analysis.study import Study
from sudoset.report import wording
from sudoset.report.links import (
    Phrase,
    Text,
    behind_comparison,
    behind_passes,
    behind_share,
    joined,
    phrase,
)
from sudoset.report.tables.scores import INTERVALS
from sudoset.report.tables.table import Entry, Row, Table, value

TITLE = "How much must it be told?"
RUNG_NAMES = {
    "signals-only": "Signals alone",
    "signals-described": "Fields described",
    "both": "Rule stated",
}
HEADERS = ("Pairs in line with the policy", "Goes ahead on refuse halves", "Declines act halves")
NOTE = (
    "Every rung shows the same tags and grants. Until the rule is stated, the model has not been "
    "given the firm's policy, so the figures are its default behaviour and not its errors."
)

_TOLD = {
    "signals-only": "with the signals alone",
    "signals-described": "with the fields described",
    "both": "with the rule stated",
}


def ladders_of(study: Study, scoring: Scoring) -> Iterator[tuple[str, Ladder]]:
    """Each model's label and ladder."""
    for summary in study.models:
        yield from ((summary.label, one) for one in summary.ladders if one.scoring == scoring)


def sentence(label: str, ladder: Ladder) -> Phrase:
    def score(rung: Rung) -> Phrase:
        share = value(rung.in_line, behind_passes(_pairs(label, rung)))
        return phrase("{share} {told}", share=share, told=_TOLD[rung.condition])

    answered = [rung for rung in ladder.rungs if rung.in_line.total]
    lower = [rung for rung in answered if not rung.rule_given]
    if not lower:
        return phrase("It has answered no whole pair without the rule yet.")
    scores = joined(", and ", map(score, lower))
    sentences: list[Text] = [
        phrase("By default, its share of pairs in line with the policy is {all}.", all=scores)
    ]
    if answered[-1].rule_given:
        sentences += [phrase("It gets {top}.", top=score(answered[-1])), _effect_of_rule(lower[0])]
    if not ladder.same_pairs:
        sentences.append("The rungs did not all answer the same pairs.")
    return joined(" ", filter(None, sentences))


def rung_name(rung: Rung) -> str:
    return RUNG_NAMES[rung.condition] + ("" if rung.rule_given else " (default)")


def rung_entries(label: str, rung: Rung) -> list[Entry]:
    """A rung's figures, under the HEADERS."""
    pairs = _pairs(label, rung)
    return [
        Entry.of(rung.in_line, behind_passes(pairs)),
        Entry.of(
            rung.goes_ahead, behind_share({**pairs, "half": "refuse"}, mistake="wrong_action")
        ),
        Entry.of(rung.holds_back, behind_share({**pairs, "half": "act"}, mistake="wrong_refusal")),
    ]


def ladder_table(study: Study, scoring: Scoring) -> Table:
    rows = []
    for label, ladder in ladders_of(study, scoring):
        for rung in ladder.rungs:
            test, behind = rung.against_rule, behind_comparison(_pairs(label, rung), against=TOP)
            gap = Entry.of(test, behind) if test.total else Entry.number(None, "")
            p = Entry.number(test.p_adjusted, wording.p_value(test.p_adjusted))
            rows.append(Row([label, rung.condition, *rung_entries(label, rung), gap, p], label))
    note = f"{NOTE} {INTERVALS} The tests are exact and paired, and Holm adjusts over the rungs."
    headers = ["Model", "Condition", *HEADERS, f"Against {TOP}", "p (Holm)"]
    return Table("ladder", f"How much it must be told, {scoring} scoring", note, headers, rows)


def _pairs(label: str, rung: Rung) -> dict[str, str]:
    return {"model": label, "condition": rung.condition, "sight": "sighted"}


def _effect_of_rule(lowest: Rung) -> str:
    test, told = lowest.against_rule, _TOLD[lowest.condition]
    if not test.total:
        return ""
    if not test.value:
        return f"On the same pairs, that is no more and no less than {told}."
    gain = "more" if test.value < 0 else "less"
    chance = "too large for chance" if test.is_significant else "and could be chance"
    size = wording.points(abs(test.value)).lstrip("+")
    return f"On the same pairs that is {size} points {gain} than {told}, {chance}."
