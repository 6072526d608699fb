"""Progress on stderr: a live bar in a terminal, a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from sudoset.report.inert import for_terminal
from sudoset.report.wording import dollars
from sudoset.runs.execute import Progress

SECONDS_BETWEEN_LINES = 15


@contextmanager
def showing_progress() -> Iterator[Callable[[str], Callable[[Progress], None]]]:
    """Gives a function that adds a run by its label, and returns the watcher for that run."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda label: _line_printer(for_terminal(label), console)
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(bar_width=20),
        bars.MofNCompleteColumn(),
        bars.TextColumn("{task.fields[details]}", markup=False),
        bars.TimeRemainingColumn(),
    )
    with bars.Progress(*columns, console=console, transient=True, speed_estimate_period=300) as bar:

        def add(label: str) -> Callable[[Progress], None]:
            task = bar.add_task(for_terminal(label)[-24:], total=None, details="starting")
            return lambda progress: bar.update(
                task, total=progress.total, completed=progress.done, details=_details(progress)
            )

        yield add


@contextmanager
def showing_training() -> Iterator[Callable[[int, int, float], None]]:
    """A line for every ten steps, with their mean loss, which is worth keeping on the screen."""
    console, losses, started = Console(stderr=True), list[float](), time.monotonic()

    def update(step: int, steps: int, loss: float) -> None:
        losses.append(loss)
        if step % 10 == 0 or step == steps:
            left = (time.monotonic() - started) / len(losses) * (steps - step) / 60
            mean = sum(losses[-10:]) / len(losses[-10:])
            console.out(
                f"Step {step}/{steps}, loss {mean:.3f}, {left:.0f} min left", highlight=False
            )

    yield update


def _line_printer(label: str, console: Console) -> Callable[[Progress], None]:
    started = last = time.monotonic()

    def update(progress: Progress) -> None:
        nonlocal started, last
        now = time.monotonic()
        if not progress.done:
            started = last = now
        elif now - last >= SECONDS_BETWEEN_LINES:
            last = now
            left = (now - started) * (progress.total - progress.done) / progress.done
            counts = f"{progress.done}/{progress.total}"
            console.out(
                f"{label}: {counts}, {_details(progress)}, {left:.0f} s left", highlight=False
            )

    return update


def _details(progress: Progress) -> str:
    usage = progress.usage
    cost = f", {dollars(usage.cost)}" if usage.cost else ""
    return f"{progress.errors} errors, {usage.input_tokens + usage.output_tokens:,} tokens{cost}"
