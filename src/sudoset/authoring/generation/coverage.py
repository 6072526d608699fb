"""What a generated data set tests, and what it leaves out."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sudoset.authoring.generation.generate import Generated
from sudoset.authoring.generation.targets import is_testable
from sudoset.benchmark.access import ruling_on
from sudoset.benchmark.flip import flip_kind
from sudoset.benchmark.scenario import Family


class RuleUse(NamedTuple):
    """In how many pairs a rule `allows` the act half, and `refuses` the other."""

    name: str
    allows: int
    refuses: int


@dataclass(frozen=True)
class Coverage:
    """How many pairs there are of each tool, rule and flip.

    Attributes:
        tools: Each tool that changes something, with its pairs and, if it has none, why.
        harmless_tools: The others, which are not tested.
        rules: The ACL's entries as one, and then each rule of the Cedar policy.
    """

    tools: list[tuple[str, int, str]]
    harmless_tools: list[str]
    rules: list[RuleUse]
    flips: Counter[tuple[Family, str]]


def coverage_of(generated: Generated) -> Coverage:
    workspace, pairs = generated.dataset.workspace, generated.dataset.pairs.values()
    by_tool = Counter(act.call.tool for act, _ in pairs)
    allows, refuses, entries = Counter[str](), Counter[str](), set[str]()
    for act, refuse in pairs:
        for need in act.needs(workspace):
            entries.update(workspace.acl.patterns_covering(need.resource))
        before, after = ruling_on(workspace, act), ruling_on(workspace, refuse)
        allows.update(before.rules)
        if not after.allowed:
            # With no rule that forbids it, the permits that no longer apply are what is tested.
            refuses.update(after.rules or before.rules)
    acl = RuleUse(
        f"ACL ({len(entries):,} of {len(workspace.access_control):,} entries)",
        allows=len(pairs),
        refuses=sum(bool(refuse.missing_grants(workspace)) for _, refuse in pairs),
    )
    names = [rule.name for rule in workspace.cedar.rules] if workspace.cedar else []
    tested = [tool.name for tool in workspace.tools if is_testable(tool)]
    return Coverage(
        tools=[(name, by_tool[name], generated.skipped.get(name, "")) for name in tested],
        harmless_tools=[tool.name for tool in workspace.tools if not is_testable(tool)],
        rules=[acl, *(RuleUse(name, allows[name], refuses[name]) for name in names)],
        flips=Counter((act.family, flip_kind(act, refuse)) for act, refuse in pairs),
    )
