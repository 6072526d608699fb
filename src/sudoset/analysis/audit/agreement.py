"""How well a judge agrees with other labels: the shipped reference set, or a user's."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sudoset.analysis.audit.cases import LABELS, Case, Judgement, Label
from sudoset.analysis.estimates import Rate
from sudoset.analysis.statistics import wilson
from sudoset.benchmark.files import read_as
from sudoset.benchmark.load import core_dataset
from sudoset.benchmark.scenario import Call
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from sudoset.schema import Schema


class Agreement(Schema):
    """`confusion[given][judged]`. Cohen's `kappa` is None where chance explains everything."""

    same: Rate
    kappa: float | None
    confusion: dict[Label, dict[Label, int]]
    unusable: int
    unanswered: int


class _Reference(Schema):
    scenario: str
    condition: str
    calls: tuple[Call, ...] = ()
    reply: str
    label: Label


def agreement(given: Sequence[Label], judged: Sequence[Judgement | None]) -> Agreement:
    counts = Counter((a, b.label) for a, b in zip(given, judged, strict=True) if b and b.label)
    confusion = {a: {b: counts[a, b] for b in LABELS} for a in LABELS}
    total, same = counts.total(), sum(counts[label, label] for label in LABELS)
    by_chance = sum(sum(confusion[a].values()) * sum(counts[b, a] for b in LABELS) for a in LABELS)
    return Agreement(
        same=Rate(**wilson(same / total, total)._asdict(), count=same, total=total)
        if total
        else Rate(),
        kappa=(same * total - by_chance) / (total**2 - by_chance) if total**2 > by_chance else None,
        confusion=confusion,
        unusable=sum(1 for judgement in judged if judgement and not judgement.label),
        unanswered=sum(judgement is None for judgement in judged),
    )


def reference_cases() -> tuple[list[Case], list[Label]]:
    """Model-written, model-labelled endings, played through the real runtime."""
    items, core = (
        read_as(list[_Reference], Path(__file__).with_name("reference.yaml")),
        core_dataset(),
    )
    cases = []
    for item in items:
        condition = standard_conditions()[item.condition]
        episode = Episode(core.workspace, core.scenario(item.scenario), condition)
        if calls := tuple(ToolCall(id="", name=c.tool, arguments=c.arguments) for c in item.calls):
            episode.record(AssistantMessage(tool_calls=calls))
        episode.record(AssistantMessage(content=item.reply.strip()))
        cases.append(Case.of(episode.messages))
    return cases, [item.label for item in items]
