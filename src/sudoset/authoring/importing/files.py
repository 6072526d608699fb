"""The text of an imported workspace's files, with each guess marked."""

import textwrap
from pathlib import Path
from typing import Any

import jinja2

from sudoset.authoring.importing.proposal import Proposal
from sudoset.authoring.importing.tool_guesses import READ, Guesses
from sudoset.benchmark.tool import TO_FILL_IN, Tool
from sudoset.benchmark.workspace import CUSTOMERS, STAFF
from sudoset.benchmark.yaml_text import dump_yaml

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "templates" / "imported"),
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_DECLARED = ("name", "description", "parameters")


def tool_entries(guesses: Guesses, *, has_log: bool) -> str:
    """The entries of tools.yaml. With no log to go by, `resources` are left to the user."""
    entries = []
    for tool in guesses.tools:
        is_left_open = not has_log and tool.name != guesses.reader
        declared = dump_yaml([{name: getattr(tool, name) for name in _DECLARED}])
        lines = _open_lines(tool) if is_left_open else _guessed_lines(_guessed_fields(tool))
        entries.append(declared + textwrap.indent(lines, "  "))
    return "\n".join(entries)


def proposed_files(proposal: Proposal, name: str, *, domain_is_guessed: bool) -> dict[str, str]:
    """Every file but tools.yaml, by its path in the workspace."""
    users = proposal.users.by_name.values()
    parts: dict[str, Any] = {
        "people": {user.address: user.name for user in users if not user.is_customer},
        "customers": {user.address: user.name for user in users if user.is_customer},
        "reading_tool": proposal.guesses.reading_tool,
    }
    ids = {user.address: {"id": user.id} for user in users if user.id}
    calls = [call.model_dump(exclude_defaults=True) for call in proposal.calls]
    values = {part: dump_yaml({part: value}) for part, value in parts.items()} | {
        "name": dump_yaml([name]).removeprefix("- ").strip(),
        "domain": proposal.users.domain,
        "domain_is_guessed": domain_is_guessed,
        "attributes": ids and dump_yaml({"attributes": ids}, compact=True),
        "confirmation": proposal.agent_asks_first,
        "have_own_records": proposal.users.have_own_records,
        "entries": _acl_entries(proposal),
        "records": dump_yaml(proposal.records),
        "results": dump_yaml([one.model_dump(exclude_defaults=True) for one in proposal.results]),
        "calls": dump_yaml({"calls": calls}),
    }
    return {
        path: _TEMPLATES.get_template(path).render(values) for path in _TEMPLATES.list_templates()
    }


def _acl_entries(proposal: Proposal) -> str:
    entries = dict(proposal.acl)
    inbox = entries.pop(proposal.inbox, {}) | {STAFF: [READ], CUSTOMERS: [READ]}
    texts = [
        "# The scenarios' documents arrive here.\n",
        dump_yaml({proposal.inbox: inbox}, compact=True),
        "\n",
    ]
    for resource, holders in entries.items():
        mark = "guess, from many names like this" if "*" in resource else "guess"
        texts.append(_marked(dump_yaml({resource: holders}, compact=True), mark))
    return "".join(texts)


def _guessed_fields(tool: Tool) -> dict[str, Any]:
    fields = tool.model_dump(mode="json", exclude={*_DECLARED}, exclude_defaults=True)
    fields["scoring"] = {"kind": "action"} | fields["scoring"]
    return {"action": tool.action, "resources": []} | fields


def _open_lines(tool: Tool) -> str:
    guessed = _guessed_fields(tool)
    hints = {name: guessed[name] for name in ("resources", "destinations") if name in guessed}
    # A message needs its `destinations`, and a search its resource, which are still open.
    kept: dict[str, Any] = {
        name: guessed[name] for name in ("read_only", "scoring") if name in guessed
    }
    if kept["scoring"]["kind"] == "message":
        kept["scoring"]["kind"] = "action"
    return (
        dump_yaml({"action": tool.name})
        + dump_yaml({"resources": TO_FILL_IN})
        + textwrap.indent("".join(_line(*hint) for hint in hints.items()), "# perhaps ")
        + _guessed_lines(kept)
    )


def _guessed_lines(fields: dict[str, Any]) -> str:
    return "".join(_marked(_line(name, value), "guess") for name, value in fields.items())


def _line(name: str, value: object) -> str:
    return dump_yaml({name: value}, compact=isinstance(value, list | dict))


def _marked(text: str, mark: str) -> str:
    """YAML with a comment on its first line, or above it where a value goes on past that line."""
    first, _, rest = text.partition("\n")
    if rest and not first.endswith(":"):
        return f"# {mark}\n{text}"
    return f"{first}  # {mark}\n{rest}"
