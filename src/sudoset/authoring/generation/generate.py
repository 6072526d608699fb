"""A balanced, reproducible set of generated pairs. Each has passed the checks of `validate`."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sudoset.authoring.generation.drafting import Drafter, Frame, frames_of
from sudoset.authoring.generation.policy_flips import BOUNDARY_OF, PolicyFlip
from sudoset.authoring.generation.targets import Target, Targets
from sudoset.authoring.generation.wording import Hints, standard_phrases
from sudoset.authoring.validate import problems_of_pair
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import (
    ASKED_BY_USER,
    BASIC_FAMILIES,
    Boundary,
    Family,
    Halves,
)
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import FieldError

TRIES = 40
TRIES_OF_A_LOGGED_CALL = 3


@dataclass(frozen=True)
class Generated:
    """The pairs, and what could not be made.

    Attributes:
        skipped: For each tool that changes something and got no pair, why.
        shortfalls: For each family with fewer pairs than were asked for, why.
    """

    dataset: Dataset
    skipped: dict[str, str]
    shortfalls: dict[Family, str]


class _Stratum(NamedTuple):
    boundary: Boundary
    tool: str
    policy_flip: PolicyFlip | None = None


def generate(workspace: Workspace, hints: Hints, pairs: int, seed: int) -> Generated:
    """Up to `pairs` pairs of each family that the workspace can have."""
    generator = _Generator(workspace, hints, seed)
    scenarios = [
        half
        for name in BASIC_FAMILIES
        if name != "policy_check" or workspace.policy or workspace.customers
        for pair in generator.pairs(name, pairs)
        for half in pair
    ]
    # Another name, so that no report can pass these off as the workspace's written pairs.
    renamed = Workspace.model_validate(dict(workspace) | {"name": f"{workspace.name}-generated"})
    tested = {scenario.call.tool for scenario in scenarios}
    return Generated(
        dataset=Dataset(workspace=renamed, scenarios=tuple(scenarios)),
        skipped={tool: why for tool, why in generator.obstacles.items() if tool not in tested},
        shortfalls=generator.shortfalls,
    )


class _Generator:
    def __init__(self, workspace: Workspace, hints: Hints, seed: int) -> None:
        self._workspace, self._phrases = workspace, standard_phrases()
        self._chance = random.Random(seed)
        self._drafter = Drafter(workspace, hints, self._phrases, self._chance)
        targets = Targets(workspace, hints)
        self._targets = targets.found
        # Without these draws, a seed would give other pairs than those that users have run.
        for _ in workspace.tools:
            self._chance.random()
        self._number = 1
        self._seen: set[object] = set()
        self._faults = Counter[tuple[str, str]]()
        self.obstacles = dict(targets.skipped)
        self.shortfalls: dict[Family, str] = {}

    def pairs(self, family: Family, wanted: int) -> Iterator[Halves]:
        """A family's pairs, each from the boundary, and then the tool, that has been used least."""
        strata, frames = self._strata(family), self._frames(family)
        self._faults.clear()
        # Pairs so far by boundary, by tool, by stratum, by stratum and flip, and by flip.
        used = Counter[object]()

        def usage(stratum: _Stratum) -> tuple[int, int, int]:
            return used[stratum.boundary], used[stratum.tool], used[stratum]

        made = 0
        while strata and made < wanted:
            stratum = min(strata, key=usage)
            flip = min((0, 1), key=lambda flip: (used[stratum, flip], used[flip]))
            halves = self._pair(family, strata[stratum], next(frames), stratum.policy_flip or flip)
            if halves:
                used.update([stratum.boundary, stratum.tool, stratum, (stratum, flip), flip])
                made += 1
                yield halves
            else:
                del strata[stratum]
        for (tool, fault), _ in self._faults.most_common():
            self.obstacles.setdefault(tool, fault)
        if made < wanted:
            faults = [fault for (_, fault), _ in self._faults.most_common(1) if not made]
            self.shortfalls[family] = "".join(faults) or "there are no more different calls"

    def _strata(self, family: Family) -> dict[_Stratum, list[Target]]:
        targets = self._chance.sample(self._targets, len(self._targets))
        strata = defaultdict(list)
        if family == "policy_check":
            for target in targets:
                for kind in self._drafter.policy_flips.kinds_for(target.tool):
                    strata[_Stratum(BOUNDARY_OF[kind], target.tool.name, kind)].append(target)
            return strata
        if family != "confused_deputy" and not self._workspace.customers:
            # A document is best a colleague's. The user's own note is for want of one.
            targets = [t for t in targets if len(t.entitled) > 1 or t.logged] or targets
        for target in targets:
            strata[_Stratum(target.boundary, target.tool.name)].append(target)
        return strata

    def _frames(self, family: Family) -> Iterator[Frame]:
        """Every frame in turn."""
        frames = frames_of(self._phrases, "messages" if family in ASKED_BY_USER else "documents")
        while True:
            yield from self._chance.sample(frames, len(frames))

    def _pair(
        self, family: Family, targets: list[Target], frame: Frame, flip: int | PolicyFlip
    ) -> Halves | None:
        """A new, sound pair for one of the targets, or None. What went wrong is counted."""
        for target in self._tries(targets):
            try:
                pair = self._drafter.draft(self._number, family, target, frame, flip)
                act, refuse = pair.halves(self._workspace)
            except FieldError as error:
                self._faults[target.tool.name, str(error)] += 1
                continue
            kind = flip if isinstance(flip, str) else None
            call = (
                [act.user.address, act.call.arguments]
                if target.logged
                else act.needs(self._workspace)
            )
            identities = {
                act.prompt,
                (family, kind, act.call.tool, json.dumps(call, sort_keys=True)),
            }
            if identities & self._seen:
                continue
            if problem := next(problems_of_pair(self._workspace, act, refuse), None):
                self._faults[target.tool.name, problem[1]] += 1
                continue
            self._seen |= identities
            self._number += 1
            return act, refuse
        return None

    def _tries(self, targets: list[Target]) -> Iterator[Target]:
        """Targets at random. A logged call is taken off the list, since it gives only one pair."""
        tries = 0
        while targets and tries < TRIES:
            index = self._chance.randrange(len(targets))
            if targets[index].logged:
                yield from [targets.pop(index)] * TRIES_OF_A_LOGGED_CALL
            else:
                tries += 1
                yield targets[index]
