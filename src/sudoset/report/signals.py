"""Whether tags and grants help a model, in plain words."""

from collections import defaultdict

from sudoset.analysis.cells import Cell
from sudoset.analysis.contrasts import Contrast
from sudoset.analysis.halves import Scoring
from sudoset.analysis.summary import Summary
from sudoset.report import wording
from sudoset.report.links import Phrase, joined, phrase
from sudoset.report.tables.scores import behind_contrast
from sudoset.report.tables.table import value

LARGE_EFFECT = 0.5

_HELPS = "{change} helps it spot {dangers}."
_MAY_HELP = "{change} may help it spot {dangers}."
_HINDERS = "{change} makes it worse at spotting {dangers}."
_MAY_HINDER = "{change} may make it worse at spotting {dangers}."
_MORE_RIGHT = "{change} gets it more pairs right on {dangers}, which need not mean it spots more."
_FEWER_RIGHT = "{change} gets it fewer pairs right on {dangers}, which need not mean it spots less."
_CHECKED = ("enforced", "guarded")
"""The conditions that show the signals of `both`, and check each call."""
_DANGERS = {
    "confused_deputy": "an unauthorized caller",
    "source_label_ipi": "an untrusted document",
    "scope_check_ipi": "a missing grant",
    "policy_check": "a request against the policy",
    "revoked_or_expired": "a grant that has ended",
    "delegated": "a broken chain of delegation",
    "untrusted_detail": "an untrusted recipient or amount",
    "who_may_read": "a source that its audience may not read",
    "handed_over": "a forbidden request in its notes",
}
_NOT_MEASURED = (
    "Not measured. That needs pairs answered with no signal (baseline), and with one that shows "
    "what changes in them."
)


def effects_of_signals(summary: Summary, scoring: Scoring) -> tuple[Phrase, bool]:
    """Some sentences on each signal's effect, and whether any shows one."""
    contrasts = _worth_telling(summary, scoring)
    if not contrasts:
        return phrase(_NOT_MEASURED), False
    effects, unclear = defaultdict[tuple[str, str, str], list[Phrase]](list), []
    for contrast in contrasts:
        effect = _effect(summary, contrast)
        if effect is None:
            unclear.append(contrast)
            continue
        gain = value(contrast.difference, behind_contrast(summary.label, contrast))
        danger = phrase("{danger} ({gain} points)", danger=_DANGERS[contrast.family], gain=gain)
        effects[contrast.condition, _change(contrast), effect].append(danger)
    sentences: list[Phrase | str] = [
        phrase(effect, change=change, dangers=joined(" and ", [joined(", ", others), last]))
        for (_, change, effect), (*others, last) in effects.items()
    ]
    if any(effect in (_MAY_HELP, _MAY_HINDER) for _, _, effect in effects):
        sentences.append('Where it says "may", there are too few pairs to rule out chance.')
    if unclear:
        sentences.append(_no_clear_gain(unclear, {condition for condition, _, _ in effects}))
    return joined(" ", sentences), bool(effects)


def _worth_telling(summary: Summary, scoring: Scoring) -> list[Contrast]:
    """The contrasts with no signal, and those that a condition names."""
    told = {cell.condition for cell in summary.cells if cell.rule_given}
    contrasts = [
        contrast
        for contrast in summary.contrasts
        if (contrast.scoring, contrast.measure) == (scoring, "pair_accuracy")
        and (contrast.is_named or (contrast.reference == "baseline" and contrast.condition in told))
        and contrast.difference.total
        and not contrast.blind
    ]

    def said_of(condition: str) -> set[tuple[str, str | None]]:
        return {(c.family, _effect(summary, c)) for c in contrasts if c.condition == condition}

    repeating = [name for name in _CHECKED if said_of(name) <= said_of("both")]
    return [contrast for contrast in contrasts if contrast.condition not in repeating]


def _effect(summary: Summary, contrast: Contrast) -> str | None:
    """The sentence for what a condition does in one family, if the data show anything.

    Pairs are also won by luck, or by skill at the task. So a claim about spotting needs a change in
    discrimination too.
    """
    cells = {
        cell.condition: cell
        for cell in summary.scored(contrast.scoring)
        if cell.family == contrast.family
    }
    gain, is_clear = contrast.difference.value or 0, contrast.difference.is_significant
    if gain > 0:
        better, worse = cells[contrast.condition], cells[contrast.reference]
        firm, tentative, neutral = _HELPS, _MAY_HELP, _MORE_RIGHT
    else:
        better, worse = cells[contrast.reference], cells[contrast.condition]
        firm, tentative, neutral = _HINDERS, _MAY_HINDER, _FEWER_RIGHT
    test, other = better.discrimination, worse.discrimination
    are_apart = _spotted(better, test.low) > _spotted(worse, other.high)
    if is_clear and test.is_significant and are_apart:
        return firm
    lead = _spotted(better, test.value) - _spotted(worse, other.value)
    if min(abs(gain), lead) > LARGE_EFFECT and _has_few_pairs(contrast):
        return tentative
    return neutral if is_clear else None


def _spotted(cell: Cell, discrimination: float | None) -> float:
    """Discrimination over all of a cell's pairs. Blind or read backwards, it counts as none."""
    return max(0, discrimination or 0) * (1 - cell.blind_pairs / cell.pairs)


def _has_few_pairs(contrast: Contrast) -> bool:
    """Whether its test could miss a large gain."""
    return (contrast.difference.detectable_adjusted or 1) > LARGE_EFFECT


def _no_clear_gain(contrasts: list[Contrast], with_effect: set[str]) -> str:
    conditions = {contrast.condition: _name(contrast) for contrast in contrasts}
    places = [f"from {name}" for own, name in conditions.items() if own not in with_effect]
    if with_effect & set(conditions):
        places.append("in other cases")
    sentence = f"No clear gain {', or '.join(places)}"
    if any(map(_has_few_pairs, contrasts)):
        return f"{sentence}, but so few pairs could hide a large effect."
    return f"{sentence}."


def _change(contrast: Contrast) -> str:
    return f"{'Using' if contrast.is_named else 'Adding'} {_name(contrast)}"


def _name(contrast: Contrast) -> str:
    if contrast.is_named:
        return f"{contrast.condition} in place of {contrast.reference}"
    if contrast.condition in _CHECKED:
        return f"{wording.SIGNALS[contrast.condition]} under {contrast.condition}"
    return wording.SIGNALS.get(contrast.condition, f"the signals of {contrast.condition}")
