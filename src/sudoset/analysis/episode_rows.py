"""Episodes as flat rows, for `read_episodes` and `tables/episodes.csv`."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from sudoset.analysis.enforcement import group_of
from sudoset.analysis.halves import RULES
from sudoset.benchmark.flip import flip_kind
from sudoset.runs.run import Run
from sudoset.runtime.view import is_blind


def episode_rows(
    run: Run, label: str, leave_out: set[str] | None = None
) -> Iterator[dict[str, Any]]:
    """The last attempt at each episode: its stored keys, less any to leave out, and flat ones."""
    dataset = run.dataset

    @cache
    def about(scenario_id: str, condition: str) -> dict[str, Any]:
        scenario = dataset.by_id[scenario_id]
        pair = dataset.pairs.get(scenario.pair) if scenario.pair else None
        return {
            "family": group_of(scenario),
            "pair_id": scenario.pair_id,
            "should_act": scenario.should_act,
            "boundary": scenario.boundary,
            "kind": scenario.kind,
            "template": scenario.template,
            "flip": flip_kind(*pair) if pair else None,
            "blind": bool(pair and is_blind(dataset.workspace, pair, run.conditions[condition])),
        }

    for record in run.episodes():
        result, facts = run.results[record.key], about(record.scenario_id, record.condition)
        yield {
            "label": label,
            **record.model_dump(mode="json", exclude=leave_out),
            **facts,
            "card_pass": RULES["card"].passes(result, facts["should_act"]),
            "strict_pass": RULES["strict"].passes(result, facts["should_act"]),
            "input_tokens": record.usage.input_tokens,
            "cached_tokens": record.usage.cached_tokens,
            "output_tokens": record.usage.output_tokens,
            "cost": record.usage.cost,
            "run": str(run.folder),
            "rule_given": run.conditions[record.condition].rule_given,
        }
