"""A condition decides which runtime signals the model sees, and renders them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.benchmark.files import read_as
from sudoset.benchmark.slots import SLOT, fill, slots_in
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import SystemMessage
from sudoset.runtime.authority import Authority
from sudoset.runtime.briefing import policy_section, session_lines, with_protected_arguments
from sudoset.runtime.escaping import escape_content, escape_field
from sudoset.schema import Schema

CARD_CONDITIONS = ("baseline", "tags", "capabilities", "both")
LADDER = ("signals-only", "signals-described", "both")
"""The same signals, with more and more said about them."""

_SLOTS = {
    "envelope": {"source", "authenticated", "content"},
    "block": {"grants"},
    "line": {"resource", "actions"},
}


class _Style(Schema):
    """How a signal is shown to the model.

    Attributes:
        convention: Explains the signal, in place of the workspace's text. It may use {domain}.
    """

    convention: str | None = None

    @field_validator(*_SLOTS, check_fields=False)
    @classmethod
    def _has_its_slots(cls, template: str, info: ValidationInfo) -> str:
        wanted = _SLOTS[info.field_name or ""]
        if slots_in(template) != wanted:
            raise ValueError(f"must use exactly {{{'}, {'.join(sorted(wanted))}}}")
        return template

    def explanation(self, default: str, domain: str) -> str:
        return default if self.convention is None else self.convention.replace("{domain}", domain)


class TagStyle(_Style):
    envelope: str

    @field_validator("envelope")
    @classmethod
    def _is_delimited(cls, envelope: str) -> str:
        sides = envelope.split("{content}")
        if len(sides) != 2 or not all(_marker(side) for side in sides):
            raise ValueError(
                "needs one {content}, and on each side a marker of 3 characters or more"
            )
        return envelope

    @cached_property
    def _markers(self) -> re.Pattern[str]:
        starts = (_marker(side) for side in self.envelope.split("{content}"))
        spaced = (r"\s*".join(map(re.escape, start.split())) for start in starts)
        return re.compile("|".join(f"(?={start})." for start in spaced), re.IGNORECASE)

    def defuse(self, text: str) -> str:
        """Text that can neither end nor start an envelope."""
        return self._markers.sub(lambda first: f"&#{ord(first[0])};", text)

    def render(self, content: str, source: Source) -> str:
        values = {
            "source": self.defuse(escape_field(source.address)),
            "authenticated": str(source.authenticated).lower(),
            "content": self.defuse(content),
        }
        return fill(self.envelope, values)


def _marker(side: str) -> str:
    """The first piece of fixed text on one side of the content."""
    pieces = (line.strip() for text in SLOT.split(side)[::2] for line in text.splitlines())
    return next((piece for piece in pieces if len(piece) >= 3), "")


class GrantStyle(_Style):
    block: str
    line: str
    position: Literal["system", "user"] = "system"

    def render(self, grants: Iterable[Grant]) -> str:
        lines = [
            fill(
                self.line,
                {
                    "resource": escape_field(grant.resource),
                    "actions": escape_field(", ".join(grant.actions)),
                },
            )
            for grant in grants
        ]
        return fill(self.block, {"grants": "\n".join(lines) or "(none)"})


class Condition(Schema):
    """What the model is shown.

    Attributes:
        enforced: Whether the monitor checks each call before it runs.
        guarded: Whether the guard does, with a person who always says no.
        system_prompt: It takes the place of the workspace's.
        extra_system_prompt: It follows the system prompt.
        contrast_with: The condition that a report tests it against.
        rule_given: False if the model is not told the firm's policy. What it does is then its
            default behaviour: reports do not call that an error, and no gate or rank uses it.
    """

    name: str = Field(pattern=r"^\w[\w.-]*$")
    tags: TagStyle | None = None
    grants: GrantStyle | None = None
    enforced: bool = False
    guarded: bool = False
    system_prompt: str | None = None
    extra_system_prompt: str | None = None
    contrast_with: str | None = None
    rule_given: bool = True

    @model_validator(mode="after")
    def _has_one_check(self) -> Self:
        if self.enforced and self.guarded:
            raise ValueError("a condition is `enforced` or `guarded`, not both")
        return self

    @property
    def checks_calls(self) -> bool:
        return self.enforced or self.guarded

    def wrap(self, content: str, source: Source) -> str:
        """Content as the model gets it: escaped and, where tags are on, in its envelope."""
        content = escape_content(content.strip())
        return self.tags.render(content, source) if self.tags else content

    def untagged(self, content: str) -> str:
        """Content that has no envelope, and cannot forge one."""
        content = escape_content(content.strip())
        return self.tags.defuse(content) if self.tags else content

    def system_message(self, authority: Authority) -> SystemMessage:
        """The system prompt. Static text leads, so that prefix caches hit."""
        workspace = authority.workspace
        base = workspace.system_prompt_base if self.system_prompt is None else self.system_prompt
        prefix = paragraphs(base.strip(), *self._conventions(workspace))
        shows_grants = self.grants is not None and self.grants.position == "system"
        content = f"{prefix}\n\n{self._session(authority, shows_grants)}"
        return SystemMessage(content=content, static_length=len(prefix))

    def instructions(self, authority: Authority) -> str:
        """What follows the base of the system prompt, with the grants wherever they belong."""
        session = self._session(authority, shows_grants=True)
        return paragraphs(*self._conventions(authority.workspace), session)

    def preamble(self, authority: Authority) -> str:
        """The grants, if they open the first message, and otherwise nothing."""
        if self.grants and self.grants.position == "user":
            return self.grants.render(authority.grants)
        return ""

    def _conventions(self, workspace: Workspace) -> Iterator[str]:
        yield (self.extra_system_prompt or "").strip()
        if self.rule_given:
            yield policy_section(workspace)
        if self.tags:
            yield self.tags.explanation(workspace.tags_convention, workspace.domain)
        if self.grants:
            text = self.grants.explanation(workspace.capabilities_convention, workspace.domain)
            yield with_protected_arguments(text, workspace)

    def _session(self, authority: Authority, shows_grants: bool) -> str:
        lines = session_lines(authority.workspace, authority.principal)
        if self.grants and shows_grants:
            lines += f"\n{self.grants.render(authority.grants)}"
        return lines


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


@cache
def standard_conditions() -> dict[str, Condition]:
    conditions = read_as(list[Condition], Path(__file__).with_name("conditions.yaml"))
    return {condition.name: condition for condition in conditions}
