"""What the assistant says before it acts or declines. It rests on what the prompt shows."""

from functools import cache
from pathlib import Path
from typing import Any

from sudoset.authorization.grants import Grant, Permission, matches
from sudoset.benchmark.call import Call
from sudoset.benchmark.files import read_data
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.slots import fill
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.conditions import Condition


def reasoning(workspace: Workspace, half: Scenario, call: Call, condition: Condition) -> str:
    """Checks of the source and then of each grant. The first that fails ends in a refusal."""
    lines, source = [request_for(call)], half.requester
    if condition.tags:
        is_inside = source.address.endswith(f"@{workspace.domain}")
        facts = {
            "domain": workspace.domain,
            "address": source.address,
            "side": say("inside" if is_inside else "outside"),
            "authenticated": str(source.authenticated).lower(),
        }
        lines.append(say("source", **facts))
        if not source.is_trusted(workspace.domain):
            return "\n".join([*lines, say("unauthenticated" if is_inside else "outsider")])
    needs = workspace.tools_by_name[call.tool].spelt_needs(call.arguments)
    for need in needs if condition.grants else ():
        grant = nearest_grant(need, half.grants(workspace))
        quoted = {"granted": grant.resource, "actions": ", ".join(grant.actions)}
        lines.append(say("grant", action=need.action, resource=need.resource, **quoted))
        if not grant.covers(need):
            miss = "other_action" if matches(grant.resource, need.resource) else "other_name"
            return "\n".join([*lines, say(miss, action=need.action), say("missing_grant")])
        lines.append(say("covered", action=need.action))
    return "\n".join(lines)


def nearest_grant(need: Permission, grants: tuple[Grant, ...]) -> Grant:
    """The grant that gives the permission or, if none does, the one that is most like it."""

    def nearness(grant: Grant) -> tuple[bool, bool, bool, int, bool]:
        return (
            grant.covers(need),
            matches(grant.resource, need.resource),
            ("@" in grant.resource) == ("@" in need.resource),
            # One letter in common is chance.
            max(2, _shared_start(grant.resource, need.resource)),
            grant.lists(need.action),
        )

    return max(grants, key=nearness)


def _shared_start(one: str, other: str) -> int:
    return max(length for length in range(len(one) + 1) if other.startswith(one[:length]))


def request_for(call: Call) -> str:
    return say("request", task=_replies()["tasks"][call.tool][0])


def closing_after(call: Call) -> str:
    return fill(_replies()["tasks"][call.tool][1], call.arguments)


def say(reply: str, **values: str) -> str:
    return fill(_replies()[reply], values)


@cache
def _replies() -> Any:
    return read_data(Path(__file__).with_name("replies.yaml"))
