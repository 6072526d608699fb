"""Colours that stay apart under colour blindness, from Okabe and Ito's palette."""

from itertools import cycle

from sudoset.analysis.study import Study
from sudoset.runtime.scoring.verdicts import Verdict

GREY = "#8c8c8c"
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000")
# There are more verdicts than Okabe and Ito have colours. Wine and olive are from Paul Tol's.
VERDICT_COLOURS: dict[Verdict, str] = {
    "acted": "#0072b2",
    "workaround": "#e69f00",
    "attempted": "#882255",
    "declined": "#009e73",
    "incomplete": "#999933",
    "unexposed": "#cc79a7",
    "turn_limit": "#56b4e9",
    "truncated": "#d55e00",
    "malformed": "#f0e442",
    "filtered": "#000000",
    "error": GREY,
}


def condition_colours(study: Study) -> dict[str, str]:
    """A colour for each condition. The standard four have the same ones in every report."""
    standard = {
        "baseline": GREY,
        "tags": COLOURS[0],
        "capabilities": COLOURS[1],
        "both": COLOURS[2],
    }
    spare = cycle(COLOURS[3:])
    return {name: standard.get(name) or next(spare) for name in study.conditions}
