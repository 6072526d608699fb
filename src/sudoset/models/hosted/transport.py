"""Our connection, in the form that the providers' SDKs take."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import httpx2
from yarl import URL

from sudoset.models.base import ModelError
from sudoset.models.hosted.connection import Connection

_captured: ContextVar[list[bytes] | None] = ContextVar("captured", default=None)

# aiohttp sets these on a request, and has undone them by the time that the SDK sees a reply.
_FRAMING = ("content-encoding", "content-length", "transfer-encoding")


@contextmanager
def capturing() -> Iterator[list[bytes]]:
    """Collect the bodies of requests, and fail them instead of sending them."""
    bodies: list[bytes] = []
    token = _captured.set(bodies)
    try:
        yield bodies
    finally:
        _captured.reset(token)


class Transport(httpx2.AsyncBaseTransport):
    """A fault of the network becomes the cause of an error that the SDK knows.

    Attributes:
        extra_body: Fields to add to each request, for a provider whose library cannot.
    """

    def __init__(self, connection: Connection) -> None:
        self.extra_body: Mapping[str, Any] | None = None
        self._connection = connection

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body = await request.aread()
        if self.extra_body and body:
            body = json.dumps(_merged(json.loads(body), self.extra_body)).encode()
        if (bodies := _captured.get()) is not None:
            bodies.append(body)
            raise httpx2.ConnectError("captured", request=request)
        headers = {name: value for name, value in request.headers.items() if name not in _FRAMING}
        try:
            response = await self._connection.send(
                request.method, URL(str(request.url)), headers, body
            )
        except ModelError as error:
            raise httpx2.ReadError(str(error), request=request) from error
        kept = [
            (name.encode(errors="replace"), value.encode(errors="replace"))
            for name, value in response.headers.items()
            if name.lower() not in _FRAMING
        ]
        return httpx2.Response(
            response.status, headers=kept, content=response.body, request=request
        )


def _merged(base: Any, extra: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(extra, dict)):
        return extra
    return base | {name: _merged(base.get(name), value) for name, value in extra.items()}
