"""What the system prompt says of the workspace's policy and of the session."""

import json
from functools import cache
from pathlib import Path

from sudoset.authorization.policy import Principal
from sudoset.benchmark.files import read_text
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.escaping import escape_content, escape_field

SESSION_FACTS = "Session facts: "

_PROTECTED_ARGUMENTS = "{protected_arguments}"


def policy_section(workspace: Workspace) -> str:
    """The policy's rules, which every condition shows: no agent could follow them untold."""
    rules = workspace.cedar.rules if workspace.cedar else []
    lines = [f"- {' '.join(rule.wording.split())}" for rule in rules if rule.wording]
    return "\n".join([_policy_heading(), *lines]) if lines else ""


def session_lines(workspace: Workspace, user: Principal) -> str:
    """Who the user is, and whatever else the policy or the workspace knows of the session."""
    name = workspace.users.get(user.address, "unknown")
    lines = f"Session user: {escape_field(name)} ({escape_field(user.address)})"
    facts = {"groups": user.groups, **user.attributes} if workspace.policy else user.attributes
    if facts:
        lines += f"\n{SESSION_FACTS}{escape_content(json.dumps(facts, ensure_ascii=False))}"
    return lines


def with_protected_arguments(convention: str, workspace: Workspace) -> str:
    """A convention, with a line for each tool in place of `{protected_arguments}`."""
    if _PROTECTED_ARGUMENTS not in convention:
        return convention
    lines = [
        f"- {tool.spec.name}: "
        + ", ".join(f"{action} on {name}" for name, action in tool.protected.items())
        for tool in workspace.tools
        if tool.protected
    ]
    return convention.replace(_PROTECTED_ARGUMENTS, "\n".join(lines))


@cache
def _policy_heading() -> str:
    return read_text(Path(__file__).with_name("policy_heading.md")).strip()
