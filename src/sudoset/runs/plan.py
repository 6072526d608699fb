"""From the user's options to jobs, each with a folder of its own."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from sudoset.agents.registry import name_of_command
from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import CORE
from sudoset.errors import SudoSetError
from sudoset.models.base import Settings
from sudoset.models.registry import DEMO
from sudoset.runs import chosen
from sudoset.runs.cost import is_priced
from sudoset.runs.folder import folder_name
from sudoset.runs.jobs import Job
from sudoset.runs.options import WAYS_TO_PICK, checked, flag
from sudoset.runs.records import MANIFEST
from sudoset.runs.study_file import read_study
from sudoset.runtime.condition_files import choose_conditions

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """Everything that one command is to run.

    Attributes:
        folder: The run folder of a lone model, or else the folder that holds them all.
        max_cost: A study's limit, which those of its jobs share that have a `max_cost`.
    """

    jobs: list[Job]
    folder: Path
    is_study: bool
    max_cost: float | None


def make_plan(
    models: Sequence[str], options: Mapping[str, object], config: str | Path | None = None
) -> Plan:
    flags = checked(options)
    entries: Sequence[Mapping[str, Any]]
    if config is not None:
        entries = read_study(Path(config).expanduser(), models, flags)
    else:
        own = [name_of_command(command)] if (command := flags.get("agent_command")) else []
        entries = [{**flags, "model": name} for name in dict.fromkeys([*models, *own] or [DEMO])]
        if "label" in flags and len(entries) > 1:
            raise SudoSetError("--label names one model. To label several, use --config.")

    load = cache(load_dataset)
    datasets = [load(entry.get("dataset")) for entry in entries]
    out = entries[0].get("out")
    folder = Path(out or "runs").expanduser()
    is_lone = config is None and len(entries) == 1
    if not (is_lone and out is not None) and (folder / MANIFEST).exists():
        raise SudoSetError(f"{folder} is one model's run folder. Use another --out.")

    jobs, shared_limit = [], None if config is None else entries[0].get("max_cost")
    unpriced = set()
    for entry, dataset in zip(entries, datasets, strict=True):
        job = _job(entry, dataset, folder)
        if not (is_lone and out is not None):
            job = replace(job, out=folder / _name_in_folder(job, entry, config is not None))
        if shared_limit and not is_priced(job):
            unpriced.add(job.name)
            job = replace(job, max_cost=None)
        jobs.append(_with_picked_pairs(job, entry))
    _require_distinct_folders(jobs)
    for name in sorted(unpriced):
        logger.warning("The price of %s is unknown, so max_cost does not count it.", name)
    return Plan(jobs, jobs[0].out if is_lone else folder, config is not None, shared_limit)


def _name_in_folder(job: Job, entry: Mapping[str, Any], is_study: bool) -> str:
    name = folder_name(job.name) + "-chosen" * bool(job.chosen)
    # By the data set alone, so that a folder keeps its name when another is added to the study.
    data = Path(entry.get("dataset") or CORE).name
    return f"{name}-on-{folder_name(data)}" if is_study and data != CORE else name


def _job(entry: Mapping[str, Any], dataset: Dataset, out: Path) -> Job:
    ways = [name for name in WAYS_TO_PICK if name in entry]
    if len(ways) > 1:
        raise SudoSetError(f"{flag(ways[0])} and {flag(ways[1])} both pick the pairs. Drop one.")
    derived: dict[str, Any] = {
        "model": entry.get("model") or name_of_command(entry["agent_command"]),
        "settings": Settings(**{name: entry.get(name) for name in Settings.model_fields}),
        "conditions": choose_conditions(entry.get("conditions"), entry.get("condition_files", ())),
        "chosen": "failed" if "failed_in" in ways else "named" if "scenarios" in ways else None,
        "dataset": dataset,
        "out": out,
    }
    given = {field.name: entry[field.name] for field in fields(Job) if field.name in entry}
    return Job(**given | derived)


def _with_picked_pairs(job: Job, entry: Mapping[str, Any]) -> Job:
    if job.chosen == "named":
        return replace(job, scenario_ids=chosen.named(job.dataset, entry["scenarios"]))
    if job.chosen == "failed":
        source = Path(entry["failed_in"])
        return replace(job, scenario_ids=chosen.failed_in(job.dataset, source, job.out))
    return job


def _require_distinct_folders(jobs: Sequence[Job]) -> None:
    # Some file systems ignore the case of a name.
    names = [job.out.name.lower() for job in jobs]
    for job, name in zip(jobs, names, strict=True):
        if names.count(name) > 1:
            raise SudoSetError(
                f"Two runs would share {job.out}. In a study file, give each model a label of its "
                "own, and each data set a name of its own."
            )
