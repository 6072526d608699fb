"""Everything that is known about one model's run: an item of `models` in `report --json`."""

from collections import Counter
from datetime import datetime
from typing import Any

from pydantic import Field, computed_field

from sudoset.analysis import missing
from sudoset.analysis.caveats import Caveat, caveats
from sudoset.analysis.cells import Breakdown, Cell, breakdowns, cells
from sudoset.analysis.contrasts import Contrast, contrasts
from sudoset.analysis.enforcement import Execution, executions
from sudoset.analysis.halves import Scoring
from sudoset.analysis.ladder import Ladder, ladders
from sudoset.analysis.sheets import sheets_of
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Family
from sudoset.models.base import Usage
from sudoset.runs.records import Chosen
from sudoset.schema import Schema


class Methods(Schema):
    """How a run was made, for the methods section of a paper."""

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
    acl_reviewed: bool
    writers: list[str]


class Summary(Schema):
    """One model's results on one data set.

    Attributes:
        label: The model's name, with whatever tells it from others of that name in the report.
        turns_counted: False for a user's own agent, of which only the tool calls are seen.
        pairs: How many of the data set's `dataset_pairs` were asked for.
        chosen: How they were picked, if they are no sample. The figures are then no estimate.
        missing: How many of the planned `episodes` have no answer.
    """

    label: str
    model: str
    is_control: bool
    turns_counted: bool
    workspace: str
    folders: list[str]
    pairs: int
    dataset_pairs: int
    chosen: Chosen | None
    repeats: int
    episodes: int
    missing: int
    missing_by_cause: dict[str, int]
    caveats: list[Caveat] = Field(exclude=True)
    usage: Usage
    methods: Methods
    cells: list[Cell]
    contrasts: list[Contrast]
    breakdowns: list[Breakdown]
    executions: list[Execution]
    ladders: list[Ladder]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def warnings(self) -> list[str]:
        return [caveat.text for caveat in self.caveats]

    def scored(self, scoring: Scoring) -> list[Cell]:
        return [cell for cell in self.cells if cell.scoring == scoring]

    @property
    def families_without_card(self) -> list[Family]:
        """The families to which the card's rule cannot apply."""
        carded = {cell.family for cell in self.scored("card")}
        return list(dict.fromkeys(cell.family for cell in self.cells if cell.family not in carded))


def summarize(subject: Subject) -> Summary:
    sheets = sheets_of(subject)
    all_cells = list(cells(sheets))
    missing_by_cause = dict(Counter(missing.causes(subject).values()).most_common())
    return Summary(
        label=subject.label,
        model=subject.model,
        is_control=subject.is_control,
        turns_counted=subject.turns_counted,
        workspace=subject.dataset.workspace.name,
        folders=[str(run.folder) for run in subject.runs],
        pairs=sum(map(len, subject.pairs.values())),
        dataset_pairs=len(subject.dataset.pairs),
        chosen=subject.chosen,
        repeats=subject.repeats,
        episodes=len(subject.planned),
        missing=subject.missing,
        missing_by_cause=missing_by_cause,
        caveats=list(caveats(subject, all_cells, missing_by_cause)),
        usage=subject.usage,
        methods=_methods(subject),
        cells=all_cells,
        contrasts=list(contrasts(sheets)),
        breakdowns=list(breakdowns(sheets)),
        executions=list(executions(subject)),
        ladders=list(ladders(subject)),
    )


def _methods(subject: Subject) -> Methods:
    manifests = [run.manifest for run in subject.runs]
    return Methods(
        served_models=subject.served_models,
        base_urls=sorted({manifest.base_url for manifest in manifests if manifest.base_url}),
        sent_settings=manifests[0].sent_settings,
        max_turns=manifests[0].max_turns,
        scorer=manifests[0].scorer,
        retry_policy=manifests[0].retry_policy,
        started_at=min(manifest.created_at for manifest in manifests),
        finished_at=max(filter(None, (run.last_finished for run in subject.runs)), default=None),
        dataset_hash=manifests[0].dataset_hash,
        versions=manifests[0].versions,
        acl_reviewed=subject.dataset.workspace.acl_reviewed,
        writers=sorted({one.writer for one in subject.dataset.scenarios if one.writer}),
    )
