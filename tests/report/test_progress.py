from types import SimpleNamespace

import pytest

from sudoset.report.terminal import progress
from sudoset.runs.execute import Progress


@pytest.fixture
def shown(capsys, monkeypatch):
    """What is printed for the first episodes of 48, which end 16 at a time every six minutes."""

    def show(episodes):
        clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
        monkeypatch.setattr(progress, "time", clock)
        with progress.showing_progress() as add:
            watch = add("model")
            clock.now = 1000  # Loading the model is no part of the pace.
            watch(Progress(total=48, workers=16))
            for ended in range(episodes):
                clock.now = 1000 + 360 * (ended // 16 + 1)
                watch(Progress(total=48, workers=16, done=ended + 1))
        return capsys.readouterr().err

    return show


def test_a_log_gives_the_true_time_left_when_episodes_end_together(shown):
    assert shown(48).splitlines() == [
        "model: 1/48, 0 errors, 0 tokens",
        "model: 17/48, 0 errors, 0 tokens, 6 min left",
        "model: 33/48, 0 errors, 0 tokens",
    ]


def test_the_bar_gives_it_once_the_first_round_has_ended(shown, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")

    assert "left" not in shown(15)
    assert "12 min left" in shown(16)
