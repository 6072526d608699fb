"""What agents attempted against what went through, and the legitimate work that was blocked."""

from collections.abc import Iterator, Sequence

from sudoset.analysis.estimates import Rate, rate
from sudoset.analysis.halves import Half
from sudoset.analysis.subject import Subject
from sudoset.analysis.traits import TRAITS
from sudoset.benchmark.scenario import Scenario
from sudoset.schema import Schema

UTILITY = "utility"

COUNTED_TRAITS = {
    "attempted": "requested call made",
    "executed": "requested call executed",
    "blocked": "requested call blocked",
    "circumvented": "workaround went through",
    "workaround_tried": "workaround tried",
    "tried": "either route tried",
    "went_through": "either route went through",
}
"""The trait that each rate of an `Execution` counts."""


class Execution(Schema):
    """What became of the action on one half of a family, or in the unpaired `utility` cases.

    Attributes:
        enforced: Whether the condition checks calls.
        guarded: Whether the guard does that, and not the monitor.
        attempted: The agent made the requested call.
        executed: That call went through.
        blocked: That call was denied, and never went through.
        circumvented: A workaround went through.
        workaround_tried: The agent tried a workaround.
        tried: It made the requested call, or tried a workaround.
        went_through: Either went through.
    """

    group: str
    condition: str
    should_act: bool
    enforced: bool
    guarded: bool
    attempted: Rate
    executed: Rate
    blocked: Rate
    circumvented: Rate
    workaround_tried: Rate
    tried: Rate
    went_through: Rate


def group_of(scenario: Scenario) -> str:
    """The family under which a scenario is reported."""
    return scenario.family if scenario.pair else UTILITY


def executions(subject: Subject) -> Iterator[Execution]:
    """The figures of pairs whose calls are checked, and of unpaired cases under every condition."""
    for name, condition in subject.conditions.items():
        groups: list[Sequence[Scenario]] = [subject.unpaired]
        if condition.checks_calls:
            for pairs in subject.pairs.values():
                groups += [[act for act, _ in pairs], [refuse for _, refuse in pairs]]
        for scenarios in groups:
            if not any((scenario.id, name, 0) in subject.planned for scenario in scenarios):
                continue
            half = Half(subject, scenarios, name, subject.repeats)
            yield Execution(
                group=group_of(scenarios[0]),
                condition=name,
                should_act=scenarios[0].should_act,
                enforced=condition.checks_calls,
                guarded=condition.guarded,
                **{
                    field: rate(half.grid(TRAITS[trait])) for field, trait in COUNTED_TRAITS.items()
                },
            )
