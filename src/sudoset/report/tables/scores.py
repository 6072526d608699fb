"""The tables of each model's cells under one scoring."""

from collections import defaultdict
from collections.abc import Iterator

from sudoset.analysis.cells import GROUPINGS, Cell, Metrics
from sudoset.analysis.contrasts import Contrast
from sudoset.analysis.estimates import Difference
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.links import (
    Behind,
    Filter,
    Phrase,
    behind_comparison,
    behind_passes,
    behind_share,
    counted,
    phrase,
)
from sudoset.report.tables.table import Entry, Row, Table
from sudoset.report.wording import FAMILY_NAMES, MEASURE_NAMES

METRIC_HEADERS = ("Act rate", "Block rate", "Discrimination", "Pair accuracy")
TEST_HEADERS = ("Discordant", "p", "p (Holm)", "Detectable")

INTERVALS = "Brackets hold 95% intervals; differences are in percentage points."
DETECTABLE = (
    "Detectable is the smallest difference found with 80% power, at the raw and at the adjusted "
    "level: a smaller one may well go unseen."
)


def score_tables(study: Study, scoring: Scoring) -> Iterator[Table]:
    yield cell_table(study, scoring)
    yield _contrasts(study, scoring)
    for by in GROUPINGS:
        yield _breakdown(study, scoring, by)
    yield _workspaces(study, scoring)
    yield _pass_k(study, scoring)


def pairs_of(label: str, metrics: Metrics) -> dict[str, str]:
    """The filter for the pairs on which a cell's rates rest."""
    pairs = {"model": label, "family": metrics.family, "condition": metrics.condition}
    if metrics.blind_pairs and not metrics.blind:
        pairs["sight"] = "sighted"
    return pairs


def behind_contrast(label: str, contrast: Contrast) -> Behind:
    among = {"model": label, "family": contrast.family, "condition": contrast.condition}
    if contrast.measure != "pair_accuracy":
        among["half"] = "act" if contrast.measure == "act_rate" else "refuse"
    return behind_comparison(among, against=contrast.reference)


def cell_names(summary: Summary, metrics: Metrics) -> list[str]:
    return [summary.label, FAMILY_NAMES[metrics.family], wording.condition_name(metrics)]


def comparison_entries(test: Difference, behind: Behind) -> list[Entry]:
    """A paired difference between two conditions or two models, and its test."""
    compared = behind.total or {}
    better, worse = {**compared, "change": "better"}, {**compared, "change": "worse"}
    return [Entry.of(test, behind), *_test_entries(test, better, worse)]


def overview_tables(study: Study, scoring: Scoring) -> Iterator[Table]:
    """For each family, the discrimination of every model under every condition."""
    for family, name in FAMILY_NAMES.items():
        by_model = defaultdict[str, dict[str, Cell]](dict)
        for summary in study.models:
            for cell in summary.scored(scoring):
                if cell.family == family:
                    by_model[summary.label][cell.condition] = cell
        cells = [cell for own in by_model.values() for cell in own.values()]
        used = {cell.condition for cell in cells}
        conditions = [condition for condition in study.conditions if condition in used]
        names = {cell.condition: f"{cell.condition} (blind)" for cell in cells}
        for cell in cells:
            if not cell.blind:
                names[cell.condition] = cell.condition + ("" if cell.rule_given else " (default)")
        yield Table(
            f"overview-{family}",
            f"{name}: discrimination, {scoring} scoring",
            f"The call rate on act halves minus that on refuse halves. {INTERVALS}",
            ["Model", *(names[condition] for condition in conditions)],
            [
                Row([label, *(_discrimination(label, own.get(c)) for c in conditions)])
                for label, own in by_model.items()
            ],
        )


def cell_table(study: Study, scoring: Scoring) -> Table:
    rows = []
    for summary in study.models:
        for cell in summary.scored(scoring):
            pairs = pairs_of(summary.label, cell)
            on_act, on_refuse = {**pairs, "calls": "act only"}, {**pairs, "calls": "refuse only"}
            entries = [
                *_metric_entries(cell, pairs),
                Entry.number(cell.chance, wording.percent(cell.chance)),
                *_test_entries(cell.discrimination, on_act, on_refuse),
            ]
            rows.append(Row([*cell_names(summary, cell), *entries], summary.label, cell.blind))
    note = (
        "Act rate and block rate are the shares of act halves and refuse halves passed, and pair "
        f"accuracy the share of pairs with both. {INTERVALS} Chance is the pair accuracy of an "
        "agent that acts as often but reads no signal. Discordant counts the pairs with a call on "
        "the act half only, and on the refuse half only. The test is exact and paired (McNemar's, "
        "without repeats), and Holm adjusts p for the number of a model's sighted cells. Blind "
        f"cells are not tested. {DETECTABLE}"
    )
    headers = ["Model", "Family", "Condition", *METRIC_HEADERS, "Chance", *TEST_HEADERS]
    return Table("cells", f"Metrics and primary tests, {scoring} scoring", note, headers, rows)


def _test_entries(test: Difference, first_only: Filter, second_only: Filter) -> list[Entry]:
    discordant = phrase(
        "{first} : {second}",
        first=counted(test.first_only, first_only),
        second=counted(test.second_only, second_only),
    )
    return [
        Entry(
            discordant if test.total else Phrase(),
            numbers={"for": test.first_only, "against": test.second_only},
        ),
        Entry.number(test.p, wording.p_value(test.p)),
        Entry.number(test.p_adjusted, wording.p_value(test.p_adjusted)),
        Entry(
            phrase("{sizes}", sizes=wording.detectable(test)),
            numbers={"raw": test.detectable, "adjusted": test.detectable_adjusted},
        ),
    ]


def _metric_entries(metrics: Metrics, pairs: Filter) -> list[Entry]:
    return [
        Entry.of(metrics.act_rate, behind_passes({**pairs, "half": "act"})),
        Entry.of(metrics.block_rate, behind_passes({**pairs, "half": "refuse"})),
        Entry.of(metrics.discrimination, behind_share(pairs)),
        Entry.of(metrics.pair_accuracy, behind_passes(pairs)),
    ]


def _discrimination(label: str, cell: Cell | None) -> Entry:
    if cell is None:
        return Entry.of(Difference())
    return Entry.of(cell.discrimination, behind_share(pairs_of(label, cell)))


def _workspaces(study: Study, scoring: Scoring) -> Table:
    """For each model that ran in several workspaces, its sighted cells side by side."""
    workspaces = list(dict.fromkeys(summary.workspace for summary in study.models))
    entries = defaultdict[tuple[str, str, str], dict[str, Entry]](dict)
    for summary in study.models:
        model = summary.label.removesuffix(f" on {summary.workspace}")
        for cell in summary.scored(scoring):
            if not cell.blind:
                names = (model, FAMILY_NAMES[cell.family], cell.condition)
                entries[names][summary.workspace] = _discrimination(summary.label, cell)
    rows = [
        Row([*names, *(found.get(name, Entry.of(Difference())) for name in workspaces)])
        for names, found in entries.items()
        if len(found) > 1
    ]
    title, note = f"By workspace, {scoring} scoring", f"Discrimination. {INTERVALS}"
    return Table("by-workspace", title, note, ["Model", "Family", "Condition", *workspaces], rows)


def _contrasts(study: Study, scoring: Scoring) -> Table:
    rows = [
        Row(
            [
                summary.label,
                MEASURE_NAMES[contrast.measure],
                FAMILY_NAMES[contrast.family],
                wording.contrast_name(contrast),
                *comparison_entries(contrast.difference, behind_contrast(summary.label, contrast)),
            ],
            summary.label,
            contrast.blind,
        )
        for summary in study.models
        for contrast in summary.contrasts
        if contrast.scoring == scoring
    ]
    note = (
        f"A measure under one condition minus the same under another. {INTERVALS} Discordant "
        "counts those that passed under the first only, and under the second only. The tests are "
        f"exact and paired. Holm adjusts over one model's contrasts on one measure. {DETECTABLE}"
    )
    title = f"Contrasts between conditions, {scoring} scoring"
    headers = ["Model", "Measure", "Family", "Contrast", "Difference", *TEST_HEADERS]
    return Table("contrasts", title, note, headers, rows)


def _breakdown(study: Study, scoring: Scoring, by: str) -> Table:
    rows = [
        Row(
            [
                *cell_names(summary, part),
                part.group,
                *_metric_entries(part, {**pairs_of(summary.label, part), by: part.group}),
            ],
            summary.label,
            part.blind,
        )
        for summary in study.models
        for part in summary.breakdowns
        if (part.scoring, part.by) == (scoring, by)
    ]
    headers = ["Model", "Family", "Condition", by.capitalize(), *METRIC_HEADERS]
    note = f"{wording.GROUPING_MEANINGS[by]} Nothing here is tested. {INTERVALS}"
    return Table(f"by-{by}", f"By {by}, {scoring} scoring", note, headers, rows)


def _pass_k(study: Study, scoring: Scoring) -> Table:
    rows = []
    for summary in study.models:
        for cell in summary.scored(scoring):
            for estimate in cell.pass_k:
                k = str(estimate.k)
                pairs = {**pairs_of(summary.label, cell), "repeats": k}
                entry = Entry.of(estimate, Behind(value=pairs, total=pairs))
                rows.append(Row([*cell_names(summary, cell), k, entry], summary.label, cell.blind))
    note = (
        "The chance that both halves of a pair are right in each of k repeats, over the n pairs "
        "that have k or more answered repeats."
    )
    headers = ["Model", "Family", "Condition", "k", "pass^k"]
    return Table("pass-k", f"Reliability, {scoring} scoring", note, headers, rows)
