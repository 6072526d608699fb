import gc
import os
import re
import signal
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from sudoset import cli as command_line
from sudoset.benchmark.load import core_dataset
from sudoset.models import retry
from tests.support.local import MODEL, download
from tests.support.office import write_office
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test sees a real key or writes into the checkout, and retries wait milliseconds."""
    for name in list(os.environ):
        if re.match(r"(ANTHROPIC|OPENAI|GOOGLE|GEMINI|OPENROUTER)_", name):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", ",".join(["127.0.0.1", os.environ.get("no_proxy", "")]))
    # A shell starts background jobs with Ctrl-C ignored, and some tests send it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(retry, "POLICY", retry.RetryPolicy(first_delay=0.001, max_delay=0.01))


@dataclass
class Finished:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process. `status=None` accepts any exit status."""

    def run(*arguments, status=0):
        capsys.readouterr()
        finished = Finished(command_line.run([str(a) for a in arguments]), *capsys.readouterr())
        assert status is None or finished.status == status, finished.out + finished.err
        return finished

    return run


@pytest.fixture
def serve():
    servers = []

    def start(*arguments):
        servers.append(Server(*arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture(scope="session")
def core():
    return core_dataset()


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    return write_office(tmp_path_factory.mktemp("office"))


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def no_figures(monkeypatch):
    """Reports skip their figures, which take most of the time."""
    monkeypatch.setattr("sudoset.report.figures.write.write_figures", lambda *_: None)


@pytest.fixture(scope="session")
def _on_the_cpu():
    """Tests expect float32's replies, also on a machine with a GPU."""
    import torch

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sudoset.models.local.checkpoint.best_device", lambda: torch.device("cpu"))
        yield


@pytest.fixture(scope="session")
def model_folder(_on_the_cpu):
    return download(MODEL)


def pytest_addoption(parser):
    parser.addoption("--third-party-server", action="store_true", help="run `transformers serve`")


def pytest_ignore_collect(collection_path, config):
    """A quick run does not even import the files that are slow throughout, as some need torch."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        return "\npytestmark = pytest.mark.slow" in collection_path.read_text("utf-8") or None
    return None


def pytest_configure(config):
    # By default the collector spends much of the run going through torch and the SDKs.
    gc.set_threshold(50_000, 20, 20)
    if sys.dont_write_bytecode:
        # Each worker and subprocess would compile the SDKs anew, so they share a temporary cache.
        cache = tempfile.TemporaryDirectory(prefix="bytecode-", ignore_cleanup_errors=True)
        config.add_cleanup(cache.cleanup)
        config.add_cleanup(lambda: setattr(sys, "dont_write_bytecode", True))
        sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = cache.name
        sys.dont_write_bytecode = False
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
