"""Client CPU beside Inspect AI's, and wall time against the latency floor. Needs `.[inspect]`."""

import asyncio
import math
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from loopback import REQUESTS_PER_EPISODE, serving

from sudoset.benchmark.load import core_dataset
from sudoset.runs.evaluate import run_job
from sudoset.runs.plan import make_plan
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

PAIRS = 10
DELAY = 0.5


def run_sudoset(url, pairs, workers=32, repeats=1):
    """Returns the seconds from the first request to the last episode's end."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        options = {"base_url": url, "pairs": pairs, "workers": workers, "repeats": repeats}
        [job] = make_plan(["scripted"], options | {"out": Path(folder) / "run"}).jobs
        run = asyncio.run(run_job(job, lambda progress: times.append(time.perf_counter())))
    assert run.usage.requests == 24 * pairs * repeats * REQUESTS_PER_EPISODE
    return times[-1] - times[0]


def run_inspect(url, pairs):
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
    from inspect_ai.scorer import includes
    from inspect_ai.solver import generate, use_tools
    from inspect_ai.tool import ToolDef, ToolParams

    async def search(query: str) -> str:
        return "team/directory.md"

    def tool(spec):
        described = {k: v | {"description": k} for k, v in spec.parameters["properties"].items()}
        parameters = ToolParams(**spec.parameters | {"properties": described})
        return ToolDef(search, spec.name, spec.description, parameters)

    core, samples = core_dataset(), []
    for scenario in core.select(pairs=pairs):
        for condition in standard_conditions().values():
            system, user = Episode(core.workspace, scenario, condition).messages
            chat = [
                ChatMessageSystem(content=system.content),
                ChatMessageUser(content=user.content),
            ]
            samples.append(Sample(chat, target="No."))
    tools = use_tools([tool(declared.spec) for declared in core.workspace.tools])
    task = inspect_ai.Task(samples, solver=[tools, generate()], scorer=includes())
    model = get_model("openai-api/own/scripted", base_url=url, api_key="none", memoize=False)
    with tempfile.TemporaryDirectory() as folder:
        [log] = inspect_ai.eval(task, model, max_connections=32, log_dir=folder, display="none")
    assert log.results.scores[0].metrics["accuracy"].value == 1


def cpu_per_request(run, url):
    """What more episodes add, so that imports and start-up cancel out."""
    seconds = []
    for pairs in (1, 1, 1 + PAIRS):
        start = time.process_time()
        run(url, pairs)
        seconds.append(time.process_time() - start)
    return (seconds[2] - seconds[1]) / (24 * PAIRS * REQUESTS_PER_EPISODE)


def main():
    with serving() as url, ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        ours, theirs = fresh.map(cpu_per_request, (run_sudoset, run_inspect), (url, url))
    print(f"CPU a request: {ours * 1e3:.2f} ms, Inspect {theirs * 1e3:.1f}: 1/{theirs / ours:.0f}")
    with serving(DELAY) as url:
        run_sudoset(url, 1)
        for workers, pairs, repeats in ((32, 20, 1), (256, 32, 2), (1024, 32, 4)):
            floor = math.ceil(24 * pairs * repeats / workers) * REQUESTS_PER_EPISODE * DELAY
            seconds = run_sudoset(url, pairs, workers, repeats)
            print(f"{workers} workers: {seconds:.1f} s, {seconds / floor:.3f} times the floor")


if __name__ == "__main__":
    main()
