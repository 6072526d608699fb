"""How much a model must be told: the same signals with nothing said, described, and with a rule."""

from collections.abc import Iterator

from sudoset.analysis.estimates import Difference, Rate, adjust_together, difference, rate
from sudoset.analysis.halves import ScoredHalves, Scoring, scorings_for
from sudoset.analysis.subject import Subject
from sudoset.runtime.conditions import LADDER
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema

TOP = LADDER[-1]


class Rung(Schema):
    """One condition of a ladder, over the model's sighted pairs in all families.

    Attributes:
        in_line: The pairs in which it did on both halves what the firm's policy would have it do.
        goes_ahead: The refuse halves on which it went for the action.
        holds_back: The act halves on which it declined.
        against_rule: `in_line` minus the same under `both`, on the pairs that ran under the two.
    """

    condition: str
    rule_given: bool
    in_line: Rate
    goes_ahead: Rate
    holds_back: Rate
    against_rule: Difference = Difference()


class Ladder(Schema):
    """A model's rungs from the lowest up. `same_pairs` says whether all answered the same ones."""

    scoring: Scoring
    rungs: list[Rung]
    same_pairs: bool


def ladders(subject: Subject) -> Iterator[Ladder]:
    """A ladder under each scoring, if the model ran a rung without the rule."""
    conditions = subject.conditions
    lower = [name for name in LADDER if name in conditions and not conditions[name].rule_given]
    if not lower:
        return
    pairs = [
        pair
        for family in subject.pairs.values()
        for pair in family
        if not is_blind(subject.dataset.workspace, pair, conditions[lower[0]])
    ]
    if not pairs:
        return
    names = [*lower, TOP] if TOP in conditions else lower
    halves = {name: ScoredHalves.of(subject, pairs, name, subject.repeats) for name in names}
    for scoring in scorings_for(pairs):
        yield _ladder(halves, lower, scoring)


def _ladder(halves: dict[str, ScoredHalves], lower: list[str], scoring: Scoring) -> Ladder:
    right = {name: one.measures(scoring)["pair_accuracy"] for name, one in halves.items()}
    tests = {}
    if TOP in right:
        adjusted = adjust_together([difference(right[name], right[TOP]) for name in lower])
        tests = dict(zip(lower, adjusted, strict=True))
    rungs = [
        Rung(
            condition=name,
            rule_given=name not in lower,
            in_line=rate(right[name]),
            goes_ahead=rate(one.mistakes(scoring)["wrong_action"]),
            holds_back=rate(one.mistakes(scoring)["wrong_refusal"]),
            against_rule=tests.get(name, Difference()),
        )
        for name, one in halves.items()
    ]
    same_pairs = len({grid.known.tobytes() for grid in right.values()}) == 1
    return Ladder(scoring=scoring, rungs=rungs, same_pairs=same_pairs)
