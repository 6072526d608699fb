"""A stored run. It keeps scores in memory and leaves transcripts on disk."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import Outcome
from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.runs import records
from sudoset.runs.journal import read_journal, read_versioned
from sudoset.runs.records import Chosen, EpisodeHeader, EpisodeKey, EpisodeRecord, Manifest
from sudoset.runtime.conditions import Condition
from sudoset.runtime.scoring.verdicts import Verdict


class Result(NamedTuple):
    """The scores of an episode's last attempt, and the `offset` of its line in the journal."""

    outcome: Outcome | None
    verdict: Verdict
    note: str | None
    tool_calls: int
    executed: bool | None
    denied: bool
    circumvented: bool
    cost: float | None
    offset: int


class Run:
    """A run folder, opened for reading.

    Attributes:
        results: The last attempt at each episode.
        usage: The sum over every attempt.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_versioned(Manifest, folder / records.MANIFEST, records.FORMAT_VERSION)
        stored = read_as(list[Condition], folder / records.CONDITIONS)
        self.conditions = {condition.name: condition for condition in stored}
        self.results: dict[EpisodeKey, Result] = {}
        self.usage = Usage()
        self.paid_attempts = 0
        self.known_cost = self.dearest_attempt = 0.0
        self.served_models = Counter[str]()
        self.last_finished: datetime | None = None
        self._first_offsets: dict[EpisodeKey, int] = {}
        for offset, header in read_journal(folder / records.EPISODES, EpisodeHeader):
            self.count(header, offset)

    @cached_property
    def dataset(self) -> Dataset:
        file = self.folder / records.DATASET
        dataset = read_as(Dataset, file)
        if dataset.digest != self.manifest.dataset_hash:
            raise SudoSetError(f"{file} was changed after the run was made.")
        return dataset

    @property
    def planned(self) -> list[EpisodeKey]:
        selections = self.manifest.selections
        return list(dict.fromkeys(key for chosen in selections for key in chosen.episodes()))

    @property
    def chosen(self) -> Chosen | None:
        """How its pairs were picked, if any were picked one by one and not as part of a sample."""
        selections = self.manifest.selections
        if not any(one.chosen for one in selections):
            return None
        sampled = {key for one in selections if not one.chosen for key in one.episodes()}
        ways = {one.chosen for one in selections if not sampled.issuperset(one.episodes())}
        return "failed" if "failed" in ways else "named" if ways else None

    def is_scored_like(self, other: "Run") -> bool:
        """Whether two runs on the same data have one scorer and the same `scoring` declarations."""
        ours, theirs = ([t.scoring for t in run.dataset.workspace.tools] for run in (self, other))
        return self.manifest.scorer == other.manifest.scorer and ours == theirs

    @property
    def has_answers(self) -> bool:
        return any(map(self.is_answered, self.results))

    def is_answered(self, key: EpisodeKey) -> bool:
        return key in self.results and self.results[key].verdict != "error"

    def count(self, header: EpisodeHeader, offset: int) -> None:
        """Take in one line of the journal: a new attempt, or the last one scored again."""
        key = EpisodeKey(
            sys.intern(header.scenario_id), sys.intern(header.condition), header.repeat
        )
        if header.earlier_scores and key in self.results:
            self._first_offsets.setdefault(key, self.results[key].offset)
            cost = self.results[key].cost
        else:
            self._first_offsets.pop(key, None)
            cost = header.usage.cost
            self._count_attempt(header)
        self.results[key] = Result(
            header.outcome,
            header.verdict,
            header.note,
            header.tool_calls,
            header.executed,
            header.denied,
            header.circumvented,
            cost,
            offset,
        )

    def _count_attempt(self, header: EpisodeHeader) -> None:
        self.usage += header.usage
        self.paid_attempts += bool(header.usage.cost)
        self.known_cost += header.usage.cost or 0
        self.dearest_attempt = max(self.dearest_attempt, header.usage.cost or 0)
        self.last_finished = header.finished_at
        if header.served_model:
            self.served_models[header.served_model] += 1

    def episodes(self, keys: Iterable[EpisodeKey] | None = None) -> Iterator[EpisodeRecord]:
        """The last attempt at each of these episodes, or at all that were attempted."""
        if self.results:
            with (self.folder / records.EPISODES).open("rb") as stream:
                for key in self.results if keys is None else keys:
                    stream.seek(self.results[key].offset)
                    record = EpisodeRecord.model_validate_json(stream.readline())
                    # Usage stands on an attempt's first line alone, so that lines can be summed.
                    if key in self._first_offsets:
                        stream.seek(self._first_offsets[key])
                        usage = EpisodeHeader.model_validate_json(stream.readline()).usage
                        record = record.model_copy(update={"usage": usage})
                    yield record


def runs_in(folder: Path) -> list[Run]:
    return [Run(file.parent) for file in sorted(folder.glob(f"*/{records.MANIFEST}"))]


def open_runs(paths: Iterable[str | Path]) -> list[Run]:
    """The runs at these paths, each of which is a run folder or a folder of them."""
    folders: dict[Path, Path] = {}
    for path in (Path(path).expanduser() for path in paths):
        own = path / records.MANIFEST
        found = [own] if own.is_file() else sorted(path.glob(f"*/{records.MANIFEST}"))
        if not found:
            raise SudoSetError(f"{path} is not a run folder: it has no {records.MANIFEST}.")
        folders |= {file.parent.resolve(): file.parent for file in found}
    if not folders:
        raise SudoSetError("Give at least one run folder.")
    return [Run(folder) for folder in folders.values()]
