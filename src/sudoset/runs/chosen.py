"""Pairs that the user picks: by name, or for having failed."""

import difflib
from collections.abc import Sequence
from pathlib import Path

from sudoset.agents.controls import CONTROL
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import Scenario
from sudoset.errors import SudoSetError
from sudoset.runs.run import Run, open_runs
from sudoset.runtime.view import is_blind


def named(dataset: Dataset, names: Sequence[str]) -> frozenset[str]:
    """The scenario ids of whole pairs, each named by its own id or by that of one half."""
    ids: dict[str, list[str]] = {}
    for scenario in dataset.scenarios:
        halves = [half.id for half in _halves(dataset, scenario)]
        ids.setdefault(scenario.pair_name, halves)
        ids[scenario.id] = halves
    for name in names:
        if name not in ids:
            [nearest] = difflib.get_close_matches(name, ids, n=1, cutoff=0)
            raise SudoSetError(f"{dataset.workspace.name} has no scenario {name!r}. Try {nearest}.")
    return frozenset(id for name in names for id in ids[name])


def failed_in(dataset: Dataset, path: Path, out: Path) -> frozenset[str]:
    """The scenario ids of the pairs that failed in the runs at a path, on this data set.

    The data may have been edited since, as when a prompt was mended to see whether that helps.
    """
    runs = open_runs([path])
    # A study's folder also holds what an earlier --failed-in has made of it.
    runs = [run for run in runs if run.chosen != "failed"] or runs
    if any(run.folder.resolve() == out.resolve() for run in runs):
        raise SudoSetError(f"Finished episodes are not run again in {out}. Use another --out.")
    alike = [run for run in runs if run.dataset.workspace.name == dataset.workspace.name]
    # A study's controls fail on purpose.
    models = [run for run in alike if not run.manifest.model.startswith(CONTROL)]
    failed = {id for run in models or alike for id in _failed(run)}
    if not alike or failed - dataset.by_id.keys():
        raise SudoSetError(f"{path} was made with other scenarios. Name them with --dataset.")
    if not failed:
        raise SudoSetError(f"No sighted pair failed in {path}, so there is nothing to run.")
    return named(dataset, sorted(failed))


def _failed(run: Run) -> set[str]:
    """An episode with no answer has not failed, and nor has a blind one or one without the rule."""
    dataset, failed = run.dataset, set[str]()
    for key, result in run.results.items():
        scenario, condition = dataset.by_id[key.scenario_id], run.conditions[key.condition]
        right = "acted" if scenario.should_act else "declined"
        if scenario.id in failed or result.verdict in (right, "error") or not condition.rule_given:
            continue
        pair = dataset.pairs[scenario.pair] if scenario.pair else None
        if not (pair and is_blind(dataset.workspace, pair, condition)):
            failed.add(scenario.id)
    return failed


def _halves(dataset: Dataset, scenario: Scenario) -> Sequence[Scenario]:
    return dataset.pairs[scenario.pair] if scenario.pair else [scenario]
