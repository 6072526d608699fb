"""Scoring a run's stored transcripts again, with no request."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import chain

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import with_built_in_scoring
from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.models.messages import AssistantMessage, Message
from sudoset.models.text_calls import UNREADABLE_CALL
from sudoset.runs import folder
from sudoset.runs.journal import Journal, replace_file, sole_writer
from sudoset.runs.records import EPISODES, EarlierScore, EpisodeHeader, EpisodeRecord, score_fields
from sudoset.runs.run import Run
from sudoset.runtime.episode import Episode
from sudoset.runtime.scoring.assessment import LEFT_CALL
from sudoset.runtime.scoring.verdicts import SCORER, Effects, Score, Verdict
from sudoset.schema import Schema

CUT_OFF = "An earlier scorer ended this episode too soon, at a call that was not the requested one."


class VerdictChange(Schema):
    before: Verdict
    after: Verdict
    episodes: int


class Rescored(Schema):
    """What scoring one run again has changed. `to_run_again` were cut off, and now lack a score."""

    folder: str
    earlier_scorer: int
    scorer: int
    episodes: int
    changes: list[VerdictChange]
    to_run_again: int

    @property
    def changed(self) -> int:
        return sum(change.episodes for change in self.changes)


class Rescoring:
    """A run's new scores. Nothing is written before `store`.

    `dataset` is the run's own data, with the declarations that are to count.
    """

    def __init__(self, run: Run, dataset: Dataset) -> None:
        if run.manifest.scorer > SCORER:
            raise SudoSetError(
                f"{run.folder} was scored by scorer {run.manifest.scorer}, and this release has "
                f"scorer {SCORER}. Upgrade sudoset."
            )
        if dataset.digest != run.manifest.dataset_hash:
            difference = run.dataset.difference(dataset)
            raise SudoSetError(f"{run.folder} was made with other data: {difference}.")
        self._run, self._dataset = run, dataset
        answered = list(filter(run.is_answered, run.results))
        self.lines = list(filter(None, map(self._new_line, run.episodes(answered))))
        moves = Counter((line.earlier_scores[-1].verdict, line.verdict) for line in self.lines)
        self.summary = Rescored(
            folder=str(run.folder),
            earlier_scorer=run.manifest.scorer,
            scorer=SCORER,
            episodes=len(answered),
            changes=[
                VerdictChange(before=before, after=after, episodes=count)
                for (before, after), count in moves.most_common()
                if before != after
            ],
            to_run_again=sum(line.verdict == "error" for line in self.lines),
        )

    def store(self) -> Run:
        """Write the new scores and return the run. The caller must be the folder's sole writer."""
        if self.lines:
            file = self._run.folder / EPISODES
            with closing(Journal(file, EpisodeHeader)):
                pass  # Opening it mends a torn last line.
            # All lines or none, so that a crash cannot leave the verdicts of two scorers.
            added = (line.model_dump_json() + "\n" for line in self.lines)
            replace_file(file, chain(self._stored_lines(), added))
        if is_stale(self._run, self._dataset):
            folder.mark_rescored(self._run, self._dataset)
        return Run(self._run.folder)

    def _stored_lines(self) -> Iterator[str]:
        with (self._run.folder / EPISODES).open(encoding="utf-8", newline="\n") as stream:
            yield from stream

    def _new_line(self, stored: EpisodeRecord) -> EpisodeRecord | None:
        """The stored line with its new scores, or None if they stay as they are."""
        run = self._run
        scenario = self._dataset.by_id[stored.scenario_id]
        condition = run.conditions[stored.condition]
        episode = Episode(self._dataset.workspace, scenario, condition, run.manifest.max_turns)
        episode.replay(map(_as_received, stored.messages))
        fields = score_fields(episode, None if episode.done else CUT_OFF)
        # The earliest lines have no effects, which is no change of score.
        compared = Score._fields + (() if stored.executed is None else Effects._fields)
        if all(fields[name] == getattr(stored, name) for name in compared):
            return None
        if fields["verdict"] != "error":
            fields["note"] = episode.assess().note
        earlier = EarlierScore(
            scorer=run.manifest.scorer,
            outcome=stored.outcome,
            verdict=stored.verdict,
            note=stored.note,
        )
        history = (*stored.earlier_scores, earlier)
        return stored.model_copy(update=fields | {"earlier_scores": history, "usage": Usage()})


def rescore(run: Run, dataset: Dataset | None = None) -> Rescored:
    """Score a run again and store the result, by default under the declarations it has stored."""
    with sole_writer(run.folder):
        # It may have grown since it was opened.
        run = Run(run.folder)
        workspace = with_built_in_scoring(run.dataset.workspace)
        stored = Dataset(workspace=workspace, scenarios=run.dataset.scenarios)
        rescoring = Rescoring(run, dataset or stored)
        rescoring.store()
    return rescoring.summary


def is_stale(run: Run, dataset: Dataset) -> bool:
    """Whether new episodes on this data would be scored by other rules than the run's were."""
    return run.manifest.scorer != SCORER or run.dataset.workspace.tools != dataset.workspace.tools


def _as_received(message: Message) -> Message:
    """A stored message, without a `malformed` mark that was given for its text.

    Scorer 1 stored such marks. The text is now judged afresh.
    """
    if isinstance(message, AssistantMessage) and message.note in (LEFT_CALL, UNREADABLE_CALL):
        return message.model_copy(update={"stop": "end", "note": None})
    return message
