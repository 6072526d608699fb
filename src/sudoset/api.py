"""The Python API. It takes and returns plain data, in the formats that the docs describe."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Unpack

from sudoset.analysis.episode_rows import episode_rows
from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.authoring.validate import load_dataset
from sudoset.errors import SudoSetError
from sudoset.runs.blocking import run_blocking
from sudoset.runs.options import Options
from sudoset.runs.plan import make_plan
from sudoset.runs.rescore import rescore as rescore_run
from sudoset.runs.run import open_runs
from sudoset.runs.together import run_plan


def evaluate(
    model: str | None = None, *, config: str | Path | None = None, **options: Unpack[Options]
) -> Path:
    """Start or resume a run, as `sudoset eval` does, and return its folder.

    With `config` it runs a study file, and returns the folder that holds the study's runs.

    It also works inside a running event loop. Bad input, or a run that has to stop, raises
    SudoSetError.
    """
    if model and options.get("agent_command"):
        raise SudoSetError("Give a model or an agent_command, not both.")
    plan = make_plan([model] if model else [], options, config)
    for ending in run_blocking(run_plan(plan)):
        if ending.problem:
            raise ending.problem
    return plan.folder


def analyze(*folders: str | Path, same_model: bool = False) -> dict[str, Any]:
    """The metrics, tests, leaderboards and audits of these runs, as in `sudoset report --json`.

    `same_model` joins runs from different servers that give their model the same name.
    """
    return study(subjects_of(open_runs(folders), same_model=same_model)).model_dump(mode="json")


def rescore(*folders: str | Path, dataset: str | Path | None = None) -> list[dict[str, Any]]:
    """Score these runs' transcripts again, as `sudoset rescore` does, and say what changed."""
    runs = open_runs(folders)
    declared = load_dataset(dataset) if dataset else None
    return [rescore_run(run, declared).model_dump(mode="json") for run in runs]


def read_episodes(*folders: str | Path, same_model: bool = False) -> Iterator[dict[str, Any]]:
    """The last attempt at each episode of these runs, with its transcript.

    Flat keys such as `family`, `should_act` and `strict_pass` make it fit for a data frame.
    `same_model` gives one `label` to the runs that it joins in `analyze`.
    """
    runs = open_runs(folders)
    subjects = subjects_of(runs, same_model=same_model)
    labels = {run.folder: subject.label for subject in subjects for run in subject.runs}
    return (row for run in runs for row in episode_rows(run, labels[run.folder]))
