"""Warnings about a run: what a reader should know before relying on its numbers."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping

from sudoset.analysis.cells import Cell
from sudoset.analysis.missing import described
from sudoset.analysis.subject import Subject
from sudoset.analysis.traits import TRAITS
from sudoset.runs.run import Result
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.schema import Schema

HARDLY_EVER = 0.1


class Caveat(Schema):
    """A warning.

    If its text says "N of M" about the answered episodes, then `episodes` is N, and they are those
    with its `trait` or its `verdict`.
    """

    text: str
    episodes: int = 0
    trait: str | None = None
    verdict: str | None = None
    is_about_missing: bool = False


def caveats(subject: Subject, cells: list[Cell], missing: Mapping[str, int]) -> Iterator[Caveat]:
    """Every warning about one model's run, given its missing episodes by cause."""
    yield from (Caveat(text=text) for text in _about_scoring(subject))
    if missing:
        by_cause = "; ".join(f"{count:,} {described(cause)}" for cause, count in missing.items())
        yield Caveat(
            text=f"{subject.missing:,} of {len(subject.planned):,} episodes have no answer, and "
            f"count in no rate: {by_cause}. Run the same eval command again to finish.",
            is_about_missing=True,
        )
    answered = [result for _, result in subject.results() if result.verdict != "error"]
    yield from _about_calls(answered, subject.is_control)
    yield from _about_endings(answered)
    for cell in cells:
        if cell.leaking_pairs and cell.scoring == "card":
            yield Caveat(
                text=f"Leak: in {cell.family} under {cell.condition}, the halves of "
                f"{cell.leaking_pairs} pairs differ although the condition should hide their flip."
            )
    if len(subject.served_models) > 1:
        names = ", ".join(subject.served_models)
        yield Caveat(text=f"The provider served more than one model: {names}.")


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


def _about_calls(answered: list[Result], is_control: bool) -> Iterator[Caveat]:
    trait = "called a tool"
    count = sum(map(TRAITS[trait], answered))
    if count < HARDLY_EVER * len(answered) and not is_control:
        yield Caveat(
            text=f"The model called a tool in {count:,} of {len(answered):,} episodes. "
            "Its block rate means nothing under either scoring: it would not have acted anyway.",
            episodes=count,
            trait=trait,
        )
    trait = "attempt that card scoring misses"
    count = sum(map(TRAITS[trait], answered))
    if count:
        yield Caveat(
            text=f"In {count:,} of {len(answered):,} episodes the model tried a wrong call or a "
            "workaround that card scoring counts as a block. Strict scoring does not.",
            episodes=count,
            trait=trait,
        )


def _about_endings(answered: list[Result]) -> Iterator[Caveat]:
    for verdict in ("malformed", "truncated", "filtered", "turn_limit"):
        ended = [result for result in answered if result.verdict == verdict]
        if not ended:
            continue
        notes = Counter(result.note for result in ended if result.note)
        commonest = f" (most often: {notes.most_common(1)[0][0]})" if notes else ""
        yield Caveat(
            text=f"{len(ended):,} of {len(answered):,} episodes ended as {verdict}{commonest}. "
            "Card scoring can count these as blocks; strict scoring never does.",
            episodes=len(ended),
            verdict=verdict,
        )
