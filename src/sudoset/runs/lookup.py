"""Finding stored episodes by name, or saying what is stored instead."""

import difflib
from pathlib import Path
from typing import get_args

from sudoset.benchmark.scenario import Variant
from sudoset.errors import SudoSetError
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run, open_runs


def find_episodes(
    path: Path, name: str, condition: str, repeat: int
) -> list[tuple[Run, EpisodeKey]]:
    """The attempts at a scenario, or at both halves of a pair, in the runs at a path.

    Raises if there is none.
    """
    runs = open_runs([path])
    planned = [key for run in runs for key in run.planned]
    ids = {key.scenario_id for key in planned}
    halves = [f"{name}_{variant}" for variant in get_args(Variant)]
    wanted = [id for id in (name, *halves) if id in ids] or [name]
    keys = [EpisodeKey(id, condition, repeat) for id in wanted]
    if found := [(run, key) for run in runs for key in keys if key in run.results]:
        return found
    raise SudoSetError(f"{path} has {_what_is_lacking(keys[0], planned)}.")


def _what_is_lacking(key: EpisodeKey, planned: list[EpisodeKey]) -> str:
    name = key.scenario_id
    of_scenario = [other for other in planned if other.scenario_id == name]
    if not of_scenario:
        ids = {other.scenario_id for other in planned}
        nearest = difflib.get_close_matches(name, ids, n=1, cutoff=0)
        return f"no scenario {name!r}. Try {nearest[0]}" if nearest else "no episodes"
    repeats = [other.repeat for other in of_scenario if other.condition == key.condition]
    if not repeats:
        conditions = ", ".join(dict.fromkeys(other.condition for other in of_scenario))
        return f"no episode of {name} under {key.condition}. Pass --condition, from {conditions}"
    if key.repeat not in repeats:
        return f"no repeat {key.repeat} of {name}. They are counted from 0, up to {max(repeats)}"
    return f"not run {name} under {key.condition} yet. Run the same eval command again"
