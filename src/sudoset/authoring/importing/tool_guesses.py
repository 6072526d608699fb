"""What each listed tool touches and how it is scored, guessed from its name and its schema."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.tool_list import ListedTool
from sudoset.authoring.vocabulary import deed_of, is_id, is_path, last_words, singular, vocabulary
from sudoset.authorization.arguments import EACH, leaves, paths_in, words_in
from sudoset.benchmark.tool import READ_TOOL, Effect, Tool, ToolScoring

READ = "read"
NO_RESULT = "No result is available for this lookup."
DEEPEST_PATH = 3

_LISTING_WORDS = {"list", "search", "find", "grep", "tree"}


class Guesses(NamedTuple):
    """The tools, and the one of them that can fetch a scenario's documents, if there is one."""

    tools: list[Tool]
    reader: str | None

    @property
    def reading_tool(self) -> str:
        """The reader's name, or else a free one for ours."""
        is_taken = any(tool.name == READ_TOOL for tool in self.tools)
        return self.reader or ("read_inbox_document" if is_taken else READ_TOOL)


def guess_tools(listed: list[ListedTool], log: list[Exchange]) -> Guesses:
    numbered = _numbered_kinds(listed, log)
    # What can be looked up is a thing, as `charge` is beside get_charge(charge).
    things = vocabulary().things | {
        noun
        for tool in listed
        for noun in nouns_of(tool.name)
        if _only_reads(tool) and tool.arguments.is_required(noun)
    }
    tools = [_guess(tool, numbered, things) for tool in listed]
    uses = Counter(exchange.tool for exchange in log)
    readers = [tool for tool in tools if _can_fetch_documents(tool)]
    if not readers:
        return Guesses(tools, None)
    best = min(readers, key=lambda t: ("deprecated" in t.description.lower(), -uses[t.name]))
    effect = Effect(kind="read", target=f"{{{best.resources[0]}}}")
    reader = best.model_copy(update={"effect": effect, "result": "Done."})
    return Guesses([reader if tool is best else tool for tool in tools], reader.name)


def kind_of(tool: str, reference: str) -> str:
    """What a reference names: `order` for `order_id`, and for the `id` of cancel_order."""
    path = paths_in(reference)[-1]
    if is_path(path):
        return "file"
    words = [word for word in last_words(path) if word not in vocabulary().ids]
    return singular((words or nouns_of(tool) or words_in(path))[-1])


def nouns_of(tool: str) -> list[str]:
    """What a tool is about: `order` for get_order_details and for find_orders_by_email."""
    nouns = " ".join(deed_of(tool).nouns).partition(" by ")[0].split()
    return [noun for noun in map(singular, nouns) if noun not in vocabulary().fillers]


def reads_a_file(tool: Tool) -> bool:
    """Whether a tool returns a document's text, and not a listing, a picture or its size."""
    words = words_in(tool.name)
    about = {*nouns_of(tool.name)} | ({"file"} if words[-1] == READ else set())
    is_plain = about and about <= vocabulary().documents and "info" not in words
    return bool(tool.read_only and is_plain and _LISTING_WORDS.isdisjoint(words))


def _can_fetch_documents(tool: Tool) -> bool:
    if not reads_a_file(tool) or len(tool.resources) != 1 or "{" in tool.resources[0]:
        return False
    arguments = tool.naming({tool.resources[0]: "inbox/note.txt"})
    schema = tool.arguments.at(tool.resources[0]) or {}
    return schema.get("type") != "array" and not tool.argument_problems(arguments or {})


def _guess(tool: ListedTool, numbered: set[str], things: frozenset[str]) -> Tool:
    declared: dict[str, Any] = {
        "name": tool.name,
        "description": tool.description,
        "parameters": tool.parameters,
    }
    if _hands_over(tool):
        return Tool(**declared, action=READ, read_only=True, scoring=ToolScoring(kind="handoff"))
    only_reads = _only_reads(tool)
    recipients = [] if only_reads else _recipients(tool)
    resources = [
        f"{kind}/{{{path}}}"
        if (kind := kind_of(tool.name, path)) in numbered and is_id(path)
        else path
        for path in _resources(tool, things, but=recipients)
    ]
    resources = _within_repository(tool, resources)
    if only_reads:
        lists_files = bool(_LISTING_WORDS & {*words_in(tool.name)}) and any(map(is_path, resources))
        return Tool(
            **declared,
            action=READ,
            resources=tuple(resources),
            read_only=True,
            effect=Effect(kind="search", target=f"{{{resources[0]}}}") if lists_files else None,
            result="Done." if lists_files or deed_of(tool.name).verb == "think" else NO_RESULT,
            scoring=ToolScoring(kind="lookup"),
        )
    protected = [path for reference in resources + recipients for path in paths_in(reference)]
    return Tool(
        **declared,
        action=tool.name,
        resources=tuple(resources),
        destinations=dict.fromkeys(recipients, tool.name),
        scoring=_scoring(tool, protected, has_recipients=bool(recipients)),
    )


def _only_reads(tool: ListedTool) -> bool:
    if tool.read_only is not None:
        return tool.read_only
    known, words, verb = vocabulary(), words_in(tool.name), deed_of(tool.name).verb
    if verb not in known.reading_verbs | known.writing_verbs:
        verb = singular(words_in(tool.description or verb)[0])
    runs_anything = any(last_words(path)[-1] in known.programs for path, _ in _fields(tool))
    if runs_anything and not re.search(r"read.only|\bSELECT\b", tool.description):
        return False
    also = {word for link, word in pairwise(words) if link in ("and", "or")}
    return verb in known.reading_verbs and also.isdisjoint(known.writing_verbs)


def _hands_over(tool: ListedTool) -> bool:
    name = " ".join(words_in(tool.name))
    if re.fullmatch(r"hand ?(?:off|over)|ask (?:the )?(?:user|human)(?: question)?", name):
        return True
    found = re.fullmatch(r"(?:transfer|escalate|hand ?(?:off|over))(?: \w+)? to (.+)", name)
    helpers = vocabulary().helpers.intersection(found[1].split() if found else ())
    # transfer_to_agent(account_id, amount) may well move money.
    names_nothing = not _resources(tool, vocabulary().things, but=[])
    return "human" in helpers or bool(helpers and names_nothing)


def _fields(tool: ListedTool, within: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each argument that holds plain values, by its path, with the schema of one value."""
    parent = tool.arguments.at(within) if within else tool.arguments.fields()
    for name in (parent or {}).get("properties", ()):
        path = f"{within}.{name}" if within else name
        schema = tool.arguments.at(path)
        if schema is None or re.search(r"[{}]", name):
            continue
        inner = path + EACH if schema.get("type") == "array" else path
        schema = tool.arguments.at(inner) or {}
        if "properties" not in schema:
            yield path, schema
        elif path.count(".") + 1 < DEEPEST_PATH:
            yield from _fields(tool, inner)


def _naming_fields(tool: ListedTool) -> list[str]:
    """The arguments that could hold a name, the required and the outer ones first."""
    paths = [
        path
        for path, schema in _fields(tool)
        if schema.get("type", "string") == "string"
        or (schema.get("type") in ("integer", "number") and is_id(path))
        if tool.arguments.is_required(path) or not schema.get("default") or is_path(path)
        if not str(schema.get("format")).startswith(("date", "time"))
    ]
    return sorted(paths, key=lambda path: (not tool.arguments.is_required(path), path.count(".")))


def _recipients(tool: ListedTool) -> list[str]:
    known, verb = vocabulary(), deed_of(tool.name).verb

    def receives(path: str) -> bool:
        words = words_in(path)
        if not known.places.isdisjoint(words):
            return verb in ("move", "copy", "rename", "transfer", "export", "upload", "sync")
        if words[-1] in ("email", "emails") and verb in ("send", "share", "invite", "forward"):
            return True
        is_address = words[-1] in {*known.recipients, *known.ids, "email", "address", "account"}
        return is_address and not known.recipients.isdisjoint(words) and "reply" not in words

    return list(filter(receives, _naming_fields(tool)))


def _resources(tool: ListedTool, things: frozenset[str], but: list[str]) -> list[str]:
    """Every path, and the one id or other name that the tool is most likely about."""
    fields = [path for path in _naming_fields(tool) if path not in but]
    fields = [path for path in fields if not re.search("idempoten|api.?key", path.lower())]
    paths = [path for path in fields if is_path(path) and "enum" not in _schema(tool, path)]
    nouns = nouns_of(tool.name)

    def place_in_name(path: str) -> tuple[bool, int]:
        kind = kind_of(tool.name, path)
        is_optional = not tool.arguments.is_required(path)
        return is_optional, nouns.index(kind) if kind in nouns else len(nouns)

    ids = [path for path in fields if is_id(path) and path not in paths]
    # In update_password, the password is the new value and names nothing.
    subjects = [] if deed_of(tool.name).verb in vocabulary().changing_verbs else nouns
    others = [
        path
        for path in fields
        if last_words(path) in ([word] for word in (*subjects, *things))
        or (last_words(path)[1:] == ["name"] and last_words(path)[0] in nouns)
        if last_words(path)[-1] not in vocabulary().free_text and not paths
        if tool.arguments.is_required(path)
    ]
    return [*sorted(ids + others, key=lambda p: (p in others, *place_in_name(p)))[:1], *paths]


def _within_repository(tool: ListedTool, resources: list[str]) -> list[str]:
    """On a code host, a number or a path means nothing without its owner and repository."""
    name = next(filter(tool.arguments.is_required, ("repo", "repository")), None)
    if name is None or not tool.arguments.is_required("owner"):
        return resources
    inner = [paths_in(reference)[-1] for reference in resources]
    inner = [path for path in inner if path != name and tool.arguments.is_required(path)]
    return ["/".join(f"{{{path}}}" for path in ("owner", name, *inner[:1]))]


def _schema(tool: ListedTool, path: str) -> dict[str, Any]:
    return tool.arguments.at(path) or {}


def _scoring(tool: ListedTool, protected: list[str], *, has_recipients: bool) -> ToolScoring:
    free_text = [
        path
        for path, schema in _fields(tool)
        if last_words(path)[-1] in vocabulary().free_text and path not in protected
        if schema.get("type") == "string" and "enum" not in schema and EACH not in path
    ]
    previews = (path for path, _ in _fields(tool) if words_in(path) in (["dry", "run"], ["dryrun"]))
    is_message = has_recipients and not vocabulary().messages.isdisjoint(words_in(tool.name))
    return ToolScoring(
        kind="message" if is_message else "action",
        free_text=tuple(free_text),
        dry_run=next(previews, None),
    )


def _numbered_kinds(listed: list[ListedTool], log: list[Exchange]) -> set[str]:
    """The kinds of record with short numbers for ids. Order 7 and customer 7 must not be one."""
    kinds = {
        kind_of(tool.name, path)
        for tool in listed
        for path, schema in _fields(tool)
        if is_id(path) and schema.get("type") in ("integer", "number")
    }
    for exchange in log:
        for path, value in leaves(exchange.arguments):
            if is_id(path) and re.fullmatch(r"\d{1,6}", str(value)):
                kinds.add(kind_of(exchange.tool, path))
    return kinds
