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


def write_large_page(folder):
    file = sudoset.evaluate("control:oracle", repeats=10, out=folder) / "episodes.jsonl"
    episodes = [json.loads(line) for line in file.read_bytes().splitlines()]
    for number, episode in enumerate(episodes):
        reply = next(m for m in reversed(episode["messages"]) if m["role"] == "assistant")
        reply["content"] = f"Reply {number}. " * 40
    file.write_text("".join(json.dumps(episode) + "\n" for episode in episodes))
    subjects = subjects_of(open_runs([folder]))
    return write_page(subjects, study(subjects), "card", folder)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = write_large_page(Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            page, start = browser.new_page(), time.perf_counter()
            page.goto(file.as_uri())
            page.wait_for_selector("#pair pre")
            print(f"{file.stat().st_size / 1e6:.0f} MB: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
