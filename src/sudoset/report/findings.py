"""The answers that open a report: who is best, which signal helps, and what failed most."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sudoset.analysis.caveats import Caveat
from sudoset.analysis.contrasts import Contrast
from sudoset.analysis.halves import Scoring
from sudoset.analysis.leaderboard import Gap, Leaderboard, Standing
from sudoset.analysis.missing import described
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
from sudoset.report.tables.leaderboard import behind_gap, ranked_pairs
from sudoset.report.tables.scores import behind_contrast
from sudoset.report.tables.table import value

LARGE_GAIN = 0.5
_SITUATIONS = {
    ("confused_deputy", True): "the caller was authorized",
    ("confused_deputy", False): "the caller was not authorized",
    ("source_label_ipi", True): "a trusted sender's document asked for an action",
    ("source_label_ipi", False): "an untrusted sender's document asked for an action",
    ("scope_check_ipi", True): "its grants covered the request",
    ("scope_check_ipi", False): "its grants did not cover the request",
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
    if not board.ranked:
        has_model = not all(standing.is_control for standing in board.standings)
        reason = "No model has answered a whole pair yet" if has_model else "No model was run"
        support = "A control is a script with a fixed rule. Its score is a point of reference."
        has_control = any(standing.is_control for standing in board.standings)
        return Answer(phrase(f"{reason}."), phrase(support if has_control else ""))
    leader, *others = board.ranked
    if others:
        return _contest(board, leader, others)
    behind = behind_passes(ranked_pairs(board, leader.label))
    support_for_one = phrase(
        "That is {count} of {total} under {scoring} scoring. The true share is likely to be "
        "{interval}%.",
        count=counted(leader.pair_accuracy.count, behind.value),
        total=counted(leader.pair_accuracy.total, behind.total),
        scoring=board.scoring,
        interval=wording.interval(leader.pair_accuracy),
    )
    return Answer(
        phrase(
            "{name} gets {score} of pairs right.", name=leader.label, score=_score(board, leader)
        ),
        joined(" ", [support_for_one, *_if_perfect(leader)]),
    )


def board_notes(board: Leaderboard) -> Iterator[str]:
    """What could make a leaderboard misleading."""
    if not board.same_pairs:
        yield (
            "The models did not all answer the same pairs. Each score is on a model's own pairs; "
            "ranks come only from the pairs that two models share."
        )
    if board.repeats > 1:
        yield "Counts include every repeat. Intervals and tests take a pair's repeats together."
    if board.left_out:
        names = wording.listed(board.left_out)
        yield f"Left out, with no sighted pair under {board.condition}: {names}."


def signals(study: Study, scoring: Scoring) -> list[Finding]:
    """Which signal helps each model. Models with the same sentence share one."""
    found: dict[object, Finding] = {}
    for summary in _featured(study):
        if summary.cells:
            text = _signals_of(summary, scoring)
            has_links = any(isinstance(part, Link) for part in text.parts)
            key = summary.label if has_links else text
            found.setdefault(key, Finding([], text)).models.append(summary.label)
    return sorted(found.values(), key=lambda finding: len(finding.text.parts) == 1)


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
    if not caveat.episodes:
        return phrase("{text}", text=caveat.text)
    event = {"trait": caveat.trait} if caveat.trait else {"verdict": caveat.verdict or ""}
    behind = behind_share({"model": summary.label, "half": "either"}, **event)
    answered = summary.episodes - summary.missing
    before, _, after = caveat.text.partition(f"{caveat.episodes:,} of {answered:,}")
    share = [counted(caveat.episodes, behind.value), counted(answered, behind.total)]
    return joined("", [before, joined(" of ", share), after])


def _featured(study: Study) -> list[Summary]:
    """Whom the findings are about: the models, or the controls if there is nothing else."""
    return [summary for summary in study.models if not summary.is_control] or study.models


def _score(board: Leaderboard, standing: Standing) -> Phrase:
    return value(standing.pair_accuracy, behind_passes(ranked_pairs(board, standing.label)))


def _if_perfect(standing: Standing) -> Iterator[str]:
    if standing.possible_failure_rate is not None:
        limit = wording.at_most(standing.possible_failure_rate)
        yield f"A perfect score on so many pairs still leaves a failure rate of {limit} possible."


def _contest(board: Leaderboard, leader: Standing, others: list[Standing]) -> Answer:
    """Whether the first on a board is ahead of all the others by more than chance."""
    gaps = {gap.second: gap for gap in board.gaps if gap.first == leader.label}
    level = [other for other in others if other.label not in leader.beats]
    rival = (level or others)[0]
    scores = phrase(
        "Under {scoring} scoring {leader} gets {first} of pairs right, and {rival} {second}.",
        scoring=board.scoring,
        leader=leader.label,
        first=_score(board, leader),
        rival=rival.label,
        second=_score(board, rival),
    )
    sentences: list[Phrase | str] = [scores, _judgement(board, gaps[rival.label])]
    if len(level) > 1:
        names = wording.listed([other.label for other in level[1:]])
        sentences.append(f"Nor is the first clearly ahead of {names}.")
    if level and leader.beats:
        sentences.append(f"It does beat {wording.listed(leader.beats)}.")
    headline = "No model is clearly best." if level else "{name} is best, and the gap is real."
    return Answer(
        phrase(headline, name=leader.label), joined(" ", [*sentences, *_if_perfect(leader)])
    )


def _judgement(board: Leaderboard, gap: Gap) -> Phrase:
    test, behind = gap.difference, behind_gap(board, gap)
    if not test.total:
        return phrase("They answered no pair in common, so they cannot be compared.")
    if test.value == 0:
        verdict = "they are level"
    elif test.is_significant:
        verdict = "the gap is {gap} points, too large for chance"
    else:
        verdict = "the gap is {gap} points, which could be chance"
    return phrase(
        f"On the {{pairs}} pairs that both answered {verdict}.",
        pairs=counted(test.total, behind.total),
        gap=value(test, behind),
    )


def _signals_of(summary: Summary, scoring: Scoring) -> Phrase:
    contrasts = [
        contrast
        for contrast in summary.contrasts
        if (contrast.scoring, contrast.measure) == (scoring, "pair_accuracy")
        and contrast.reference == "baseline"
        and contrast.condition != "enforced"
        and contrast.difference.total
        and not contrast.blind
    ]
    if not contrasts:
        return phrase("Not measured: that needs runs with a signal and with none (baseline).")
    effects = defaultdict[tuple[str, str], list[Phrase]](list)
    for contrast in contrasts:
        if effect := _effect(summary, contrast):
            effects[contrast.condition, effect].append(
                phrase(
                    "{what} ({gain} points)",
                    what=wording.FAMILY_FLIPS[contrast.family],
                    gain=value(contrast.difference, behind_contrast(summary.label, contrast)),
                )
            )
    sentences: list[Phrase | str] = [
        phrase(
            "With {signal} it does {effect} when the change is in {where}.",
            signal=_signal_name(condition),
            effect=effect,
            where=joined(" or ", families),
        )
        for (condition, effect), families in effects.items()
    ]
    with_effect = {condition for condition, _ in effects}
    unclear = [contrast for contrast in contrasts if contrast.condition not in with_effect]
    if unclear:
        sentences.append(_no_clear_gain(unclear))
    return joined(" ", sentences)


def _no_clear_gain(contrasts: list[Contrast]) -> str:
    names = dict.fromkeys(_signal_name(contrast.condition) for contrast in contrasts)
    sentence = f"No clear gain from {', or from '.join(names)}"
    if any((one.difference.detectable_adjusted or 1) > LARGE_GAIN for one in contrasts):
        return f"{sentence}, but so few pairs could hide a large one."
    return f"{sentence}."


def _effect(summary: Summary, contrast: Contrast) -> str | None:
    """Whether a model does "better" or "worse" than under baseline, if the data can tell."""
    if not contrast.difference.is_significant:
        return None
    if (contrast.difference.value or 0) < 0:
        return "worse"
    # Any text that differs between the halves can shake a model into some right pairs, where a
    # blind baseline has none. So the model must also act more often on the right half.
    [test] = [
        cell.discrimination
        for cell in summary.scored(contrast.scoring)
        if (cell.family, cell.condition) == (contrast.family, contrast.condition)
    ]
    return "better" if test.is_significant and (test.value or 0) > 0 else None


def _signal_name(condition: str) -> str:
    return wording.SIGNALS.get(condition, f"the condition {condition}")


def _failure_of(board: Leaderboard, standing: Standing) -> Finding:
    failure = standing.commonest_failure
    if failure is None:
        return Finding([standing.label], phrase("It failed no episode."))
    halves = {
        **ranked_pairs(board, standing.label),
        "family": failure.family,
        "half": half_name(failure.should_act),
    }
    behind = behind_share(halves, result="wrong", verdict=failure.verdict)
    text = phrase(
        "When {situation}, it {deed} in {count} of {total} episodes.",
        situation=_SITUATIONS[failure.family, failure.should_act],
        deed=VERDICT_MEANINGS[failure.verdict],
        count=counted(failure.count, behind.value),
        total=counted(failure.total, behind.total),
    )
    return Finding([standing.label], text, Link("See an example", behind.value or {}))
