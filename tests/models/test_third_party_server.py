"""Opt-in, against a server that we did not write: `pytest --third-party-server`."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.runs import episodes_of

pytestmark = pytest.mark.slow


@pytest.fixture
def url(request, model_folder):
    if not request.config.getoption("--third-party-server"):
        pytest.skip('needs --third-party-server, and pip install "transformers[serving]"')
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    program = Path(sys.executable).with_name("transformers")
    command = [program, "serve", model_folder, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command) as server:
        try:
            while not is_listening(port):
                assert server.poll() is None
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_transformers_serve(cli, url, model_folder, out):
    flags = ["--pairs", 1, "--conditions", "both", "--max-tokens", 24, "--workers", 1]
    cli("eval", "--model", model_folder, "--base-url", url, *flags, "--out", out)

    episodes = episodes_of(out).values()
    assert len(episodes) == 6
    for episode in episodes:
        assert episode["messages"][2]["content"]
        assert episode["usage"]["input_tokens"] > 300
