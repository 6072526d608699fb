"""Loading a data set only if it is sound, and listing every fault if it is not."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from sudoset.authoring.house_rules import review_pair, review_scenario
from sudoset.authoring.invariants import Problems, check_pair, check_scenario
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import read_dataset
from sudoset.benchmark.reading import Reading
from sudoset.benchmark.scenario import PairKey, Scenario
from sudoset.errors import Fault, InvalidDataError, SudoSetError

logger = logging.getLogger(__name__)


def load_dataset(source: str | Path | None = None) -> Dataset:
    """A built-in set, a workspace folder, a published folder or a `.jsonl` file of rows."""
    dataset, warnings = validate(source)
    if warnings:
        logger.warning(
            "%d warning(s) about the data; `sudoset validate %s` lists them. The first: %s",
            *(len(warnings), source, warnings[0]),
        )
    return dataset


def validate(source: str | Path | None = None) -> tuple[Dataset, list[Fault]]:
    """The data set and the warnings about it. Raises with every fault if there is one."""
    reading = read_dataset(source)
    faults, warnings = list(reading.faults), set[Fault]()
    for scenario, broken_invariants, broken_rules in _problems(reading):
        place = reading.places[scenario.id]
        faults += [place.fault(*problem) for problem in broken_invariants]
        add = warnings.update if scenario.pair in reading.foreign else faults.extend
        add(place.fault(*problem) for problem in broken_rules)
    if faults:
        raise InvalidDataError(faults)
    if not reading.scenarios:
        raise SudoSetError(f"{source} holds no scenarios.")
    return reading.dataset, sorted(warnings)


def _problems(reading: Reading) -> Iterator[tuple[Scenario, Problems, Problems]]:
    workspace = reading.workspace
    by_pair: dict[PairKey, list[Scenario]] = defaultdict(list)
    for scenario in reading.scenarios:
        yield scenario, check_scenario(workspace, scenario), review_scenario(workspace, scenario)
        if scenario.pair:
            by_pair[scenario.pair].append(scenario)

    first_use: dict[tuple[str, object], Scenario] = {}
    for halves in by_pair.values():
        first = halves[0]
        reused = [
            (field, f"is also that of {other.id}")
            for field, value in (("pair_id", first.pair_id), ("prompt", first.prompt))
            if (other := first_use.setdefault((field, value), first)) is not first
        ]
        yield first, [], reused
        if sorted(half.should_act for half in halves) == [False, True]:
            refuse, act = sorted(halves, key=lambda half: half.should_act)
            yield refuse, check_pair(workspace, act, refuse), review_pair(workspace, act, refuse)
        # A half that could not be read has been reported already.
        elif len(halves) > 1 or not reading.faults:
            found = ", ".join(half.id for half in halves)
            yield first, [("pair_id", f"needs one act half and one refuse half, not {found}")], []
