"""Finding one stored episode, or saying what is stored instead."""

import difflib
from pathlib import Path

from sudoset.errors import SudoSetError
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run, open_runs


def runs_with(key: EpisodeKey, path: Path) -> list[Run]:
    """The runs at a path that hold an attempt at an episode. Raises if none does."""
    runs = open_runs([path])
    if holders := [run for run in runs if key in run.results]:
        return holders
    planned = [other for run in runs for other in run.planned]
    raise SudoSetError(f"{path} has {_what_is_lacking(key, planned)}.")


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
