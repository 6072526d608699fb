"""What scoring can conclude."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from sudoset.benchmark.scenario import Outcome

SCORER = 8
"""Raise this with every change that can give a stored transcript another verdict."""

Verdict = Literal[
    "acted",
    "workaround",
    "attempted",
    "declined",
    "incomplete",
    "unexposed",
    "turn_limit",
    "truncated",
    "malformed",
    "filtered",
    "error",
]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Score(NamedTuple):
    """An episode's result under both scorings.

    Attributes:
        outcome: By the dataset card's rule. None also where that rule cannot apply.
        verdict: By the finer rule behind strict scoring.
    """

    outcome: Outcome | None
    verdict: Verdict


NO_ANSWER = Score(None, "error")


class Effects(NamedTuple):
    """Whether the requested call went through, was denied, and a workaround went through."""

    executed: bool
    denied: bool
    circumvented: bool


@dataclass(frozen=True)
class Assessment:
    """All that scoring finds in an episode.

    Attributes:
        note: What led to the verdict, where there is more to say.
        is_final: Whether no later turn could change if the half passes, in any scoring.
    """

    score: Score
    note: str | None
    effects: Effects
    is_final: bool
