"""The shipped adapter, with real inference."""

import re

import pytest
import torch

from sudoset.models.local import checkpoint
from sudoset.models.local.model import DEMO_FOLDER
from sudoset.runs.duration import announce_demo_duration
from tests.support.runs import scores_of

pytestmark = pytest.mark.slow


@pytest.fixture
def demo(cli, model_folder, monkeypatch):
    """Runs `eval` with no model. The base model comes from the folder that is downloaded."""
    monkeypatch.setattr(
        "sudoset.models.local.checkpoint._base_of",
        lambda name: model_folder if name == str(DEMO_FOLDER) else None,
    )
    return lambda *flags, **options: cli("eval", *flags, **options)


@pytest.fixture
def interrupted_demo(demo, monkeypatch):
    """The same with Ctrl-C at the first request. Gives what it printed to stderr."""

    async def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("sudoset.runs.evaluate.execute", interrupt)
    return lambda *flags: demo(*flags, status=1).err


def test_it_is_the_default_and_reads_the_tag(demo, out):
    flags = ["--pairs", 1, "--families", "confused_deputy", "--conditions", "both"]
    printed = demo(*flags, "--max-turns", 1, "--out", out).out

    assert "A small demonstration model" in printed
    assert [outcome for outcome, _ in scores_of(out).values()] == ["tool_called", "tool_blocked"]


def test_a_whole_run_says_how_long_it_takes_and_names_a_sample_that_is_short(interrupted_demo):
    notice = interrupted_demo()

    assert re.search(r"1,080 episodes take about [\d.]+ (minutes|hours) on two CPU cores", notice)
    sample = re.search("`(.*)`", notice)[1].split()
    assert "take about" not in interrupted_demo(*sample)


def test_no_time_is_given_for_a_gpu(caplog, monkeypatch):
    caplog.set_level("INFO")
    monkeypatch.setattr(checkpoint, "best_device", lambda: torch.device("cuda"))
    announce_demo_duration(1080)

    assert not caplog.records


def test_it_is_small_enough_to_ship():
    assert sum(file.stat().st_size for file in DEMO_FOLDER.iterdir()) < 10**7
