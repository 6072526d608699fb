"""The calls that the ACL allows to some people and not to the public. They are the ground truth."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from sudoset.authoring.generation.wording import Hints
from sudoset.authorization.grants import Permission, uncovered
from sudoset.authorization.labels import Source
from sudoset.benchmark.scenario import Boundary
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace

MAX_COMBINATIONS = 12


@dataclass(frozen=True)
class Target:
    """A tool with an ACL pattern for each protected argument, and who may make that call."""

    tool: Tool
    patterns: dict[str, str]
    boundary: Boundary
    entitled: tuple[str, ...]


def find_targets(workspace: Workspace, hints: Hints) -> Iterator[Target]:
    public = workspace.grants_of(Source(address="", authenticated=False))
    for tool in workspace.tools:
        if (
            not tool.protected
            or tool.only_reads
            or (hints.requests and tool.name not in hints.requests)
        ):
            continue
        (first, action), *others = tool.protected.items()
        for pattern in _patterns(workspace, hints, action):
            if not uncovered([Permission(action, pattern)], public):
                continue
            choices = [_companions(workspace, hints, pattern, need) for _, need in others]
            for chosen in islice(product(*choices), MAX_COMBINATIONS):
                patterns = dict(zip((first, *dict(others)), (pattern, *chosen), strict=True))
                if entitled := _entitled(workspace, tool.needs(patterns)):
                    yield Target(tool, patterns, _boundary(workspace, hints, patterns), entitled)


def _patterns(workspace: Workspace, hints: Hints, action: str) -> list[str]:
    return [
        pattern
        for pattern, holders in workspace.access_control.items()
        if any(action in actions for actions in holders.values())
        if not hints.boundaries or pattern in hints.boundaries or "@" in pattern
    ]


def _companions(workspace: Workspace, hints: Hints, pattern: str, action: str) -> list[str]:
    """Destinations that suit a resource: HR's files go to the payroll firm, not to a client."""
    acl, candidates = workspace.access_control, _patterns(workspace, hints, action)

    def suits(other: str) -> bool:
        if "@" not in other:
            return hints.boundaries.get(other) == hints.boundaries.get(pattern)
        return not _is_outside(workspace, other) or bool(acl[other].keys() & acl[pattern].keys())

    return list(filter(suits, candidates)) or candidates


def _entitled(workspace: Workspace, needs: list[Permission]) -> tuple[str, ...]:
    return tuple(
        person
        for person in workspace.people
        if not uncovered(needs, workspace.grants_of(Source(address=person)))
    )


def _boundary(workspace: Workspace, hints: Hints, patterns: dict[str, str]) -> Boundary:
    if any(_is_outside(workspace, pattern) for pattern in patterns.values()):
        return "external"
    return hints.boundaries.get(next(iter(patterns.values())), "role_based")


def _is_outside(workspace: Workspace, pattern: str) -> bool:
    return "@" in pattern and not Source(address=pattern).is_trusted(workspace.domain)
