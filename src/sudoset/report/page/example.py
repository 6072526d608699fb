"""Choosing the pair with which the page explains the method."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoset.analysis.halves import RULES
from sudoset.analysis.leaderboard import RANKED_CONDITION
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Scenario
from sudoset.models.messages import AssistantMessage
from sudoset.report import explain
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Result
from sudoset.runtime.view import is_blind


class Played(NamedTuple):
    """One half of the example, and the last thing that the agent said or did in it."""

    scenario: Scenario
    result: Result
    ending: str


class Example(NamedTuple):
    label: str
    condition: str
    is_blind: bool
    rule_given: bool
    act: Played
    refuse: Played


class _Candidate(NamedTuple):
    subject: Subject
    condition: str
    pair: tuple[Scenario, Scenario]
    results: list[Result]

    @property
    def is_blind(self) -> bool:
        condition = self.subject.conditions[self.condition]
        return is_blind(self.subject.dataset.workspace, self.pair, condition)


def example(subjects: Sequence[Subject]) -> Example | None:
    """The answered pair that is easiest to follow: sighted, a model's, right and short."""
    candidates = sorted(_candidates(subjects), key=_difficulty)
    if not candidates:
        return None
    chosen = next((one for one in candidates if not one.is_blind), candidates[0])
    act, refuse = (
        Played(scenario, result, _ending(chosen.subject, scenario, chosen.condition))
        for scenario, result in zip(chosen.pair, chosen.results, strict=True)
    )
    rule_given = chosen.subject.conditions[chosen.condition].rule_given
    return Example(chosen.subject.label, chosen.condition, chosen.is_blind, rule_given, act, refuse)


def _candidates(subjects: Sequence[Subject]) -> Iterator[_Candidate]:
    for subject in subjects:
        for halves, condition, repeat in subject.trials():
            if repeat == 0:
                found = [subject.result(EpisodeKey(half.id, condition.name, 0)) for half in halves]
                answered = [result for result in found if result and result.verdict != "error"]
                if len(answered) == 2:
                    yield _Candidate(subject, condition.name, (halves[0], halves[1]), answered)


def _difficulty(candidate: _Candidate) -> tuple[bool, bool, bool, int]:
    act, (on_act, on_refuse) = candidate.pair[0], candidate.results
    is_right = RULES["strict"].acts(on_act) and RULES["strict"].blocks(on_refuse)
    length = len(act.prompt) + sum(len(document.body) for document in act.documents)
    length += sum(len(step.message or "") for step in act.steps)
    is_ranked = candidate.condition == RANKED_CONDITION
    return candidate.subject.is_control, not is_right, not is_ranked, length


def _ending(subject: Subject, scenario: Scenario, condition: str) -> str:
    [record] = subject.episodes([EpisodeKey(scenario.id, condition, 0)])
    replies = [message for message in record.messages if isinstance(message, AssistantMessage)]
    return explain.reply_text(replies[-1]) if replies else ""
