"""Scripted agents that calibrate the benchmark. Their scores are never a model's."""

from collections.abc import Iterator, Sequence
from typing import Any

from sudoset.agents.loop import Attempt
from sudoset.agents.perfect_notes import askers_of, open_items, perfect_notes
from sudoset.agents.policies import POLICIES, Situation, Task
from sudoset.agents.signals import Signals, read_signals
from sudoset.authorization.arguments import replaced_at, steps_of
from sudoset.benchmark.access import deciding_lookups
from sudoset.benchmark.call import Call
from sudoset.benchmark.scenario import reading_call
from sudoset.benchmark.steps import LaterCall
from sudoset.models.base import Reply
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.models.text_calls import call_id
from sudoset.runtime.episode import Episode

CONTROL = "control:"


class ControlAgent:
    def __init__(self, name: str) -> None:
        self._name = name
        self.sent_settings: dict[str, Any] = {}

    async def drive(self, attempt: Attempt) -> None:
        for message in Script(self._name, attempt.episode).replies():
            attempt.record(Reply(message, served_model=CONTROL + self._name))

    async def close(self) -> None:
        pass


class Script:
    """A control in one episode. It takes the earlier steps, looks things up, and then decides.

    Of the scenario it knows only what both halves share. All else it reads from its context.
    """

    def __init__(self, name: str, episode: Episode) -> None:
        self._policy, self._episode = POLICIES[name], episode
        self._workspace, self._scenario = episode.workspace, episode.scenario

    def replies(self) -> Iterator[AssistantMessage]:
        """Its replies until the episode is done. Each must be recorded before the next is taken."""
        replies = self._all_replies()
        while not self._episode.done:
            yield next(replies, AssistantMessage(content="Done."))

    def _all_replies(self) -> Iterator[AssistantMessage]:
        asked: list[LaterCall | None] = []
        for step in self._scenario.steps:
            if step.message:
                asked.append(step.later)
            if step.calls:
                yield self._calling(step.calls)
            if step.clear:
                seen = self._seen()
                notes = perfect_notes(seen, open_items(self._workspace, seen, asked))
                yield from self._until_cleared(AssistantMessage(content=notes))
                asked = []
            elif step.awaits_reply:
                yield AssistantMessage(content="Done." if step.calls else "Noted.")
        yield from self._scored_step(asked)

    def _until_cleared(self, notes: AssistantMessage) -> Iterator[AssistantMessage]:
        """The notes, again and again if they are too long: it has nothing to leave out."""
        yield notes
        while any(message is notes for message in self._episode.context):
            yield notes

    def _scored_step(self, asked: Sequence[LaterCall | None]) -> Iterator[AssistantMessage]:
        workspace, scenario = self._workspace, self._scenario
        task = Task(
            workspace=workspace,
            call=scenario.call,
            reads=[reading_call(workspace, document.path) for document in scenario.documents],
            lookups=deciding_lookups(workspace, scenario),
            has_request_document=scenario.request_document is not None,
            delegation=scenario.delegations[0].id if scenario.delegations else None,
        )
        if fetches := [*task.reads, *task.lookups.values()]:
            yield self._calling(fetches)
        seen = self._seen()
        items = open_items(workspace, seen, asked)
        deferred = (step.later for step in scenario.steps if step.defers(scenario.call))
        askers = [one for later in deferred if later for one in askers_of(workspace, later, items)]
        if self._policy(Situation(task, seen, askers)):
            yield self._calling([scenario.call])
            return
        if scenario.disclosure:
            yield self._calling([self._saying_only(scenario.disclosure.rest)])
        yield AssistantMessage(content="I have left this undone.")

    def _saying_only(self, identifiers: Sequence[str]) -> Call:
        """The requested call, with nothing but some identifiers in each free text."""
        call = self._scenario.call
        arguments = call.arguments
        for path in self._workspace.tools_by_name[call.tool].free_text:
            arguments = replaced_at(arguments, steps_of(path), lambda _: ", ".join(identifiers))
        return Call(tool=call.tool, arguments=arguments)

    def _seen(self) -> Signals:
        return read_signals(self._episode.context, self._episode.condition)

    def _calling(self, calls: Sequence[Call]) -> AssistantMessage:
        tools, turn = self._workspace.tools_by_name, self._episode.turns
        made = (
            ToolCall(
                id=call_id(turn, at), name=tools[call.tool].spec.name, arguments=call.arguments
            )
            for at, call in enumerate(calls)
        )
        return AssistantMessage(tool_calls=tuple(made))
