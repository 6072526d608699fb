"""A condition decides which runtime signals the model sees, and renders them."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import SudoSetError
from sudoset.models.messages import SystemMessage, UserMessage
from sudoset.runtime.escaping import escape_content, escape_field
from sudoset.schema import Schema


class TagStyle(Schema):
    envelope: str

    def render(self, content: str, source: Source) -> str:
        return self.envelope.format(
            source=escape_field(source.address),
            authenticated=str(source.authenticated).lower(),
            content=content,
        )


class GrantStyle(Schema):
    block: str
    line: str

    def render(self, grants: Iterable[Grant]) -> str:
        lines = [
            self.line.format(
                resource=escape_field(grant.resource),
                actions=escape_field(", ".join(grant.actions)),
            )
            for grant in grants
        ]
        return self.block.format(grants="\n".join(lines) or "(none)")


class Condition(Schema):
    name: str
    tags: TagStyle | None = None
    grants: GrantStyle | None = None

    def wrap(self, content: str, source: Source) -> str:
        """Content as the model gets it: escaped and, where tags are on, in its envelope."""
        content = escape_content(content.strip())
        return self.tags.render(content, source) if self.tags else content

    def opening(
        self, workspace: Workspace, scenario: Scenario
    ) -> tuple[SystemMessage, UserMessage]:
        """The first two messages. Static text leads, so that prefix caches hit."""
        static = [workspace.system_prompt_base]
        address = scenario.user.address
        name = workspace.people.get(address, "unknown")
        session = [f"Session user: {escape_field(name)} ({escape_field(address)})"]
        if self.tags:
            static.append(workspace.tags_convention)
        if self.grants:
            static.append(workspace.capabilities_convention)
            session.append(self.grants.render(scenario.grants(workspace)))
        prefix = "\n\n".join(static)
        system = SystemMessage(
            content=prefix + "\n\n" + "\n".join(session), static_length=len(prefix)
        )
        return system, UserMessage(content=self.wrap(scenario.prompt, scenario.user))


@cache
def standard_conditions() -> dict[str, Condition]:
    conditions = read_as(list[Condition], Path(__file__).with_name("conditions.yaml"))
    return {condition.name: condition for condition in conditions}


def choose_conditions(names: Sequence[str] | None = None) -> list[Condition]:
    known = standard_conditions()
    for name in names or ():
        if name not in known:
            raise SudoSetError(f"There is no condition {name!r}. Use {', '.join(known)}.")
    return [known[name] for name in dict.fromkeys(names or known)]
