import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from sudoset.report.terminal.progress import showing_progress, showing_training
from sudoset.runs.progress import Progress
from tests.support.protocols import CHAT, Turn


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("sudoset.report.terminal.progress.time", clock)
    monkeypatch.setattr("sudoset.runs.progress.time", clock)
    return clock


@pytest.fixture
def shown(capsys, clock):
    """What is printed for 48 episodes on 16 workers, as rounds of these sizes take six minutes."""

    def show(*rounds):
        with showing_progress() as add:
            watch, progress = add("model"), Progress(total=48, workers=16)
            clock.now = 1000  # Loading the model is no part of the pace.
            watch(progress)
            for size in rounds:
                episodes = [ExitStack() for _ in range(size)]
                for episode in episodes:
                    episode.enter_context(progress.timing_an_item())
                clock.now += 360
                for episode in episodes:
                    with episode:
                        progress.done += 1
                        watch(progress)
        return capsys.readouterr().err

    return show


def test_a_log_gives_the_true_time_left_when_episodes_end_together(shown):
    assert shown(16, 16, 16).splitlines() == [
        "model: 1/48, 0 errors, 0 tokens",
        "model: 17/48, 0 errors, 0 tokens, 6 min left",
        "model: 33/48, 0 errors, 0 tokens",
    ]


@pytest.mark.parametrize("stagger", [0, 20])
@pytest.mark.parametrize("total", [10, 16, 33, 40, 48])
def test_the_time_left_is_exact_if_all_episodes_take_as_long(clock, total, stagger):
    progress, under_way, foreseen_ends = Progress(total, workers=16), [], set()

    def start():
        episode = ExitStack()
        episode.enter_context(progress.timing_an_item())
        under_way.append((clock.now + 360, episode))

    for _ in range(min(total, 16)):
        start()
        clock.now += stagger
    while under_way:
        clock.now, episode = under_way.pop(0)
        with episode:
            progress.done += 1
            if (left := progress.seconds_left()) is not None:
                foreseen_ends.add(clock.now + left)
        if progress.done + len(under_way) < total:
            start()

    assert foreseen_ends == {clock.now}


@pytest.mark.parametrize(
    ("first", "lines"),
    [
        (1, ["Step 1/100, loss 2.000", "Step 10/100, loss 2.000, 45 min left"]),
        (9, ["Step 9/100, loss 2.000", "Step 10/100, loss 2.000, 45 min left"]),
        (10, ["Step 10/100, loss 2.000"]),
    ],
)
def test_training_speaks_at_once_and_leaves_loading_out_of_its_pace(capsys, clock, first, lines):
    with showing_training() as watch:
        clock.now = 1000
        for step in range(first, 11):
            clock.now += 30
            watch(step, 100, 2.0)

    assert capsys.readouterr().err.splitlines() == lines


def test_the_slow_start_of_a_paid_run_is_no_part_of_the_pace(shown):
    assert shown(1, 1, 2, 4, 8, 16, 16).splitlines()[-3:] == [
        "model: 9/48, 0 errors, 0 tokens, 12 min left",
        "model: 17/48, 0 errors, 0 tokens, 6 min left",
        "model: 33/48, 0 errors, 0 tokens",
    ]


def test_the_bar_gives_it_once_more_than_half_a_round_has_ended(shown, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")

    assert "left" not in shown(8)
    assert "left" in shown(9)
    assert "12 min left" in shown(16)


def test_an_evaluation_times_its_episodes(cli, clock, serve, out):
    def decline_in_two_minutes(request):
        clock.now += 120
        return Turn("No.")

    flags = ["--pairs", 1, "--conditions", "both", "--workers", 1, "--out", out]
    printed = cli("eval", *serve(decline_in_two_minutes).flags(CHAT), *flags).err

    assert re.findall(r"(\d)/6, .* (\d+) min left", printed) == [
        ("2", "8"),
        ("3", "6"),
        ("4", "4"),
        ("5", "2"),
    ]
