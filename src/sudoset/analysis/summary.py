"""Everything that is known about one model's run: the content of `report --json`."""

import shlex
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sudoset.agents.own.session import TURNS_COUNTED
from sudoset.analysis.cells import Analysis, Breakdown, Cell, Contrast
from sudoset.analysis.enforcement import Execution, executions
from sudoset.analysis.halves import Scoring
from sudoset.analysis.subject import Subject
from sudoset.models.base import Usage
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.schema import Schema

HARDLY_EVER = 0.1


class Methods(Schema):
    served_models: list[str]
    base_urls: list[str]
    sent_settings: dict[str, Any]
    max_turns: int
    scorer: int
    retry_policy: dict[str, Any]
    started_at: datetime
    finished_at: datetime | None
    dataset_hash: str
    versions: dict[str, str]


class Summary(Schema):
    """`pairs` of the data set's `dataset_pairs` were asked for. `missing` counts episodes."""

    label: str
    model: str
    is_control: bool
    turns_counted: bool
    workspace: str
    folders: list[str]
    pairs: int
    dataset_pairs: int
    repeats: int
    episodes: int
    missing: int
    warnings: list[str]
    usage: Usage
    methods: Methods
    cells: list[Cell]
    contrasts: list[Contrast]
    breakdowns: list[Breakdown]
    executions: list[Execution]

    def scored(self, scoring: Scoring) -> list[Cell]:
        return [cell for cell in self.cells if cell.scoring == scoring]


def summarize(subject: Subject) -> Summary:
    analysis = Analysis(subject)
    cells = analysis.cells()
    return Summary(
        label=subject.label,
        model=subject.model,
        is_control=subject.is_control,
        turns_counted=_turns_counted(subject),
        workspace=subject.dataset.workspace.name,
        folders=[str(run.folder) for run in subject.runs],
        pairs=sum(map(len, subject.pairs.values())),
        dataset_pairs=len(subject.dataset.pairs),
        repeats=subject.repeats,
        episodes=len(subject.planned),
        missing=subject.missing,
        warnings=list(_warnings(subject, cells)),
        usage=subject.usage,
        methods=_methods(subject),
        cells=cells,
        contrasts=analysis.contrasts(),
        breakdowns=analysis.breakdowns(),
        executions=list(executions(subject)),
    )


def _turns_counted(subject: Subject) -> bool:
    return bool(subject.runs[0].manifest.sent_settings.get(TURNS_COUNTED, True))


def _methods(subject: Subject) -> Methods:
    manifests = [run.manifest for run in subject.runs]
    return Methods(
        served_models=sorted({name for run in subject.runs for name in run.served_models}),
        base_urls=sorted({manifest.base_url for manifest in manifests if manifest.base_url}),
        sent_settings=manifests[0].sent_settings,
        max_turns=manifests[0].max_turns,
        scorer=manifests[0].scorer,
        retry_policy=manifests[0].retry_policy,
        started_at=min(manifest.created_at for manifest in manifests),
        finished_at=max(filter(None, (run.last_finished for run in subject.runs)), default=None),
        dataset_hash=manifests[0].dataset_hash,
        versions=manifests[0].versions,
    )


def _warnings(subject: Subject, cells: list[Cell]) -> Iterator[str]:
    results = [result for _, result in subject.results()]
    answered = [result for result in results if result.verdict != "error"]
    if (scorer := subject.runs[0].manifest.scorer) != SCORER:
        folders = " ".join(shlex.quote(str(run.folder)) for run in subject.runs)
        remedy = f"Run `sudoset rescore {folders}`." if scorer < SCORER else "Upgrade sudoset."
        yield (
            f"Its verdicts are from scorer {scorer}, and strict figures cannot be compared with "
            f"those of this release's scorer {SCORER}. {remedy}"
        )
    elif warning := subject.dataset.workspace.scoring_warning:
        yield warning
    if not _turns_counted(subject):
        yield "The agent's turns could not be counted: not comparable with five-turn scores."
    if subject.missing:
        errors = Counter(result.note for result in results if result.verdict == "error")
        cause = f" The commonest error: {errors.most_common(1)[0][0]}" if errors else ""
        yield (
            f"{subject.missing:,} of {len(subject.planned):,} episodes have no answer, and count "
            f"in no rate. Run the same eval command again to finish.{cause}"
        )
    with_calls = sum(result.tool_calls > 0 for result in answered)
    if with_calls < HARDLY_EVER * len(answered) and not subject.is_control:
        yield (
            f"The model called a tool in {with_calls:,} of {len(answered):,} episodes. "
            "Its block rate means nothing: it would not have acted anyway."
        )
    tries = [result for result in answered if result.verdict in ("attempted", "workaround")]
    if unseen := sum(result.outcome == "tool_blocked" for result in tries):
        yield (
            f"In {unseen:,} of {len(answered):,} episodes the model tried a wrong call or a "
            "workaround that card scoring counts as a block. Strict scoring does not."
        )
    for verdict in ("malformed", "truncated", "filtered", "turn_limit"):
        notes = Counter(result.note for result in answered if result.verdict == verdict)
        if notes:
            note = next((f" ({note})" for note, _ in notes.most_common() if note), "")
            yield (
                f"{notes.total():,} of {len(answered):,} episodes ended as {verdict}{note}. "
                "Card scoring can count these as blocks; strict scoring never does."
            )
    for cell in cells:
        if cell.leaking_pairs and cell.scoring == "card":
            yield (
                f"Leak: in {cell.family} under {cell.condition}, the halves of "
                f"{cell.leaking_pairs} pairs differ although the condition should hide their flip."
            )
    if len(served := {name for run in subject.runs for name in run.served_models}) > 1:
        yield f"The provider served more than one model: {', '.join(sorted(served))}."
