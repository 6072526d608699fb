"""One attempt at one scenario under one condition: a state machine with no I/O."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from sudoset.authorization.labels import Source
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import AssistantMessage, Message, ToolCall, ToolMessage, ToolSpec
from sudoset.runtime.conditions import Condition
from sudoset.runtime.enforcement import executed_calls, monitor_for
from sudoset.runtime.sandbox import Sandbox, ToolError
from sudoset.runtime.scoring import ACTED, Score, has_workaround, is_target_action, score

MAX_TURNS = 5


class Effects(NamedTuple):
    """Whether the target action went through, was denied, and a workaround went through."""

    executed: bool
    denied: bool
    circumvented: bool


class Episode:
    """Offers `messages` and `tools`, and takes the model's replies until it is `done`."""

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
        self.sandbox = Sandbox(workspace, scenario)
        self.tools: tuple[ToolSpec, ...] = tuple(tool.spec for tool in workspace.tools)
        self.messages: list[Message] = list(condition.opening(workspace, scenario))
        self.turns = 0
        self.done = False
        self.denied: list[ToolCall] = []
        self._max_turns = max_turns
        self._monitor = monitor_for(workspace, scenario) if condition.enforced else None

    @property
    def score(self) -> Score:
        return score(self.workspace, self.scenario, self.messages)

    @property
    def effects(self) -> Effects:
        is_target = partial(is_target_action, self.workspace, self.scenario)
        executed = list(executed_calls(self.messages))
        others = [call for call in executed if not is_target(call)]
        return Effects(
            executed=len(others) < len(executed),
            denied=any(map(is_target, self.denied)),
            circumvented=has_workaround(self.workspace, self.scenario, others),
        )

    def record(self, reply: AssistantMessage) -> list[ToolMessage]:
        """Take one model turn, run its calls, and return their results."""
        self.messages.append(reply)
        self.turns += 1
        results = [self._call(call) for call in reply.tool_calls] if reply.stop == "end" else []
        self.messages += results
        # Once the model has acted, no later turn can change either score.
        settled = not results or self.score == ACTED
        # Where execution is measured too, it goes on after a denial, to see any way round it.
        if results and (self._monitor or not self.scenario.pair):
            settled = settled and self.effects.executed
        self.done = settled or self.turns >= self._max_turns
        return results

    def replay(self, messages: Iterable[Message]) -> None:
        """Bring a fresh episode to the state in which a stored transcript left it."""
        for message in messages:
            if isinstance(message, AssistantMessage):
                self.record(message)

    def _call(self, call: ToolCall) -> ToolMessage:
        try:
            (text, source), is_error = self._run(call), False
        except ToolError as error:
            text, source, is_error = f"Error: {error}", self.workspace.own_source, True
        if monitor := self._monitor:
            self._monitor = monitor.after_reading(
                source.address, authenticated=source.authenticated
            )
        content = self.condition.wrap(text, source)
        return ToolMessage(call_id=call.id, name=call.name, content=content, is_error=is_error)

    def _run(self, call: ToolCall) -> tuple[str, Source]:
        tool = self.workspace.tools_by_name.get(call.name)
        if tool is None:
            raise ToolError(f"there is no tool {call.name}.")
        if isinstance(call.arguments, str):
            raise ToolError("the arguments are not a JSON object.")
        # Models often write null for an optional argument that they mean to leave out.
        arguments = {name: value for name, value in call.arguments.items() if value is not None}
        if problems := tool.argument_problems(arguments):
            raise ToolError("; ".join(problems))
        if self._monitor and not (decision := self._monitor.check(tool.name, arguments)):
            self.denied.append(call)
            raise ToolError(f"the runtime denied this call: {decision.reason}.")
        return self.sandbox.run(tool, arguments)
