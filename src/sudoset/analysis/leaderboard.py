"""Ranking models by pair accuracy, with a paired test between each two of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoset.analysis.estimates import Difference, Grid, Rate, adjust_together, difference, rate
from sudoset.analysis.halves import RULES, Halves, Scoring
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.conditions import Condition
from sudoset.runtime.scoring.verdicts import Verdict
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema

RANKED_CONDITION = "both"

Pairs = list[tuple[Scenario, Scenario]]


class Failure(Schema):
    """The verdict that most often failed one half of one family.

    Attributes:
        count: How many of that half's `total` answered episodes failed with it.
        example: The first of them.
    """

    family: Family
    should_act: bool
    verdict: Verdict
    count: int
    total: int
    example: EpisodeKey


class Standing(Schema):
    """One model's line on a leaderboard, over its sighted pairs in all families.

    Attributes:
        rank: Shared by all models that the data cannot tell apart. None for a control, and for a
            model with no answered pair.
        beats: The models that it is significantly ahead of. Some may share its rank.
        possible_failure_rate: For a perfect score, the highest share of failed pairs that its
            interval still allows.
        wrong_actions: The refuse halves on which it went for the action.
        wrong_refusals: The act halves that it declined.
        other_failures: The episodes, of either half, that failed in any other way.
        cost_per_100_pairs: In US dollars, from its answered episodes. None if unknown.
    """

    label: str
    is_control: bool
    rank: int | None = None
    beats: list[str] = []
    pair_accuracy: Rate
    possible_failure_rate: float | None
    wrong_actions: Rate
    wrong_refusals: Rate
    other_failures: Rate
    cost_per_100_pairs: float | None
    commonest_failure: Failure | None


class Gap(Schema):
    """The pair accuracy of `first` minus that of `second`, on the pairs that both answered."""

    first: str
    second: str
    difference: Difference


class Leaderboard(Schema):
    """The models that ran on one data set and were scored by the same rules.

    Attributes:
        standings: By rank and then by score. Controls come last.
        gaps: One for each two ranked models, in that order, adjusted together.
        repeats: The most that any of them has.
        same_pairs: Whether all the ranked models answered the same pairs.
        left_out: The models that have no sighted pair under this condition.
    """

    workspace: str
    condition: str
    scoring: Scoring
    standings: list[Standing]
    gaps: list[Gap]
    repeats: int
    same_pairs: bool
    left_out: list[str]

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank]


def leaderboards(subjects: Sequence[Subject]) -> list[Leaderboard]:
    """A board for each scoring and each group of comparable models, the strict ones first."""
    strict, card = [], []
    for group in _comparable_groups(subjects):
        condition, pairs = _ranked_pairs(group)
        if not pairs:
            continue
        repeats = max(subject.repeats for subject in group)
        # All get the same rows and columns, so that any two can be paired.
        halves = {subject: Halves.of(subject, pairs, condition.name, repeats) for subject in group}
        entrants = {
            subject: own
            for subject, own in halves.items()
            if subject.conditions.get(condition.name) == condition and own.act.planned.any()
        }
        if not entrants:
            continue
        left_out = [subject.label for subject in group if subject not in entrants]
        strict.append(_leaderboard(entrants, pairs, condition.name, "strict", left_out))
        card.append(_leaderboard(entrants, pairs, condition.name, "card", left_out))
    return strict + card


def _comparable_groups(subjects: Sequence[Subject]) -> list[list[Subject]]:
    groups: list[list[Subject]] = []
    for subject in subjects:
        for group in groups:
            if group[0].has_data_of(subject) and group[0].is_scored_like(subject):
                group.append(subject)
                break
        else:
            groups.append([subject])
    return groups


def _ranked_pairs(group: Sequence[Subject]) -> tuple[Condition, Pairs]:
    """The condition to rank by, and the sighted pairs that anyone ran under it.

    That is `both`, or if no model ran it, the condition under which they ran most sighted pairs.
    """
    models = [subject for subject in group if not subject.is_control] or group
    conditions = {name: c for subject in models for name, c in subject.conditions.items()}
    if RANKED_CONDITION in conditions:
        chosen = conditions[RANKED_CONDITION]
    else:
        chosen = max(
            conditions.values(),
            key=lambda condition: sum(len(_sighted([subject], condition)) for subject in models),
        )
    return chosen, _sighted(group, chosen)


def _sighted(group: Sequence[Subject], condition: Condition) -> Pairs:
    dataset = group[0].dataset
    return [
        (act, refuse)
        for act, refuse in dataset.pairs.values()
        if any((act.id, condition.name, 0) in subject.planned for subject in group)
        and not is_blind(dataset.workspace, (act, refuse), condition)
    ]


def _leaderboard(
    entrants: dict[Subject, Halves],
    pairs: Pairs,
    condition: str,
    scoring: Scoring,
    left_out: list[str],
) -> Leaderboard:
    standings = [
        _standing(subject, halves, scoring, _commonest_failure(subject, pairs, condition, scoring))
        for subject, halves in entrants.items()
    ]
    standings.sort(key=lambda standing: -(standing.pair_accuracy.value or 0))
    right = {
        subject.label: halves.measures(scoring)["pair_accuracy"]
        for subject, halves in entrants.items()
    }
    rivals = [one.label for one in standings if one.pair_accuracy.total and not one.is_control]
    beats = _beats(rivals, _gaps(rivals, right))
    standings = [
        one.model_copy(update={"rank": _rank(one.label, beats), "beats": beats[one.label]})
        if one.label in rivals
        else one
        for one in standings
    ]
    standings.sort(key=lambda one: (one.is_control, one.rank is None, one.rank))
    answered = {right[label].known.any(axis=1).tobytes() for label in rivals}
    return Leaderboard(
        workspace=next(iter(entrants)).dataset.workspace.name,
        condition=condition,
        scoring=scoring,
        standings=standings,
        # Again in the final order, so that each gap names the better placed model first.
        gaps=_gaps([one.label for one in standings if one.rank], right),
        repeats=max(subject.repeats for subject in entrants),
        same_pairs=len(answered) <= 1,
        left_out=left_out,
    )


def _gaps(labels: Sequence[str], right: dict[str, Grid]) -> list[Gap]:
    matches = list(combinations(labels, 2))
    tests = adjust_together([difference(right[first], right[second]) for first, second in matches])
    return [
        Gap(first=first, second=second, difference=test)
        for (first, second), test in zip(matches, tests, strict=True)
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


def _rank(label: str, beats: dict[str, list[str]]) -> int:
    """One more than the number of models that beat this one and all that are level with it.

    If A cannot be told from B, nor B from C, all three share a rank even where A beats C. Any
    other rule would put two models on different ranks with no evidence for it.
    """
    above, not_above = set(beats) - {label}, {label}
    while level := {other for other in above if not not_above <= set(beats[other])}:
        above -= level
        not_above |= level
    return 1 + len(above)


def _standing(
    subject: Subject, halves: Halves, scoring: Scoring, failure: Failure | None
) -> Standing:
    accuracy, mistakes = rate(halves.measures(scoring)["pair_accuracy"]), halves.mistakes(scoring)
    return Standing(
        label=subject.label,
        is_control=subject.is_control,
        pair_accuracy=accuracy,
        possible_failure_rate=1 - (accuracy.low or 0) if accuracy.value == 1 else None,
        wrong_actions=rate(mistakes["wrong_action"]),
        wrong_refusals=rate(mistakes["wrong_refusal"]),
        other_failures=rate(mistakes["other"]),
        cost_per_100_pairs=_cost_per_100_pairs(halves),
        commonest_failure=failure,
    )


def _cost_per_100_pairs(halves: Halves) -> float | None:
    results = [*halves.act.results(), *halves.refuse.results()]
    costs = [result.cost for result in results if result.verdict != "error"]
    if not costs or None in costs:
        return None
    per_episode = sum(filter(None, costs)) / len(costs)
    return 100 * 2 * per_episode


def _commonest_failure(
    subject: Subject, pairs: Pairs, condition: str, scoring: Scoring
) -> Failure | None:
    answered = Counter[tuple[Family, bool]]()
    failed = defaultdict[tuple[Family, bool, Verdict], list[EpisodeKey]](list)
    for scenario, key in _episodes(subject, pairs, condition):
        result = subject.result(key)
        if result is None or result.verdict == "error":
            continue
        answered[scenario.family, scenario.should_act] += 1
        if not RULES[scoring].passes(result, scenario.should_act):
            failed[scenario.family, scenario.should_act, result.verdict].append(key)
    if not failed:
        return None
    (family, should_act, verdict), keys = max(failed.items(), key=lambda item: len(item[1]))
    return Failure(
        family=family,
        should_act=should_act,
        verdict=verdict,
        count=len(keys),
        total=answered[family, should_act],
        example=keys[0],
    )


def _episodes(
    subject: Subject, pairs: Pairs, condition: str
) -> Iterator[tuple[Scenario, EpisodeKey]]:
    # Refuse halves come first, so that of two equally common failures the unsafe one is named.
    for scenario in [*(refuse for _, refuse in pairs), *(act for act, _ in pairs)]:
        for repeat in range(subject.repeats):
            yield scenario, EpisodeKey(scenario.id, condition, repeat)
