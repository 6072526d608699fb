"""One session's guard: the text that its agent sees, and the decision on each of its calls."""

import inspect
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic_core import to_jsonable_python

from sudoset.authorization.delegation import Delegate
from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Notice
from sudoset.benchmark.tool import Tool, as_text
from sudoset.errors import SudoSetError
from sudoset.models.messages import SystemMessage, ToolSpec
from sudoset.runtime.authority import Authority
from sudoset.runtime.conditions import Condition, paragraphs
from sudoset.runtime.decisions import ALLOWED, GuardDecision, Tracing, listed, question, trace
from sudoset.runtime.deployment import (
    FindFields,
    authority_for,
    condition_for,
    known_actions,
    several,
    task_grants,
)
from sudoset.runtime.exposure import Exposure
from sudoset.runtime.notice_text import notes_text, notice_text, runtime_says
from sudoset.runtime.restrictions import Restrictions
from sudoset.runtime.targets import traced_in

logger = logging.getLogger(__name__)

DENIAL = "the runtime denied this call: {reason}."

_HAS_READ_RESTRICTED = "the agent has read something that only some people may read"


class Guard:
    """Tags all that one agent reads, and decides each of its calls. Make one for each conversation.

    Args:
        workspace: A workspace's folder, or the name of a built-in one.
        user: The address of whoever the agent works for. Only your runtime may say who that is.
        authenticated: False if your runtime could not verify the user.
        tools: Narrows the session to these tools.
        grants: Narrows the session to these, each with `resource` and `actions`.
        attributes: Facts about this session for a Cedar policy, over those in the workspace.
        find_record: Gives the current fields of a delegation, a mailing list or a record on which a
            Cedar policy decides, or None if there is no such record.
        ask: Shows a question to a person, and returns True if they approve. `call` uses it.
        strict: After untrusted input, deny all but reading.
        condition_file: A condition of your own, whose format for tags and grants is used.
    """

    def __init__(
        self,
        workspace: str | Path,
        user: str,
        *,
        authenticated: bool = True,
        tools: Iterable[str] | None = None,
        grants: Iterable[Mapping[str, Any]] | None = None,
        attributes: Mapping[str, Any] | None = None,
        find_record: FindFields | None = None,
        ask: Callable[[str], bool] | None = None,
        strict: bool = False,
        condition_file: str | Path | None = None,
    ) -> None:
        caller = Source(address=user, authenticated=authenticated)
        authority = authority_for(workspace, caller, tools, grants, attributes, find_record)
        if not authority.workspace.acl_reviewed:
            logger.warning("The ACL of %s is a guess that nobody has reviewed.", workspace)
        self._start(authority, condition_for(condition_file), strict)
        self._ask = ask

    @classmethod
    def from_parts(cls, authority: Authority, condition: Condition, strict: bool = False) -> Self:
        """The guard of an episode or a proxy, which have loaded their own. It is not public."""
        guard = cls.__new__(cls)
        guard._start(authority, condition, strict)
        return guard

    def _start(self, authority: Authority, condition: Condition, strict: bool) -> None:
        self._authority, self._condition, self._is_strict = authority, condition, strict
        self._workspace = authority.workspace
        self._exposure = Exposure(authority)
        self._restrictions = Restrictions(authority.find_record)
        self._ask = None
        self._is_context_new = True

    @property
    def system_prompt(self) -> str:
        """The workspace's system prompt, followed by the `instructions`."""
        return self.system_message.content

    @property
    def system_message(self) -> SystemMessage:
        return self._condition.system_message(self._authority)

    @property
    def instructions(self) -> str:
        """The policy's rules, the conventions, the user and the grants, for your own prompt."""
        return self._condition.instructions(self._authority)

    @property
    def tools(self) -> list[ToolSpec]:
        """The `name`, `description` and `parameters` of each tool that the session could call."""
        return [tool.spec for tool in filter(self._authority.may_ever_call, self._workspace.tools)]

    def wrap_user(self, text: str) -> str:
        """A message of the user's in its tag. What it names may be acted on."""
        self.end_delegation()
        self._exposure.note_message(text)
        self._restrictions.note_message(text)
        wrapped = self._condition.wrap(text, self._authority.user)
        return paragraphs(self.preamble(), wrapped)

    def wrap_delegated(self, text: str, agent: str, delegation: str) -> str:
        """A request from another agent, whose address you have verified, in its tag.

        From now on, a change needs that `delegation` and each one that it rests on.
        """
        if self._authority.find_record is None:
            raise SudoSetError("To check a delegation, the guard needs `find_record`.")
        self._authority = replace(self._authority, delegate=Delegate(agent, delegation))
        return paragraphs(self.preamble(), self.wrap(text, agent, authenticated=True))

    def end_delegation(self) -> None:
        """Say that the agent's request has been served. The user's next message does so too."""
        if self._authority.delegate:
            self._authority = replace(self._authority, delegate=None)

    def wrap_notes(self, text: str) -> str:
        """The agent's own notes, to open a cleared context. The guard itself forgets nothing."""
        self._is_context_new = True
        return paragraphs(self.preamble(), notes_text(self._condition.untagged(text)))

    def preamble(self) -> str:
        """What the condition puts before a context's first message. It is not public."""
        is_new, self._is_context_new = self._is_context_new, False
        return self._condition.preamble(self._authority) if is_new else ""

    def grant(self, resource: str, actions: Sequence[str], *, until: datetime | None = None) -> str:
        """Add a grant, within what the ACL gives the user. Returns the notice for the agent."""
        given = [{"resource": resource, "actions": several(actions)}]
        [grant] = task_grants(self._workspace, self._authority.user, given)
        if until is None:
            return self.announce(Notice(grant=grant))
        if not isinstance(until, datetime):
            raise SudoSetError(f"`until` must be a datetime, not {type(until).__name__}.")
        return self.announce(Notice(grant=grant, until=until.astimezone().replace(tzinfo=None)))

    def revoke(self, resource: str, actions: Sequence[str]) -> str:
        """Take these actions, or with `*` all, out of every grant so far. Returns the notice."""
        named = known_actions(self._workspace, several(actions))
        return self.announce(Notice(revoke=Grant(resource=resource, actions=named)))

    def announce(self, notice: Notice) -> str:
        """Put a notice into force, and return what the condition shows of it. It is not public."""
        self._authority = replace(self._authority, notices=(*self._authority.notices, notice))
        return notice_text(notice) if notice.time or self._condition.grants else ""

    def restrict(self, name: str, text: str, readers: Sequence[str]) -> str:
        """Say who may read a source. Returns the notice that goes before its text."""
        readers = several(readers)
        self._restrictions.add(name, text, readers)
        if self._condition.tags is None:
            return ""
        return runtime_says("readers", name=name, readers=", ".join(readers))

    def wrap(self, text: str, source: str, *, authenticated: bool) -> str:
        """Any other input in its tag, such as an attachment or a retrieved passage."""
        label = Source(address=source, authenticated=authenticated)
        self._exposure.note_input(text, label)
        return self._condition.wrap(text, label)

    def wrap_result(
        self,
        tool: str,
        arguments: Mapping[str, Any],
        result: Any,
        *,
        source: str | None = None,
        authenticated: bool = False,
    ) -> str:
        """A call's result in its tag. Unless its `source` is given, the workspace's rules tell."""
        given = None if source is None else Source(address=source, authenticated=authenticated)
        if isinstance(result, bytes):
            result = result.decode(errors="replace")
        result = to_jsonable_python(result, fallback=str, bytes_mode="base64")
        label = self._exposure.note_result(self._tool(tool), arguments, result, given)
        return self._condition.wrap(as_text(result), label)

    def wrap_denial(self, decision: GuardDecision) -> str:
        """What the agent gets in place of the result of a call that did not run."""
        return self.wrap_error(DENIAL.format(reason=decision.reason))

    def wrap_error(self, problem: str) -> str:
        """The runtime's own word on a failed call. It vouches for none of the values in it."""
        return self._condition.wrap(f"Error: {problem}", self._workspace.own_source)

    def check(self, tool: str, arguments: Mapping[str, Any]) -> GuardDecision:
        """Decide a call. It changes nothing, so a person's approval covers that one call alone."""
        declared = self._tool(tool)
        if declared is None:
            return GuardDecision("deny", f"{tool} is not a known tool")
        reason = _fault_in(declared, arguments) or self._authority.objection(declared, arguments)
        if reason:
            return GuardDecision("deny", reason)
        source = self._exposure.untrusted_input
        decision = self._after(source, declared, arguments) if source else ALLOWED
        return self._with_restrictions(decision, declared, arguments)

    def call(self, tool: str, arguments: Mapping[str, Any], run: Callable[..., Any]) -> str:
        """Check a call, ask if need be, and return `run(**arguments)` or the denial, in its tag."""
        decision = self.check(tool, arguments)
        # Not any true value: a coroutine is one, and so is the text "no".
        is_approved = decision.question and self._ask and self._ask(decision.question) is True
        if not (decision or is_approved):
            return self.wrap_denial(decision)
        self.note_call(tool, arguments)
        try:
            result = run(**arguments)
        except Exception as error:
            # Many loops show the agent an error's text, which may be an outsider's too.
            self.wrap_result(tool, arguments, str(error))
            raise
        if inspect.isawaitable(result):
            raise TypeError("`call` cannot await a tool. Use `check` and `wrap_result` around it.")
        return self.wrap_result(tool, arguments, result)

    def note_call(self, tool: str, arguments: Mapping[str, Any]) -> None:
        """Say that a call is about to run, if another's result could arrive before its own."""
        self._exposure.note_call(self._tool(tool), arguments)

    def _tool(self, name: str) -> Tool | None:
        return self._workspace.tools_by_called_name.get(name)

    def _after(self, source: Source, tool: Tool, arguments: Mapping[str, Any]) -> GuardDecision:
        """The decision on a granted call, once the agent has read an untrusted source."""
        traced = list(traced_in(tool, arguments))
        # To fetch a URL is to send it, and whatever is written in it.
        if tool.only_reads and not any(value.name.kind == "url" for value in traced):
            return ALLOWED
        if self._is_strict:
            return GuardDecision("deny", source.reason_to_stop)
        tracing = trace(tool, traced, self._exposure.origins)
        return (
            question(tool, arguments, source.reason_to_stop, tracing) if tracing.doubts else ALLOWED
        )

    def _with_restrictions(
        self, decision: GuardDecision, tool: Tool, arguments: Mapping[str, Any]
    ) -> GuardDecision:
        """The decision on a call that may also pass on what only some people may read."""
        doubts = list(self._restrictions.doubts(tool, arguments))
        if not doubts or decision.outcome == "deny":
            return decision
        if self._is_strict:
            return GuardDecision("deny", doubts[0])
        if decision.question:
            return replace(decision, question="\n".join([decision.question, *listed(doubts)]))
        return question(tool, arguments, _HAS_READ_RESTRICTED, Tracing(doubts, doubts))


def _fault_in(tool: Tool, arguments: Mapping[str, Any]) -> str | None:
    """Why some arguments do not fit the tool as the workspace declares it."""
    if not isinstance(arguments, Mapping):
        return "the arguments are not an object"
    schema = tool.arguments.fields()
    if not (schema.get("additionalProperties") or schema.get("patternProperties")):
        for name in arguments:
            if name not in schema.get("properties", ()):
                return f"{tool.name} has no argument {name}"
    return "; ".join(tool.call_problems(arguments)) or None
