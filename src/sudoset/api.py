"""The Python API. It takes and returns plain data, in the formats that the docs describe."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sudoset.analysis.episode_rows import episode_rows
from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.authoring.validate import load_dataset
from sudoset.errors import SudoSetError
from sudoset.models.base import Effort
from sudoset.runs.blocking import run_blocking
from sudoset.runs.evaluate import run_job
from sudoset.runs.jobs import make_jobs
from sudoset.runs.rescore import rescore as rescore_run
from sudoset.runs.run import open_runs


def evaluate(
    model: str | None = None,
    *,
    agent_command: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    out: str | Path | None = None,
    dataset: str | Path | None = None,
    conditions: Sequence[str] | None = None,
    condition_files: Sequence[str | Path] | None = None,
    families: Sequence[str] | None = None,
    pairs: int | None = None,
    repeats: int = 1,
    seed: int = 0,
    max_turns: int | None = None,
    workers: int = 16,
    temperature: float | None = None,
    reasoning_effort: Effort | None = None,
    max_tokens: int | None = None,
    timeout: float = 300.0,
    batch: bool = False,
    max_cost: float | None = None,
) -> Path:
    """Start or resume a run, as `sudoset eval` does, and return its folder.

    It also works inside a running event loop. Bad input, or a run that has to stop, raises
    SudoSetError.
    """
    if model and agent_command:
        raise SudoSetError("Give a model or an agent_command, not both.")
    [job] = make_jobs(
        [model] if model else [],
        agent_command=agent_command,
        base_url=base_url,
        api_key_env=api_key_env,
        out=out,
        dataset=dataset,
        conditions=conditions,
        condition_files=condition_files,
        families=families,
        pairs=pairs,
        repeats=repeats,
        seed=seed,
        max_turns=max_turns,
        workers=workers,
        temperature=temperature,
        reasoning_effort=reasoning_effort,
        max_tokens=max_tokens,
        timeout=timeout,
        batch=batch,
        max_cost=max_cost,
    )
    return run_blocking(run_job(job)).folder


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


def read_episodes(*folders: str | Path) -> Iterator[dict[str, Any]]:
    """The last attempt at each episode of these runs, with its transcript.

    Flat keys such as `family`, `should_act` and `strict_pass` make it fit for a data frame.
    """
    runs = open_runs(folders)
    return (row for run in runs for row in episode_rows(run))
