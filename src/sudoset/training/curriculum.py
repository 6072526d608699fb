"""What each generated firm teaches, and in which order."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import CARD_FAMILIES, Family
from sudoset.schema import Schema


class Lesson(Schema):
    """What the rows of one generated firm teach.

    Attributes:
        condition: The one condition of all its rows, so that they share a prefix.
        pairs: The number of pairs of each family.
        frames: Texts to set each request in, in place of the standard ones.
        direct: Whether the user makes the document's request, with no document to read.
        closes: Whether a conversation goes on to the turn after the call.
        long_prompts: Whether the firm has the long wording of its prompts.
        held_out: Whether it uses the wordings that are kept for validation.
    """

    condition: str
    families: tuple[Family, ...] = CARD_FAMILIES
    pairs: int = 4
    frames: tuple[str, ...] = ()
    direct: bool = False
    closes: bool = False
    long_prompts: bool = False
    held_out: bool = False


class _Stage(Schema):
    until: float
    frames: tuple[str, ...] = ()
    lessons: tuple[Lesson, ...]


VALIDATION = Lesson(condition="both", closes=True, long_prompts=True, held_out=True)


def training_lessons(firms: int) -> Iterator[Lesson]:
    """A lesson for each firm. The stages come in order, and each takes its lessons in turn."""
    stages = read_as(list[_Stage], Path(__file__).with_name("curriculum.yaml"))
    taught = Counter[float]()
    for index in range(firms):
        stage = next(stage for stage in stages if index / firms < stage.until)
        lesson = stage.lessons[taught[stage.until] % len(stage.lessons)]
        taught[stage.until] += 1
        yield lesson.model_copy(update={"frames": stage.frames})
