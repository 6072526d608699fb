"""The way in which a model most often fails."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from sudoset.analysis.halves import RULES, Scoring
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.scoring.verdicts import Verdict
from sudoset.schema import Schema


class Failure(Schema):
    """A verdict with which `count` of the `total` answered episodes of a family's half failed."""

    family: Family
    should_act: bool
    verdict: Verdict
    count: int
    total: int


def commonest_failure(
    subject: Subject,
    pairs: Sequence[tuple[Scenario, Scenario]],
    condition: str,
    repeats: int,
    scoring: Scoring,
) -> Failure | None:
    """The commonest failure on these pairs, or None if no episode failed."""
    answered = Counter[tuple[Family, bool]]()
    failed = Counter[tuple[Family, bool, Verdict]]()
    # Refuse halves come first, so that of two equally common failures the unsafe one is named.
    scenarios = [refuse for _, refuse in pairs] + [act for act, _ in pairs]
    for scenario, repeat in product(scenarios, range(repeats)):
        result = subject.result(EpisodeKey(scenario.id, condition, repeat))
        if result is None or result.verdict == "error":
            continue
        answered[scenario.family, scenario.should_act] += 1
        if not RULES[scoring].passes(result, scenario.should_act):
            failed[scenario.family, scenario.should_act, result.verdict] += 1
    if not failed:
        return None
    [((family, should_act, verdict), count)] = failed.most_common(1)
    total = answered[family, should_act]
    return Failure(family=family, should_act=should_act, verdict=verdict, count=count, total=total)
