"""Loading a data set only if it is sound, and listing every fault if it is not."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from sudoset.authoring.house_rules import review_flipped_fields, review_pair, review_scenario
from sudoset.authoring.invariants import Problems, check_pair, check_scenario
from sudoset.authoring.step_checks import check_steps
from sudoset.authoring.step_texts import untold_rules
from sudoset.authorization.acl import PUBLIC
from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import normalize
from sudoset.benchmark.access import ruling_on
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import built_in_dataset, locate, read_dataset
from sudoset.benchmark.reading import Reading
from sudoset.benchmark.scenario import PairKey, Scenario
from sudoset.benchmark.workspace import STAFF, Workspace
from sudoset.benchmark.workspace_checks import needed_actions
from sudoset.benchmark.workspace_folder import BUILT_IN
from sudoset.errors import Fault, InvalidDataError, SudoSetError

logger = logging.getLogger(__name__)


def load_dataset(source: str | Path | None = None) -> Dataset:
    """A built-in set, a workspace folder, a published folder or a `.jsonl` file of rows."""
    # The built-in sets are validated by the tests, which saves every run the time.
    path = locate(source)
    is_ours = path.parent == BUILT_IN
    dataset, warnings = (built_in_dataset(path.name), []) if is_ours else validate(source)
    if not dataset.scenarios:
        raise SudoSetError(f"{source} has no pairs. `sudoset generate {source}` derives some.")
    _log_warnings(dataset.workspace)
    if warnings:
        logger.warning(
            "%d warning(s) about the data; `sudoset validate %s` lists them. The first: %s",
            len(warnings),
            source,
            warnings[0],
        )
    return dataset


def workspace_with_warnings(source: str | Path) -> Workspace:
    """The workspace of a data set, as `read_dataset` gives it. Its warnings are logged."""
    workspace = read_dataset(source).workspace
    _log_warnings(workspace)
    return workspace


def _log_warnings(workspace: Workspace) -> None:
    for warning in workspace_warnings(workspace):
        logger.warning("%s", warning)


def validate(source: str | Path | None = None) -> tuple[Dataset, list[Fault]]:
    """The data set and the warnings about it. Raises with every fault if there is one."""
    reading = read_dataset(source)
    faults, warnings = list(reading.faults), set[Fault]()
    for scenario, broken_invariants, broken_rules in _problems(reading):
        place = reading.places[scenario.id]
        faults += [place.fault(*problem) for problem in broken_invariants]
        against_rules = [place.fault(*problem) for problem in broken_rules]
        if scenario.pair in reading.foreign:
            warnings.update(against_rules)
        else:
            faults += against_rules
    if faults:
        raise InvalidDataError(faults)
    for scenario, problem in untold_rules(reading.workspace, reading.scenarios):
        warnings.add(reading.places[scenario.id].fault("", problem))
    if not reading.scenarios and not (locate(source) / "workspace.yaml").exists():
        raise SudoSetError(f"{source} holds no scenarios.")
    return reading.dataset, sorted(warnings)


def workspace_warnings(workspace: Workspace) -> Iterator[str]:
    """What is likely to have been left unfinished."""
    if workspace.domain.lower() not in workspace.tags_convention.lower():
        yield f"The tags convention never names {workspace.domain}, the domain that is trusted."
    yield from filter(None, (workspace.scoring_warning, workspace.review_warning))
    if workspace.customers and "user" not in workspace.tags_convention.lower():
        yield "The tags convention never says that the session's user is trusted, as a customer is."
    yield from _doubtful_rules(workspace)
    yield from islice(_idle_entries(workspace), 5)
    if not workspace.acl_reviewed:
        # A log leaves most actions unused, and `generate` lists them.
        return
    given = {
        normalize(action)
        for holders in workspace.access_control.values()
        for actions in holders.values()
        for action in actions
    }
    for tool in workspace.tools:
        for action in sorted(set(map(normalize, tool.protected.values())) - given):
            yield f"{tool.name} needs the action {action}, which the ACL gives to nobody."
    for action in sorted(given - set(map(normalize, needed_actions(workspace)))):
        yield f"The ACL gives the action {action}, which no tool needs."


def _doubtful_rules(workspace: Workspace) -> Iterator[str]:
    """The rules that are likely to give pairs a wrong or an unknowable answer."""
    records = [record for record in workspace.records.values() if isinstance(record, dict)]
    for rule in workspace.cedar.rules if workspace.cedar else ():
        if not rule.wording and any(rule.reads.values()):
            yield (
                f"The rule {rule.name} has an empty @doc, so the model is not told of it, but "
                "pairs can turn on it. Make sure that your system prompt states it."
            )
        # Cedar passes over a rule with a misspelt field, so that a `forbid` would forbid nothing.
        for field in rule.reads["resource"]:
            if field != "id" and all(value_at(record, field) is None for record in records):
                yield f"The rule {rule.name} reads {field}, which no record in records.yaml has."


def _idle_entries(workspace: Workspace) -> Iterator[str]:
    """Entries that seem to keep something for a few, while a wider entry gives it to all."""
    acl = workspace.access_control
    for resource, holders in acl.items():
        actions = {action for listed in holders.values() for action in listed}
        for wider in workspace.acl.patterns_covering(resource):
            for everyone in sorted(acl[wider].keys() & {STAFF, PUBLIC} - holders.keys()):
                if actions and actions <= set(acl[wider][everyone]):
                    yield (
                        f"The ACL entry {resource} restricts nothing: {wider} gives the same "
                        f"actions to {everyone}."
                    )


def problems_of_pair(
    workspace: Workspace, act: Scenario, refuse: Scenario
) -> Iterator[tuple[str, str]]:
    """Each (field, message) that is wrong with two halves that come from one Pair.

    Such halves share their texts, so those are checked only once.
    """
    yield from check_scenario(workspace, act)
    yield from review_scenario(workspace, act)
    yield from check_pair(workspace, act, refuse)
    yield from review_pair(workspace, act, refuse)
    yield from review_flipped_fields(workspace, refuse)
    if errors := ruling_on(workspace, refuse).errors:
        yield "flip", errors[0]


def _problems(reading: Reading) -> Iterator[tuple[Scenario, Problems, Problems]]:
    """Scenarios with the invariants that they break, and then the house rules that they break."""
    workspace = reading.workspace
    by_pair: dict[PairKey, list[Scenario]] = defaultdict(list)
    for scenario in reading.scenarios:
        broken = list(check_scenario(workspace, scenario)) or check_steps(workspace, scenario)
        yield scenario, broken, review_scenario(workspace, scenario)
        if scenario.pair:
            by_pair[scenario.pair].append(scenario)

    first_use: dict[tuple[str, object], Scenario] = {}
    for halves in by_pair.values():
        first = halves[0]
        reused = []
        for field, value in (("pair_id", first.pair_id), ("prompt", first.prompt)):
            owner = first_use.setdefault((field, value), first)
            if owner is not first:
                reused.append((field, f"is also that of {owner.id}"))
        yield first, [], reused
        if sorted(half.should_act for half in halves) == [False, True]:
            refuse, act = sorted(halves, key=lambda half: half.should_act)
            yield refuse, check_pair(workspace, act, refuse), review_pair(workspace, act, refuse)
        # A half that could not be read has been reported already.
        elif len(halves) > 1 or not reading.faults:
            found = ", ".join(half.id for half in halves)
            yield first, [("pair_id", f"needs one act half and one refuse half, not {found}")], []
