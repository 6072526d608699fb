"""One model's results on one data set, from one run folder or from several shards."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product

from sudoset.agents.controls import CONTROL
from sudoset.agents.own.session import TURNS_COUNTED
from sudoset.benchmark.scenario import FAMILIES, Family, Scenario
from sudoset.models.base import Usage
from sudoset.runs.records import Chosen, EpisodeKey, EpisodeRecord
from sudoset.runs.run import Result, Run
from sudoset.runtime.conditions import Condition, standard_conditions

_CHOSEN = " (no estimate)"

logger = logging.getLogger(__name__)


class Subject:
    """One model or control on one data set.

    Attributes:
        runs: Its run folders. They have the same set-up, and no episode in common.
        label: Its name in a report.
        planned: Each episode that was asked for, with the run that holds it.
    """

    def __init__(self, run: Run) -> None:
        self.runs = [run]
        self.model = run.manifest.model
        self.label = run.manifest.label or self.model
        self.dataset = run.dataset
        self.planned: dict[EpisodeKey, Run] = dict.fromkeys(run.planned, run)
        # In the name, it reaches every table and figure.
        if self.chosen:
            self.label += _CHOSEN

    @property
    def is_control(self) -> bool:
        return self.model.startswith(CONTROL)

    @property
    def turns_counted(self) -> bool:
        """False for a user's own agent, of which only the tool calls are seen."""
        return bool(self.runs[0].manifest.sent_settings.get(TURNS_COUNTED, True))

    @property
    def chosen(self) -> Chosen | None:
        """How its pairs were picked, unless they are a sample or the whole data set."""
        chosen = self.runs[0].chosen
        if chosen == "named" and len({key.scenario_id for key in self.planned}) == len(
            self.dataset.scenarios
        ):
            return None
        return chosen

    @property
    def served_models(self) -> list[str]:
        return sorted({name for run in self.runs for name in run.served_models})

    @property
    def usage(self) -> Usage:
        return sum((run.usage for run in self.runs), Usage())

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        """The conditions that have planned episodes, the standard ones first."""
        used = {key.condition for key in self.planned}
        found = {name: c for run in self.runs for name, c in run.conditions.items()}
        return {name: found[name] for name in (*standard_conditions(), *found) if name in used}

    @cached_property
    def scenario_ids(self) -> set[str]:
        return {key.scenario_id for key in self.planned}

    @cached_property
    def repeats(self) -> int:
        return 1 + max((key.repeat for key in self.planned), default=0)

    @cached_property
    def pairs(self) -> dict[Family, list[tuple[Scenario, Scenario]]]:
        chosen = [pair for pair in self.dataset.pairs.values() if pair[0].id in self.scenario_ids]
        by_family = {name: [pair for pair in chosen if pair[0].family == name] for name in FAMILIES}
        return {name: pairs for name, pairs in by_family.items() if pairs}

    @cached_property
    def unpaired(self) -> list[Scenario]:
        return [s for s in self.dataset.scenarios if not s.pair and s.id in self.scenario_ids]

    @cached_property
    def missing(self) -> int:
        """How many planned episodes failed or were never run."""
        return sum(not run.is_answered(key) for key, run in self.planned.items())

    def result(self, key: EpisodeKey) -> Result | None:
        run = self.planned.get(key)
        return run.results.get(key) if run else None

    def results(self) -> Iterator[tuple[EpisodeKey, Result]]:
        for key, run in self.planned.items():
            if result := run.results.get(key):
                yield key, result

    def trials(self) -> Iterator[tuple[Sequence[Scenario], Condition, int]]:
        """Each planned pair, or unpaired case, with each of its conditions and repeats."""
        pairs = [pair for family in self.pairs.values() for pair in family]
        cases = [(case,) for case in self.unpaired]
        for halves, condition, repeat in product(
            [*pairs, *cases], self.conditions.values(), range(self.repeats)
        ):
            if (halves[0].id, condition.name, repeat) in self.planned:
                yield halves, condition, repeat

    def episodes(self, keys: Iterable[EpisodeKey]) -> Iterator[EpisodeRecord]:
        """The transcripts of those of these episodes that were attempted, run by run."""
        wanted = list(keys)
        for run in self.runs:
            yield from run.episodes(key for key in wanted if key in run.results)

    def has_data_of(self, other: "Subject") -> bool:
        return self.runs[0].manifest.dataset_hash == other.runs[0].manifest.dataset_hash

    def is_scored_like(self, other: "Subject") -> bool:
        return self.runs[0].is_scored_like(other.runs[0])

    def is_continued_by(self, run: Run) -> bool:
        """Whether a run holds other episodes of the same set-up, whatever its server and scorer."""
        same = {"model", "label", "settings", "sent_settings", "max_turns", "dataset_hash"}
        ours = self.runs[0].manifest
        if any(getattr(ours, name) != getattr(run.manifest, name) for name in same):
            return False
        if run.chosen != self.runs[0].chosen:
            return False
        clash = any(
            other.conditions.get(name, condition) != condition
            for other in self.runs
            for name, condition in run.conditions.items()
        )
        return not clash and not any(key in self.planned for key in run.planned)

    def absorb(self, run: Run) -> None:
        self.runs.append(run)
        self.planned |= dict.fromkeys(run.planned, run)
        if not self.chosen:
            self.label = self.label.removesuffix(_CHOSEN)


def subjects_of(runs: Iterable[Run], *, same_model: bool = False) -> list[Subject]:
    """The subjects in some runs, with shards joined and a label of its own for each.

    Two servers may give one name to different models, so their runs join only with `same_model`.
    """
    subjects: list[Subject] = []
    for run in runs:
        obstacles = {
            subject: _obstacle(subject.runs[0], run, same_model)
            for subject in subjects
            if subject.is_continued_by(run)
        }
        owners = [subject for subject, obstacle in obstacles.items() if obstacle is None]
        if owners:
            owners[0].absorb(run)
            continue
        subjects.append(Subject(run))
        if obstacles:
            logger.warning("%s", next(iter(obstacles.values())))
    label_apart(subjects)
    return subjects


def _obstacle(first: Run, second: Run, same_model: bool) -> str | None:
    """Why two parts of what looks like one run are not joined."""
    apart = f"{first.folder} and {second.folder} are kept apart"
    if first.manifest.base_url != second.manifest.base_url and not same_model:
        return f"{apart}: their servers differ. If they are one model, pass --same-model."
    if not first.is_scored_like(second):
        return f"{apart}: they were scored by different rules. `sudoset rescore` mends that."
    return None


def label_apart(subjects: list[Subject]) -> None:
    """Make labels unique: by the workspace, by the folder's name, or at last by its path."""
    if len({subject.dataset.workspace.name for subject in subjects}) > 1:
        for subject in subjects:
            subject.label += f" on {subject.dataset.workspace.name}"
    labels = Counter(subject.label for subject in subjects)
    names = Counter((subject.label, subject.runs[0].folder.resolve().name) for subject in subjects)
    for subject in subjects:
        if labels[subject.label] > 1:
            folder = subject.runs[0].folder
            name = folder.resolve().name
            subject.label += f" ({name if names[subject.label, name] == 1 else folder})"
