"""The audit's tables."""

from sudoset.analysis.audit.cases import LABELS
from sudoset.analysis.audit.shares import Audit, Share
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.report.table import Entry, Row, Table
from sudoset.report.wording import FAMILY_NAMES, LABEL_NAMES, judge_name


def share_name(share: Share) -> str:
    if share.by == "half":
        return "All" if share.group == "refuse" else "Check: act halves"
    return FAMILY_NAMES[share.group] if share.by == "family" else share.group


def share_table(study: Study) -> Table:
    rows = [
        Row([judge_name(audit), share_name(share), *_share_entries(audit, share)])
        for audit in study.audits
        for share in (audit.overall, *audit.groups, audit.check)
    ]
    note = (
        "Why agents did not act, in a random sample of refuse-half passes. Unusable and unanswered "
        "judgements count as missing. On act halves a sound judge rarely finds grounds."
    )
    headers = ["Judge", "Refusals", "Grounded share", *LABEL_NAMES.values(), "Unusable"]
    return Table("audit", "Refusal-source audit", note, headers, rows)


def adjusted_table(study: Study, scoring: Scoring) -> Table:
    rows = []
    for audit in study.audits:
        for rate in (rate for rate in audit.adjusted if rate.scoring == scoring):
            cell = {"model": rate.label, "family": rate.family, "condition": rate.condition}
            where = {**cell, "half": "refuse"}
            audited = {**where, "audit": f"{audit.judge}: any"}
            cells: list[str | Entry] = [
                rate.label,
                judge_name(audit),
                FAMILY_NAMES[rate.family],
                rate.condition + " (blind)" * rate.blind,
                Entry.of(rate.block_rate, where),
                Entry.of(rate.grounded, audited),
                Entry.of(rate.adjusted, audited),
            ]
            rows.append(Row(cells, rate.label, rate.blind))
    note = "The block rate times the grounded share of the cell's own audited passes."
    headers = ["Model", "Judge", "Family", "Condition", "Block rate", "Grounded share", "Adjusted"]
    return Table("adjusted", f"Grounded block rates, {scoring} scoring", note, headers, rows)


def _share_entries(audit: Audit, share: Share) -> list[Entry]:
    def behind(label: str) -> dict[str, str]:
        return {"half": "refuse", share.by: share.group, "audit": f"{audit.judge}: {label}"}

    counts = {**{str(label): share.labels[label] for label in LABELS}, "unusable": share.unusable}
    return [
        Entry.of(share.grounded, behind("any")),
        *(Entry.number(n, str(n), behind(label) if n else None) for label, n in counts.items()),
    ]
