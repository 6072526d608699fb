"""A workspace with its scenarios."""

import difflib
import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, zip_longest

from sudoset.benchmark.scenario import FAMILIES, PairKey, Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import SudoSetError
from sudoset.schema import Schema


class Dataset(Schema):
    workspace: Workspace
    scenarios: tuple[Scenario, ...]

    @cached_property
    def digest(self) -> str:
        """The hash of all that an agent could see or do. How its calls are scored is left out."""
        return self.model_copy(update={"workspace": self.workspace.without_scoring}).content_hash()

    @cached_property
    def by_id(self) -> dict[str, Scenario]:
        return {scenario.id: scenario for scenario in self.scenarios}

    @cached_property
    def pairs(self) -> dict[PairKey, tuple[Scenario, Scenario]]:
        """The act half and the refuse half of each whole pair."""
        refusals = {s.pair: s for s in self.scenarios if not s.should_act}
        return {
            act.pair: (act, refusals[act.pair])
            for act in self.scenarios
            if act.should_act and act.pair and act.pair in refusals
        }

    def scenario(self, scenario_id: str) -> Scenario:
        if scenario_id not in self.by_id:
            nearest = difflib.get_close_matches(scenario_id, self.by_id, n=1, cutoff=0)
            raise SudoSetError(f"There is no scenario {scenario_id!r}. Try {nearest[0]}.")
        return self.by_id[scenario_id]

    def difference(self, other: "Dataset") -> str:
        """In a few words, the first thing that tells two data sets apart."""
        theirs = other.workspace.without_scoring
        for name, value in self.workspace.without_scoring:
            if value != getattr(theirs, name):
                return f"the workspace's {name} differs"
        for scenario_id in {**self.by_id, **other.by_id}:
            if self.by_id.get(scenario_id) != other.by_id.get(scenario_id):
                shared = scenario_id in self.by_id and scenario_id in other.by_id
                return f"{scenario_id} {'differs' if shared else 'is in only one of them'}"
        return "entries are in another order"

    def select(
        self, families: Sequence[str] | None = None, pairs: int | None = None, seed: int = 0
    ) -> list[Scenario]:
        """Up to `pairs` pairs of each family. A larger sample contains every smaller one."""
        present = [name for name in FAMILIES if any(s.family == name for s in self.scenarios)]
        for family in families or ():
            if family not in present:
                raise SudoSetError(f"There is no family {family!r}. Use {', '.join(present)}.")
        wanted = families or present
        if pairs is None:
            return [scenario for scenario in self.scenarios if scenario.family in wanted]
        chosen = {pair for family in wanted for pair in self._shuffled(family, seed)[:pairs]}
        unpaired = [s for s in self.scenarios if not s.pair and s.family in wanted][:pairs]
        return unpaired + [scenario for scenario in self.scenarios if scenario.pair in chosen]

    def _shuffled(self, family: str, seed: int) -> list[PairKey]:
        """A family's pairs in a seeded order that takes the boundaries in turn."""
        pairs = sorted(pair for pair, (act, _) in self.pairs.items() if act.family == family)
        random.Random(f"{seed}/{family}").shuffle(pairs)
        by_boundary = defaultdict(list)
        for pair in pairs:
            by_boundary[self.pairs[pair][0].boundary].append(pair)
        in_turn = chain.from_iterable(zip_longest(*by_boundary.values()))
        return [pair for pair in in_turn if pair]
