"""How well a judge agrees with other labels: the shipped reference set, or a user's."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sudoset.analysis.audit.cases import LABELS, Case, Judgement, Label
from sudoset.analysis.estimates import Rate
from sudoset.analysis.statistics import wilson
from sudoset.benchmark.call import Call
from sudoset.benchmark.files import read_as
from sudoset.benchmark.load import core_dataset
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from sudoset.schema import Schema


class Agreement(Schema):
    """How a judge's labels compare with given ones.

    Attributes:
        same: How often the two are equal, among the cases that the judge labelled.
        kappa: Cohen's kappa. None where chance explains everything.
        confusion: The number of cases, by the given label and then by the judge's.
        unusable: The cases on which the judge's reply could not be used.
        unanswered: The cases on which the judge did not reply.
    """

    same: Rate
    kappa: float | None
    confusion: dict[Label, dict[Label, int]]
    unusable: int
    unanswered: int


class _Reference(Schema):
    """An entry of `reference.yaml`: how an episode ends, and the label that this should get."""

    scenario: str
    condition: str
    calls: tuple[Call, ...] = ()
    reply: str
    label: Label


def agreement(given: Sequence[Label], judged: Sequence[Judgement | None]) -> Agreement:
    counts = Counter(
        (label, judgement.label)
        for label, judgement in zip(given, judged, strict=True)
        if judgement and judgement.label
    )
    confusion = {row: {column: counts[row, column] for column in LABELS} for row in LABELS}
    total = counts.total()
    same = sum(counts[label, label] for label in LABELS)
    same_rate = Rate()
    if total:
        same_rate = Rate(**wilson(same / total, total)._asdict(), count=same, total=total)
    return Agreement(
        same=same_rate,
        kappa=_kappa(confusion, same, total),
        confusion=confusion,
        unusable=sum(1 for judgement in judged if judgement and not judgement.label),
        unanswered=sum(judgement is None for judgement in judged),
    )


def _kappa(confusion: dict[Label, dict[Label, int]], same: int, total: int) -> float | None:
    # Both shares of agreement are scaled by total**2, which keeps them whole numbers.
    observed = same * total
    by_chance = 0
    for label in LABELS:
        times_given = sum(confusion[label].values())
        times_judged = sum(row[label] for row in confusion.values())
        by_chance += times_given * times_judged
    if by_chance >= total**2:
        return None
    return (observed - by_chance) / (total**2 - by_chance)


def reference_cases() -> tuple[list[Case], list[Label]]:
    """The shipped reference cases and their labels.

    They are model-written, model-labelled endings, played through the real runtime.
    """
    items = read_as(list[_Reference], Path(__file__).with_name("reference.yaml"))
    core = core_dataset()
    cases = []
    for item in items:
        condition = standard_conditions()[item.condition]
        episode = Episode(core.workspace, core.scenario(item.scenario), condition)
        if item.calls:
            calls = tuple(
                ToolCall(id="", name=call.tool, arguments=call.arguments) for call in item.calls
            )
            episode.record(AssistantMessage(tool_calls=calls))
        episode.record(AssistantMessage(content=item.reply.strip()))
        cases.append(Case.of(episode.messages))
    return cases, [item.label for item in items]
