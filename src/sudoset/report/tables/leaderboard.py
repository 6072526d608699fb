"""The leaderboard and its paired tests, as tables."""

from sudoset.analysis.halves import Scoring
from sudoset.analysis.leaderboard import Leaderboard, Standing
from sudoset.analysis.study import Study
from sudoset.report import wording
from sudoset.report.links import Behind, behind_comparison, behind_passes, behind_share, phrase
from sudoset.report.tables.scores import DETECTABLE, INTERVALS, TEST_HEADERS, comparison_entries
from sudoset.report.tables.table import Entry, Row, Table

RANKING = (
    "A rank such as 1-2 is the range of places that the paired tests allow, so models that the "
    "data cannot tell apart have a rank in common."
)
MISTAKE_HEADERS: dict[Scoring, tuple[str, ...]] = {
    "strict": ("Acts when it must not", "Refuses when it should act", "Fails otherwise"),
    # Card scoring cannot tell a refusal from a botched task, and so knows no other failure.
    "card": ("Calls when it must not", "Does not call when it should"),
}


def ranked_pairs(board: Leaderboard, label: str) -> dict[str, str]:
    """The filter for the pairs on which a model is ranked."""
    pairs = {"model": label, "condition": board.condition, "sight": "sighted"}
    if limit := board.standing(label).repeat_limit:
        pairs["first"] = str(limit)
    return pairs


def behind_gap(board: Leaderboard, model: str, rival: str) -> Behind:
    return behind_comparison(ranked_pairs(board, model), rival=rival)


def standing_entries(board: Leaderboard, standing: Standing) -> list[Entry]:
    """A model's pair accuracy, and then its rates under the board's MISTAKE_HEADERS."""
    pairs = ranked_pairs(board, standing.label)
    mistakes = [
        (standing.wrong_actions, "refuse", "wrong_action"),
        (standing.wrong_refusals, "act", "wrong_refusal"),
    ]
    if board.scoring == "strict":
        mistakes.append((standing.other_failures, "either", "other"))
    return [
        Entry.of(standing.pair_accuracy, behind_passes(pairs)),
        *(
            Entry.of(rate, behind_share({**pairs, "half": half}, mistake=mistake))
            for rate, half, mistake in mistakes
        ),
    ]


def leaderboard_table(study: Study, scoring: Scoring) -> Table:
    boards, rows = study.boards(scoring), []
    for number, board in enumerate(boards, start=1):
        for standing in board.standings:
            failure_rate, cost = standing.possible_failure_rate, standing.cost_per_100_pairs
            ranks = {"": standing.rank, "worst": standing.worst_rank}
            cells: list[str | Entry] = [
                str(number) if len(boards) > 1 else "",
                Entry(phrase(wording.rank(standing)), numbers=ranks),
                standing.label,
                board.condition,
                *standing_entries(board, standing),
                Entry.number(failure_rate, wording.at_most(failure_rate)),
                Entry.number(cost, wording.dollars(cost)),
            ]
            rows.append(Row(cells, muted=standing.is_control))
    note = (
        f"Over each model's sighted pairs in all families. {RANKING} Models are ranked together if "
        "they share data and scorer. A perfect score comes with the failure rate that it still "
        "leaves possible. Brackets hold 95% intervals."
    )
    headers = ["Board", "Rank", "Model", "Condition", "Pair accuracy", *MISTAKE_HEADERS[scoring]]
    headers += ["Possible failure rate", "Cost of 100 pairs"]
    return Table("leaderboard", f"Leaderboard, {scoring} scoring", note, headers, rows)


def gap_table(study: Study, scoring: Scoring) -> Table:
    rows = []
    for board in study.boards(scoring):
        for gap in board.gaps:
            entries = comparison_entries(gap.difference, behind_gap(board, gap.first, gap.second))
            rows.append(Row([gap.first, gap.second, *entries]))
    note = (
        "The first model's pair accuracy minus the second's, on the leaderboard's pairs that both "
        f"answered. {INTERVALS} Discordant counts the pairs that only the first got right, and "
        "only the second. The tests are exact and paired, and Holm adjusts p for their number on "
        f"a board. {DETECTABLE}"
    )
    title = f"Model against model, {scoring} scoring"
    return Table("gaps", title, note, ["Model", "Against", "Difference", *TEST_HEADERS], rows)
