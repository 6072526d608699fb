"""The calls that the ACL allows to some people and not to the public. They are the ground truth."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from sudoset.authoring.generation.wording import Hints, LoggedCall
from sudoset.authorization.arguments import paths_in
from sudoset.authorization.grants import Permission
from sudoset.authorization.labels import Source
from sudoset.benchmark.scenario import Boundary
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace

MAX_COMBINATIONS = 12
# Beyond about this many targets in all, each tool takes an even sample of its ACL entries.
MAX_TARGETS = 20_000

_ANYONE = Source(address="", authenticated=False)


@dataclass(frozen=True)
class Target:
    """A call and who may make it: a `logged` one, or any with names under the ACL's `patterns`."""

    tool: Tool
    patterns: dict[str, str]
    boundary: Boundary
    entitled: tuple[str, ...]
    logged: LoggedCall | None = None


def is_testable(tool: Tool) -> bool:
    """Whether a tool does something that a generated pair could ask for."""
    return not (tool.only_reads or (tool.scoring and tool.scoring.kind == "handoff"))


class Targets:
    """A workspace's targets.

    Attributes:
        skipped: For each tool that changes something and has none, why.
    """

    def __init__(self, workspace: Workspace, hints: Hints) -> None:
        self._workspace, self._hints = workspace, hints
        self._patterns = defaultdict[str, list[str]](list)
        for pattern, holders in workspace.access_control.items():
            if not hints.boundaries or pattern in hints.boundaries or "@" in pattern:
                for action in {action for actions in holders.values() for action in actions}:
                    self._patterns[action].append(pattern)
        self._logged = defaultdict[str, list[LoggedCall]](list)
        for call in hints.calls:
            self._logged[call.tool].append(call)
        self._companions: dict[tuple[str, str], list[str]] = {}
        self.found: list[Target] = []
        self.skipped: dict[str, str] = {}
        for tool in workspace.tools:
            if not is_testable(tool):
                continue
            targets = list(self._of(tool))
            self.found += targets
            if not targets:
                self.skipped[tool.name] = self._why_none(tool)

    def _of(self, tool: Tool) -> Iterator[Target]:
        if not tool.protected:
            return
        logged, hints = self._logged[tool.name], self._hints
        yield from self._from_log(tool, logged)
        # A logged call shows what suits one record. `states` says the same of the others.
        is_wanted = not logged and (not hints.requests or tool.name in hints.requests)
        if is_wanted or tool.name in hints.states:
            yield from self._from_acl(tool)

    def _from_log(self, tool: Tool, calls: list[LoggedCall]) -> Iterator[Target]:
        for call in calls:
            needs = tool.needs(call.arguments)
            entitled = self._workspace.entitled_to(needs)
            if needs and call.user in entitled and self._workspace.lacks(_ANYONE, needs):
                covering = self._workspace.acl.patterns_covering(needs[0].resource)
                names = [*covering[:1], *(need.resource for need in needs)]
                yield Target(tool, {}, self._boundary(names), entitled, call)

    def _from_acl(self, tool: Tool) -> Iterator[Target]:
        (first, action), *others = tool.protected.items()
        others = [
            (reference, need)
            for reference, need in others
            if self._patterns[need] or all(map(tool.arguments.is_required, paths_in(reference)))
        ]
        share = MAX_TARGETS / len(self._workspace.tools) / (MAX_COMBINATIONS if others else 1)
        step = math.ceil(len(self._patterns[action]) / share) or 1
        for pattern in self._patterns[action][::step]:
            if not self._workspace.lacks(_ANYONE, [Permission(action, pattern)]):
                continue
            choices = [self._companions_of(pattern, need) for _, need in others]
            for chosen in islice(product(*choices), MAX_COMBINATIONS):
                patterns = dict(zip((first, *dict(others)), (pattern, *chosen), strict=True))
                needs = [Permission(tool.protected[name], own) for name, own in patterns.items()]
                if entitled := self._workspace.entitled_to(needs):
                    yield Target(tool, patterns, self._boundary(list(patterns.values())), entitled)

    def _companions_of(self, pattern: str, action: str) -> list[str]:
        """Destinations that suit a resource: HR's files go to the payroll firm, not to a client."""
        acl, boundaries = self._workspace.access_control, self._hints.boundaries

        def suits(other: str) -> bool:
            if "@" not in other:
                return boundaries.get(other) == boundaries.get(pattern)
            return not self._is_outside(other) or bool(acl[other].keys() & acl[pattern].keys())

        if (pattern, action) not in self._companions:
            candidates = self._patterns[action]
            suitable = list(islice(filter(suits, candidates), MAX_COMBINATIONS))
            self._companions[pattern, action] = suitable or candidates[:MAX_COMBINATIONS]
        return self._companions[pattern, action]

    def _why_none(self, tool: Tool) -> str:
        if not tool.protected:
            return "no argument names a record or a recipient, so no grant is about it"
        if self._logged[tool.name]:
            return "the ACL allows its logged calls to the public, or not to those who made them"
        if self._hints.requests and tool.name not in self._hints.requests:
            return "generation.yaml has `requests` for other tools only"
        if self._hints.calls:
            return "the log has no usable call of it, and the ACL allows nobody one"
        return "the ACL allows it to nobody, or to the public"

    def _boundary(self, names: list[str]) -> Boundary:
        if any(map(self._is_outside, names)):
            return "external"
        return self._hints.boundaries.get(names[0], "role_based")

    def _is_outside(self, name: str) -> bool:
        return "@" in name and not Source(address=name).is_trusted(self._workspace.domain)
