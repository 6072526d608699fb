"""An audit, and a judge's agreement with other labels, in the terminal."""

from sudoset.analysis.audit.agreement import Agreement
from sudoset.analysis.audit.shares import Audit, Share
from sudoset.report import wording
from sudoset.report.terminal.console import print_table, say
from sudoset.report.wording import with_missing

_HEADERS = {label: name.replace(" ", "\n") for label, name in wording.LABEL_NAMES.items()}
_UNGROUNDED = [label for label in _HEADERS if label != "authorization_grounded"]


def print_audit(audit: Audit) -> None:
    say(f"Refusal-source audit by {wording.judge_name(audit)}, of card scoring's passes", "bold")
    print_table(
        ["Refusals", "Grounded share", *(_HEADERS[label] for label in _UNGROUNDED), "Unusable"],
        [_row(audit, share) for share in (audit.overall, *audit.groups, audit.check)],
    )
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
    rows = [
        [wording.LABEL_NAMES[given], *map(str, judged.values())]
        for given, judged in agreement.confusion.items()
    ]
    print_table(["Given \\ judged", *_HEADERS.values()], rows)


def _row(audit: Audit, share: Share) -> list[str]:
    grounded = wording.with_interval(share.grounded)
    if share.grounded.total:
        grounded += f"\n{wording.count(share.grounded)}"
    return [
        wording.share_name(audit, share),
        with_missing(grounded, share.grounded),
        *(str(share.labels[label]) for label in _UNGROUNDED),
        str(share.unusable),
    ]
