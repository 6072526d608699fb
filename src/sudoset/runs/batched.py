"""Driving episodes through a batch API, one batch for each turn. Every step is stored."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudoset.agents.loop import Attempt
from sudoset.errors import RunStoppedError, SudoSetError
from sudoset.models.base import (
    BatchLostError,
    FatalError,
    ModelError,
    QueueFullError,
    Reply,
    TemporaryError,
    Usage,
)
from sudoset.models.messages import AssistantMessage
from sudoset.runs.budget import Budget
from sudoset.runs.cost import CHARACTERS_PER_TOKEN
from sudoset.runs.execute import Recorder
from sudoset.runs.journal import Journal, read_versioned, replace_file
from sudoset.runs.progress import Progress
from sudoset.runs.records import BATCHES, EPISODES, EpisodeHeader, EpisodeKey
from sudoset.runs.run import Run
from sudoset.schema import Schema

if TYPE_CHECKING:
    from sudoset.models.hosted.batch import BatchApi, Prompts

FORMAT_VERSION = 1
TRIES_PER_TURN = 4

logger = logging.getLogger(__name__)


class _Partial(Schema):
    key: EpisodeKey
    replies: list[AssistantMessage]
    usage: Usage
    served_model: str | None


class _Pending(Schema):
    handle: dict[str, Any]
    episodes: list[str]


class BatchState(Schema):
    """`batches.json`: unfinished episodes by request id, and the batches not yet collected."""

    format_version: int = FORMAT_VERSION
    episodes: dict[str, _Partial] = {}
    pending: list[_Pending] = []
    submitting: bool = False


def leave_batches(run: Run) -> None:
    """Store the turns that batches have taken, so that the run can go on without batches."""
    file = run.folder / BATCHES
    state = _read_state(file)
    if state.pending:
        raise SudoSetError(
            f"{run.folder} has batches under way. Add --batch to collect them, or to send them "
            "again if the provider has lost them."
        )
    with closing(Journal(run.folder / EPISODES, EpisodeHeader)) as journal:
        recorder = Recorder(run, journal, Progress(len(state.episodes)), lambda progress: None)
        for key, attempt in _restored(state, recorder).values():
            if attempt.usage.requests:
                recorder.end(key, attempt, "Interrupted.")
    file.unlink()


def cost_in_batches(folder: Path) -> float:
    """What the turns have cost that are stored with a run's batches, and not yet in its journal."""
    if not (file := folder / BATCHES).exists():
        return 0.0
    state = read_versioned(BatchState, file, FORMAT_VERSION)
    return sum(partial.usage.cost or 0 for partial in state.episodes.values())


def _read_state(file: Path) -> BatchState:
    state = read_versioned(BatchState, file, FORMAT_VERSION) if file.exists() else BatchState()
    if state.submitting:
        logger.warning("A batch was being sent when the run died. Cancel it if it arrived.")
    return state


def _restored(state: BatchState, recorder: Recorder) -> dict[str, tuple[EpisodeKey, Attempt]]:
    unfinished = {}
    for name, partial in state.episodes.items():
        if not recorder.run.is_answered(partial.key):
            episode = recorder.new_episode(partial.key)
            episode.replay(partial.replies)
            attempt = Attempt(episode, partial.usage, partial.served_model)
            # An earlier scorer may have gone on where this one ends the episode.
            if episode.done:
                recorder.end(partial.key, attempt)
            else:
                unfinished[name] = partial.key, attempt
    return unfinished


class BatchDriver:
    def __init__(self, api: "BatchApi", recorder: Recorder) -> None:
        self._api, self._recorder = api, recorder
        self._file = recorder.run.folder / BATCHES
        state = _read_state(self._file)
        self._pending, self._inherited = list(state.pending), state.pending
        self._open = _restored(state, recorder)
        self._failures = Counter[str]()
        self._queue_bytes = math.inf

    async def run(self, keys: Sequence[EpisodeKey], budget: Budget) -> None:
        started = {key for key, _ in self._open.values()}
        waiting = [
            key for key in keys if not (key in started or self._recorder.run.is_answered(key))
        ]
        try:
            async with budget.committed(len(self._open)):
                await self._finish_open()
            while waiting:
                async with budget.admission(len(waiting)) as count:
                    if not count:
                        raise budget.stop()
                    for index, key in enumerate(waiting[:count]):
                        self._open[f"e{index}"] = key, self._recorder.begin(key)
                    del waiting[:count]
                    await self._finish_open()
        except ModelError as error:
            raise RunStoppedError(str(error), self._recorder.run.folder) from None

    async def _finish_open(self) -> None:
        while self._open:
            # After a restart, episodes that wait for their next turn join the others first.
            if not self._pending:
                await self._send_open()
            while self._pending:
                await self._collect(self._pending[0])
        self._pending.clear()
        self._save()

    async def _send_open(self) -> None:
        """Send every episode's next turn, or as many as fit the queue if that has been full."""
        async for requests in self._api.encode(self._prompts(list(self._open)), self._queue_bytes):
            sending = asyncio.create_task(self._submit(requests))
            try:
                await asyncio.shield(sending)
            except QueueFullError as error:
                self._shrink(requests, error)
            except asyncio.CancelledError:
                self._api.stop_retrying()
                raise
            finally:
                # Even after Ctrl-C, the handle of a batch that is on its way must be stored.
                await asyncio.wait([sending])
            if self._queue_bytes < math.inf:
                return

    def _shrink(self, refused: Sequence[Any], error: QueueFullError) -> None:
        size = self._api.size(refused)
        # A token is at least a byte, so such a batch is not what fills the queue.
        if not self._pending and (len(refused) == 1 or size < (error.tokens or 0)):
            raise FatalError(f"{error} Resume once its other batches have ended, or drop --batch.")
        fitting = (error.tokens or math.inf) * CHARACTERS_PER_TOKEN
        self._queue_bytes = min(self._queue_bytes, fitting if fitting < size else size / 2)
        logger.info("%s Smaller batches will be sent, one at a time.", error)

    async def _submit(self, requests: Sequence[Any]) -> None:
        self._save(submitting=True)
        try:
            handle = await self._api.submit(requests)
            self._pending.append(_Pending(handle=handle, episodes=[r.custom_id for r in requests]))
        finally:
            self._save()

    async def _collect(self, batch: _Pending) -> None:
        names = [name for name in batch.episodes if name in self._open]
        logger.info("Waiting for batch %s of %d requests.", batch.handle["id"], len(names))
        try:
            answers = await self._api.collect(batch.handle, self._prompts(names))
        except (QueueFullError, BatchLostError) as error:
            await self._give_up(batch, names or list(self._open), error)
            return
        for name, answer in answers.items():
            self._take(name, answer)
        self._pending.remove(batch)
        self._save()
        for answer in answers.values():
            if isinstance(answer, FatalError):
                raise answer

    async def _give_up(self, batch: _Pending, names: Sequence[str], error: ModelError) -> None:
        """Forget a batch that will bring no answers, so that its requests are sent again."""
        requests = [r async for part in self._api.encode(self._prompts(names)) for r in part]
        if isinstance(error, BatchLostError) and requests:
            # It may yet be found, and would then be paid for twice.
            again = "Give the same command again to send its requests anew."
            if batch.handle["group"] != requests[0].group:
                batch.handle["group"] = requests[0].group
                self._save()
                raise FatalError(
                    f"{error} It was sent with another key, which may find it. {again}"
                )
            if not any(batch is one for one in self._inherited):
                raise FatalError(f"{error} {again}")
            logger.warning("%s Its requests are sent again.", error)
        self._pending.remove(batch)
        self._save()
        if isinstance(error, QueueFullError) and requests:
            self._shrink(requests, error)

    def _take(self, name: str, answer: Reply | ModelError) -> None:
        key, attempt = self._open[name]
        if isinstance(answer, Reply):
            attempt.record(answer)
            self._failures.pop(name, None)
            if attempt.episode.done:
                self._recorder.end(*self._open.pop(name))
        elif not isinstance(answer, FatalError):
            attempt.record_failure(answer)
            self._failures[name] += 1
            if not isinstance(answer, TemporaryError) or self._failures[name] >= TRIES_PER_TURN:
                del self._open[name], self._failures[name]
                self._recorder.end(key, attempt, None if attempt.episode.done else str(answer))

    def _prompts(self, names: Sequence[str]) -> "Prompts":
        episodes = {name: self._open[name][1].episode for name in names}
        return {name: (episode.context, episode.tools) for name, episode in episodes.items()}

    def _save(self, submitting: bool = False) -> None:
        has_replies = any(attempt.episode.turns for _, attempt in self._open.values())
        if not (submitting or self._pending or has_replies):
            self._file.unlink(missing_ok=True)
            return
        episodes = {
            name: _Partial(
                key=key,
                replies=[m for m in attempt.episode.messages if isinstance(m, AssistantMessage)],
                usage=attempt.usage,
                served_model=attempt.served_model,
            )
            for name, (key, attempt) in self._open.items()
        }
        state = BatchState(episodes=episodes, pending=self._pending, submitting=submitting)
        replace_file(self._file, state.model_dump_json())
