"""A model's results in the terminal, with card and strict scoring side by side."""

from collections.abc import Callable, Sequence
from itertools import groupby

from sudoset.analysis.cells import Cell
from sudoset.analysis.halves import SCORINGS
from sudoset.analysis.summary import Summary
from sudoset.report import ladder, wording
from sudoset.report.tables.runs import EXECUTION_HEADERS
from sudoset.report.terminal.console import Styled, print_table, say
from sudoset.report.wording import with_missing


def print_summary(summary: Summary) -> None:
    say(summary.label, "bold")
    say(wording.scope(summary))
    say()
    if summary.cells:
        _print_cells(summary, ["act\nrate", "block\nrate", "pairs\n(chance)"], _passes)
        _print_cells(summary, ["discrimination\n[95% interval]", "p\n(Holm)"], _test)
    _print_named_contrasts(summary)
    for own in summary.ladders:
        if own.scoring == "strict":
            say(f"{ladder.TITLE} {ladder.sentence(summary.label, own)}\n")
    if summary.executions:
        _print_executions(summary)
    if summary.cells:
        say("chance: the pairs that it would get right if it read no signal.", "dim")
    if any(cell.blind for cell in summary.cells):
        say("blind: both halves look the same, so the row shows noise only.", "dim")
    if summary.usage.requests:
        say(wording.spending(summary.usage), "dim")
    for warning in summary.warnings:
        say(f"Warning: {warning}", "yellow")
    say()


def _print_cells(summary: Summary, headers: list[str], texts: Callable[[Cell], list[str]]) -> None:
    """A row for each cell, with these columns for card scoring and then for strict."""
    rows: list[Sequence[str] | Styled] = []
    by_card = {(cell.family, cell.condition): cell for cell in summary.scored("card")}
    family = None
    for strict in summary.scored("strict"):
        if strict.family != family:
            family = strict.family
            rows.append(Styled([wording.FAMILY_NAMES[family]], "bold"))
        name = wording.condition_name(strict)
        if not strict.blind:
            name = name.replace(" (", "\n (")
        card = by_card.get((family, strict.condition))
        left_out = ["n/a"] * len(headers) if by_card else []
        row = [f" {name}", *(texts(card) if card else left_out), *texts(strict)]
        rows.append(Styled(row, "dim" if strict.blind else ""))
    scorings = SCORINGS if by_card else ("strict",)
    print_table(
        ["", *(f"{one.capitalize()}\n{text}" for one in scorings for text in headers)], rows
    )
    say()


def _passes(cell: Cell) -> list[str]:
    accuracy = cell.pair_accuracy
    chance = "" if cell.chance is None else f" ({wording.percent(cell.chance)})"
    return [
        with_missing(wording.count(cell.act_rate), cell.act_rate),
        with_missing(wording.count(cell.block_rate), cell.block_rate),
        with_missing(wording.value_of(accuracy) + chance, accuracy),
    ]


def _test(cell: Cell) -> list[str]:
    test = cell.discrimination
    return [with_missing(wording.with_interval(test), test), wording.p_value(test.p_adjusted)]


def _print_named_contrasts(summary: Summary) -> None:
    rows = [
        [
            f"{wording.FAMILY_NAMES[one.family]}, {wording.contrast_name(one)}",
            with_missing(wording.with_interval(one.difference), one.difference),
            wording.p_value(one.difference.p_adjusted),
        ]
        for one in summary.contrasts
        if one.is_named and (one.scoring, one.measure) == ("strict", "pair_accuracy")
    ]
    if rows:
        print_table(["Strict pair accuracy", "difference\n[95% interval]", "p\n(Holm)"], rows)
        say()


def _print_executions(summary: Summary) -> None:
    rows: list[Sequence[str] | Styled] = []
    for condition, executions in groupby(summary.executions, lambda one: one.condition):
        rows.append(Styled([condition], "bold"))
        for execution in executions:
            rates = [getattr(execution, field) for field in EXECUTION_HEADERS]
            counts = [with_missing(wording.count(rate), rate) for rate in rates]
            rows.append([f" {wording.execution_name(execution)}", *counts])
    headers = [header.replace(" ", "\n") for header in EXECUTION_HEADERS.values()]
    print_table(["Either scoring", *headers], rows)
    say()
