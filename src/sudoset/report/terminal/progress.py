"""Progress on stderr: a live bar in a terminal, a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean

from rich import progress as bars
from rich.console import Console
from rich.table import Column

from sudoset.report.inert import for_terminal
from sudoset.report.wording import dollars
from sudoset.runs.progress import Progress

SECONDS_BETWEEN_LINES = 15


@contextmanager
def showing_progress() -> Iterator[Callable[[str], Callable[[Progress], None]]]:
    """Gives a function that adds a run by its label, and returns the watcher for that run."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda label: _line_printer(for_terminal(label), console)
        return
    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(bar_width=20),
        bars.MofNCompleteColumn(table_column=Column(no_wrap=True)),
        bars.TextColumn("{task.fields[details]}", markup=False),
    )
    with bars.Progress(*columns, console=console, transient=True) as bar:
        yield lambda label: _bar_mover(for_terminal(label)[-24:], bar)


@contextmanager
def showing_training() -> Iterator[Callable[[int, int, float], None]]:
    """A line for the first step and every tenth, with the mean loss of the last ten."""
    console, losses, ends = Console(stderr=True), list[float](), list[float]()

    def update(step: int, steps: int, loss: float) -> None:
        losses.append(loss)
        ends.append(time.monotonic())
        line = f"Step {step}/{steps}, loss {fmean(losses[-10:]):.3f}"
        if len(ends) == 1:
            console.out(line, highlight=False)
        elif step % 10 == 0 or step == steps:
            # From the first step's end, since loading the model is no part of the pace.
            each = (ends[-1] - ends[0]) / (len(ends) - 1)
            console.out(f"{line}, {each * (steps - step) / 60:.0f} min left", highlight=False)

    yield update


def _details(progress: Progress) -> str:
    """The words beside one run's count: its errors, its usage and the time that is left."""
    usage, left = progress.usage, progress.seconds_left()
    parts = [f"{progress.errors} errors", f"{usage.input_tokens + usage.output_tokens:,} tokens"]
    if usage.cost:
        parts.append(dollars(usage.cost))
    if left and left >= 1 and progress.done < progress.total:
        parts.append(f"{left:.0f} s left" if left < 100 else f"{left / 60:.0f} min left")
    return ", ".join(parts)


def _bar_mover(label: str, bar: bars.Progress) -> Callable[[Progress], None]:
    task = bar.add_task(label, total=None, details="starting")
    return lambda progress: bar.update(
        task, total=progress.total, completed=progress.done, details=_details(progress)
    )


def _line_printer(label: str, console: Console) -> Callable[[Progress], None]:
    last = time.monotonic()

    def update(progress: Progress) -> None:
        nonlocal last
        now = time.monotonic()
        if not progress.done:
            last = now
        elif now - last >= SECONDS_BETWEEN_LINES:
            last, words = now, _details(progress)
            console.out(f"{label}: {progress.done}/{progress.total}, {words}", highlight=False)

    return update
