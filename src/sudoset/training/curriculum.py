"""What each generated firm teaches, and in which order."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from sudoset.benchmark.files import read_as
from sudoset.benchmark.scenario import FAMILIES, Family
from sudoset.schema import Schema


class Lesson(Schema):
    """One condition, so that a firm's rows share a prefix. `closes` adds the turn after a call."""

    condition: str
    families: tuple[Family, ...] = FAMILIES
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
    stages = read_as(list[_Stage], Path(__file__).with_name("curriculum.yaml"))
    turns = [(stage, cycle(stage.lessons)) for stage in stages]
    for index in range(firms):
        stage, lessons = next(turn for turn in turns if index / firms < turn[0].until)
        yield next(lessons).model_copy(update={"frames": stage.frames})
