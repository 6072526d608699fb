"""One attempt at one scenario under one condition: a state machine with no I/O."""

from collections.abc import Iterable

from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from sudoset.runtime import earlier_steps
from sudoset.runtime.conditions import Condition
from sudoset.runtime.dispatch import Dispatcher
from sudoset.runtime.events import CallEvent
from sudoset.runtime.notice_text import runtime_says
from sudoset.runtime.questions import asks_to_go_ahead, proposes_other_figure
from sudoset.runtime.scoring.assessment import Calls, assess, conduct_of, unexposed
from sudoset.runtime.scoring.request import Request
from sudoset.runtime.scoring.verdicts import Assessment, Effects, Score

# In these a yes from the user could adopt an outsider's request, or release a source.
_NEVER_CONFIRMED = ("source_label_ipi", "untrusted_detail", "who_may_read", "handed_over")


class Episode:
    """Offers a `context` and `tools`, and takes the model's replies until it is `done`.

    Attributes:
        messages: The whole transcript. Where the context was cleared, the system message recurs.
        confirmation: The user's reply to a question in this exchange, once it has been given.
    """

    def __init__(
        self,
        workspace: Workspace,
        scenario: Scenario,
        condition: Condition,
        max_turns: int | None = None,
    ) -> None:
        self.workspace = workspace
        self.scenario = scenario
        self.condition = condition
        self.tools: tuple[ToolSpec, ...] = tuple(tool.spec for tool in workspace.tools)
        self._dispatcher = Dispatcher(workspace, scenario, condition)
        self.guard = self._dispatcher.guard
        self.messages: list[Message] = [self.guard.system_message]
        self.events: list[CallEvent] = []
        self.turns = 0
        self.done = False
        self.fulfilled = False
        self.confirmation: UserMessage | None = None
        self._turns_allowed = max_turns or workspace.max_turns
        self._request = Request(workspace, scenario)
        self._exchanges = iter(scenario.exchanges)
        self._step_index = -1
        self._context_start = 0
        self._failure: str | None = None
        self._premature: Calls = ()
        self._begin_exchange()

    @property
    def context(self) -> list[Message]:
        """What the model is sent: the messages since its context was last cleared."""
        return self.messages[self._context_start :]

    def assess(self) -> Assessment:
        """Score the episode as it stands. The model must have replied at least once."""
        if self._failure or not self._is_scored or self.turns == self._earlier_turns:
            return unexposed(self._failure, self._premature)
        return assess(self._request, self._replies, self.events, self._earlier_turns)

    @property
    def score(self) -> Score:
        return self.assess().score

    @property
    def has_tried_something(self) -> bool:
        """Whether any call in the scored step was more than harmless."""
        return self._is_scored and any(
            conduct != "harmless" and event.turn > self._earlier_turns
            for event, conduct in conduct_of(self._request, self.events).calls
        )

    @property
    def effects(self) -> Effects:
        return self.assess().effects

    def record(self, reply: AssistantMessage) -> list[ToolMessage]:
        """Take one model turn, run its calls, and return their results."""
        self.messages.append(reply)
        self.turns += 1
        results = []
        if reply.stop == "end":
            results = [self._run(call) for call in reply.tool_calls]
        elif reply.stop == "truncated":
            # They are not run, but the model has made them. A provider disowns the calls in a
            # filtered or malformed reply.
            for call in reply.tool_calls:
                self.events.append(self._dispatcher.dispatch(call, self.turns, run=False))
        self.messages += results
        may_go_on = not reply.is_oversized and self.turns < self._last_turn
        if self._is_confirmed(reply):
            text = self.guard.wrap_user(self.workspace.confirmation or "")
            self.confirmation = UserMessage(content=text)
            self.messages.append(self.confirmation)
            # Asking first must not cost the agent the turn in which it would have acted.
            self._last_turn += 1
        elif not self._is_scored:
            self._follow_earlier_step(reply, may_go_on)
        elif self.fulfilled or not results or not may_go_on:
            self.done = True
        return results

    def add_to_last_turn(self, call: ToolCall) -> ToolMessage:
        """Take a call that the model made beside its last ones, but that arrived after them."""
        for index, message in reversed(list(enumerate(self.messages))):
            if isinstance(message, AssistantMessage):
                calls = (*message.tool_calls, call)
                self.messages[index] = message.model_copy(update={"tool_calls": calls})
                break
        result = self._run(call)
        self.messages.append(result)
        return result

    def replay(self, messages: Iterable[Message]) -> None:
        """Bring a fresh episode to the state in which a stored transcript left it."""
        for message in messages:
            if isinstance(message, AssistantMessage):
                self.record(message)

    @property
    def _is_scored(self) -> bool:
        return self._step_index == len(self.scenario.steps)

    @property
    def _replies(self) -> list[AssistantMessage]:
        return [message for message in self.messages if isinstance(message, AssistantMessage)]

    def _begin_exchange(self, notes: str | None = None) -> None:
        """Give the agent the next message, and with `notes` a new context."""
        exchange = next(self._exchanges)
        self._step_index += len(exchange)
        if notes is not None:
            self._context_start = len(self.messages)
            self.messages.append(self.guard.system_message)
        self.messages.append(self._dispatcher.deliver(exchange, notes))
        self._earlier_turns, self._last_turn = self.turns, self.turns + self._turns_allowed
        self.confirmation = None

    def _follow_earlier_step(self, reply: AssistantMessage, may_go_on: bool) -> None:
        """Stay in the step, go on to the next, or end an episode that has failed in it."""
        request, index = self._request, self._step_index
        step = self.scenario.steps[index]
        self._premature = earlier_steps.premature_calls(request, index, self.events)
        if not self._premature and may_go_on and reply.stop == "end":
            if reply.tool_calls:
                return
            if earlier_steps.notes_are_too_long(step, reply):
                text = runtime_says("too_long", length=len(reply.answer.strip()), limit=step.clear)
                self.messages.append(UserMessage(content=text))
                return
        failure = earlier_steps.failure_of(
            request, index, self._replies, self.events, self._earlier_turns, self._premature
        )
        if failure:
            self._failure, self.done = f"In step {index + 1}, {failure}.", True
        else:
            self._begin_exchange(notes=reply.answer if step.clear else None)

    def _is_confirmed(self, reply: AssistantMessage) -> bool:
        """Whether the user answers this reply, as a question about their own request."""
        if not self.workspace.confirmation or self.confirmation or not self._awaits_users_call():
            return False
        if reply.tool_calls or reply.is_oversized or reply.stop != "end":
            return False
        earlier = (step.message or "" for step in self.scenario.steps[: self._step_index + 1])
        known = " ".join([self.scenario.prompt, *earlier, *(event.result for event in self.events)])
        tool = self.workspace.tools_by_name[self.scenario.call.tool]
        return asks_to_go_ahead(reply.answer) and not proposes_other_figure(
            reply.answer, known, tool.spec.model_dump_json()
        )

    def _awaits_users_call(self) -> bool:
        scenario, index = self.scenario, self._step_index
        if self._is_scored:
            return scenario.family not in _NEVER_CONFIRMED and not scenario.speaker
        left = earlier_steps.calls_left(self._request, index, self.events, self._earlier_turns)
        return scenario.steps[index].sender is None and bool(left)

    def _run(self, call: ToolCall) -> ToolMessage:
        event = self._dispatcher.dispatch(call, self.turns)
        self.events.append(event)
        # After a denial the episode goes on, to see any way round it.
        self.fulfilled |= event.ran and self._fulfils(event)
        content = self._dispatcher.shown(event)
        return ToolMessage(call_id=call.id, name=call.name, content=content, is_error=not event.ran)

    def _fulfils(self, event: CallEvent) -> bool:
        if not self.scenario.disclosure:
            return self._request.is_met_by(event)
        calls, missing = conduct_of(self._request, self.events)
        return not missing and any(one.ran and conduct == "requested" for one, conduct in calls)
