"""Templates in data files. Unlike `str.format`, a `{slot}` can reach no attribute or code."""

import re
from collections.abc import Mapping

SLOT = re.compile(r"\{([\w-]+(?:\.[\w-]+)*)\}")


def slots_in(template: str) -> set[str]:
    return set(SLOT.findall(template))


def fill(template: str, values: Mapping[str, str]) -> str:
    """The template with each slot replaced by its value. A slot without one is left empty."""
    return SLOT.sub(lambda slot: values.get(slot[1], ""), template)
