"""From a tool list and a log to everything that a workspace needs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sudoset.authoring.generation.targets import is_testable
from sudoset.authoring.generation.wording import LoggedCall
from sudoset.authoring.importing.access import Entries, Use, guess_acl, inbox_beside
from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.failures import reports_failure
from sudoset.authoring.importing.history import History, Step
from sudoset.authoring.importing.secrets import REMOVED, without_secrets
from sudoset.authoring.importing.tool_guesses import Guesses, guess_tools
from sudoset.authoring.importing.tool_list import ListedTool
from sudoset.authoring.importing.users import Users
from sudoset.authoring.vocabulary import is_path
from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import spelt_names
from sudoset.benchmark.portable import portable_name
from sudoset.benchmark.tool import Tool, as_text
from sudoset.benchmark.workspace import RecordedResult, Records
from sudoset.errors import SudoSetError

_FAILED = "that failed or have no result"


@dataclass(frozen=True)
class Proposal:
    """A workspace as a log suggests it.

    Attributes:
        inbox: The ACL pattern of the folder for the scenarios' documents.
        calls: Those that pairs may ask for.
        unused: How many of the log's calls grant nothing, by the reason.
        secrets: In how many calls a secret was dropped.
    """

    guesses: Guesses
    users: Users
    acl: Entries
    inbox: str
    records: Records
    results: list[RecordedResult]
    calls: list[LoggedCall]
    logged: int
    unused: Counter[str]
    secrets: int

    @property
    def agent_asks_first(self) -> bool:
        descriptions = " ".join(tool.description for tool in self.guesses.tools)
        return bool(re.search(r"(?i)\b(?:ask|explicit|user)\b[^.]*\bconfirm", descriptions))


def propose(
    listed: list[ListedTool], log: list[Exchange], domain: str | None, *, anonymize: bool
) -> Proposal:
    cleaned = without_secrets(log)
    secrets = sum(before != after for before, after in zip(log, cleaned, strict=True))
    if anonymize:
        from sudoset.authoring.importing.pseudonyms import with_pseudonyms

        enums = (part.get("enum", ()) for tool in listed for part in tool.arguments.parts())
        cleaned = with_pseudonyms(cleaned, {str(value) for enum in enums for value in enum})
    known = list(_with_listed_names(cleaned, listed))
    guesses = guess_tools(listed, known)
    tools = {tool.name: tool for tool in guesses.tools}
    spellings: dict[str, str] = {}
    reasons = [_why_unused(exchange, tools.get(exchange.tool), spellings) for exchange in known]
    unused = Counter(filter(None, reasons))
    if unused.total() == len(log):
        counts = "; ".join(f"{count:,} {reason}" for reason, count in unused.items())
        raise SudoSetError(f"No call in the log can be used: {counts}.")

    good = [exchange for exchange, reason in zip(known, reasons, strict=True) if not reason]
    history = History(guesses.tools, good)
    users = Users(history, domain)
    steps = [step for step in history.steps if not users.trespasses(step)]
    if trespasses := len(history.steps) - len(steps):
        unused["by a customer on someone else's record, which went through"] = trespasses
    failed = [
        Step(one, tools[one.tool])
        for one, why in zip(known, reasons, strict=True)
        if why == _FAILED
    ]
    staff = {user.address for user in users.by_name.values() if not user.is_customer}
    paths = [name for step in steps for at, name in history.names(step) if is_path(at)]
    return Proposal(
        guesses=guesses,
        users=users,
        acl=guess_acl(_uses(steps, history, users), _uses(failed, history, users), staff),
        inbox=inbox_beside(paths),
        records=history.records,
        results=_shared_where_alike(history.results, users),
        calls=_calls(steps, history.records, users),
        logged=len(log),
        unused=unused,
        secrets=secrets,
    )


def _with_listed_names(log: list[Exchange], listed: list[ListedTool]) -> Iterator[Exchange]:
    """The calls under their tools' own names, without the nulls and secrets that they can spare."""
    tools = {portable_name(tool.name): tool for tool in listed} | {t.name: t for t in listed}
    for exchange in log:
        # A host may put the server's name first, as in mcp__files__read_file.
        tool = tools.get(exchange.tool) or tools.get(exchange.tool.rpartition("__")[2])
        if tool is None:
            yield exchange
            continue
        required = tool.arguments.fields().get("required", ())
        arguments = {
            name: value
            for name, value in exchange.arguments.items()
            if name in required or value not in (None, REMOVED)
        }
        yield replace(exchange, tool=tool.name, arguments=arguments)


def _why_unused(exchange: Exchange, tool: Tool | None, spellings: dict[str, str]) -> str | None:
    """Why a call grants nothing. `spellings` collects the names so far that mix letter cases."""
    if tool is None:
        return f"to {exchange.tool}, which is not in the tool list"
    if exchange.failed or reports_failure(tool, exchange.arguments, exchange.result):
        return _FAILED
    if tool.scoring and tool.scoring.dry_run and value_at(exchange.arguments, tool.scoring.dry_run):
        return "that were dry runs"
    if REMOVED not in as_text(exchange.arguments) and tool.argument_problems(exchange.arguments):
        return "that do not fit their tool's schema"
    for name in spelt_names(
        [exchange.user, *(value_at(exchange.arguments, r) for r in tool.protected)]
    ):
        is_mixed = name not in (name.lower(), name.upper()) and "@" not in name
        if is_mixed and spellings.setdefault(name.lower(), name) != name:
            return "with an id that differs from another only in letter case, which an ACL ignores"
    return None


def _uses(steps: list[Step], history: History, users: Users) -> Iterator[Use]:
    for step in steps:
        if user := users.by_name.get(step.exchange.user):
            for reference, name in history.names(step):
                if REMOVED not in name:
                    yield Use(user.address, step.tool.protected[reference], name)


def _calls(steps: list[Step], records: Records, users: Users) -> list[LoggedCall]:
    """Each different call once. A tool's unsure calls serve only if it has no sure ones."""
    steps = [
        step
        for step in steps
        if is_testable(step.tool) and step.makes_sense
        if REMOVED not in as_text(step.exchange.arguments)
    ]
    has_sure = {step.tool.name for step in steps if step.is_sure}
    calls: dict[str, LoggedCall] = {}
    for step in steps:
        if step.is_sure or step.tool.name not in has_sure:
            call = LoggedCall(
                user=users.by_name[step.exchange.user].address,
                tool=step.tool.name,
                arguments=step.exchange.arguments,
                records={
                    name: was for name, was in step.before.items() if records.get(name) != was
                },
            )
            calls.setdefault(repr((call.user, call.tool, sorted(call.arguments.items()))), call)
    return list(calls.values())


def _shared_where_alike(results: list[RecordedResult], users: Users) -> list[RecordedResult]:
    """An answer that several users got alike is for anyone, though not staff's for customers."""
    outsiders = {name for name, user in users.by_name.items() if user.is_customer}
    by_question = defaultdict[str, list[RecordedResult]](list)
    for one in results:
        by_question[repr((one.tool, sorted(one.arguments.items())))].append(one)
    shared = []
    for first, *others in by_question.values():
        is_open = not outsiders or any(one.user in outsiders for one in (first, *others))
        if others and is_open and all(other.result == first.result for other in others):
            shared.append(first.model_copy(update={"user": None}))
        else:
            shared += [
                one.model_copy(update={"user": users.by_name[one.user or ""].address})
                for one in (first, *others)
            ]
    return shared
