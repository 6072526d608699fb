"""Templates in data files. Unlike `str.format`, a `{slot}` can reach no attribute or code."""

import re
from collections.abc import Mapping

SLOT = re.compile(r"\{([\w-]+)\}")


def slots_in(template: str) -> set[str]:
    return set(SLOT.findall(template))


def fill(template: str, values: Mapping[str, str]) -> str:
    """A slot without a value is left empty."""
    return SLOT.sub(lambda slot: values.get(slot[1], ""), template)
