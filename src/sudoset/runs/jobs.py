"""What the user asks for, checked before anything is paid for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sudoset.agents.registry import AgentChoice, name_of_command
from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.dataset import Dataset
from sudoset.errors import SudoSetError
from sudoset.models.base import Settings
from sudoset.models.registry import DEMO
from sudoset.runs.records import MANIFEST, EpisodeKey, Selection, Setup
from sudoset.runs.run import Run
from sudoset.runtime.condition_files import choose_conditions
from sudoset.runtime.conditions import Condition
from sudoset.runtime.episode import MAX_TURNS

Names = str | Sequence[str] | None

MAX_OWN_CALLS = 20
_BATCH_PROVIDERS = ("anthropic", "openai", "openai-responses")


@dataclass(frozen=True, kw_only=True)
class Job(AgentChoice):
    """One model, and the episodes that it is to take."""

    out: Path
    dataset: Dataset
    conditions: Sequence[Condition]
    families: Sequence[str] | None = None
    pairs: int | None = None
    repeats: int = 1
    seed: int = 0
    max_turns: int | None = None
    workers: int = 16
    batch: bool = False
    max_cost: float | None = None

    def __post_init__(self) -> None:
        for name in ("pairs", "repeats", "max_turns", "workers"):
            if (value := getattr(self, name)) is not None and value < 1:
                raise SudoSetError(f"--{name.replace('_', '-')} must be 1 or more, not {value}.")
        if self.max_cost is not None and not 0 < self.max_cost < float("inf"):
            raise SudoSetError(f"--max-cost must be more than 0, not {self.max_cost:g}.")
        if not self.timeout > 0:
            raise SudoSetError(f"--timeout must be more than 0, not {self.timeout:g}.")
        if self.batch and not (self.endpoint and self.endpoint.provider in _BATCH_PROVIDERS):
            raise SudoSetError("--batch works with Anthropic's and OpenAI's models only.")
        self.dataset.select(self.families)
        self.check()

    @property
    def selection(self) -> Selection:
        scenarios = self.dataset.select(self.families, self.pairs, self.seed)
        return Selection(
            scenario_ids=tuple(scenario.id for scenario in scenarios),
            conditions=tuple(condition.name for condition in self.conditions),
            repeats=self.repeats,
            seed=self.seed,
        )

    @property
    def setup(self) -> Setup:
        return Setup(
            model=self.model,
            base_url=self.base_url and self.base_url.rstrip("/"),
            settings=self.settings,
            max_turns=self.max_turns or (MAX_OWN_CALLS if self.is_own else MAX_TURNS),
            dataset_hash=self.dataset.digest,
        )

    def remaining(self, run: Run | None) -> list[EpisodeKey]:
        """The job's episodes that the run has no answer for.

        Those that failed before come last, so that they cannot hold up the others.
        """
        keys = list(self.selection.episodes())
        if run is None:
            return keys
        unanswered = [key for key in keys if not run.is_answered(key)]
        untried = [key for key in unanswered if key not in run.results]
        failed = [key for key in unanswered if key in run.results]
        return untried + failed


def folder_name(model: str) -> str:
    return re.sub(r"[^\w.]+", "-", model).strip("-.")[-100:]


def make_jobs(
    models: Sequence[str],
    *,
    out: str | Path | None = None,
    dataset: str | Path | None = None,
    conditions: Names = None,
    condition_files: Sequence[str | Path] | None = None,
    families: Names = None,
    **options: Any,
) -> list[Job]:
    """A job for each model. `options` are the other fields of Job and those of Settings."""
    command = options.get("agent_command")
    own = [name_of_command(command)] if command else []
    models = list(dict.fromkeys([*models, *own])) or [DEMO]
    try:
        settings = Settings(**{name: options.pop(name, None) for name in Settings.model_fields})
    except ValidationError as error:
        problem = error.errors()[0]
        flag = str(problem["loc"][0]).replace("_", "-")
        raise SudoSetError(f"--{flag} {problem['msg'].removeprefix('Input ')}.") from None
    chosen = choose_conditions(_names(conditions), condition_files or ())
    data = load_dataset(dataset)
    return [
        Job(
            model=model,
            out=path,
            dataset=data,
            conditions=chosen,
            families=_names(families),
            settings=settings,
            **options,
        )
        for model, path in zip(models, _folders(models, out), strict=True)
    ]


def _folders(models: Sequence[str], out: str | Path | None) -> list[Path]:
    parent = Path(out or "runs").expanduser()
    if out is not None and len(models) == 1:
        return [parent]
    if (parent / MANIFEST).exists():
        raise SudoSetError(f"{parent} is one model's run folder. Use another --out.")
    return [parent / folder_name(model) for model in models]


def _names(given: Names) -> list[str] | None:
    if given is None:
        return None
    names = re.split(r"[,\s]+", given.strip(", ")) if isinstance(given, str) else given
    return list(names) or [""]
