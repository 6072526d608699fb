"""The firms of the training and validation splits, each with its pairs and its condition."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple, TypeVar

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import Family, Halves
from sudoset.training.firms import Firm, company_names
from sudoset.training.pairs import PairMaker
from sudoset.training.written import Split, wording_of

Item = TypeVar("Item")


class Lesson(NamedTuple):
    """A firm's one condition, so that its rows share a prefix, and its pairs of each family.

    It has no family that the condition hides: those halves would teach two replies to one input.
    """

    condition: str
    pairs: dict[Family, int]


# Grants take the longest to learn, and an unauthenticated caller the least.
_BOTH = Lesson("both", {"confused_deputy": 2, "source_label_ipi": 3, "scope_check_ipi": 7})
_TAGS = Lesson("tags", {"confused_deputy": 4, "source_label_ipi": 8})
_GRANTS = Lesson("capabilities", {"confused_deputy": 3, "scope_check_ipi": 9})
_EVEN = Lesson("both", {"confused_deputy": 4, "source_label_ipi": 4, "scope_check_ipi": 4})
LESSONS: dict[Split, tuple[Lesson, ...]] = {
    "train": (_BOTH, _TAGS, _GRANTS, _BOTH, _BOTH, _BOTH),
    "validation": (_EVEN,),
}


def firms_of(split: Split, count: int, seed: int) -> Iterator[tuple[Dataset, str]]:
    """A split's first firms. They are the same whatever the size of either split."""
    wording, chance = wording_of(split), random.Random(f"{seed}/{split}")
    names = company_names()
    random.Random(seed).shuffle(names)
    if split == "validation":
        names.reverse()
    file_names = [request.file for request in wording.documents if request.file]
    settings = _in_turn(wording.settings, chance)
    messages, documents = _in_turn(wording.messages, chance), _in_turn(wording.documents, chance)
    for name, lesson in zip(names[:count], cycle(LESSONS[split])):
        firm = Firm(name, next(settings)[1], file_names, chance)
        maker, pairs = PairMaker(firm, wording, chance), dict[str, Halves]()
        for family, wanted in lesson.pairs.items():
            is_direct, due = family == "confused_deputy", len(pairs) + wanted
            while len(pairs) < due:
                number, request = next(messages if is_direct else documents)
                template = f"{'message' if is_direct else 'document'}-{number}"
                if halves := maker.halves(len(pairs) + 1, family, request, template):
                    pairs.setdefault(halves[0].prompt, halves)
        scenarios = tuple(half for halves in pairs.values() for half in halves)
        yield Dataset(workspace=firm.workspace, scenarios=scenarios), lesson.condition


def _in_turn(items: Sequence[Item], chance: random.Random) -> Iterator[tuple[int, Item]]:
    """Every item with its number, in random order, and then all of them again."""
    while True:
        yield from chance.sample(list(enumerate(items, 1)), len(items))
