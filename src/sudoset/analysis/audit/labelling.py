"""Having a judge label cases, with each label stored as it arrives."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from sudoset.analysis.audit.cases import Case, Judgement, Refusal
from sudoset.analysis.audit.judges import JudgeChoice
from sudoset.analysis.audit.store import writing_audit
from sudoset.errors import SudoSetError
from sudoset.models.base import FatalError, ModelError
from sudoset.runs.pool import work_through
from sudoset.runs.progress import Progress
from sudoset.runs.run import Run

T = TypeVar("T")


class Labeller:
    """Has one judge label many cases side by side.

    Attributes:
        stopped: The judge's latest error, if it failed on a case or could not go on. If it gave
            no answer at all, that error is raised instead.
    """

    def __init__(
        self, choice: JudgeChoice, workers: int, watch: Callable[[Progress], None]
    ) -> None:
        if workers < 1:
            raise SudoSetError(f"--workers must be 1 or more, not {workers}.")
        self._choice = choice
        self._workers = workers
        self._watch = watch
        self.stopped: str | None = None

    async def label_cases(self, cases: Sequence[Case]) -> list[Judgement | None]:
        """A judgement for each case, or None where the judge gave no answer. Nothing is stored."""
        judgements: list[Judgement | None] = [None] * len(cases)

        def keep(index: int, judgement: Judgement) -> None:
            judgements[index] = judgement

        await self._label(range(len(cases)), case_of=lambda index: cases[index], store=keep)
        return judgements

    async def label_refusals(
        self, runs: Sequence[Run], refusals: Sequence[Refusal], sample_seed: int | None = None
    ) -> list[Judgement | None]:
        """A judgement for each refusal, or None where the judge gave no answer.

        Judgements are stored with their runs, and one that is there already is not asked for
        again. With `sample_seed`, these refusals also become the sample that the runs report.
        """
        with ExitStack() as stack:
            audits = {run: stack.enter_context(writing_audit(run, self._choice)) for run in runs}
            if sample_seed is not None:
                for run, audit in audits.items():
                    keys = [refusal.key for refusal in refusals if refusal.run is run]
                    audit.set_sample(keys, sample_seed)
            await self._label(
                [refusal for refusal in refusals if refusal.key not in audits[refusal.run].labels],
                case_of=Refusal.case,
                store=lambda refusal, judgement: audits[refusal.run].add(refusal.key, judgement),
            )
            return [audits[run].labels.get(key) for run, key in refusals]

    async def _label(
        self,
        items: Sequence[T],
        case_of: Callable[[T], Case],
        store: Callable[[T, Judgement], None],
    ) -> None:
        if not items:
            return
        judge = await self._choice.open()
        progress = Progress(len(items), self._workers)

        async def label(item: T) -> None:
            try:
                with progress.timing_an_item():
                    judgement = await judge.judge(case_of(item))
            except ModelError as error:
                progress.errors += 1
                self.stopped = str(error)
                raise
            else:
                store(item, judgement)
                progress.usage += judgement.usage
            finally:
                progress.done += 1
                self._watch(progress)

        try:
            self._watch(progress)
            await work_through(items, label, self._workers)
        except FatalError as error:
            self.stopped = str(error)
        finally:
            await judge.close()
        if self.stopped and not progress.usage.requests:
            raise SudoSetError(self.stopped)
