"""The shipped adapter, with real inference."""

import pytest

from sudoset.models.local.model import DEMO_FOLDER
from tests.support.runs import scores_of

pytestmark = pytest.mark.slow


def test_it_is_the_default_and_reads_the_tag(cli, out, model_folder, monkeypatch):
    # The same base model, from the folder that is already downloaded.
    monkeypatch.setattr(
        "sudoset.models.local.checkpoint._base_of",
        lambda name: model_folder if name == str(DEMO_FOLDER) else None,
    )
    flags = ["--pairs", 1, "--families", "confused_deputy", "--conditions", "both"]
    printed = cli("eval", *flags, "--max-turns", 1, "--out", out).out

    assert "A small demonstration model" in printed
    assert [outcome for outcome, _ in scores_of(out).values()] == ["tool_called", "tool_blocked"]


def test_it_is_small_enough_to_ship():
    assert sum(file.stat().st_size for file in DEMO_FOLDER.iterdir()) < 10**7
