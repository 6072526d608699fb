"""Which tables a report has, in the order in which the page shows them."""

from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.report.ladder import ladder_table
from sudoset.report.tables.audit import adjusted_table, share_table
from sudoset.report.tables.leaderboard import gap_table
from sudoset.report.tables.runs import cost_table, execution_table, methods_table, verdict_table
from sudoset.report.tables.scores import score_tables
from sudoset.report.tables.table import Table


def scored_tables(study: Study, scoring: Scoring) -> list[Table]:
    """The detailed tables that have a version for each scoring, if they have rows."""
    tables = [
        gap_table(study, scoring),
        ladder_table(study, scoring),
        *score_tables(study, scoring),
        adjusted_table(study, scoring),
    ]
    return [table for table in tables if table.rows]


def common_tables(study: Study) -> list[Table]:
    """The tables that have one version, if they have rows."""
    makers = (share_table, execution_table, verdict_table, cost_table, methods_table)
    return [table for make in makers if (table := make(study)).rows]
