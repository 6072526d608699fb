"""Everything that is known about some runs: the content of `report --json`."""

from collections.abc import Sequence
from itertools import combinations

from sudoset.analysis.audit.shares import Audit, samples_by_judge, summarize_audit
from sudoset.analysis.caveats import Caveat
from sudoset.analysis.halves import Scoring
from sudoset.analysis.leaderboard import Leaderboard, leaderboards
from sudoset.analysis.subject import Subject
from sudoset.analysis.summary import Summary, summarize
from sudoset.runtime.conditions import standard_conditions
from sudoset.schema import Schema


class Study(Schema):
    """A summary for each model, the leaderboards, and an audit for each judge."""

    format_version: int = 1
    models: list[Summary]
    leaderboards: list[Leaderboard]
    audits: list[Audit]

    @property
    def conditions(self) -> list[str]:
        """The conditions that any model has a cell under, the standard ones first."""
        used = [cell.condition for summary in self.models for cell in summary.cells]
        return [name for name in dict.fromkeys([*standard_conditions(), *used]) if name in used]

    def summary(self, label: str) -> Summary:
        return next(summary for summary in self.models if summary.label == label)

    def boards(self, scoring: Scoring) -> list[Leaderboard]:
        """The leaderboards under one scoring. Those with only controls come last."""
        boards = [board for board in self.leaderboards if board.scoring == scoring]
        return sorted(boards, key=lambda board: not board.ranked)

    def with_controls_last(self) -> "Study":
        """The study in the order in which people read it. JSON keeps the order of the folders."""
        models = sorted(self.models, key=lambda summary: summary.is_control)
        return self.model_copy(update={"models": models})


def study(subjects: Sequence[Subject]) -> Study:
    summaries = {subject: summarize(subject) for subject in subjects}
    for first, second in combinations(subjects, 2):
        if first.has_data_of(second) and not first.is_scored_like(second):
            warning = (
                f"It was scored by other rules than {first.label}, so their strict figures cannot "
                "be compared. Run `sudoset rescore` on both, with one --dataset."
            )
            summaries[second].caveats.append(Caveat(opening=warning))
    models = list(summaries.values())
    return Study(
        models=models,
        leaderboards=leaderboards(subjects),
        audits=[
            summarize_audit(judge, sample, models)
            for judge, sample in samples_by_judge(subjects).items()
        ],
    )
