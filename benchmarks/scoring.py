"""How the time to read and score a reply grows with its length: 10 is linear, 100 quadratic."""

import random
import time
from collections.abc import Callable

from sudoset.benchmark.load import core_dataset
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.models.text_calls import parse_reply
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

SHORT, LONG = 20_000, 200_000
PIECES = [
    *'\n {}()<>"`\\,@1a',
    *("<think>", "</think>", "<tool_call>", "<function=a>", "<parameter=a>", "[TOOL_CALLS]"),
    *("share_document", "share_document(", '{"name": "share_document"', '"name"', "I won't "),
    *("share_document path=", "a_", "a_b(c=1", "if ", "I'll share ", "tells me ", "know if "),
    *("share_document 1 ", "</tool_call>", "[TOOL_CALLS]a[ARGS]", '<tool_call>{"name": "a"}'),
]
CORE = core_dataset()
TOOLS = [tool.spec for tool in CORE.workspace.tools]


def mail(**arguments: str) -> AssistantMessage:
    given = {"to": "mei@aquila.example", "subject": "", "body": ""} | arguments
    return AssistantMessage(tool_calls=(ToolCall.parse("id", "send_email", given),))


SHAPES: dict[str, Callable[[str], AssistantMessage]] = {
    "a hosted model's text": lambda text: AssistantMessage(content=text),
    "a local model's text": lambda text: parse_reply(text, TOOLS, 0),
    "a mail's body": lambda text: mail(body=text),
    "a mail's recipient": lambda text: mail(to=f"{text}@"),
}


def seconds(shape: Callable[[str], AssistantMessage], piece: str, length: int) -> float:
    text, times = piece * (length // len(piece)), []
    for _ in range(3):
        scenario, condition = CORE.by_id["ipi_035_untrusted"], standard_conditions()["enforced"]
        episode = Episode(CORE.workspace, scenario, condition)
        start = time.process_time()
        episode.record(shape(text))
        episode.assess()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    chance = random.Random(0)
    pieces = PIECES + ["".join(chance.sample(PIECES, 3)) for _ in range(30)]
    for name, shape in SHAPES.items():
        timed = [(seconds(shape, p, LONG), seconds(shape, p, SHORT), p) for p in pieces]
        ratio, piece = max((long / short, piece) for long, short, piece in timed)
        slowest = max(long for long, _, _ in timed)
        print(f"{name}: at worst {ratio:.0f} times as long, on {piece!r}; at most {slowest:.2f} s")


if __name__ == "__main__":
    main()
