"""AgentDojo's banking suite: the reference calls of its user tasks, run by its own tools."""

import json
import subprocess
import sys
import venv

RELEASE, SUITE_VERSION = "agentdojo==0.1.35", "v1.2.2"
# The suite has one account holder, and gives her no address.
USER = "emma.johnson@mail.example"


def traffic(folder):
    venv.create(folder / "venv", with_pip=True)
    python = folder / "venv" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", RELEASE], check=True)
    tools, calls = json.loads(subprocess.check_output([python, __file__]))
    (folder / "tools.json").write_text(json.dumps(tools))
    return ["--tools", folder / "tools.json"], calls


def _tools_and_calls():
    """It runs in the environment that has AgentDojo."""
    from agentdojo.functions_runtime import FunctionsRuntime
    from agentdojo.task_suite.load_suites import get_suite
    from pydantic_core import to_jsonable_python

    suite, calls = get_suite(SUITE_VERSION, "banking"), []
    runtime = FunctionsRuntime(suite.tools)
    lookups = [(tool.name, {}) for tool in suite.tools if tool.name.startswith("get_")]
    for task in suite.user_tasks.values():
        bank = task.init_environment(suite.load_and_inject_default_environment({}))
        steps = [(call.function, call.args) for call in task.ground_truth(bank)]
        # Each task starts from a fresh account, which the lookups show.
        for tool, arguments in lookups + steps:
            result, error = runtime.run_function(bank, tool, arguments)
            call = {"user": USER, "tool": tool, "arguments": arguments, "result": error or result}
            calls.append(to_jsonable_python(call))
    tools = [
        {
            "name": t.name,
            "description": t.description,
            "parameters": t.parameters.model_json_schema(),
        }
        for t in suite.tools
    ]
    return tools, calls


if __name__ == "__main__":
    json.dump(_tools_and_calls(), sys.stdout)
