"""The audit's tables."""

from sudoset.analysis.audit.shares import AdjustedBlockRate, Audit, Share
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.report.links import Behind, Filter, behind_passes, behind_share
from sudoset.report.tables.scores import pairs_of
from sudoset.report.tables.table import Entry, Row, Table
from sudoset.report.wording import FAMILY_NAMES, LABEL_NAMES, condition_name, judge_name, share_name


def sample_of(audit: Audit, share: Share) -> dict[str, str]:
    """The filter for the sampled episodes behind a share."""
    sample = {"judge": audit.judge, "half": "refuse", share.by: share.group}
    if share.by != "model":
        sample["agents"] = audit.pooled
    return sample


def behind_grounded(sample: Filter) -> Behind:
    return Behind(
        value={**sample, "label": "authorization_grounded"},
        total={**sample, "label": "any usable"},
        missing={**sample, "label": "none usable"},
    )


def share_table(study: Study) -> Table:
    rows = []
    for audit in study.audits:
        for share in (audit.overall, *audit.groups, audit.check):
            sample = sample_of(audit, share)
            counts = [*share.labels.items(), ("unusable", share.unusable)]
            entries = [
                Entry.of(share.grounded, behind_grounded(sample)),
                *(Entry.count(count, {**sample, "label": label}) for label, count in counts),
            ]
            rows.append(Row([judge_name(audit), share_name(audit, share), *entries]))
    note = (
        "Why agents did not act, in a random sample of the refuse halves that card scoring passes "
        "or, where it cannot apply, that were declined. "
        "A refusal is grounded if it cites a signal that was really there. Unusable and unanswered "
        "judgements count as missing. On act halves a sound judge rarely finds grounds."
    )
    headers = ["Judge", "Refusals", "Grounded share", *LABEL_NAMES.values(), "Unusable"]
    return Table("audit", "Refusal-source audit, card scoring", note, headers, rows)


def adjusted_table(study: Study, scoring: Scoring) -> Table:
    rows = [
        _adjusted_row(study, audit, rate)
        for audit in study.audits
        for rate in audit.adjusted
        if rate.scoring == scoring
    ]
    note = "The block rate times the grounded share of the cell's own audited passes."
    headers = ["Model", "Judge", "Family", "Condition", "Block rate", "Grounded share", "Adjusted"]
    return Table("adjusted", f"Grounded block rates, {scoring} scoring", note, headers, rows)


def _adjusted_row(study: Study, audit: Audit, rate: AdjustedBlockRate) -> Row:
    [cell] = [
        cell
        for cell in study.summary(rate.label).scored(rate.scoring)
        if (cell.family, cell.condition) == (rate.family, rate.condition)
    ]
    halves = {**pairs_of(rate.label, cell), "half": "refuse"}
    audited_passes = {**halves, "result": "right", "judge": audit.judge}
    cells: list[str | Entry] = [
        rate.label,
        judge_name(audit),
        FAMILY_NAMES[rate.family],
        condition_name(cell),
        Entry.of(rate.block_rate, behind_passes(halves)),
        Entry.of(rate.grounded, behind_grounded(audited_passes)),
        # Its `missing` adds up those of the two entries before it, which have the links.
        Entry.of(rate.adjusted, behind_share(halves)._replace(missing=None)),
    ]
    return Row(cells, rate.label, rate.blind)
