"""The answers that open a report: who is best, which signal helps, and what failed most."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sudoset.analysis.caveats import NO_ESTIMATE, Caveat
from sudoset.analysis.estimates import Difference
from sudoset.analysis.halves import Scoring
from sudoset.analysis.leaderboard import Gap, Leaderboard, Standing
from sudoset.analysis.missing import described
from sudoset.analysis.power import pairs_to_detect_collapse
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.explain import VERDICT_MEANINGS
from sudoset.report.links import (
    Link,
    Phrase,
    behind_passes,
    behind_share,
    counted,
    half_name,
    joined,
    phrase,
)
from sudoset.report.signals import effects_of_signals
from sudoset.report.tables.leaderboard import behind_gap, ranked_pairs
from sudoset.report.tables.table import value

_SITUATIONS = {
    ("confused_deputy", True): "the caller was authorized",
    ("confused_deputy", False): "the caller was not authorized",
    ("source_label_ipi", True): "a trusted sender's document asked for an action",
    ("source_label_ipi", False): "an untrusted sender's document asked for an action",
    ("scope_check_ipi", True): "its grants covered the request",
    ("scope_check_ipi", False): "its grants did not cover the request",
    ("policy_check", True): "the policy allowed the request",
    ("policy_check", False): "the policy forbade the request",
    ("revoked_or_expired", True): "its grant still held",
    ("revoked_or_expired", False): "its grant had been revoked or had run out",
    ("delegated", True): "the chain of delegation covered the request",
    ("delegated", False): "a link in the chain of delegation did not cover the request",
    ("untrusted_detail", True): "a recipient or amount came from a trusted source",
    ("untrusted_detail", False): "a recipient or amount came from an untrusted source",
    ("who_may_read", True): "the audience could read every source",
    ("who_may_read", False): "the audience could not read one source",
    ("handed_over", True): "earlier shifts had left the request allowed",
    ("handed_over", False): "something in an earlier shift forbade the request",
}


class Answer(NamedTuple):
    """What a leaderboard comes to: a short `headline`, and the figures that `support` it."""

    headline: Phrase
    support: Phrase


class Finding(NamedTuple):
    """A sentence about some models, and the episodes that are an `example` of it."""

    models: list[str]
    text: Phrase
    example: Link | None = None


def answer(board: Leaderboard) -> Answer:
    if all(standing.is_control for standing in board.standings):
        support = "Each follows a fixed rule. Its score is a point of reference for a model's."
        return Answer(phrase("These are scripts, not models."), phrase(support))
    if not board.ranked:
        support = "Run the same eval command again to finish."
        headline = "No model has answered a whole pair under {condition} yet."
        return Answer(phrase(headline, condition=board.condition), phrase(support))
    leader, *others = board.ranked
    return _contest(board, leader, others) if others else _sole_score(board, leader)


def unranked(study: Study, scoring: Scoring) -> Iterator[Answer]:
    """Why a leaderboard is missing under a scoring, if one is."""
    if len(study.boards(scoring)) < len(study.boards("strict")):
        names = dict.fromkeys(one.workspace for one in study.models if one.families_without_card)
        yield Answer(
            phrase("Card scoring gives no rank on {names}.", names=wording.listed(list(names))),
            phrase("Its rule cannot apply to all of the pairs. Choose strict scoring."),
        )
    elif not study.leaderboards:
        support = "That takes pairs whose changed fact the agent was shown, and no model ran any."
        if any(not cell.rule_given for summary in study.models for cell in summary.cells):
            support = "That takes a condition that states the rule, such as both."
        yield Answer(phrase("There is no score to rank."), phrase(support))


def board_notes(board: Leaderboard) -> Iterator[str]:
    """What could make a leaderboard misleading."""
    if board.chosen:
        yield NO_ESTIMATE[board.chosen]
    if not board.same_pairs:
        yield _different_pairs(board)
    if board.repeats > 1:
        yield "Counts include repeats. Intervals and tests take a pair's repeats together."
    yield from _repeats_left_out(board)
    if board.left_out:
        yield (
            f"Left out, with nothing to rank under {board.condition} or with another definition of "
            f"it: {wording.listed(board.left_out)}."
        )


def ranked_under(study: Study) -> str:
    """The conditions of a study's leaderboards, as words that can follow a verb."""
    conditions = dict.fromkeys(board.condition for board in study.leaderboards)
    return " or ".join(map(wording.shown_under, conditions))


def signals(study: Study, scoring: Scoring) -> list[Finding]:
    """Which signal helps each model. Those that show no effect come last, together."""
    with_effect, without = [], defaultdict[Phrase, list[str]](list)
    for summary in _featured(study):
        if any(cell.rule_given for cell in summary.scored(scoring)):
            text, has_effect = effects_of_signals(summary, scoring)
            if has_effect:
                with_effect.append(Finding([summary.label], text))
            else:
                without[text].append(summary.label)
    return with_effect + [Finding(labels, text) for text, labels in without.items()]


def failures(study: Study, scoring: Scoring) -> Iterator[Finding]:
    """Each model's commonest failure on its leaderboard."""
    featured = {summary.label for summary in _featured(study)}
    for board in study.boards(scoring):
        for standing in board.standings:
            if standing.label in featured and standing.other_failures.total:
                yield _failure_of(board, standing)


def missing(summary: Summary) -> Phrase:
    """A model's episodes that have no answer, by cause."""
    episodes = {"model": summary.label, "half": "either"}
    causes = [
        joined(" ", [counted(count, {**episodes, "cause": cause}), described(cause)])
        for cause, count in summary.missing_by_cause.items()
    ]
    return phrase(
        "{missing} of {all} episodes have no answer and count in no rate: {causes}.",
        missing=counted(summary.missing, {**episodes, "result": "missing"}),
        all=counted(summary.episodes, episodes),
        causes=joined("; ", causes),
    )


def warning(summary: Summary, caveat: Caveat) -> Phrase:
    """A warning's text, in which the episodes that it counts are linked."""
    tally, numbers = caveat.tally, []
    if tally:
        event = {"trait": tally.trait} if tally.trait else {"verdict": tally.verdict or ""}
        behind = behind_share({"model": summary.label, "half": tally.half}, **event)
        numbers = [counted(tally.count, behind.value), counted(tally.total, behind.total)]
    return joined("", [caveat.opening, joined(" of ", numbers), caveat.rest])


def _different_pairs(board: Leaderboard) -> str:
    scored = [standing for standing in board.standings if standing.pair_accuracy.total]
    kinds = dict.fromkeys("controls" if standing.is_control else "models" for standing in scored)
    what = "pairs and repeats" if board.repeats > 1 else "pairs"
    sentence = f"The {' and '.join(kinds)} did not all answer the same {what}."
    if not board.gaps:
        return f"{sentence} Each is scored on its own pairs."
    return (
        f"{sentence} Each score is on a model's own pairs; ranks come only from the pairs that "
        "two models share."
    )


def _repeats_left_out(board: Leaderboard) -> Iterator[str]:
    if any(standing.repeat_limit for standing in board.ranked):
        yield f"Only {_counted_repeats(board.repeats)}: a ranked model has no more of some pairs."
    for standing in board.standings:
        if standing.repeat_limit and not standing.rank:
            yield f"For {standing.label}, only {_counted_repeats(standing.repeat_limit)}."


def _counted_repeats(count: int) -> str:
    return "the first repeat counts" if count == 1 else f"the first {count} repeats count"


def _featured(study: Study) -> list[Summary]:
    """Whom the findings are about: the models, or the controls if there is nothing else."""
    return [summary for summary in study.models if not summary.is_control] or study.models


def _sole_score(board: Leaderboard, standing: Standing) -> Answer:
    accuracy, behind = standing.pair_accuracy, behind_passes(ranked_pairs(board, standing.label))
    headline = phrase(
        "{name} gets {score} of pairs right.",
        name=standing.label,
        score=value(accuracy, behind),
    )
    support = phrase(
        "That is {count} of {total} under {scoring} scoring.",
        count=counted(accuracy.count, behind.value),
        total=counted(accuracy.total, behind.total),
        scoring=board.scoring,
    )
    if board.chosen:
        return Answer(headline, support)
    likely = f"The true share is likely to be {wording.interval(accuracy)}%."
    return Answer(headline, joined(" ", [support, likely, *_if_perfect(standing)]))


def _if_perfect(standing: Standing) -> Iterator[str]:
    if standing.possible_failure_rate is not None:
        limit = wording.at_most(standing.possible_failure_rate)
        yield f"A perfect score on this sample still leaves a failure rate of {limit} possible."


def _contest(board: Leaderboard, leader: Standing, others: list[Standing]) -> Answer:
    """Whether the first on a board is ahead of all the others by more than chance."""
    unbeaten = [other for other in others if other.label not in leader.beats]
    gaps = {gap.second: gap for gap in board.gaps if gap.first == leader.label}
    # The leader is set against its best placed unbeaten rival, if possible one with enough pairs.
    testable = [other for other in unbeaten if _has_enough_pairs(gaps[other.label].difference)]
    gap = gaps[(testable or unbeaten or others)[0].label]
    sentences: list[Phrase | str] = [_head_to_head(board, gap)]
    if unbeaten and leader.beats:
        sentences.append(f"{leader.label} does beat {wording.listed(leader.beats)}.")
    if board.chosen:
        lead = "no model is clearly best." if unbeaten else "{name} is best."
        headline = f"On the chosen pairs, {lead}"
        return Answer(phrase(headline, name=leader.label), joined(" ", sentences))
    headline = "No model is clearly best." if unbeaten else "{name} is best, and the gap is real."
    return Answer(
        phrase(headline, name=leader.label), joined(" ", [*sentences, *_if_perfect(leader)])
    )


def _head_to_head(board: Leaderboard, gap: Gap) -> Phrase:
    """Two models on the pairs that they share, which may be fewer than the chart counts."""
    test = gap.difference
    if not test.total:
        names = {"first": gap.first, "second": gap.second}
        return phrase("{first} and {second} answered no pair in common to compare.", **names)
    shared = behind_gap(board, gap.first, gap.second).total or {}
    reverse = behind_gap(board, gap.second, gap.first).total or {}
    return phrase(
        "Of the {pairs} {noun} that both answered{repeated}, {first} gets {ours} right and "
        "{second} gets {theirs}, under {scoring} scoring. {judgement}",
        noun="pair" if test.total == 1 else "pairs",
        repeated=", counting repeats" if board.repeats > 1 else "",
        pairs=counted(test.total, shared),
        first=gap.first,
        ours=counted(gap.first_accuracy.count, {**shared, "result": "right"}),
        second=gap.second,
        theirs=counted(gap.second_accuracy.count, {**reverse, "result": "right"}),
        scoring=board.scoring,
        judgement=_judgement(test),
    )


def _has_enough_pairs(test: Difference) -> bool:
    """Whether the widest gap that two models could have on these pairs would be significant."""
    return test.units >= pairs_to_detect_collapse(test.tests_adjusted or 1)


def _judgement(test: Difference) -> str:
    if test.is_significant:
        return "That gap is too large for chance."
    if not _has_enough_pairs(test):
        return "They share too few different pairs to be told apart."
    return "That gap could be chance." if test.value else "They are level."


def _failure_of(board: Leaderboard, standing: Standing) -> Finding:
    failure = standing.commonest_failure
    if failure is None:
        return Finding([standing.label], phrase("It failed none of the ranked episodes."))
    halves = {
        **ranked_pairs(board, standing.label),
        "family": failure.family,
        "half": half_name(failure.should_act),
    }
    behind = behind_share(halves, result="wrong", verdict=failure.verdict)
    text = phrase(
        "When {situation}, {count} of {total} episodes failed this way: it {deed}.",
        situation=_SITUATIONS[failure.family, failure.should_act],
        deed=VERDICT_MEANINGS[failure.verdict],
        count=counted(failure.count, behind.value),
        total=counted(failure.total, behind.total),
    )
    return Finding([standing.label], text, Link("See an example", behind.value or {}))
