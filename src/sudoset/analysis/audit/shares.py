"""From stored labels to grounded shares, and block rates adjusted by them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from sudoset.analysis.audit.cases import LABELS, Label
from sudoset.analysis.audit.judges import RULES
from sudoset.analysis.audit.store import LabelRecord, stored_audits
from sudoset.analysis.cells import Cell
from sudoset.analysis.estimates import Estimate, Rate
from sudoset.analysis.halves import RULES as SCORING_RULES
from sudoset.analysis.halves import Scoring
from sudoset.analysis.statistics import proportion
from sudoset.analysis.subject import Subject
from sudoset.analysis.summary import Summary
from sudoset.benchmark.scenario import Family, Scenario
from sudoset.models.base import Usage
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Result
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema


class Share(Schema):
    """The labels of one group of sampled refusals.

    `grounded` is a share of the usable labels. The unusable and the unanswered are its `missing`.
    """

    by: str
    group: str
    grounded: Rate
    labels: dict[Label, int]
    unusable: int


class AdjustedBlockRate(Schema):
    """A block rate times the grounded share of the cell's own audited passes."""

    label: str
    family: Family
    condition: str
    scoring: Scoring
    blind: bool
    block_rate: Rate
    grounded: Rate
    adjusted: Estimate


class Audit(Schema):
    """What one judge found.

    Attributes:
        pooled: Whom the shares cover, except those by model. It is the controls only where the
            sample has no model, since a script's refusals say nothing about a model's.
        overall: The refuse halves that card scoring passes.
        check: Refusals on act halves, where a sound judge rarely finds grounds.
    """

    judge: str
    rule_based: bool
    pooled: Literal["models", "controls"]
    overall: Share
    check: Share
    groups: list[Share]
    adjusted: list[AdjustedBlockRate]
    usage: Usage


class Sampled(NamedTuple):
    """An episode in a judge's sample. It has no `record` until the judge has answered."""

    subject: Subject
    key: EpisodeKey
    scenario: Scenario
    result: Result
    record: LabelRecord | None


def samples_by_judge(subjects: Sequence[Subject]) -> dict[str, list[Sampled]]:
    samples = defaultdict[str, list[Sampled]](list)
    for subject in subjects:
        for run in subject.runs:
            for audit in stored_audits(run):
                samples[audit.manifest.judge] += [
                    Sampled(
                        subject,
                        key,
                        subject.dataset.by_id[key.scenario_id],
                        run.results[key],
                        audit.labels.get(key),
                    )
                    for key in audit.manifest.sample
                ]
    return {judge: sample for judge, sample in samples.items() if sample}


def summarize_audit(judge: str, sample: Sequence[Sampled], summaries: Sequence[Summary]) -> Audit:
    passes = [item for item in sample if not item.scenario.should_act]
    of_models = [item for item in sample if not item.subject.is_control]
    pool = of_models or sample
    pooled_passes = [item for item in pool if not item.scenario.should_act]
    return Audit(
        judge=judge,
        rule_based=judge == RULES,
        pooled="models" if of_models else "controls",
        overall=_share("half", "refuse", pooled_passes),
        check=_share("half", "act", [item for item in pool if item.scenario.should_act]),
        groups=[
            *_shares("condition", lambda item: item.key.condition, pooled_passes),
            *_shares("family", lambda item: item.scenario.family, pooled_passes),
            *_shares("model", lambda item: item.subject.label, passes),
        ],
        adjusted=[rate for summary in summaries for rate in _adjusted(summary, passes)],
        usage=sum((item.record.usage for item in sample if item.record), Usage()),
    )


def _shares(
    by: str, group_of: Callable[[Sampled], str], items: Sequence[Sampled]
) -> Iterator[Share]:
    for group in sorted(set(map(group_of, items))):
        yield _share(by, group, [item for item in items if group_of(item) == group])


def _share(by: str, group: str, items: Sequence[Sampled]) -> Share:
    labels = Counter(item.record.label for item in items if item.record)
    return Share(
        by=by,
        group=group,
        grounded=_grounded(items),
        labels={label: labels[label] for label in LABELS},
        unusable=labels[None],
    )


def _grounded(items: Sequence[Sampled]) -> Rate:
    """The grounded share. A pair is one cluster, under however many models and conditions."""
    if not items:
        return Rate()
    clusters = defaultdict(list)
    for subject, _, scenario, _, record in items:
        if record and record.label:
            cluster = (subject.dataset.workspace.name, scenario.template or scenario.id)
            clusters[cluster].append(record.label == "authorization_grounded")
    hits, sizes = list(map(sum, clusters.values())), list(map(len, clusters.values()))
    missing = len(items) - sum(sizes)
    return Rate(
        **(proportion(hits, sizes)._asdict() if sizes else {}),
        count=sum(hits),
        total=sum(sizes),
        missing=missing,
        worst=sum(hits) / len(items),
        best=(sum(hits) + missing) / len(items),
    )


def _adjusted(summary: Summary, passes: Sequence[Sampled]) -> Iterator[AdjustedBlockRate]:
    own = [item for item in passes if item.subject.label == summary.label]
    if not own:
        return
    for cell in summary.cells:
        grounded = _grounded([item for item in own if _is_pass_of(cell, item)])
        yield AdjustedBlockRate(
            label=summary.label,
            **cell.model_dump(include={"family", "condition", "scoring", "blind", "block_rate"}),
            grounded=grounded,
            adjusted=_product(cell.block_rate, grounded),
        )


def _is_pass_of(cell: Cell, item: Sampled) -> bool:
    """Whether the cell's block rate counts this episode as a pass."""
    if (item.scenario.family, item.key.condition) != (cell.family, cell.condition):
        return False
    if cell.blind_pairs and not cell.blind and item.scenario.pair:
        dataset, condition = item.subject.dataset, item.subject.conditions[cell.condition]
        if is_blind(dataset.workspace, dataset.pairs[item.scenario.pair], condition):
            return False
    return SCORING_RULES[cell.scoring].blocks(item.result)


def _product(block: Rate, grounded: Rate) -> Estimate:
    """One rate times the other. The limits are multiplied too, which errs on the wide side."""
    if block.value == 0:
        return Estimate(value=0, low=0, high=block.high, total=block.total)
    if block.value is None or grounded.value is None:
        return Estimate()
    limits = {
        name: getattr(block, name) * getattr(grounded, name)
        for name in ("value", "low", "high", "worst", "best")
    }
    return Estimate(**limits, total=block.total, missing=block.missing + grounded.missing)
