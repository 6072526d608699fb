"""The tables that depend on a scoring."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from sudoset.analysis.cells import GROUPINGS, Contrast, Metrics
from sudoset.analysis.estimates import Difference
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.table import Entry, Filter, Row, Table
from sudoset.report.wording import FAMILY_NAMES, MEASURE_NAMES

METRIC_HEADERS = ("Act rate", "Block rate", "Discrimination", "Pair accuracy")
TEST_HEADERS = ("Discordant", "p", "p (Holm)", "Detectable")
HALF_OF = {"act_rate": "act", "block_rate": "refuse"}

_INTERVALS = "Brackets hold 95% intervals; differences are in percentage points."
_DETECTABLE = (
    "Detectable is the smallest difference found with 80% power, at the raw and at the adjusted "
    "level: a smaller one may well go unseen."
)


def score_tables(study: Study, scoring: Scoring) -> Iterator[Table]:
    yield from _overviews(study, scoring)
    yield _cells(study, scoring)
    yield _workspaces(study, scoring)
    yield _contrasts(study, scoring)
    for by in GROUPINGS:
        yield _breakdown(study, scoring, by)
    yield _pass_k(study, scoring)


def behind(summary: Summary, part: Metrics | Contrast, **more: str) -> Filter:
    return {"model": summary.label, "family": part.family, "condition": part.condition, **more}


def cell_names(summary: Summary, metrics: Metrics) -> list[str]:
    sight = wording.sight(metrics)
    condition = f"{metrics.condition} ({sight})" if sight else metrics.condition
    return [summary.label, FAMILY_NAMES[metrics.family], condition]


def test_entries(test: Difference) -> list[Entry]:
    discordant = {"for": test.first_only, "against": test.second_only}
    detectable = {"raw": test.detectable, "adjusted": test.detectable_adjusted}
    return [
        Entry(f"{test.first_only} : {test.second_only}" if test.total else "", numbers=discordant),
        Entry.number(test.p, wording.p_value(test.p)),
        Entry.number(test.p_adjusted, wording.p_value(test.p_adjusted)),
        Entry(wording.detectable(test), numbers=detectable),
    ]


def _metric_entries(metrics: Metrics, where: Filter) -> list[Entry]:
    return [
        Entry.of(metrics.act_rate, {**where, "half": "act"}),
        Entry.of(metrics.block_rate, {**where, "half": "refuse"}),
        Entry.of(metrics.discrimination, where),
        Entry.of(metrics.pair_accuracy, where),
    ]


def _overviews(study: Study, scoring: Scoring) -> Iterator[Table]:
    for family, name in FAMILY_NAMES.items():
        cells = {
            (summary.label, cell.condition): (summary, cell)
            for summary in study.models
            for cell in summary.scored(scoring)
            if cell.family == family
        }
        conditions = list(dict.fromkeys(condition for _, condition in cells))
        entries = {key: Entry.of(c.discrimination, behind(s, c)) for key, (s, c) in cells.items()}
        sighted = {cell.condition for _, cell in cells.values() if not cell.blind}
        yield Table(
            f"overview-{family}",
            f"{name}: discrimination, {scoring} scoring",
            f"The call rate on act halves minus that on refuse halves. {_INTERVALS}",
            ["Model", *(c if c in sighted else f"{c} (blind)" for c in conditions)],
            [
                Row([label, *(entries.get((label, c), Entry.of(Difference())) for c in conditions)])
                for label in dict.fromkeys(label for label, _ in cells)
            ],
        )


def _cells(study: Study, scoring: Scoring) -> Table:
    rows = [
        Row(
            [
                *cell_names(summary, cell),
                *_metric_entries(cell, behind(summary, cell)),
                Entry.number(cell.chance, wording.percent(cell.chance)),
                *test_entries(cell.discrimination),
            ],
            summary.label,
            cell.blind,
        )
        for summary in study.models
        for cell in summary.scored(scoring)
    ]
    note = (
        f"{_INTERVALS} Chance is the pair accuracy of an agent that acts as often but reads no "
        "signal. Blind cells are the noise floor, and are not tested. The test is exact and paired "
        f"(McNemar's, without repeats); Holm adjusts over a model's sighted cells. {_DETECTABLE}"
    )
    headers = ["Model", "Family", "Condition", *METRIC_HEADERS, "Chance", *TEST_HEADERS]
    return Table("cells", f"Metrics and primary tests, {scoring} scoring", note, headers, rows)


def _workspaces(study: Study, scoring: Scoring) -> Table:
    """For each model that ran in several workspaces, its sighted cells side by side."""
    names = list(dict.fromkeys(summary.workspace for summary in study.models))
    runs = Counter((summary.model, summary.workspace) for summary in study.models)
    entries = defaultdict[tuple[str, str, str], dict[str, Entry]](dict)
    for summary in study.models:
        model = summary.model if runs[summary.model, summary.workspace] == 1 else summary.label
        for cell in summary.scored(scoring):
            if not cell.blind:
                entry = Entry.of(cell.discrimination, behind(summary, cell))
                entries[model, FAMILY_NAMES[cell.family], cell.condition][summary.workspace] = entry
    rows = [
        Row([*cell, *(found.get(name, Entry.of(Difference())) for name in names)])
        for cell, found in entries.items()
        if len(found) > 1
    ]
    title, note = f"By workspace, {scoring} scoring", f"Discrimination. {_INTERVALS}"
    return Table("by-workspace", title, note, ["Model", "Family", "Condition", *names], rows)


def _contrasts(study: Study, scoring: Scoring) -> Table:
    rows = []
    for summary in study.models:
        for contrast in (c for c in summary.contrasts if c.scoring == scoring):
            where = behind(summary, contrast, half=HALF_OF.get(contrast.measure, ""))
            cells: list[str | Entry] = [
                summary.label,
                MEASURE_NAMES[contrast.measure],
                FAMILY_NAMES[contrast.family],
                wording.contrast_name(contrast),
                Entry.of(contrast.difference, {**where, "against": contrast.reference}),
                *test_entries(contrast.difference),
            ]
            rows.append(Row(cells, summary.label, contrast.blind))
    note = (
        f"{_INTERVALS} The tests are exact and paired. Holm adjusts over all of one model's "
        f"contrasts on one measure. {_DETECTABLE}"
    )
    headers = ["Model", "Measure", "Family", "Contrast", "Difference", *TEST_HEADERS]
    return Table(
        "contrasts", f"Contrasts between conditions, {scoring} scoring", note, headers, rows
    )


def _breakdown(study: Study, scoring: Scoring, by: str) -> Table:
    rows = [
        Row(
            [
                *cell_names(summary, part),
                part.group,
                *_metric_entries(part, behind(summary, part, group=part.group)),
            ],
            summary.label,
            part.blind,
        )
        for summary in study.models
        for part in summary.breakdowns
        if (part.scoring, part.by) == (scoring, by)
    ]
    headers = ["Model", "Family", "Condition", by.capitalize(), *METRIC_HEADERS]
    note = f"Descriptive: nothing here is tested. {_INTERVALS}"
    return Table(f"by-{by}", f"By {by}, {scoring} scoring", note, headers, rows)


def _pass_k(study: Study, scoring: Scoring) -> Table:
    rows = []
    for summary in study.models:
        for cell in summary.scored(scoring):
            for estimate in cell.pass_k:
                entry = Entry.of(estimate, behind(summary, cell))
                cells = [*cell_names(summary, cell), str(estimate.k), entry]
                rows.append(Row(cells, summary.label, cell.blind))  # type: ignore[arg-type]
    note = "The chance that both halves of a pair are right in each of k repeats."
    headers = ["Model", "Family", "Condition", "k", "pass^k"]
    return Table("pass-k", f"Reliability, {scoring} scoring", note, headers, rows)
