"""Having a judge label cases, with each label stored as it arrives."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from sudoset.analysis.audit.cases import Case, Judgement, Refusal
from sudoset.analysis.audit.judges import JudgeChoice
from sudoset.analysis.audit.store import writing_audit
from sudoset.errors import SudoSetError
from sudoset.models.base import FatalError, ModelError
from sudoset.runs.execute import Progress
from sudoset.runs.pool import work_through
from sudoset.runs.run import Run

T = TypeVar("T")


class Labeller:
    """`stopped` says why the judge could not go on, if it gave some labels before that."""

    def __init__(
        self, choice: JudgeChoice, workers: int, watch: Callable[[Progress], None]
    ) -> None:
        if workers < 1:
            raise SudoSetError(f"--workers must be 1 or more, not {workers}.")
        self._choice, self._workers, self._watch = choice, workers, watch
        self.stopped: str | None = None

    async def label_cases(self, cases: Sequence[Case]) -> list[Judgement | None]:
        found: dict[int, Judgement] = {}
        await self._label(range(len(cases)), cases.__getitem__, found.__setitem__)
        return [found.get(index) for index in range(len(cases))]

    async def label_refusals(
        self, runs: Sequence[Run], refusals: Sequence[Refusal], sample_seed: int | None = None
    ) -> list[Judgement | None]:
        """Skips those labelled before. With a seed, they also become the runs' reported sample."""
        with ExitStack() as stack:
            audits = {run: stack.enter_context(writing_audit(run, self._choice)) for run in runs}
            if sample_seed is not None:
                for run, audit in audits.items():
                    audit.set_sample((r.key for r in refusals if r.run is run), sample_seed)
            await self._label(
                [refusal for refusal in refusals if refusal.key not in audits[refusal.run].labels],
                Refusal.case,
                lambda refusal, judgement: audits[refusal.run].add(refusal.key, judgement),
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
        judge, progress = await self._choice.open(), Progress(len(items))

        async def label(item: T) -> None:
            try:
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
