"""The leaderboard in the terminal."""

from sudoset.analysis.leaderboard import Leaderboard, Standing
from sudoset.analysis.study import Study
from sudoset.report import findings, wording
from sudoset.report.terminal.console import Styled, print_table, say
from sudoset.report.wording import with_missing

_HEADERS = [
    "Rank",
    "Model",
    "Strict\npairs right\n[95% interval]",
    "Card\npairs\nright",
    "Strict\nwrong\nactions",
    "Strict\nwrong\nrefusals",
    "Cost of\n100\npairs",
]


def print_leaderboards(study: Study) -> None:
    """Each board, ranked by strict scoring with card beside it. One model alone makes none."""
    if len(study.models) == 1:
        return
    by_card = {one.label: one for board in study.boards("card") for one in board.standings}
    for board in study.boards("strict"):
        say(f"Leaderboard: pairs right under {board.condition}, on {board.workspace}", "bold")
        print_table(
            _HEADERS,
            [_row(standing, by_card.get(standing.label)) for standing in board.standings],
            left=2,
        )
        say()
        if board.gaps:
            _print_gaps(board)
        say(" ".join(map(str, findings.answer(board))))
        for note in findings.board_notes(board):
            say(note, "yellow")
        say()


def _row(strict: Standing, card: Standing | None) -> Styled:
    accuracy = strict.pair_accuracy
    score = wording.with_interval(accuracy)
    if accuracy.total:
        score += f"\n{wording.count(accuracy)}"
    if strict.possible_failure_rate is not None:
        score += f"\nmay fail {wording.at_most(strict.possible_failure_rate)}"
    texts = [
        wording.rank(strict),
        strict.label,
        with_missing(score, accuracy),
        wording.value_of(card.pair_accuracy) if card else "n/a",
        wording.value_of(strict.wrong_actions),
        wording.value_of(strict.wrong_refusals),
        wording.dollars(strict.cost_per_100_pairs),
    ]
    return Styled(texts, "" if strict.rank else "dim")


def _print_gaps(board: Leaderboard) -> None:
    rows = [
        [
            f"{gap.first}\n against {gap.second}",
            wording.with_interval(gap.difference),
            f"{gap.difference.total:,}",
            wording.p_value(gap.difference.p_adjusted),
        ]
        for gap in board.gaps
    ]
    print_table(["Paired tests, strict scoring", "Gap [95% interval]", "n", "p (Holm)"], rows)
    say()
