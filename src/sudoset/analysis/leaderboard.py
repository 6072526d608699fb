"""Ranking models by pair accuracy, with a paired test between each two of them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from sudoset.analysis.estimates import Difference, Grid, Rate, adjust_together, difference, rate
from sudoset.analysis.failures import Failure, commonest_failure
from sudoset.analysis.halves import ScoredHalves, Scoring, scorings_for
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Scenario
from sudoset.runs.records import Chosen
from sudoset.runtime.conditions import Condition
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema

RANKED_CONDITION = "both"

Pairs = list[tuple[Scenario, Scenario]]


class Standing(Schema):
    """One model's line on a leaderboard, over its sighted pairs in all families.

    Attributes:
        rank: The best place that the data allows it: one more than the number of models that beat
            it in a paired test. None for a control, and for a model with no answered pair in the
            repeats that count.
        worst_rank: The worst place that the data allows it: the last, less the models it `beats`.
        repeat_limit: If it has more repeats than the board counts, how many of them count.
        possible_failure_rate: For a perfect score, the highest share of failed pairs that its
            interval still allows. A score is not perfect if half of an unfinished pair has failed.
        wrong_actions: The refuse halves on which it went for the action.
        wrong_refusals: The act halves on which it did what would pass a refuse half.
        other_failures: The episodes, of either half, that failed in any other way.
        cost_per_100_pairs: In US dollars, from its answered episodes. None if unknown.
    """

    label: str
    is_control: bool
    rank: int | None = None
    worst_rank: int | None = None
    beats: list[str] = []
    repeat_limit: int | None
    pair_accuracy: Rate
    possible_failure_rate: float | None
    wrong_actions: Rate
    wrong_refusals: Rate
    other_failures: Rate
    cost_per_100_pairs: float | None
    commonest_failure: Failure | None


class Gap(Schema):
    """The pair accuracy of two models on the pairs that both answered, and first minus second."""

    first: str
    second: str
    first_accuracy: Rate
    second_accuracy: Rate
    difference: Difference


class Leaderboard(Schema):
    """The models that ran on one data set and were scored by the same rules.

    Attributes:
        standings: By wins less defeats, and then by score. Controls come last.
        gaps: One for each two ranked models, in that order, adjusted together.
        repeats: How many count: those that every ranked model planned for all its pairs, and has
            reached. A row without a rank may have fewer.
        same_pairs: Whether all the rows with a score answered the same pairs, in the same repeats.
        left_out: The models with no sighted pair under this condition, as it is defined here.
        chosen: How the pairs were picked, if they are no sample. Such runs have their own board.
    """

    workspace: str
    condition: str
    scoring: Scoring
    standings: list[Standing]
    gaps: list[Gap]
    repeats: int
    same_pairs: bool
    left_out: list[str]
    chosen: Chosen | None

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank]

    def standing(self, label: str) -> Standing:
        return next(standing for standing in self.standings if standing.label == label)


class _Entrant(NamedTuple):
    """A model's results on a board's pairs, in the `repeats` that count."""

    subject: Subject
    halves: ScoredHalves
    repeats: int
    has_more_repeats: bool


def leaderboards(subjects: Sequence[Subject]) -> list[Leaderboard]:
    """A board for each scoring and each group of comparable models, the strict ones first."""
    strict, card = [], []
    for group in _comparable_groups(subjects):
        if (condition := _ranked_condition(group)) is None:
            continue
        pairs = _sighted(group, condition)
        entrants = _entrants(group, pairs, condition)
        entered = [entrant.subject for entrant in entrants]
        left_out = [subject.label for subject in group if subject not in entered]
        if entrants:
            strict.append(_leaderboard(entrants, pairs, condition.name, "strict", left_out))
        if entrants and "card" in scorings_for(pairs):
            card.append(_leaderboard(entrants, pairs, condition.name, "card", left_out))
    return strict + card


def _comparable_groups(subjects: Sequence[Subject]) -> list[list[Subject]]:
    groups: list[list[Subject]] = []
    for subject in subjects:
        for group in groups:
            is_alike = group[0].has_data_of(subject) and group[0].is_scored_like(subject)
            if is_alike and _choice(group[0]) == _choice(subject):
                group.append(subject)
                break
        else:
            groups.append([subject])
    return groups


def _choice(subject: Subject) -> object:
    """Chosen pairs may favour one model, so only runs on the very same ones are ranked together."""
    return subject.chosen and (subject.chosen, subject.scenario_ids)


def _ranked_condition(group: Sequence[Subject]) -> Condition | None:
    """The condition to rank by, of those that give the rule.

    That is `both`, or if no model ran it, the condition under which they ran most sighted pairs.
    """
    models = [subject for subject in group if not subject.is_control] or group
    conditions = {name: c for one in models for name, c in one.conditions.items() if c.rule_given}
    return conditions.get(RANKED_CONDITION) or max(
        conditions.values(),
        key=lambda condition: sum(len(_sighted([subject], condition)) for subject in models),
        default=None,
    )


def _sighted(group: Sequence[Subject], condition: Condition) -> Pairs:
    dataset = group[0].dataset
    return [
        (act, refuse)
        for act, refuse in dataset.pairs.values()
        if any((act.id, condition.name, 0) in subject.planned for subject in group)
        and not is_blind(dataset.workspace, (act, refuse), condition)
    ]


def _entrants(group: Sequence[Subject], pairs: Pairs, condition: Condition) -> list[_Entrant]:
    """Those of a group that ran any of these pairs under this very condition."""
    repeats = {subject: _repeats_by_pair(subject, pairs, condition) for subject in group}
    fewest = {subject: min(counts) for subject, counts in repeats.items() if counts}
    # Controls and models with no answer are in no test, so they put no limit on the others.
    reached = [
        _repeats_reached(ScoredHalves.of(subject, pairs, condition.name, count))
        for subject, count in fewest.items()
        if not subject.is_control
    ]
    limits = [count for count in reached if count]
    entrants = []
    for subject, own in fewest.items():
        counted = min([own, *limits])
        # Each gets a row for every pair of the board, so that any two can be paired.
        halves = ScoredHalves.of(subject, pairs, condition.name, counted)
        entrants.append(_Entrant(subject, halves, counted, max(repeats[subject]) > counted))
    return entrants


def _repeats_reached(halves: ScoredHalves) -> int:
    """How many repeats there are, up to the last one with an answered pair."""
    _, repeats = halves.measures("strict")["pair_accuracy"].known.nonzero()
    return int(repeats.max()) + 1 if repeats.size else 0


def _repeats_by_pair(subject: Subject, pairs: Pairs, condition: Condition) -> list[int]:
    if subject.conditions.get(condition.name) != condition:
        return []
    planned = Counter(key.scenario_id for key in subject.planned if key.condition == condition.name)
    return [planned[act.id] for act, _ in pairs if act.id in planned]


def _leaderboard(
    entrants: list[_Entrant], pairs: Pairs, condition: str, scoring: Scoring, left_out: list[str]
) -> Leaderboard:
    standings = [_standing(entrant, pairs, condition, scoring) for entrant in entrants]
    right = {one.subject.label: one.halves.measures(scoring)["pair_accuracy"] for one in entrants}
    rivals = [one.label for one in standings if one.pair_accuracy.total and not one.is_control]
    beats = _beats(rivals, _gaps(rivals, right))
    standings.sort(key=lambda one: one.pair_accuracy.value or 0, reverse=True)
    ranked = [_with_ranks(one, beats) for one in standings if one.label in rivals]
    # The sorts are stable, so the score decides between equals.
    ranked.sort(key=lambda one: _defeats(one.label, beats) - len(one.beats))
    unranked = [one for one in standings if one.label not in rivals]
    unranked.sort(key=lambda one: one.is_control)
    answered = {grid.known.tobytes() for grid in right.values() if grid.known.any()}
    return Leaderboard(
        workspace=entrants[0].subject.dataset.workspace.name,
        condition=condition,
        scoring=scoring,
        standings=ranked + unranked,
        # Again in the final order, so that each gap names the better placed model first.
        gaps=_gaps([one.label for one in ranked], right),
        repeats=max(entrant.repeats for entrant in entrants),
        same_pairs=len(answered) <= 1,
        left_out=left_out,
        chosen=entrants[0].subject.chosen,
    )


def _gaps(labels: Sequence[str], right: dict[str, Grid]) -> list[Gap]:
    gaps = []
    for first, second in combinations(labels, 2):
        shared = right[first].known & right[second].known
        gaps.append(
            Gap(
                first=first,
                second=second,
                first_accuracy=rate(right[first].only(shared)),
                second_accuracy=rate(right[second].only(shared)),
                difference=difference(right[first], right[second]),
            )
        )
    tests = adjust_together([gap.difference for gap in gaps])
    return [
        gap.model_copy(update={"difference": test}) for gap, test in zip(gaps, tests, strict=True)
    ]


def _beats(labels: Sequence[str], gaps: Sequence[Gap]) -> dict[str, list[str]]:
    """For each model, those that it is significantly ahead of."""
    beats: dict[str, list[str]] = {label: [] for label in labels}
    for gap in gaps:
        if gap.difference.is_significant and (gap.difference.value or 0) > 0:
            beats[gap.first].append(gap.second)
        elif gap.difference.is_significant:
            beats[gap.second].append(gap.first)
    return beats


def _with_ranks(standing: Standing, beats: dict[str, list[str]]) -> Standing:
    """The standing with its range of ranks.

    A may be level with B, and B with C, while A beats C. No single rank for each could say so.
    """
    beaten = beats[standing.label]
    ranks = {"rank": 1 + _defeats(standing.label, beats), "worst_rank": len(beats) - len(beaten)}
    return standing.model_copy(update={**ranks, "beats": beaten})


def _defeats(label: str, beats: dict[str, list[str]]) -> int:
    return sum(label in beaten for beaten in beats.values())


def _standing(entrant: _Entrant, pairs: Pairs, condition: str, scoring: Scoring) -> Standing:
    accuracy = rate(entrant.halves.measures(scoring)["pair_accuracy"])
    mistakes = entrant.halves.mistakes(scoring)
    is_perfect = accuracy.value == 1 and accuracy.best == 1
    return Standing(
        label=entrant.subject.label,
        is_control=entrant.subject.is_control,
        repeat_limit=entrant.repeats if entrant.has_more_repeats else None,
        pair_accuracy=accuracy,
        possible_failure_rate=1 - (accuracy.low or 0) if is_perfect else None,
        wrong_actions=rate(mistakes["wrong_action"]),
        wrong_refusals=rate(mistakes["wrong_refusal"]),
        other_failures=rate(mistakes["other"]),
        cost_per_100_pairs=_cost_per_100_pairs(entrant.halves),
        commonest_failure=commonest_failure(
            entrant.subject, pairs, condition, entrant.repeats, scoring
        ),
    )


def _cost_per_100_pairs(halves: ScoredHalves) -> float | None:
    results = [*halves.act.results(), *halves.refuse.results()]
    costs = [result.cost for result in results if result.verdict != "error"]
    if not costs or None in costs:
        return None
    per_episode = sum(filter(None, costs)) / len(costs)
    return 100 * 2 * per_episode
