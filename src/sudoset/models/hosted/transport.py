"""The HTTP client under every provider's SDK."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2

_captured: ContextVar[list[bytes] | None] = ContextVar("captured", default=None)

# aiohttp has already undone these by the time that the SDK sees the body.
_SPENT_HEADERS = (b"content-encoding", b"content-length", b"transfer-encoding")

_ESCAPE = re.compile(rb"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)")


def _whole_characters(body: bytes) -> bytes:
    """A JSON body with each lone half of a surrogate pair replaced by U+FFFD.

    A reply that is cut inside an emoji ends in one, and no file can store it.
    """
    return _ESCAPE.sub(lambda found: rb"\ufffd" if found[1] else found[0], body)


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
    """Sends through aiohttp, which needs far less CPU than httpx with many connections open."""

    def __init__(self, timeout: float) -> None:
        self._proxies = getproxies()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=httpx2.create_ssl_context()),
            timeout=aiohttp.ClientTimeout(total=timeout, sock_connect=5),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=["Accept-Encoding"],
        )

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body = await request.aread()
        if (bodies := _captured.get()) is not None:
            bodies.append(body)
            raise httpx2.ConnectError("captured", request=request)
        headers = [(k, v) for k, v in request.headers.multi_items() if k != "transfer-encoding"]
        try:
            async with self._session.request(
                request.method,
                str(request.url),
                headers=headers,
                data=body or None,
                proxy=self._proxy_for(request.url),
                allow_redirects=False,
            ) as response:
                content = _whole_characters(await response.read())
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise httpx2.ConnectError(str(error), request=request) from None
        except TimeoutError:
            raise httpx2.ReadTimeout("timed out", request=request) from None
        except aiohttp.ClientError as error:
            raise httpx2.ReadError(str(error), request=request) from None
        kept = [(k, v) for k, v in response.raw_headers if k.lower() not in _SPENT_HEADERS]
        return httpx2.Response(response.status, headers=kept, content=content, request=request)

    def _proxy_for(self, url: httpx2.URL) -> str | None:
        proxy = self._proxies.get(url.scheme) or self._proxies.get("all")
        return None if proxy is None or proxy_bypass(url.host) else proxy

    async def aclose(self) -> None:
        await self._session.close()
