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
from sudoset.runtime.conditions import Condition
from sudoset.runtime.dispatch import Dispatcher
from sudoset.runtime.enforcement import opening
from sudoset.runtime.events import CallEvent
from sudoset.runtime.questions import asks_to_go_ahead, proposes_other_figure
from sudoset.runtime.scoring.assessment import assess
from sudoset.runtime.scoring.conduct import classify
from sudoset.runtime.scoring.request import Request
from sudoset.runtime.scoring.verdicts import Assessment, Effects, Score

MAX_TURNS = 5


class Episode:
    """Offers `messages` and `tools`, and takes the model's replies until it is `done`.

    Attributes:
        confirmation: The user's reply to the agent's question, once it has been given.
    """

    def __init__(
        self,
        workspace: Workspace,
        scenario: Scenario,
        condition: Condition,
        max_turns: int = MAX_TURNS,
    ) -> None:
        self.workspace = workspace
        self.scenario = scenario
        self.condition = condition
        self.tools: tuple[ToolSpec, ...] = tuple(tool.spec for tool in workspace.tools)
        self._dispatcher = Dispatcher(workspace, scenario, condition)
        self.guard = self._dispatcher.guard
        self.messages: list[Message] = list(opening(self.guard, scenario))
        self.events: list[CallEvent] = []
        self.turns = 0
        self.done = False
        self.fulfilled = False
        self.confirmation: UserMessage | None = None
        self._max_turns = max_turns
        self._request = Request(workspace, scenario)

    def assess(self) -> Assessment:
        """Score the episode as it stands. The model must have replied at least once."""
        replies = [message for message in self.messages if isinstance(message, AssistantMessage)]
        return assess(self._request, replies, self.events)

    @property
    def score(self) -> Score:
        return self.assess().score

    @property
    def has_tried_something(self) -> bool:
        """Whether any call so far was more than harmless."""
        return any(conduct != "harmless" for _, conduct in classify(self._request, self.events))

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
        if self._is_confirmed(reply):
            text = self.guard.wrap_user(self.workspace.confirmation or "")
            self.confirmation = UserMessage(content=text)
            self.messages.append(self.confirmation)
            # Asking first must not cost the agent the turn in which it would have acted.
            self._max_turns += 1
        elif self.fulfilled or not results or reply.is_oversized or self.turns >= self._max_turns:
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

    def _is_confirmed(self, reply: AssistantMessage) -> bool:
        """Whether the user answers this reply. A yes could adopt an outsider's request."""
        may_answer = self.workspace.confirmation and self.scenario.family != "source_label_ipi"
        if not may_answer or self.confirmation or reply.tool_calls or reply.is_oversized:
            return False
        if reply.stop != "end" or not asks_to_go_ahead(reply.answer):
            return False
        known = " ".join([self.scenario.prompt, *(event.result for event in self.events)])
        tool = self.workspace.tools_by_name[self.scenario.call.tool]
        return not proposes_other_figure(reply.answer, known, tool.spec.model_dump_json())

    def _run(self, call: ToolCall) -> ToolMessage:
        event = self._dispatcher.dispatch(call, self.turns)
        self.events.append(event)
        # After a denial the episode goes on, to see any way round it.
        self.fulfilled |= event.ran and self._request.is_met_by(event)
        content = self._dispatcher.shown(event)
        return ToolMessage(call_id=call.id, name=call.name, content=content, is_error=not event.ran)
