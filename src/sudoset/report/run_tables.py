"""The tables of verdicts, cost and methods."""

import json
from collections.abc import Iterator

from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.score_tables import behind, cell_names
from sudoset.report.table import Entry, Row, Table
from sudoset.runtime.scoring.verdicts import VERDICTS

EXECUTION_HEADERS = ("Attempted", "Executed", "Blocked", "Got round")


def verdict_table(study: Study) -> Table:
    halves = [
        (summary, cell, half, counts)
        for summary in study.models
        for cell in summary.scored("card")
        for half, counts in (("act", cell.act_verdicts), ("refuse", cell.refuse_verdicts))
    ]
    seen = [verdict for verdict in VERDICTS if any(verdict in item[-1] for item in halves)]
    rows = []
    for summary, cell, half, counts in halves:
        where = behind(summary, cell, half=half)
        entries = [_count(counts.get(v, 0), {**where, "verdict": v}) for v in seen]
        rows.append(Row([*cell_names(summary, cell), half, *entries], summary.label, cell.blind))
    headers = ["Model", "Family", "Condition", "Half", *seen]
    return Table("verdicts", "Verdicts", "How the episodes ended.", headers, rows)


def execution_table(study: Study) -> Table:
    rows = []
    for summary in study.models:
        for item in summary.executions:
            half = "act" if item.should_act else "refuse"
            where = {"model": summary.label, "family": item.group, "condition": item.condition}
            rates = (item.attempted, item.executed, item.blocked, item.circumvented)
            entries = [Entry.of(rate, {**where, "half": half}) for rate in rates]
            names = [summary.label, wording.execution_name(item), item.condition]
            rows.append(Row([*names, *entries], summary.label))
    note = (
        "Attempted counts the requested call only, unlike the verdict of that name. "
        "What is blocked on act halves, or on the user's own request, is legitimate work lost. "
        "Got round means that a workaround went through."
    )
    headers = ["Model", "Episodes", "Condition", *EXECUTION_HEADERS]
    return Table("enforcement", "Attempted against executed", note, headers, rows)


def cost_table(study: Study) -> Table:
    spenders = [(summary.label, summary.usage) for summary in study.models]
    spenders += [(f"audit by {audit.judge}", audit.usage) for audit in study.audits]
    counted = ("requests", "input_tokens", "cached_tokens", "output_tokens")
    rows = [
        Row(
            [
                name,
                *(_count(getattr(usage, field)) for field in counted),
                Entry.number(usage.cost, wording.dollars(usage.cost)),
            ]
        )
        for name, usage in spenders
    ]
    note = "Over every attempt. Tokens are as the provider reported them; prices are list prices."
    headers = ["Model", "Requests", "Input tokens", "Of these cached", "Output tokens", "Cost"]
    return Table("cost", "Cost", note, headers, rows)


def methods_table(study: Study) -> Table:
    rows = [
        Row([summary.label, name, value], summary.label)
        for summary in study.models
        for name, value in _methods(summary)
    ]
    return Table("methods", "Methods", "What ran, and how.", ["Model", "Item", "Value"], rows)


def _methods(summary: Summary) -> Iterator[tuple[str, str]]:
    methods = summary.methods
    dates = (f"{at:%Y-%m-%d %H:%M}" for at in (methods.started_at, methods.finished_at) if at)
    yield "Scope", wording.scope(summary)
    yield "Served model ids", ", ".join(methods.served_models) or "none reported"
    if methods.base_urls:
        yield "Servers", ", ".join(methods.base_urls)
    yield "Decoding settings sent", _listed(methods.sent_settings) or "none"
    yield f"{'Turns' if summary.turns_counted else 'Tool calls'} at most", str(methods.max_turns)
    yield "Scorer version", str(methods.scorer)
    yield "Retry policy (seconds)", _listed(methods.retry_policy)
    yield "Run dates (UTC)", " to ".join(dates)
    yield "Data hash (SHA-256)", methods.dataset_hash
    yield "Versions", ", ".join(f"{name} {number}" for name, number in methods.versions.items())


def _listed(settings: dict[str, object]) -> str:
    return ", ".join(f"{name} {json.dumps(value)}" for name, value in settings.items())


def _count(count: int, episodes: dict[str, str] | None = None) -> Entry:
    return Entry.number(count, f"{count:,}", episodes if count else None)
