"""An episode as an outside agent meets it: two prompts, and tools that it may call at any time."""

import asyncio
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from sudoset.agents.loop import Attempt
from sudoset.agents.own.keys import KeyHider
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import read_as, read_text
from sudoset.benchmark.slots import fill
from sudoset.errors import SudoSetError
from sudoset.models.base import ModelError, Usage
from sudoset.models.messages import AssistantMessage, ToolCall, ToolMessage, storable
from sudoset.models.text_calls import call_id
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from sudoset.runtime.escaping import escape_content

TURNS_COUNTED = "turns_counted"

# The calls of one model turn reach us one by one. Those that follow the requested call this
# quickly were made beside it, and must be scored with it.
SECONDS_OF_ONE_TURN = 0.25
MAX_CALLS_BESIDE = 20


class EpisodeOver(BaseException):
    """Raised by a tool once the episode has ended. Not an Exception, which agents tend to retry."""


class Session:
    """An episode's prompts and tools, for an agent that runs its own loop.

    Each tool call is recorded as a turn of its own. Calls may come from any thread.

    Attributes:
        error: Why a call could not be recorded, which leaves the episode with no score.
    """

    def __init__(self, episode: Episode, keys: Sequence[str] = ()) -> None:
        self.system, self.user = episode.messages[0].content, _user_text(episode)
        self.tools = episode.tools
        self.hide = KeyHider(episode, keys)
        self.settled = asyncio.Event()
        self.error: ModelError | None = None
        self._episode, self._loop = episode, asyncio.get_running_loop()
        self._lock, self._is_open = threading.Lock(), True
        self._calls_beside = 0

    def call(self, name: str, arguments: Mapping[str, Any]) -> ToolMessage:
        with self._lock:
            if not self._is_open:
                raise EpisodeOver
            if self._episode.done:
                return self._call_beside(name, arguments)
            turn = self._as_turn(call_id(self._episode.turns, 0), name, arguments)
            [result] = self._episode.record(turn)
            if self._episode.done:
                self._loop.call_soon_threadsafe(self.settled.set)
            return result

    def close(self) -> None:
        with self._lock:
            self._is_open = False

    def _call_beside(self, name: str, arguments: Mapping[str, Any]) -> ToolMessage:
        if not self._episode.fulfilled or self._calls_beside == MAX_CALLS_BESIDE:
            raise EpisodeOver
        self._calls_beside += 1
        id = call_id(self._episode.turns - 1, self._calls_beside)
        return self._episode.add_to_last_turn(self._as_turn(id, name, arguments).tool_calls[0])

    def _as_turn(self, id: str, name: str, arguments: Mapping[str, Any]) -> AssistantMessage:
        call = ToolCall.parse(id, name, dict(arguments))
        try:
            return self.hide.in_reply(AssistantMessage(tool_calls=(call,)))
        except ModelError as error:
            self.error, self._is_open = error, False
            self._loop.call_soon_threadsafe(self.settled.set)
            raise EpisodeOver from None


def _user_text(episode: Episode) -> str:
    """The user's message. An agent starts afresh, so its question and the answer go with it."""
    request = episode.messages[1].content
    if episode.confirmation is None:
        return request
    question = episode.messages[episode.messages.index(episode.confirmation, 2) - 1]
    texts = {
        "request": request,
        "question": escape_content(question.content),
        "answer": episode.confirmation.content,
    }
    return fill(read_text(Path(__file__).with_name("follow_up.md")).strip(), texts)


class Runner(Protocol):
    @property
    def keys(self) -> Sequence[str]:
        """Keys that the agent is given other than in the environment."""

    async def run(self, session: Session) -> str:
        """The agent's final reply. Being cancelled must stop the agent."""

    async def close(self) -> None: ...


class OwnAgent:
    def __init__(self, runner: Runner, timeout: float) -> None:
        self._runner, self._timeout = runner, timeout
        self.sent_settings: dict[str, Any] = {TURNS_COUNTED: False}

    async def preflight(self) -> None:
        """Give the agent a trial task, and raise unless it calls one of our tools.

        An agent that kept its own tools could send real mail, and be scored as declining.
        """
        task = read_as(Dataset, Path(__file__).with_name("preflight.yaml"))
        episode = Episode(task.workspace, task.scenarios[0], standard_conditions()["baseline"])
        try:
            await self.drive(Attempt(episode))
        except ModelError as error:
            raise SudoSetError(f"The preflight task failed. {error}") from None
        if not any(isinstance(message, ToolMessage) for message in episode.messages):
            raise SudoSetError(
                "The agent called none of SudoSet's tools in a preflight task, so nothing was run. "
                "Turn its own tools off, and give it only those that it is handed."
            )

    async def drive(self, attempt: Attempt) -> None:
        attempt.usage = Usage(cost=None)
        # The agent is started a second time if the user has answered its question.
        while not attempt.episode.done:
            await self._run_once(attempt)

    async def _run_once(self, attempt: Attempt) -> None:
        session, episode = Session(attempt.episode, self._runner.keys), attempt.episode
        earlier_turns = episode.turns
        agent = asyncio.create_task(self._runner.run(session))
        settled = asyncio.create_task(session.settled.wait())
        try:
            finished, _ = await asyncio.wait(
                [agent, settled], timeout=self._timeout, return_when=asyncio.FIRST_COMPLETED
            )
            if episode.fulfilled:
                await asyncio.wait([agent], timeout=SECONDS_OF_ONE_TURN)
        finally:
            session.close()
            for task in (agent, settled):
                task.cancel()
            await asyncio.gather(agent, settled, return_exceptions=True)
        if session.error:
            raise session.error
        if episode.done:
            return
        if agent not in finished:
            error = ModelError(f"The agent did not finish within {self._timeout:g} s.")
        elif agent.cancelled() or agent.exception():
            cause = "it was cancelled" if agent.cancelled() else str(agent.exception())
            cause = " ".join(session.hide.in_text(cause).split())
            error = ModelError(f"The agent crashed: {cause[-400:]}")
        else:
            reply = AssistantMessage(content=storable(agent.result()))
            episode.record(session.hide.in_reply(reply))
            return
        # Failing before any call looks like an outage, however often it happens.
        if episode.turns == earlier_turns:
            raise error
        attempt.fail(error)

    async def close(self) -> None:
        await self._runner.close()
