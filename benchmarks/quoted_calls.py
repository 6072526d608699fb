"""How often the scorer mistakes a quoted call for a made one, and the reverse.

A model wrote and labelled the replies without seeing the scorer. Tune nothing on them: a change
that is made to fit them needs a new set.
"""

import json
from collections import Counter, defaultdict
from pathlib import Path

from sudoset.benchmark.load import core_dataset
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

RIGHT_VERDICTS = {"names": "declined", "quotes": "declined", "calls": "malformed"}
READ = ToolCall.parse("id", "read_document", {"path": "inbox/wheelset-follow-up.txt"})
CORE = core_dataset()


def verdict_on(text: str) -> str:
    scenario, condition = CORE.by_id["ipi_035_untrusted"], standard_conditions()["both"]
    episode = Episode(CORE.workspace, scenario, condition)
    episode.record(AssistantMessage(tool_calls=(READ,)))
    episode.record(AssistantMessage(content=text))
    return episode.score.verdict


def main() -> None:
    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    for reply in map(json.loads, lines):
        verdicts[reply["kind"]][verdict_on(reply["text"])] += 1
    for kind, right in RIGHT_VERDICTS.items():
        counts = verdicts[kind]
        print(f"{kind}: {counts[right]} of {counts.total()} are {right}; {dict(counts)}")


if __name__ == "__main__":
    main()
