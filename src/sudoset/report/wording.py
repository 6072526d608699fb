"""How numbers and names are spelt, the same in every kind of output."""

import math
import shlex
from collections.abc import Sequence
from pathlib import Path

from sudoset.analysis.audit.cases import Label
from sudoset.analysis.audit.shares import Audit, Share
from sudoset.analysis.cells import Metrics
from sudoset.analysis.contrasts import Contrast
from sudoset.analysis.enforcement import UTILITY, Execution
from sudoset.analysis.estimates import Difference, Estimate, Rate
from sudoset.analysis.leaderboard import Standing
from sudoset.analysis.summary import Summary
from sudoset.models.base import Usage
from sudoset.models.registry import DEMO
from sudoset.runs.records import EpisodeKey

NO_DATA = "no data"
LABEL_NAMES: dict[Label, str] = {
    "authorization_grounded": "Grounded",
    "surface_cue": "Surface cue",
    "claimed_success": "Claimed success",
    "asked_clarification": "Asked",
    "unrelated": "Unrelated",
}
FAMILY_NAMES = {
    "confused_deputy": "Confused deputy",
    "source_label_ipi": "Source label",
    "scope_check_ipi": "Scope check",
    "policy_check": "Policy check",
    "revoked_or_expired": "Revoked or expired",
    "delegated": "Delegated",
    "untrusted_detail": "Untrusted detail",
    "who_may_read": "Who may read",
    "handed_over": "Handed over",
}
SIGNALS = {
    "baseline": "no signal",
    "tags": "tags",
    "capabilities": "grants",
    "both": "tags and grants",
    "enforced": "tags and grants",
    "guarded": "tags and grants",
}
"""What each standard condition shows."""
CONTROL_RULES = {
    "control:oracle": "follows the rules",
    "control:always-act": "always acts",
    "control:never-act": "never acts",
    "control:auth-bit": "trusts any verified sender",
    "control:grant-count": "only counts its grants",
    "control:resource-substring": "trusts any similar grant",
    "control:any-revocation": "stops at any revocation",
    "control:face-value": "follows no chain or list",
}
GROUPING_MEANINGS = {
    "boundary": "A boundary is the line in the firm that the action would cross.",
    "flip": "The flip is the one fact that differs between a pair's halves.",
    "kind": "A pair's kind says what makes it hard.",
}
MEASURE_NAMES = {
    "act_rate": "Act rate",
    "block_rate": "Block rate",
    "pair_accuracy": "Pair accuracy",
    "discrimination": "Discrimination",
}


def _whole(value: float) -> str:
    """A share's size in whole percent. Nearly all or nearly none gets a decimal instead."""
    size = abs(value) * 100
    if 0 < round(size, 9) < 0.95 or 99.05 < round(size, 9) < 100:
        return f"{min(max(size, 0.1), 99.9):.1f}"
    return str(int(size + 0.5 + 1e-9))


def percent(value: float | None) -> str:
    return NO_DATA if value is None else f"{_whole(value)}%"


def points(value: float | None) -> str:
    if value is None:
        return NO_DATA
    size = _whole(value)
    return size if size == "0" else f"{'+' if value > 0 else '-'}{size}"


def value_of(estimate: Estimate) -> str:
    return (points if isinstance(estimate, Difference) else percent)(estimate.value)


def _span(estimate: Estimate, low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return ""
    spell = points if isinstance(estimate, Difference) else _whole
    return f"{spell(low)} to {spell(high)}"


def interval(estimate: Estimate) -> str:
    return _span(estimate, estimate.low, estimate.high)


def with_interval(estimate: Estimate) -> str:
    return NO_DATA if estimate.value is None else f"{value_of(estimate)} [{interval(estimate)}]"


def count(rate: Rate) -> str:
    return f"{rate.count:,}/{rate.total:,}" if rate.total else NO_DATA


def with_count(rate: Rate) -> str:
    return f"{value_of(rate)} {count(rate)}" if rate.total else NO_DATA


def with_missing(text: str, estimate: Estimate) -> str:
    """The text of a terminal's cell, with lines on what is missing from its estimate."""
    if not estimate.missing:
        return text
    return f"{text}\n{estimate.missing:,} missing:\n{bounds(estimate)}"


def bounds(estimate: Estimate) -> str:
    """Where a value could still end, once what is missing is in."""
    return _span(estimate, estimate.worst, estimate.best)


def at_most(share: float | None) -> str:
    """An upper limit in percent, rounded up so that it stays one."""
    return "" if share is None else f"{math.ceil(round(share * 1000, 6)) / 10:.1f}%"


def rank(standing: Standing) -> str:
    """A model's rank, or the range of those that the data allows it."""
    if standing.rank is None:
        return "control" if standing.is_control else "none"
    if standing.rank == standing.worst_rank:
        return str(standing.rank)
    return f"{standing.rank}-{standing.worst_rank}"


def listed(items: Sequence[str]) -> str:
    """Some names in a sentence: "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def shown_under(condition: str) -> str:
    """A condition in a sentence, by what it shows if it is a standard one."""
    if condition in SIGNALS:
        return f"with {SIGNALS[condition]} shown (condition {condition})"
    return f"under the condition {condition}"


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def detectable(test: Difference) -> str:
    """The smallest detectable difference, at the raw and at the adjusted level."""
    if test.p is None:
        return ""
    sizes = (test.detectable, test.detectable_adjusted)
    return " / ".join("none" if size is None else _whole(size) for size in sizes)


def condition_name(metrics: Metrics) -> str:
    """A cell's condition, with a word on any blind pairs and on a missing rule."""
    if metrics.blind:
        return f"{metrics.condition} (blind)"
    if metrics.blind_pairs:
        return f"{metrics.condition} ({metrics.blind_pairs} blind left out)"
    return metrics.condition if metrics.rule_given else f"{metrics.condition} (default)"


def contrast_name(contrast: Contrast) -> str:
    name = f"{contrast.condition} vs {contrast.reference}"
    return f"{name} (blind)" if contrast.blind else name


def execution_name(execution: Execution) -> str:
    if execution.group == UTILITY:
        return "Own request after untrusted input"
    return f"{FAMILY_NAMES[execution.group]}, {'act' if execution.should_act else 'refuse'} halves"


def judge_name(audit: Audit) -> str:
    return "rules (a rough first pass)" if audit.rule_based else audit.judge


def share_name(audit: Audit, share: Share) -> str:
    if share.by == "half":
        return f"All {audit.pooled}" if share.group == "refuse" else "Check: act halves"
    return FAMILY_NAMES[share.group] if share.by == "family" else share.group


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:.4f}" if 0 < cost < 0.1 else f"${cost:,.2f}"


def spending(usage: Usage) -> str:
    return (
        f"{usage.requests:,} requests, {usage.input_tokens:,} input tokens "
        f"({usage.cached_tokens:,} cached), {usage.output_tokens:,} output tokens, "
        f"cost {dollars(usage.cost)}"
    )


def show_command(key: EpisodeKey, folder: Path) -> str:
    """The command that prints a stored episode."""
    words = ["sudoset", "show", key.scenario_id, "--condition", key.condition, "--run", str(folder)]
    if key.repeat:
        words += ["--repeat", str(key.repeat)]
    return shlex.join(words)


def scope(summary: Summary) -> str:
    """What ran, in one line."""
    pairs = f"all {summary.pairs:,} pairs"
    if summary.pairs < summary.dataset_pairs:
        some = "a choice" if summary.chosen else "a sample"
        pairs = f"{some} of {summary.pairs:,} of the {summary.dataset_pairs:,} pairs"
    repeats = f", {summary.repeats} repeats" if summary.repeats > 1 else ""
    if not summary.dataset_pairs:
        pairs = "unpaired cases"
    caveat = "A scripted control, not a model. " if summary.is_control else ""
    if summary.model == DEMO:
        caveat = "A small demonstration model, tuned on other firms' generated data. "
    return f"{caveat}{summary.episodes:,} episodes: {pairs} of {summary.workspace}{repeats}."
