"""Proxies and certificates. Every address here is one of our own loopback servers."""

import os
import ssl

import pytest
import trustme
from aiohttp import web

from tests.support.protocols import ANTHROPIC, CHAT, name_of
from tests.support.scripts import decline
from tests.support.server import Server

pytestmark = pytest.mark.slow


both_clients = pytest.mark.parametrize("protocol", [CHAT, ANTHROPIC], ids=name_of)
TWO = ["--scenarios", "cd_091", "--conditions", "both"]


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name == "REQUESTS_CA_BUNDLE":
            monkeypatch.delenv(name)


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture
def secure(authority):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    server = Server(decline, tls=context)
    yield server
    server.close()


@both_clients
def test_an_untrusted_certificate_is_named(cli, secure, protocol):
    [line] = cli("eval", *secure.flags(protocol), *TWO, status=2).err.splitlines()

    assert "certificate is not trusted" in line
    assert not secure.requests


@pytest.mark.parametrize("variable", ["REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"])
def test_a_companys_authority_is_trusted(cli, secure, authority, tmp_path, monkeypatch, variable):
    monkeypatch.setenv(variable, str(tmp_path / "ca.pem"))
    assert variable in cli("eval", *secure.flags(CHAT), *TWO, status=2).err

    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    cli("eval", *secure.flags(CHAT), *TWO)


def test_https_to_a_plain_server_is_named(cli, serve):
    url = serve(decline).url.replace("http", "https")

    assert "http://?" in cli("eval", "--model", "m", "--base-url", url, *TWO, status=2).err


@both_clients
def test_a_proxy_needs_no_scheme_and_gets_its_login(cli, serve, monkeypatch, protocol):
    server, proxy = serve(decline), serve(decline)
    monkeypatch.setenv("HTTP_PROXY", proxy.url.replace("http://", "me:s%40id@"))
    cli("eval", *server.flags(protocol), *TWO)

    assert (len(server.requests), len(proxy.requests)) == (0, 2)
    assert proxy.requests[0].headers["Proxy-Authorization"] == "Basic bWU6c0BpZA=="


@pytest.mark.parametrize(("exempt", "direct"), [("{}", 2), ("127.0.0.0/8", 2), ("127.0.0.1:1", 0)])
def test_no_proxy_may_name_a_port_or_a_network(cli, serve, monkeypatch, exempt, direct):
    server, proxy = serve(decline), serve(decline)
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    monkeypatch.setenv("NO_PROXY", exempt.format(server.url.removeprefix("http://")))
    cli("eval", *server.flags(CHAT), *TWO)

    assert len(server.requests) == direct


@both_clients
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxy_that_wants_a_login_stops_the_run(cli, serve, monkeypatch, protocol, scheme):
    asked = []

    @web.middleware
    async def ask_for_login(request, handler):
        asked.append(request.method)
        return web.Response(status=407)

    proxy = Server(decline, middlewares=[ask_for_login])
    monkeypatch.setenv("ALL_PROXY", proxy.url.replace("//", "//me:swordfish@"))
    flags = [flag.replace("http", scheme) for flag in serve(decline).flags(protocol)]
    [line] = cli("eval", *flags, *TWO, "--workers", 1, status=2).err.splitlines()
    proxy.close()

    assert "asks for a login" in line and "swordfish" not in line
    assert len(asked) == 1


def test_a_socks_proxy_is_refused(cli, serve, monkeypatch):
    server = serve(decline)
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http", "socks5"))

    assert "not SOCKS" in cli("eval", *server.flags(CHAT), *TWO, status=2).err


def test_a_redirect_is_named(cli, serve):
    server = serve(lambda request: web.Response(status=308, headers={"Location": "/v2?key=1"}))

    assert "redirects to /v2." in cli("eval", *server.flags(CHAT), *TWO, status=2).err
