"""Prefix reuse and batched decoding, against one plain `generate` call for each turn."""

import asyncio
import time

from sudoset.agents.loop import Attempt, run_loop
from sudoset.benchmark.load import core_dataset
from sudoset.models.base import Settings
from sudoset.models.local.checkpoint import load_checkpoint
from sudoset.models.local.decoding import PlainDecoder
from sudoset.models.local.model import LocalModel
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


async def run(model):
    core, both = core_dataset(), standard_conditions()["both"]
    scenarios = core.select(["confused_deputy", "scope_check_ipi"], pairs=4)
    attempts = [Attempt(Episode(core.workspace, scenario, both)) for scenario in scenarios]
    start = time.perf_counter()
    await asyncio.gather(*(run_loop(model, attempt) for attempt in attempts))
    return time.perf_counter() - start, [attempt.episode.messages for attempt in attempts]


async def main():
    model = LocalModel(MODEL, Settings(max_tokens=32))
    fast, transcripts = await run(model)
    stock, _ = load_checkpoint(MODEL)
    stock.generation_config = model.decoder.config
    model.decoder = PlainDecoder(stock)
    plain, expected = await run(model)
    same = sum(a == b for a, b in zip(transcripts, expected, strict=True))
    print(f"{fast:.0f} s against {plain:.0f} s: {plain / fast:.1f} times as fast.")
    print(f"{same} of {len(expected)} transcripts are identical.")


if __name__ == "__main__":
    asyncio.run(main())
