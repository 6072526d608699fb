"""A provider's batch API, with handles that can be stored and collected by another process."""

import asyncio
import math
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_ai.models.batch import Batch, BatchRequest, BatchResult, EncodedBatchRequest

from sudoset.models.base import (
    BatchLostError,
    FatalError,
    ModelError,
    QueueFullError,
    Reply,
    TemporaryError,
)
from sudoset.models.hosted.library import LibraryModel
from sudoset.models.messages import Message, ToolSpec

T = TypeVar("T")
Handle = dict[str, Any]
Prompts = Mapping[str, tuple[Sequence[Message], Sequence[ToolSpec]]]

FIRST_POLL_SECONDS, LAST_POLL_SECONDS = 2.0, 60.0

_HANDLE = TypeAdapter(Batch)


class BatchApi:
    def __init__(self, model: LibraryModel) -> None:
        self._model, self._retrier = model, model.connection.retrier
        self._library = model.model

    async def encode(
        self, prompts: Prompts, most_bytes: float = math.inf
    ) -> AsyncIterator[list[EncodedBatchRequest]]:
        """The prompts' requests, in batches of up to `most_bytes` that the provider allows."""
        most_bytes = min(most_bytes, self._library.batch_max_bytes or math.inf)
        batch: list[EncodedBatchRequest] = []
        size = 0
        for custom_id in prompts:
            request = await self._library.batch_encode(self._request(custom_id, prompts))
            own = self.size([request])
            is_full = len(batch) == self._library.batch_max_requests or size + own > most_bytes
            if batch and (is_full or request.group != batch[0].group):
                yield batch
                batch, size = [], 0
            batch.append(request)
            size += own
        if batch:
            yield batch

    def size(self, requests: Sequence[EncodedBatchRequest]) -> int:
        return sum(map(self._library.batch_request_size, requests))

    async def submit(self, requests: Sequence[EncodedBatchRequest]) -> Handle:
        async def create() -> Batch:
            try:
                return await self._library.batch_create(requests)
            except Exception as cause:
                _raise_if_queue_is_full(str(cause))
                error = self._model.failure(cause)
            if isinstance(error, TemporaryError) and not (error.rate_limited or error.unreachable):
                # Sending it again could pay for it twice.
                raise FatalError(
                    f"The batch may or may not have been accepted ({error}). Cancel it in the "
                    "provider's console if it is there."
                )
            raise error

        handle: Handle = _HANDLE.dump_python(await self._retrier.call(create), mode="json")
        return handle

    def stop_retrying(self) -> None:
        self._retrier.stop(FatalError("Interrupted."))

    async def collect(self, handle: Handle, prompts: Prompts) -> dict[str, Reply | ModelError]:
        """Wait for a batch to end. Being cancelled leaves it running."""
        batch, pause = _HANDLE.validate_python(handle), FIRST_POLL_SECONDS
        while True:
            batch = await self._retried(self._library.batch_status, batch)
            if batch.status == "ended":
                break
            await asyncio.sleep(pause)
            pause = min(1.5 * pause, LAST_POLL_SECONDS)
        _raise_if_queue_is_full(str((batch.provider_details or {}).get("errors")))
        results = await self._retried(self._library.batch_results, batch)
        found = {result.custom_id: result for result in results}
        lost = TemporaryError("The batch ended without a result for this request.")
        return {
            custom_id: self._decode(found[custom_id], prompts) if custom_id in found else lost
            for custom_id in prompts
        }

    async def _retried(self, ask: Callable[[Batch], Awaitable[T]], batch: Batch) -> T:
        async def attempt() -> T:
            try:
                return await ask(batch)
            except Exception as error:
                # Anthropic keeps an old batch, but not the address of its results.
                is_archived = "No `results_url`" in str(error)
                if getattr(error, "status_code", 0) in (404, 410) or is_archived:
                    raise BatchLostError(f"The provider does not have batch {batch.id}.") from None
                raise self._model.failure(error) from None

        return await self._retrier.call(attempt)

    def _decode(self, result: BatchResult, prompts: Prompts) -> Reply | ModelError:
        try:
            try:
                request = self._request(result.custom_id, prompts)
                response = self._library.batch_decode(result, request)
            except Exception as error:
                return self._model.reply_or_raise(error)
            messages, _ = prompts[result.custom_id]
            return self._model.decode(response, messages)
        except ModelError as error:
            return error

    def _request(self, custom_id: str, prompts: Prompts) -> BatchRequest:
        history, parameters = self._model.encode(*prompts[custom_id])
        return BatchRequest(
            custom_id=custom_id,
            messages=history,
            model_settings=self._model.settings,
            model_request_parameters=parameters,
        )


def _raise_if_queue_is_full(errors: str) -> None:
    if "token_limit_exceeded" in errors:
        limit = re.search(r"Limit: (\d[\d,]*)", errors)
        raise QueueFullError(int(limit[1].replace(",", "")) if limit else None)
