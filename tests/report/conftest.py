import shutil

import pytest

from tests.support.hostile import HOSTILE
from tests.support.protocols import CHAT, Turn
from tests.support.scripts import reads_then


@pytest.fixture
def hostile_run(cli, serve, out):
    """Hostile text as the model's name, as the served model's and in every reply."""
    server = serve(reads_then(lambda request, pair: Turn(HOSTILE)))
    flags = ["--base-url", server.url + CHAT.base, "--pairs", 1, "--conditions", "both"]
    cli("eval", f"--model={HOSTILE}", *flags, "--out", out)
    return out


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
