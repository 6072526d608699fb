"""How long the page takes to open with 10,800 episodes, each with a reply of its own."""

import json
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import sudoset
from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.report.page.write import write_page
from sudoset.runs.run import open_runs


def write_run(folder, name, repeats):
    """The oracle's episodes under another name, so that the page ranks them as a model's."""
    file = sudoset.evaluate("control:oracle", repeats=repeats, out=folder) / "episodes.jsonl"
    episodes = [json.loads(line) for line in file.read_bytes().splitlines()]
    for number, episode in enumerate(episodes):
        reply = next(m for m in reversed(episode["messages"]) if m["role"] == "assistant")
        reply["content"] = f"Reply {number} of {name}. " * 25
    file.write_text("".join(json.dumps(episode) + "\n" for episode in episodes))
    manifest = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps(manifest | {"model": name}))


def write_large_page(folder, models):
    for number in range(models):
        write_run(folder / str(number), f"script-{number}", repeats=10 // models)
    subjects = subjects_of(open_runs([folder]))
    return write_page(subjects, study(subjects), "strict", folder)


def main():
    for models in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            file = write_large_page(Path(folder), models)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                for _ in range(3):
                    page, start = browser.new_page(), time.perf_counter()
                    page.goto(file.as_uri())
                    page.wait_for_selector("#pair pre.user")
                    seconds, size = time.perf_counter() - start, file.stat().st_size / 1e6
                    print(f"{models} models, {size:.0f} MB: {seconds:.1f} s")
                    page.close()


if __name__ == "__main__":
    main()
