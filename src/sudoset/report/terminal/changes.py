"""What changed between two runs, or in one run when it was scored again, in the terminal."""

from collections.abc import Iterator, Sequence

from sudoset.analysis.comparison import Change, Comparison
from sudoset.analysis.halves import Scoring
from sudoset.report import wording
from sudoset.report.terminal.console import Styled, print_table, say
from sudoset.report.wording import with_missing
from sudoset.runs.rescore import Rescored


def print_comparison(comparison: Comparison, scoring: Scoring) -> None:
    say(f"A: {comparison.a}\nB: {comparison.b}", "bold")
    for prompt in comparison.prompt_changes:
        say(f"\nChanged from A to B: {prompt.part}", "bold")
        for line in prompt.diff:
            say(line, "red" if line.startswith("-") else "green")
    if comparison.prompt_changes:
        say()
    say(f"{scoring.capitalize()} scoring. Holm adjusts over all sighted rows.\n")
    changes = [change for change in comparison.changes if change.scoring == scoring]
    print_table(["", "A", "B", "B - A [95% interval]", "p (Holm)"], _rows(changes))
    if left_out := {one.family for one in comparison.changes} - {one.family for one in changes}:
        say(f"Card scoring cannot apply to {', '.join(sorted(left_out))}.", "yellow")
    flipped = list(_flipped(changes))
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


def _rows(changes: Sequence[Change]) -> Iterator[Styled]:
    for change in changes:
        if change.measure == "act_rate":
            yield Styled([_cell_name(change)], "dim" if change.blind else "bold")
        test = change.difference
        texts = [
            f"  {wording.MEASURE_NAMES[change.measure]}",
            with_missing(wording.with_count(change.a), change.a),
            with_missing(wording.with_count(change.b), change.b),
            with_missing(wording.with_interval(test), test),
            "blind" if change.blind else wording.p_value(test.p_adjusted),
        ]
        yield Styled(texts, "dim" if change.blind else "")


def _flipped(changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        if change.measure == "pair_accuracy" and not change.blind:
            for way, pair_ids in (("gained", change.gained), ("lost", change.lost)):
                if pair_ids:
                    yield f"{_cell_name(change)}: B {way} {', '.join(map(str, pair_ids))}"


def _cell_name(change: Change) -> str:
    name = f"{wording.FAMILY_NAMES[change.family]}, {change.condition}"
    return name if change.rule_given else f"{name} (default behaviour)"
