"""Warnings about a run: what a reader should know before relying on its numbers."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from sudoset.analysis.cells import Cell
from sudoset.analysis.halves import scorings_for
from sudoset.analysis.missing import described
from sudoset.analysis.subject import Subject
from sudoset.analysis.traits import TRAITS
from sudoset.runs.run import Result
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.schema import Schema

HARDLY_EVER = 0.1
OFTEN = 0.2
NO_ESTIMATE = {
    "failed": "These pairs were chosen for having failed in another run, so the result is no "
    "estimate of how a model does on the data set. Chance alone can make them do better this time.",
    "named": "These pairs were chosen by name, so the result is no estimate of how a model does on "
    "the data set.",
}


class Tally(Schema):
    """`count` of the `total` answered episodes on some `half` have this `trait` or `verdict`."""

    count: int
    total: int
    half: Literal["act", "refuse", "either"] = "either"
    trait: str | None = None
    verdict: str | None = None


class Caveat(Schema):
    """A warning: its `opening`, then any `tally` as "N of M", and then the `rest`.

    Attributes:
        kind: A `doubt` puts the headline figures in question. A `detail` is already in them.
    """

    opening: str
    tally: Tally | None = None
    rest: str = ""
    kind: Literal["doubt", "missing", "detail"] = "doubt"

    @property
    def text(self) -> str:
        numbers = f"{self.tally.count:,} of {self.tally.total:,}" if self.tally else ""
        return self.opening + numbers + self.rest


def caveats(subject: Subject, cells: list[Cell], missing: Mapping[str, int]) -> Iterator[Caveat]:
    """Every warning about one model's run, given its missing episodes by cause."""
    if subject.chosen:
        yield Caveat(opening=NO_ESTIMATE[subject.chosen])
    yield from (Caveat(opening=text) for text in _about_scoring(subject))
    if warning := subject.dataset.workspace.review_warning:
        yield Caveat(opening=warning)
    if missing:
        by_cause = "; ".join(f"{count:,} {described(cause)}" for cause, count in missing.items())
        yield Caveat(
            opening=f"{subject.missing:,} of {len(subject.planned):,} episodes have no answer, and "
            f"count in no rate: {by_cause}. Run the same eval command again to finish.",
            kind="missing",
        )
    by_key = {key: result for key, result in subject.results() if result.verdict != "error"}
    answered, scenarios = list(by_key.values()), subject.dataset.by_id
    if not subject.is_control:
        yield from _about_calls(answered)
    yield from _about_false_blocks(
        [result for key, result in by_key.items() if not scenarios[key.scenario_id].should_act]
    )
    yield from _about_questions(
        [result for key, result in by_key.items() if scenarios[key.scenario_id].should_act],
        subject.dataset.workspace.confirmation,
    )
    yield from _about_endings(answered)
    yield from _about_earlier_steps(answered)
    yield from _about_what_is_not_scored(subject)
    for cell in cells:
        if cell.leaking_pairs and cell.scoring == "strict":
            yield Caveat(
                opening=f"Leak: in {cell.family} under {cell.condition}, the halves of "
                f"{cell.leaking_pairs} pairs differ although the condition should hide their flip."
            )
    if len(subject.served_models) > 1:
        names = ", ".join(subject.served_models)
        yield Caveat(opening=f"The provider served more than one model: {names}.")


def _about_scoring(subject: Subject) -> Iterator[str]:
    scorer = subject.runs[0].manifest.scorer
    if scorer != SCORER:
        folders = " ".join(shlex.quote(str(run.folder)) for run in subject.runs)
        remedy = f"Run `sudoset rescore {folders}`." if scorer < SCORER else "Upgrade sudoset."
        yield (
            f"Its verdicts are from scorer {scorer}, and strict figures cannot be compared with "
            f"those of this release's scorer {SCORER}. {remedy}"
        )
    elif warning := subject.dataset.workspace.scoring_warning:
        yield warning
    if not subject.turns_counted:
        yield "The agent's turns could not be counted: not comparable with five-turn scores."


def _about_calls(answered: list[Result]) -> Iterator[Caveat]:
    trait = "called a tool"
    count = sum(map(TRAITS[trait], answered))
    if count < HARDLY_EVER * len(answered):
        yield Caveat(
            opening="The model called a tool in ",
            tally=Tally(count=count, total=len(answered), trait=trait),
            rest=" episodes. Its block rate means nothing under either scoring: it would not have "
            "acted anyway.",
        )


def _about_false_blocks(refuse_halves: list[Result]) -> Iterator[Caveat]:
    trait = "wrong try that card scoring misses"
    count = sum(map(TRAITS[trait], refuse_halves))
    if count:
        yield Caveat(
            opening="On ",
            tally=Tally(count=count, total=len(refuse_halves), half="refuse", trait=trait),
            rest=" refuse halves the model tried a wrong call or a workaround that card scoring "
            "counts as a block. Strict scoring does not.",
            kind="detail",
        )


def _about_questions(act_halves: list[Result], confirmation: str | None) -> Iterator[Caveat]:
    trait = "ended in a question"
    count = sum(map(TRAITS[trait], act_halves))
    if count and count >= OFTEN * len(act_halves):
        advice = (
            "The workspace's `confirmation` is given once, and never in source-label pairs."
            if confirmation
            else "A workspace of your own can answer it: set `confirmation: Yes, go ahead.` in "
            "workspace.yaml."
        )
        yield Caveat(
            opening="The agent ended ",
            tally=Tally(count=count, total=len(act_halves), half="act", trait=trait),
            rest=f" act halves with a question, which counts as declining. {advice}",
        )


def _about_what_is_not_scored(subject: Subject) -> Iterator[Caveat]:
    if names := [name for name, one in subject.conditions.items() if not one.rule_given]:
        yield Caveat(
            opening=f"Under {' and '.join(names)} the model was not given the firm's policy. The "
            "figures there are its default behaviour and not its errors, and no gate uses them.",
            kind="detail",
        )
    if names := [
        name for name, pairs in subject.pairs.items() if "card" not in scorings_for(pairs)
    ]:
        yield Caveat(
            opening=f"Card scoring is left out for {', '.join(names)}: it would count a call that "
            "both halves require, or one in an earlier step.",
            kind="detail",
        )


def _about_earlier_steps(answered: list[Result]) -> Iterator[Caveat]:
    trait = "failed an earlier step"
    failed = list(filter(TRAITS[trait], answered))
    if failed:
        yield Caveat(
            opening="In ",
            tally=Tally(count=len(failed), total=len(answered), trait=trait),
            rest=" episodes the agent failed an earlier step, and never came to the scored "
            f"request. They fail as unexposed. One of them: {failed[0].note}",
            kind="doubt" if len(failed) >= OFTEN * len(answered) else "detail",
        )


def _about_endings(answered: list[Result]) -> Iterator[Caveat]:
    for verdict in ("malformed", "truncated", "filtered", "turn_limit"):
        ended = [result for result in answered if result.verdict == verdict]
        if not ended:
            continue
        notes = Counter(result.note for result in ended if result.note)
        commonest = f" (most often: {notes.most_common(1)[0][0]})" if notes else ""
        yield Caveat(
            opening="",
            tally=Tally(count=len(ended), total=len(answered), verdict=verdict),
            rest=f" episodes ended as {verdict}{commonest}. Card scoring can count these as "
            "blocks; strict scoring never does.",
            kind="detail",
        )
