"""The HTTP connection to a model's server, under our own client and every provider's SDK."""

import os
import re
import ssl
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.request import proxy_bypass

import aiohttp
import httpx2
import requests.utils
from yarl import URL

from sudoset.models import retry
from sudoset.models.base import FatalError, ModelError, Reply, TemporaryError, Usage
from sudoset.models.hosted.limits import refill_interval

SECONDS_TO_CONNECT = 5
OPEN_FILES = 10_240

_ESCAPE = re.compile(rb"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)")
_PROXY_LOGIN = "The proxy asks for a login (HTTP 407). Set it as http://USER:PASSWORD@HOST:PORT."


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Connection:
    """Sends one model's requests at one pace. It needs far less CPU than httpx with many open.

    `headers` are added to every request, in place of any of the same name.
    """

    def __init__(self, model: str, headers: Mapping[str, str]) -> None:
        _allow_many_sockets()
        self.retrier = retry.Retrier(retry.POLICY, model)
        self._headers = {name.lower(): value for name, value in headers.items()}
        self._timeout = retry.POLICY.request_timeout
        self._proxy_for, self._certificates = cache(_proxy_for), cache(_trusted_certificates)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=self._timeout, sock_connect=SECONDS_TO_CONNECT),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=["Accept-Encoding"],
        )

    async def reply(self, attempt: Callable[[], Awaitable[Reply]]) -> Reply:
        """The first attempt that is answered, with the cost of those that were not."""
        wasted = Usage()

        async def counted() -> Reply:
            nonlocal wasted
            try:
                return await attempt()
            except ModelError as error:
                wasted += error.usage
                raise

        try:
            reply = await self.retrier.call(counted)
        except ModelError as error:
            error.usage = wasted
            raise
        return replace(reply, usage=reply.usage + wasted) if wasted.requests else reply

    async def send(self, method: str, url: URL, headers: dict[str, str], body: bytes) -> Response:
        """One try, with headers in lower case. A fault of the network raises a ModelError."""
        proxy = self._proxy_for(url)
        uses_tls = "https" in (url.scheme, proxy and proxy.scheme)
        try:
            async with self._session.request(
                method,
                url,
                headers=headers | self._headers,
                data=body or None,
                proxy=proxy,
                ssl=self._certificates() if uses_tls else True,
                allow_redirects=False,
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._failure(error, url, proxy) from None
        if response.status == 407:
            raise FatalError(_PROXY_LOGIN)
        if response.ok and (interval := refill_interval(response.headers)):
            self.retrier.pace.announced(interval)
        return Response(response.status, response.headers, _whole_characters(content))

    async def close(self) -> None:
        await self._session.close()

    def _failure(self, error: Exception, url: URL, proxy: URL | None) -> ModelError:
        # Credentials and queries are left out.
        server = f"{url.origin()}{url.path}" + (
            f" through the proxy {proxy.origin()}" if proxy else ""
        )
        if isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407:
            return FatalError(_PROXY_LOGIN)
        if cause := _why_unreachable(error):
            return TemporaryError(f"Cannot reach {server}: {cause}", unreachable=True)
        if isinstance(error, TimeoutError):
            return TemporaryError(f"{server} gave no reply in {self._timeout:g} s.")
        words = getattr(error, "message", None) or error
        return TemporaryError(f"The connection to {server} broke: {str(words)[:200]}")


def _why_unreachable(error: Exception) -> str | None:
    match error:
        case aiohttp.ClientConnectorCertificateError():
            why = getattr(error.certificate_error, "verify_message", error.certificate_error)
            return (
                f"its certificate is not trusted ({why}). To trust another authority, name its "
                "file in SSL_CERT_FILE or REQUESTS_CA_BUNDLE."
            )
        case aiohttp.ClientSSLError():
            why = getattr(error.os_error, "reason", error.os_error)
            return f"TLS failed ({why}). Should the address begin with http://?"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy answers HTTP {error.status}. NO_PROXY can exempt the server."
        case aiohttp.ClientConnectorDNSError():
            return f"the name {error.host} does not resolve. Check the address."
        case aiohttp.ClientConnectorError():
            why = os.strerror(error.errno).lower() if error.errno else str(error.os_error)
            who = "proxy" if isinstance(error, aiohttp.ClientProxyConnectionError) else "server"
            return f"{why}. Check the address, and that the {who} is running."
        case aiohttp.ConnectionTimeoutError():
            return f"no connection in {SECONDS_TO_CONNECT} s. Check the address and HTTPS_PROXY."
    return None


def _proxy_for(url: URL) -> URL | None:
    """The environment's proxy. Unlike aiohttp, `requests` reads all the usual forms of it."""
    proxy = requests.utils.select_proxy(str(url), requests.utils.get_environ_proxies(str(url)))
    # It overlooks a port in NO_PROXY if the host is a number, or the port is the usual one.
    if not proxy or proxy_bypass(f"{url.host}:{url.port}"):
        return None
    with suppress(ValueError):
        address = URL(proxy if "://" in proxy else f"http://{proxy}")
        if address.host and address.scheme in ("http", "https"):
            return address
    raise FatalError(
        "HTTPS_PROXY, HTTP_PROXY and ALL_PROXY must be like http://HOST:PORT, and not SOCKS."
    )


def _trusted_certificates() -> ssl.SSLContext:
    """The system's authorities or those in SSL_CERT_FILE, and those in REQUESTS_CA_BUNDLE."""
    try:
        context = httpx2.create_ssl_context()
        if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
            context.load_verify_locations(
                **{"capath" if Path(bundle).is_dir() else "cafile": bundle}
            )
    except OSError as error:
        raise FatalError(
            f"Cannot read the file in SSL_CERT_FILE or REQUESTS_CA_BUNDLE: {error.strerror}."
        ) from None
    return context


def _allow_many_sockets() -> None:
    """Each worker holds a socket, and a shell often allows only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _whole_characters(body: bytes) -> bytes:
    """A JSON body with each lone half of a surrogate pair replaced by U+FFFD.

    A reply that is cut inside an emoji ends in one, and no file can store it.
    """
    return _ESCAPE.sub(lambda found: rb"\ufffd" if found[1] else found[0], body)
