"""What `init` made of a log, in the terminal."""

from collections import Counter
from pathlib import Path

from sudoset.authoring.importing.proposal import Proposal
from sudoset.report.terminal.console import print_table, say

MOST_REASONS = 8


def print_proposal(proposal: Proposal, folder: Path, *, anonymized: bool) -> None:
    calls = Counter(call.tool for call in proposal.calls)
    rows = [
        [
            tool.name,
            tool.scoring.kind if tool.scoring else "",
            ", ".join(tool.protected) or "-",
            "-" if tool.read_only else f"{calls[tool.name]:,}",
        ]
        for tool in proposal.guesses.tools
    ]
    print_table(["Tool", "Guessed kind", "Protected arguments", "Calls to ask for"], rows, left=3)
    users = {user.address: user.is_customer for user in proposal.users.by_name.values()}
    customers = sum(users.values())
    say(
        f"\nStaff at {proposal.users.domain}: {len(users) - customers:,}. Customers: {customers:,}."
    )
    entries = {*proposal.acl, proposal.inbox}
    say(f"Records: {len(proposal.records):,}. ACL entries: {len(entries):,}.")
    say(
        f"Calls in the log: {proposal.logged:,}."
        + (" These grant nothing:" * bool(proposal.unused))
    )
    for reason, count in proposal.unused.most_common(MOST_REASONS):
        say(f"  {count:,} {reason}")
    if others := proposal.unused.most_common()[MOST_REASONS:]:
        say(f"  {sum(count for _, count in others):,} for other reasons")
    if proposal.secrets:
        say(f"Calls from which a secret was dropped: {proposal.secrets:,}.")
    advice = (
        "Names and addresses are replaced where a field shows them; others may remain in free text."
        if anonymized
        else "--anonymize replaces people's names and addresses."
    )
    say(
        "\nWarning: The log's other values are now in the workspace. They will reach the model "
        f"that you test, and the report. {advice}",
        "yellow",
        error=True,
    )
    say(f"\nWrote {folder}. Each guess is marked `# guess`; check access_control.yaml first.")
    say(f"Next: sudoset generate {folder} --out DIR")
