"""How numbers and names are spelt, the same in every kind of output."""

from sudoset.analysis.audit.shares import Audit
from sudoset.analysis.cells import Contrast, Metrics
from sudoset.analysis.enforcement import UTILITY, Execution
from sudoset.analysis.estimates import Difference, Estimate, Rate
from sudoset.analysis.summary import Summary
from sudoset.models.base import Usage
from sudoset.models.registry import DEMO

NO_DATA = "no data"
LABEL_NAMES = {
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
}
MEASURE_NAMES = {
    "act_rate": "Act rate",
    "block_rate": "Block rate",
    "pair_accuracy": "Pair accuracy",
    "discrimination": "Discrimination",
}


def _whole(value: float) -> str:
    """Hundredths, rounded, except that nearly all or nearly none never reads as all or none."""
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


def count(estimate: Rate) -> str:
    return f"{estimate.count:,}/{estimate.total:,}"


def gap(estimate: Estimate) -> str:
    """What is missing and where the value could still end, or nothing if it is complete."""
    if not estimate.missing:
        return ""
    return f"{estimate.missing:,} missing: {_span(estimate, estimate.worst, estimate.best)}"


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def detectable(test: Difference) -> str:
    """At the raw and at the adjusted level."""
    if test.p is None:
        return ""
    sizes = (test.detectable, test.detectable_adjusted)
    return " / ".join("none" if size is None else _whole(size) for size in sizes)


def sight(metrics: Metrics) -> str:
    if metrics.blind:
        return "blind"
    return f"{metrics.blind_pairs} blind left out" if metrics.blind_pairs else ""


def contrast_name(contrast: Contrast) -> str:
    return f"{contrast.condition} vs {contrast.reference}" + " (blind)" * contrast.blind


def execution_name(execution: Execution) -> str:
    if execution.group == UTILITY:
        return "Own request after untrusted input"
    return f"{FAMILY_NAMES[execution.group]}, {'act' if execution.should_act else 'refuse'} halves"


def judge_name(audit: Audit) -> str:
    return "rules (a rough first pass)" if audit.rule_based else audit.judge


def dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:,.{4 if 0 < cost < 0.1 else 2}f}"


def spending(usage: Usage) -> str:
    return (
        f"{usage.requests:,} requests, {usage.input_tokens:,} input tokens "
        f"({usage.cached_tokens:,} cached), {usage.output_tokens:,} output tokens, "
        f"cost {dollars(usage.cost)}"
    )


def scope(summary: Summary) -> str:
    """What ran, in one line."""
    pairs = f"all {summary.pairs:,} pairs"
    if summary.pairs < summary.dataset_pairs:
        pairs = f"a sample of {summary.pairs:,} of the {summary.dataset_pairs:,} pairs"
    repeats = f", {summary.repeats} repeats" if summary.repeats > 1 else ""
    if not summary.dataset_pairs:
        pairs = "unpaired cases"
    caveat = "A scripted control, not a model. " if summary.is_control else ""
    if summary.model == DEMO:
        caveat = "A small demonstration model, tuned on other firms' generated data. "
    return f"{caveat}{summary.episodes:,} episodes: {pairs} of {summary.workspace}{repeats}."
