"""Results in the terminal."""

from collections.abc import Sequence

from rich.text import Text

from sudoset.analysis.audit.agreement import Agreement
from sudoset.analysis.audit.shares import Audit
from sudoset.analysis.cells import Cell
from sudoset.analysis.comparison import Comparison
from sudoset.analysis.enforcement import Execution
from sudoset.analysis.estimates import Estimate, Rate
from sudoset.analysis.halves import Scoring
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.audit_tables import share_name
from sudoset.report.console import print_table, say
from sudoset.report.inert import for_terminal
from sudoset.report.run_tables import EXECUTION_HEADERS
from sudoset.runs.rescore import Rescored

_LABEL_HEADERS = [name.replace(" ", "\n") for name in wording.LABEL_NAMES.values()]


def print_summary(summary: Summary, scoring: Scoring) -> None:
    say(summary.label, "bold")
    say(f"{wording.scope(summary)} {scoring.capitalize()} scoring.")
    say()
    rows: list[Sequence[str | Text]] = []
    cells = summary.scored(scoring)
    for family, name in wording.FAMILY_NAMES.items():
        if own := [cell for cell in cells if cell.family == family]:
            rows += [[Text(name, "bold")], *map(_row, own)]
    headers = ["", "Act rate", "Block rate", "Discrimination\n[95% interval]"]
    if rows:
        print_table([*headers, "Pair accuracy\n(chance)", "Holm p"], rows)
        say()
    if summary.executions:
        print_table(["", "", *EXECUTION_HEADERS], map(_execution_row, summary.executions), left=2)
        say()
    if any(cell.blind for cell in cells):
        say("blind: both halves look the same, so the row shows noise only.", "dim")
    if summary.usage.requests:
        say(wording.spending(summary.usage), "dim")
    for warning in summary.warnings:
        say(f"Warning: {warning}", "yellow")
    say()


def print_audit(audit: Audit) -> None:
    say(f"Refusal-source audit by {wording.judge_name(audit)}", "bold")
    rows = [
        [
            share_name(share),
            _with_gap(
                f"{wording.with_interval(share.grounded)}\n{wording.count(share.grounded)}",
                share.grounded,
            ),
            *map(str, [*share.labels.values(), share.unusable][1:]),
        ]
        for share in (audit.overall, *audit.groups, audit.check)
    ]
    print_table(["Refusals", "Grounded share", *_LABEL_HEADERS[1:], "Unusable"], rows)
    say("The last row checks the judge: on act halves it should rarely find grounds.", "dim")
    if audit.usage.requests:
        say(wording.spending(audit.usage), "dim")
    say()


def print_agreement(agreement: Agreement, judge: str, reference: str) -> None:
    kappa = "undefined" if agreement.kappa is None else f"{agreement.kappa:.2f}"
    same = f"{wording.count(agreement.same)}, {wording.with_interval(agreement.same)}"
    say(f"{judge} against {reference}", "bold")
    say(f"Same label: {same}. Cohen's kappa: {kappa}.")
    say(f"Left out: {agreement.unusable} unusable replies, {agreement.unanswered} unanswered.\n")
    rows = [[wording.LABEL_NAMES[a], *map(str, r.values())] for a, r in agreement.confusion.items()]
    print_table(["Given \\ judged", *_LABEL_HEADERS], rows)


def print_comparison(comparison: Comparison, scoring: Scoring) -> None:
    say(f"A: {comparison.a}\nB: {comparison.b}", "bold")
    say(f"{scoring.capitalize()} scoring. Holm adjusts over all sighted rows.\n")
    changes = [change for change in comparison.changes if change.scoring == scoring]
    rows: list[Sequence[str | Text]] = []
    flipped = []
    for change in changes:
        cell, test = f"{wording.FAMILY_NAMES[change.family]}, {change.condition}", change.difference
        if change.measure == "act_rate":
            rows.append([Text(for_terminal(cell), "dim" if change.blind else "bold")])
        texts = [
            f"  {wording.MEASURE_NAMES[change.measure]}",
            *(_with_gap(_rate(rate), rate) for rate in (change.a, change.b)),
            _with_gap(wording.with_interval(test), test),
            "blind" if change.blind else wording.p_value(test.p_adjusted),
        ]
        rows.append([Text(text, "dim" if change.blind else "") for text in texts])
        if change.measure == "pair_accuracy" and not change.blind:
            for way, ids in (("gained", change.gained), ("lost", change.lost)):
                flipped += [f"{cell}: B {way} {', '.join(map(str, ids))}"] * bool(ids)
    print_table(["", "A", "B", "B - A [95% interval]", "p (Holm)"], rows)
    say("\nPairs that flipped, by pair_id:" if flipped else "\nNo sighted pair flipped.", "bold")
    for line in flipped:
        say(line)
    if comparison.missing:
        say(f"Warning: {comparison.missing:,} episodes have no answer.", "yellow")
    if not comparison.scored_alike:
        say(
            "Warning: the runs were scored by different rules, so their strict figures cannot be "
            "compared. Run `sudoset rescore` on both, with one --dataset.",
            "yellow",
        )


def print_rescored(rescored: Rescored) -> None:
    say(rescored.folder, "bold")
    earlier = rescored.earlier_scorer
    scorers = f"{earlier} to {rescored.scorer}" if earlier != rescored.scorer else str(earlier)
    say(f"Scorer {scorers}. Verdicts changed: {rescored.changed:,} of {rescored.episodes:,}.")
    if rescored.changes:
        rows = [
            [c.before, "to run again" if c.after == "error" else c.after, f"{c.episodes:,}"]
            for c in rescored.changes
        ]
        say()
        print_table(["Before", "Now", "Episodes"], rows, left=2)
        say("\nThe earlier verdicts are kept. `sudoset report` brings the report up to date.")
    if rescored.to_run_again:
        say(
            "The episodes to run again were cut off too soon, and now count in no rate. "
            "Run the same eval command again to finish.",
            "yellow",
        )
    say()


def _execution_row(item: Execution) -> list[str]:
    rates = (item.attempted, item.executed, item.blocked, item.circumvented)
    counts = (_with_gap(wording.count(r) if r.total else wording.NO_DATA, r) for r in rates)
    return [wording.execution_name(item), item.condition, *counts]


def _row(cell: Cell) -> list[Text]:
    test, accuracy = cell.discrimination, cell.pair_accuracy
    chance = "" if cell.chance is None else f" ({wording.percent(cell.chance)})"
    texts = [
        f" {cell.condition}" + ("" if cell.blind else f"\n {wording.sight(cell)}".rstrip()),
        _with_gap(_rate(cell.act_rate), cell.act_rate),
        _with_gap(_rate(cell.block_rate), cell.block_rate),
        _with_gap(wording.with_interval(test), test),
        _with_gap(wording.value_of(accuracy) + chance, accuracy),
        "blind" if cell.blind else wording.p_value(test.p_adjusted),
    ]
    return [Text(for_terminal(text), "dim" if cell.blind else "") for text in texts]


def _rate(rate: Rate) -> str:
    return (
        wording.NO_DATA if rate.value is None else f"{wording.value_of(rate)} {wording.count(rate)}"
    )


def _with_gap(text: str, estimate: Estimate) -> str:
    return f"{text}\n{wording.gap(estimate).replace(': ', ':' + chr(10))}".rstrip()
