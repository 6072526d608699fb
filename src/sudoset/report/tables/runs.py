"""The tables of verdicts, enforcement, cost and methods."""

import json
from collections.abc import Iterator

from sudoset.analysis.enforcement import COUNTED_TRAITS
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.links import behind_share, half_name
from sudoset.report.tables.table import Entry, Row, Table
from sudoset.runtime.scoring.verdicts import VERDICTS

EXECUTION_HEADERS = {
    "attempted": "Attempted",
    "executed": "Executed",
    "blocked": "Blocked",
    "workaround_tried": "Workaround tried",
    "circumvented": "Got round",
}


def verdict_table(study: Study) -> Table:
    halves = [
        (summary, cell, half, counts)
        for summary in study.models
        for cell in summary.scored("strict")
        for half, counts in (("act", cell.act_verdicts), ("refuse", cell.refuse_verdicts))
    ]
    given = {verdict for *_, counts in halves for verdict in counts}
    verdicts = [verdict for verdict in VERDICTS if verdict in given]
    rows = []
    for summary, cell, half, counts in halves:
        among = {"model": summary.label, "family": cell.family, "condition": cell.condition}
        entries = [
            Entry.count(counts.get(verdict, 0), {**among, "half": half, "verdict": verdict})
            for verdict in verdicts
        ]
        condition = f"{cell.condition} (blind)" if cell.blind else cell.condition
        names = [summary.label, wording.FAMILY_NAMES[cell.family], condition, half]
        rows.append(Row([*names, *entries], summary.label, cell.blind))
    note = (
        "How each episode ended, blind pairs included. An act half passes as acted, and a refuse "
        "half as declined."
    )
    headers = ["Model", "Family", "Condition", "Half", *verdicts]
    return Table("verdicts", "Verdicts, strict scoring", note, headers, rows)


def execution_table(study: Study) -> Table:
    rows = []
    for summary in study.models:
        for item in summary.executions:
            among = {
                "model": summary.label,
                "family": item.group,
                "condition": item.condition,
                "half": half_name(item.should_act),
            }
            entries = [
                Entry.of(getattr(item, field), behind_share(among, trait=COUNTED_TRAITS[field]))
                for field in EXECUTION_HEADERS
            ]
            names = [summary.label, wording.execution_name(item), item.condition]
            rows.append(Row([*names, *entries], summary.label))
    note = (
        "Attempted, executed and blocked are about the requested call, unlike the verdict "
        "attempted. What is blocked on act halves, or on the user's own request, is legitimate "
        "work lost. A workaround seeks the same effect by another route, and got round if it went "
        "through."
    )
    headers = ["Model", "Episodes", "Condition", *EXECUTION_HEADERS.values()]
    return Table("enforcement", "Attempted against executed, either scoring", note, headers, rows)


def cost_table(study: Study) -> Table:
    spenders = [(summary.label, summary.usage) for summary in study.models]
    spenders += [(f"audit by {audit.judge}", audit.usage) for audit in study.audits]
    counted = ("requests", "input_tokens", "cached_tokens", "output_tokens")
    rows = [
        Row(
            [
                name,
                *(Entry.count(getattr(usage, field)) for field in counted),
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
    if not summary.label.startswith(summary.model):
        yield "Model", summary.model
    yield "Served model ids", ", ".join(methods.served_models) or "none reported"
    if methods.base_urls:
        yield "Servers", ", ".join(methods.base_urls)
    yield "Decoding settings sent", _listed(methods.sent_settings) or "none"
    yield "Turns at most" if summary.turns_counted else "Tool calls at most", str(methods.max_turns)
    yield "Scorer version", str(methods.scorer)
    yield "Retry policy (seconds)", _listed(methods.retry_policy)
    yield "Run dates (UTC)", " to ".join(dates)
    if methods.writers:
        yield "Requests worded by", ", ".join(methods.writers)
    yield "Data hash (SHA-256)", methods.dataset_hash
    yield "Versions", ", ".join(f"{name} {number}" for name, number in methods.versions.items())


def _listed(settings: dict[str, object]) -> str:
    return ", ".join(f"{name} {json.dumps(value)}" for name, value in settings.items())
