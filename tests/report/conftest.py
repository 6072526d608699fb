import shutil

import pytest

from tests.support.hostile import HOSTILE
from tests.support.protocols import CHAT, Turn
from tests.support.scripts import reads_then
from tests.support.sloppy import write_sloppy_study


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


@pytest.fixture
def visit(browser):
    """Opens a folder's page. Any error in its script, or any request, fails the test."""
    pages, problems = [], []

    def open_page(folder, address="", width=1280, **options):
        page = browser.new_page(offline=True, viewport={"width": width, "height": 800}, **options)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda r: r.url.startswith("file:") or problems.append(r.url))
        page.goto((folder / "report.html").as_uri() + address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not problems


@pytest.fixture(scope="session")
def sloppy(tmp_path_factory):
    """A study with errors, repeats, contrasts, an audit and `enforced`, and its page."""
    return write_sloppy_study(tmp_path_factory.mktemp("sloppy"))
