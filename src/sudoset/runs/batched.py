"""Driving episodes through a batch API, one batch for each turn. Every step is stored."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sudoset.agents.loop import Attempt
from sudoset.errors import RunStoppedError
from sudoset.models.base import FatalError, ModelError, Reply, TemporaryError, Usage
from sudoset.models.messages import AssistantMessage
from sudoset.runs.cost import Budget
from sudoset.runs.execute import Recorder
from sudoset.runs.journal import read_versioned, replace_file
from sudoset.runs.records import BATCHES, EpisodeKey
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


class BatchDriver:
    def __init__(self, api: "BatchApi", recorder: Recorder) -> None:
        self._api, self._recorder = api, recorder
        self._file = recorder.run.folder / BATCHES
        exists = self._file.exists()
        state = read_versioned(BatchState, self._file, FORMAT_VERSION) if exists else BatchState()
        if state.submitting:
            logger.warning("A batch was being sent when the run died. Cancel it if it arrived.")
        self._pending = list(state.pending)
        self._failures = Counter[str]()
        self._open: dict[str, tuple[EpisodeKey, Attempt]] = {}
        for name, partial in state.episodes.items():
            if not recorder.run.is_answered(partial.key):
                episode = recorder.new_episode(partial.key)
                episode.replay(partial.replies)
                attempt = Attempt(episode, partial.usage, partial.served_model)
                # An earlier scorer may have gone on where this one ends the episode.
                if episode.done:
                    recorder.end(partial.key, attempt)
                else:
                    self._open[name] = partial.key, attempt

    async def run(self, keys: Sequence[EpisodeKey], budget: Budget) -> None:
        started = {key for key, _ in self._open.values()}
        waiting = [
            key for key in keys if not (key in started or self._recorder.run.is_answered(key))
        ]
        try:
            await self._finish_open()
            while waiting:
                count = budget.episodes_affordable(len(waiting))
                if count == 0:
                    break
                for index, key in enumerate(waiting[:count]):
                    self._open[f"e{index}"] = key, self._recorder.begin(key)
                del waiting[:count]
                await self._finish_open()
        except ModelError as error:
            raise RunStoppedError(str(error), self._recorder.run.folder) from None
        if waiting:
            raise budget.stop()

    async def _finish_open(self) -> None:
        while self._open:
            # After a restart, episodes that wait for their next turn join the others first.
            unsent = [] if self._pending else list(self._open)
            for requests in await self._api.encode(self._prompts(unsent)):
                sending = asyncio.create_task(self._submit(requests))
                try:
                    await asyncio.shield(sending)
                finally:
                    # Even after Ctrl-C, the handle of a batch that is on its way must be stored.
                    await asyncio.wait([sending])
            while self._pending:
                await self._collect(self._pending[0])
        self._pending.clear()
        self._save()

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
        answers = await self._api.collect(batch.handle, self._prompts(names))
        for name, answer in answers.items():
            self._take(name, answer)
        self._pending.remove(batch)
        self._save()
        for answer in answers.values():
            if isinstance(answer, FatalError):
                raise answer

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
        return {name: (episode.messages, episode.tools) for name, episode in episodes.items()}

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
