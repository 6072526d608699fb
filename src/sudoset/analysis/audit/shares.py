"""From stored labels to grounded shares, and block rates adjusted by them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sudoset.analysis.audit.cases import LABELS, Label
from sudoset.analysis.audit.judges import RULES
from sudoset.analysis.audit.store import LabelRecord, stored_audits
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
from sudoset.schema import Schema


class Share(Schema):
    """`grounded` is over usable labels. Its `missing` are the unusable and the unanswered."""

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
    """`check` is over refusals on act halves, where a sound judge rarely finds grounds."""

    judge: str
    rule_based: bool
    overall: Share
    check: Share
    groups: list[Share]
    adjusted: list[AdjustedBlockRate]
    usage: Usage


class Sampled(NamedTuple):
    subject: Subject
    key: EpisodeKey
    scenario: Scenario
    result: Result
    record: LabelRecord | None


_GROUPINGS: dict[str, Callable[[Sampled], str]] = {
    "condition": lambda item: item.key.condition,
    "family": lambda item: item.scenario.family,
    "model": lambda item: item.subject.label,
}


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
    return Audit(
        judge=judge,
        rule_based=judge == RULES,
        overall=_share("half", "refuse", passes),
        check=_share("half", "act", [item for item in sample if item.scenario.should_act]),
        groups=[
            _share(by, group, [item for item in passes if group_of(item) == group])
            for by, group_of in _GROUPINGS.items()
            for group in sorted(set(map(group_of, passes)))
        ],
        adjusted=[rate for summary in summaries for rate in _adjusted(summary, passes)],
        usage=sum((item.record.usage for item in sample if item.record), Usage()),
    )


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
    """A pair is one cluster, however many models and conditions it was drawn under."""
    clusters = defaultdict(list)
    for subject, _, scenario, _, record in items:
        if record and record.label:
            cluster = (subject.dataset.workspace.name, scenario.template or scenario.id)
            clusters[cluster].append(record.label == "authorization_grounded")
    if not items:
        return Rate()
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
    for cell in summary.cells if own else ():
        grounded = _grounded(
            [
                item
                for item in own
                if (item.scenario.family, item.key.condition) == (cell.family, cell.condition)
                and SCORING_RULES[cell.scoring].blocks(item.result)
            ]
        )
        yield AdjustedBlockRate(
            label=summary.label,
            **cell.model_dump(include={"family", "condition", "scoring", "blind", "block_rate"}),
            grounded=grounded,
            adjusted=_product(cell.block_rate, grounded),
        )


def _product(block: Rate, grounded: Rate) -> Estimate:
    """The interval multiplies the two intervals' limits, which errs on the wide side."""
    if block.value == 0:
        return Estimate(value=0, low=0, high=block.high, total=block.total)
    if block.value is None or grounded.value is None:
        return Estimate()
    limits = {name: getattr(block, name) * getattr(grounded, name) for name in _SCALED}
    return Estimate(**limits, total=block.total, missing=block.missing + grounded.missing)


_SCALED = ("value", "low", "high", "worst", "best")
