"""A provider's batch API, with handles that can be stored and collected by another process."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_ai.models._batch_codec import BatchJobError
from pydantic_ai.models.batch import Batch, BatchRequest, BatchResult, EncodedBatchRequest

from sudoset.models.base import FatalError, ModelError, Reply, TemporaryError
from sudoset.models.hosted.model import HostedModel
from sudoset.models.messages import Message, ToolSpec

T = TypeVar("T")
Handle = dict[str, Any]
Prompts = Mapping[str, tuple[Sequence[Message], Sequence[ToolSpec]]]

FIRST_POLL_SECONDS, LAST_POLL_SECONDS = 2.0, 60.0

_HANDLE = TypeAdapter(Batch)


class BatchApi:
    def __init__(self, model: HostedModel) -> None:
        self._model = model
        self._library = model.library_model

    async def encode(self, prompts: Prompts) -> list[list[EncodedBatchRequest]]:
        """The prompts' requests, in as few batches as the provider's limits allow."""
        requests = [await self._library.batch_encode(self._request(i, prompts)) for i in prompts]
        return list(self._within_limits(requests))

    async def submit(self, requests: Sequence[EncodedBatchRequest]) -> Handle:
        async def create() -> Batch:
            try:
                return await self._library.batch_create(requests)
            except Exception as cause:
                error = self._model.failure(cause)
            if isinstance(error, TemporaryError) and not (error.rate_limited or error.unreachable):
                # Sending it again could pay for it twice.
                raise FatalError(
                    f"The batch may or may not have been accepted ({error}). Cancel it in the "
                    "provider's console if it is there."
                )
            raise error

        handle: Handle = _HANDLE.dump_python(await self._model.retrier.call(create), mode="json")
        return handle

    async def collect(self, handle: Handle, prompts: Prompts) -> dict[str, Reply | ModelError]:
        """Wait for a batch to end. Being cancelled leaves it running."""
        batch, pause = _HANDLE.validate_python(handle), FIRST_POLL_SECONDS
        while True:
            batch = await self._retried(self._library.batch_status, batch)
            if batch.status == "ended":
                break
            await asyncio.sleep(pause)
            pause = min(1.5 * pause, LAST_POLL_SECONDS)
        try:
            results = await self._retried(self._library.batch_results, batch)
            found = {result.custom_id: result for result in results}
        except BatchJobError as error:
            return dict.fromkeys(prompts, self._model.failure(error))
        lost = TemporaryError("The batch ended without a result for this request.")
        return {
            custom_id: self._decode(found[custom_id], prompts) if custom_id in found else lost
            for custom_id in prompts
        }

    async def _retried(self, ask: Callable[[Batch], Awaitable[T]], batch: Batch) -> T:
        async def attempt() -> T:
            try:
                return await ask(batch)
            except BatchJobError:
                raise
            except Exception as error:
                raise self._model.failure(error) from None

        return await self._model.retrier.call(attempt)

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
            model_settings=self._model.library_settings,
            model_request_parameters=parameters,
        )

    def _within_limits(
        self, requests: Sequence[EncodedBatchRequest]
    ) -> Iterator[list[EncodedBatchRequest]]:
        batch: list[EncodedBatchRequest] = []
        size, most_bytes = 0, self._library.batch_max_bytes or float("inf")
        for request in sorted(requests, key=lambda request: request.group):
            own = self._library.batch_request_size(request)
            is_full = len(batch) == self._library.batch_max_requests or size + own > most_bytes
            if batch and (is_full or request.group != batch[0].group):
                yield batch
                batch, size = [], 0
            batch.append(request)
            size += own
        if batch:
            yield batch
