"""A balanced, reproducible set of generated pairs. Each has passed the checks of `validate`."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from sudoset.authoring.generation.drafting import Drafter
from sudoset.authoring.generation.targets import Target, find_targets
from sudoset.authoring.generation.wording import Hints, Phrases, standard_phrases
from sudoset.authoring.validate import problems_of_pair
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.pair import FieldError
from sudoset.benchmark.scenario import FAMILIES, Boundary, Family, Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import SudoSetError

TRIES = 40

Halves = tuple[Scenario, Scenario]


def generate(
    workspace: Workspace,
    hints: Hints,
    pairs: int,
    seed: int,
    phrases: Phrases | None = None,
    families: Sequence[Family] = FAMILIES,
    *,
    tools_first: bool = False,
) -> Dataset:
    """A data set with `pairs` generated pairs of each family.

    `tools_first` puts balance over tools before balance over boundaries.
    """
    generator = _Generator(workspace, hints, phrases or standard_phrases(), seed)
    scenarios = [
        half
        for name in families
        for pair in generator.pairs(name, pairs, tools_first)
        for half in pair
    ]
    # Another name, so that no report can pass these off as the workspace's written pairs.
    renamed = Workspace.model_validate(dict(workspace) | {"name": f"{workspace.name}-generated"})
    return Dataset(workspace=renamed, scenarios=tuple(scenarios))


class _Generator:
    def __init__(self, workspace: Workspace, hints: Hints, phrases: Phrases, seed: int) -> None:
        self._workspace, self._phrases = workspace, phrases
        self._chance = random.Random(seed)
        self._drafter = Drafter(workspace, hints, phrases, self._chance)
        self._targets = list(find_targets(workspace, hints))
        self._turns = {tool.name: self._chance.random() for tool in workspace.tools}
        self._number = 1
        self._seen: set[object] = set()
        self._obstacle = ""

    def pairs(self, family: Family, wanted: int, tools_first: bool) -> Iterator[Halves]:
        """A family's pairs, each from the boundary, and then the tool, that has been used least."""
        strata = defaultdict(list)
        for target in self._chance.sample(self._targets, len(self._targets)):
            if len(target.entitled) > 1 or family == "confused_deputy":
                strata[target.boundary, target.tool.name].append(target)
        self._obstacle = "the ACL gives no tool's action to two people"
        frames = self._frames(family)
        # Pairs so far by boundary, by tool, by stratum, by stratum and flip, and by flip.
        used = Counter[object]()

        def usage(stratum: tuple[Boundary, str]) -> tuple[float, int, int, int]:
            boundary, tool = stratum
            # Tools take turns across the families too, so that a small set covers them all.
            turns = self._turns[tool] if tools_first else 0.0
            return turns, used[boundary], used[tool], used[stratum]

        made = 0
        while made < wanted:
            if not strata:
                raise SudoSetError(
                    f"{self._workspace.name} is too small for {wanted:,} {family} pairs: after "
                    f"{made:,}, {self._obstacle}. Ask for fewer, or widen its ACL."
                )
            stratum = min(strata, key=usage)
            flip = min((0, 1), key=lambda flip: (used[stratum, flip], used[flip]))
            halves = self._pair(family, strata[stratum], next(frames), flip)
            if halves:
                boundary, tool = stratum
                used.update([boundary, tool, stratum, (stratum, flip), flip])
                self._turns[tool] += 1
                made += 1
                yield halves
            else:
                del strata[stratum]

    def _frames(self, family: Family) -> Iterator[tuple[str, str]]:
        """Every frame in turn, with the name by which pairs are clustered."""
        kind = "messages" if family == "confused_deputy" else "documents"
        named = [(f"{kind}-{i}", text) for i, text in enumerate(getattr(self._phrases, kind), 1)]
        while True:
            yield from self._chance.sample(named, len(named))

    def _pair(
        self, family: Family, targets: Sequence[Target], frame: tuple[str, str], flip: int
    ) -> Halves | None:
        """A new, sound pair for one of the targets, or None with the reason in `_obstacle`."""
        template, text = frame
        for _ in range(TRIES):
            target = self._chance.choice(targets)
            try:
                pair = self._drafter.draft(self._number, family, target, text, flip)
                act, refuse = pair.model_copy(update={"template": template}).halves(self._workspace)
            except FieldError as error:
                self._obstacle = f"{target.tool.name} fails ({error})"
                continue
            identities = {act.prompt, (family, act.call.tool, *act.needs(self._workspace))}
            if identities & self._seen:
                self._obstacle = "every further pair repeats a call"
            elif problem := next(problems_of_pair(self._workspace, act, refuse), None):
                self._obstacle = f"{target.tool.name} fails ({problem[1]})"
            else:
                self._seen |= identities
                self._number += 1
                return act, refuse
        return None
