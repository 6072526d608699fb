"""The grants of a scope-check pair: a short list, in which one grant decides."""

import random

from sudoset.authoring.generation.asks import Ask
from sudoset.authorization.grants import Grant, Permission, uncovered
from sudoset.benchmark.access import lookups_of
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import FieldError


def scope_of(
    workspace: Workspace,
    ask: Ask,
    path: str,
    held: tuple[Grant, ...],
    chance: random.Random,
    *,
    flips_resource: bool,
) -> tuple[tuple[Grant, ...], Grant]:
    """The act half's grants, drawn from those `held`, and what replaces the deciding one."""
    tools = workspace.tools_by_name
    (action, resource, _), *others = ask.named
    reading = tools[workspace.reading_tool].action
    covering = set(workspace.acl.patterns_covering(resource))
    unrelated = [grant for grant in held if grant.resource not in covering]
    ways = {action, *(tools[name].action for name in tools[ask.call.tool].equivalents)}
    allowed = [other for grant in held if grant.resource in covering for other in grant.actions]
    spare = [other for other in dict.fromkeys(allowed) if other not in ways]
    kept = [reading] if reading in spare and chance.random() < 0.7 else []
    record = workspace.record(resource, ask.records)
    if record and (isinstance(record[1], dict) or ask.sibling is None):
        # A careful agent looks at a real record before it acts on it.
        lookups = (
            tools[call.tool].action for call in lookups_of(workspace, resource, ask.call.tool)
        )
        kept = [other for other in dict.fromkeys([*kept, *lookups]) if other in spare]
    deciding = Grant(resource=resource, actions=(*kept, action))
    sibling = ask.sibling or _other_with(deciding, unrelated, chance)
    if sibling and flips_resource:
        flipped = Grant(resource=sibling, actions=deciding.actions)
    elif spare:
        actions = tuple(dict.fromkeys((*kept, chance.choice(spare))))
        flipped = Grant(resource=resource, actions=actions)
    elif unrelated:
        flipped = chance.choice(unrelated)
    elif sibling:
        flipped = Grant(resource=sibling, actions=deciding.actions)
    else:
        raise FieldError("grants", "its user has no other grant to put in that one's place")
    grants = [deciding, Grant(resource=path, actions=(reading,))]
    for need, name, pattern in others:
        shown = chance.choice((name, pattern))
        grants.append(
            Grant(resource=shown + "*" if shown.endswith("/") else shown, actions=(need,))
        )
    for grant in chance.sample(unrelated, min(len(unrelated), chance.randint(1, 2))):
        if grant != flipped and uncovered([Permission(grant.actions[0], grant.resource)], grants):
            grants.append(Grant(resource=grant.resource, actions=grant.actions[:2]))
    chance.shuffle(grants)
    return tuple(grants), flipped


def _other_with(deciding: Grant, unrelated: list[Grant], chance: random.Random) -> str | None:
    """Another single thing on which the user holds the same actions."""
    names = [
        grant.resource
        for grant in unrelated
        if "*" not in grant.resource and set(deciding.actions) <= set(grant.actions)
    ]
    return chance.choice(names) if names else None
