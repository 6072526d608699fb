from types import SimpleNamespace

import pytest

from sudoset.report.terminal import progress
from sudoset.runs.execute import Progress


@pytest.mark.parametrize(
    ("done", "ending"),
    [(1, "0 tokens"), (16, "10 min left"), (44, "27 s left"), (48, "0 tokens")],
)
def test_the_time_left_waits_for_as_many_episodes_as_workers(capsys, monkeypatch, done, ending):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(progress, "time", clock)

    with progress.showing_progress() as add:
        watch = add("model")
        clock.monotonic = lambda: 300
        watch(Progress(total=48, workers=16, done=done, started=0))

    assert capsys.readouterr().err.strip().endswith(ending)
