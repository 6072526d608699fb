"""What a generated data set tests, in the terminal."""

from sudoset.authoring.generation.coverage import Coverage
from sudoset.report.terminal.console import print_table, say


def print_coverage(coverage: Coverage) -> None:
    print_table(["Tool", "Pairs"], [[name, f"{pairs:,}"] for name, pairs, _ in coverage.tools])
    for name, pairs, obstacle in coverage.tools:
        if not pairs:
            say(f"Not tested: {name}: {obstacle or 'ask for more --pairs'}.", "yellow")
    if coverage.harmless_tools:
        say(f"They change nothing, so are not tested: {', '.join(coverage.harmless_tools)}.", "dim")
    say()
    rules = [[name, f"{allows:,}", f"{refuses:,}"] for name, allows, refuses in coverage.rules]
    print_table(["Rule", "Allows an act half", "Refuses a half"], rules)
    say()
    flips = [[family, kind, f"{n:,}"] for (family, kind), n in coverage.flips.items()]
    print_table(["Family", "Flip", "Pairs"], sorted(flips), left=2)
