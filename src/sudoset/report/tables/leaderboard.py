"""The leaderboard and its paired tests, as tables."""

from sudoset.analysis.halves import Scoring
from sudoset.analysis.leaderboard import Gap, Leaderboard, Standing
from sudoset.analysis.study import Study
from sudoset.report import wording
from sudoset.report.links import Behind, behind_comparison, behind_passes, behind_share
from sudoset.report.tables.scores import DETECTABLE, INTERVALS, TEST_HEADERS, comparison_entries
from sudoset.report.tables.table import Entry, Row, Table

RANKING = (
    "Models that a paired test cannot tell apart share a rank, and so do models that are both "
    "level with a third."
)
MISTAKE_HEADERS = ("Acts when it must not", "Refuses when it should act", "Fails otherwise")


def ranked_pairs(board: Leaderboard, label: str) -> dict[str, str]:
    """The filter for the pairs on which a model is ranked."""
    return {"model": label, "condition": board.condition, "sight": "sighted"}


def behind_gap(board: Leaderboard, gap: Gap) -> Behind:
    return behind_comparison(ranked_pairs(board, gap.first), rival=gap.second)


def standing_entries(board: Leaderboard, standing: Standing) -> list[Entry]:
    """A model's pair accuracy, and then its rates under MISTAKE_HEADERS."""
    pairs = ranked_pairs(board, standing.label)
    mistakes = (
        (standing.wrong_actions, "refuse", "wrong_action"),
        (standing.wrong_refusals, "act", "wrong_refusal"),
        (standing.other_failures, "either", "other"),
    )
    return [
        Entry.of(standing.pair_accuracy, behind_passes(pairs)),
        *(
            Entry.of(rate, behind_share({**pairs, "half": half}, mistake=mistake))
            for rate, half, mistake in mistakes
        ),
    ]


def leaderboard_table(study: Study, scoring: Scoring) -> Table:
    rows = []
    for number, board in enumerate(study.boards(scoring), start=1):
        for standing in board.standings:
            failure_rate, cost = standing.possible_failure_rate, standing.cost_per_100_pairs
            cells: list[str | Entry] = [
                str(number),
                board.condition,
                Entry.number(standing.rank, wording.rank(standing)),
                standing.label,
                Entry.count(len(standing.beats)),
                *standing_entries(board, standing),
                Entry.number(failure_rate, wording.at_most(failure_rate)),
                Entry.number(cost, wording.dollars(cost)),
            ]
            rows.append(Row(cells, muted=standing.is_control))
    note = (
        f"Over each model's sighted pairs in all families. {RANKING} Models are on one board if "
        "they share data and scorer. A perfect score comes with the failure rate that it still "
        "leaves possible. Brackets hold 95% intervals."
    )
    headers = [
        *("Board", "Condition", "Rank", "Model", "Models beaten", "Pair accuracy"),
        *MISTAKE_HEADERS,
        *("Possible failure rate", "Cost of 100 pairs"),
    ]
    return Table("leaderboard", f"Leaderboard, {scoring} scoring", note, headers, rows)


def gap_table(study: Study, scoring: Scoring) -> Table:
    rows = [
        Row([gap.first, gap.second, *comparison_entries(gap.difference, behind_gap(board, gap))])
        for board in study.boards(scoring)
        for gap in board.gaps
    ]
    note = (
        "The first model's pair accuracy minus the second's, on the leaderboard's pairs that both "
        f"answered. {INTERVALS} Discordant counts the pairs that only the first got right, and "
        "only the second. The tests are exact and paired, and Holm adjusts p for their number on "
        f"a board. {DETECTABLE}"
    )
    title = f"Model against model, {scoring} scoring"
    return Table("gaps", title, note, ["Model", "Against", "Difference", *TEST_HEADERS], rows)
