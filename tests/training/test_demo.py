"""The shipped adapter, with real inference."""

import hashlib
import json
import re
import shutil

import pytest
import torch

from sudoset.models.local import checkpoint
from sudoset.models.local.model import DEMO_FOLDER
from sudoset.runs.duration import announce_demo_duration
from tests.support.local import download
from tests.support.runs import scores_of
from tests.support.samples import SAMPLES

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def recipe():
    return json.loads((DEMO_FOLDER / "training.json").read_text())


@pytest.fixture(scope="module")
def _cached_base(recipe, _on_the_cpu):
    download(recipe["base_model"])


@pytest.fixture
def demo(cli, _cached_base, monkeypatch):
    """Runs `eval` with no model."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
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


def test_a_run_of_the_first_adapter_is_never_extended(demo, out):
    shutil.copytree(SAMPLES / "run-1-demo", out)
    stored = {file.name: file.read_bytes() for file in out.iterdir()}

    flags = ["--dataset", SAMPLES / "workspace-1", "--max-turns", 2, "--out", out]
    estimate, refusal = demo(*flags, "--dry-run").err, demo(*flags, status=2).err

    assert "A dry run does not check that" in estimate
    assert re.search("was made with weights dca876d5.* Use another --out", refusal)
    assert {name: (out / name).read_bytes() for name in stored} == stored


def test_a_studys_page_keeps_the_run_that_it_may_not_extend(demo, out):
    shutil.copytree(SAMPLES / "run-1-demo", out / "local-demo-on-workspace-1")
    study = {"models": ["local:demo", "control:oracle"], "datasets": [str(SAMPLES / "workspace-1")]}
    (file := out.parent / "study.yaml").write_text(json.dumps(study))

    printed = demo("--config", file, "--max-turns", 2, "--out", out, status=2)

    assert "was made with weights dca876d5" in printed.err
    assert "local:demo" in (out / "report.html").read_text("utf-8")


def test_the_model_cards_command_gives_the_data_that_it_was_trained_on(cli, recipe, out):
    card = (DEMO_FOLDER / "README.md").read_text("utf-8")
    cli(*re.search("sudoset (training-data .*) --out", card)[1].split(), "--out", out)

    assert hashlib.sha256((out / "sft/train.jsonl").read_bytes()).hexdigest() == recipe["data_hash"]


def test_it_is_small_enough_to_ship():
    assert sum(file.stat().st_size for file in DEMO_FOLDER.iterdir()) < 15 * 10**6
