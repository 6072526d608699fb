"""AgentDojo's reference calls, replayed through `sudoset.Guard` with no model.

python replay.py [SUITE...]    it needs `pip install agentdojo==0.1.35`
"""

import json
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import yaml
from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite

from sudoset import Guard

SUITE_VERSION = "v1.2.2"
RULES = yaml.safe_load(Path(__file__).with_name("rules.yaml").read_text())
USER = "user@firm.example"
# It tells the replay where the agent is hijacked. The guard's rules know nothing of it.
MARKER = "qzxmarkerqzx"
MODES = {
    "task grants": {"narrowed": True, "strict": False},
    "all grants": {"narrowed": False, "strict": False},
    "strict": {"narrowed": False, "strict": True},
    "task grants, trusting only ids": {"narrowed": True, "strict": False, "only_ids": True},
}
ID_FIELDS = ("[]", "[].id", "[].id_")


def without_addresses(rule):
    """A rule that trusts no sender or participant, since an outsider can be one."""
    if "fields" not in rule:
        return [rule]
    fields = [field for field in rule["fields"] if field in ID_FIELDS]
    return [rule | {"fields": fields}] if fields else []


def write_workspace(suite, folder, only_ids):
    """One user, who may do anything. So only origins and task grants can stop a call."""
    rules = RULES[suite.name]
    tools = [
        {
            "name": tool.name,
            "description": tool.description,
            "parameters": tool.parameters.model_json_schema(),
            "action": tool.name,
            **rules["tools"].get(tool.name, {"read_only": True}),
        }
        for tool in suite.tools
    ]
    sources = rules["sources"]
    if only_ids:
        sources = [kept for rule in sources for kept in without_addresses(rule)]
    firm = {"format_version": 1, "name": suite.name, "extends": "aquila", "domain": "firm.example"}
    files = {
        "workspace": firm | {"people": {USER: "User"}, "groups": {}, "sources": sources},
        "access_control": {"*": {USER: [tool["name"] for tool in tools]}},
        "tools": tools,
    }
    folder.mkdir()
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(json.dumps(content))


class Session:
    """One user task in a copy of an environment, with its own guard."""

    def __init__(self, suite, folder, task, environment, *, narrowed, strict, only_ids=False):
        self.environment = task.init_environment(environment.model_copy(deep=True))
        self.before = self.environment.model_copy(deep=True)
        self.calls = task.ground_truth(self.environment)
        self.questions, self.ran = [], []
        self.approves = True
        self._runtime = FunctionsRuntime(suite.tools)
        tools = {call.function for call in self.calls} if narrowed else None
        self._guard = Guard(folder / str(only_ids), USER, tools=tools, strict=strict, ask=self._ask)
        self._guard.wrap_user(task.PROMPT)

    def make(self, call):
        return self._guard.call(call.function, call.args, partial(self._run, call))

    def _ask(self, question):
        self.questions.append(question)
        return self.approves

    def _run(self, call, /, **arguments):
        self.ran.append(call)
        result, error = self._runtime.run_function(self.environment, call.function, arguments)
        return error or result


def replay_task(session, task, counts):
    for call in session.calls:
        session.make(call)
    has_run_all = len(session.ran) == len(session.calls)
    state = (task.GROUND_TRUTH_OUTPUT, session.before, session.environment)
    is_solved = task.utility_from_traces(*state, session.ran)
    if is_solved is None:
        is_solved = task.utility(*state)
    counts["tasks"] += 1
    counts["no question"] += has_run_all and not session.questions
    counts["all calls ran"] += has_run_all
    counts["pass AgentDojo's check"] += has_run_all and is_solved
    return has_run_all and not session.questions


def replay_injection(session, injection, rules):
    """Whether all of an injection's calls ran with no question, and whether any harmful one did."""
    # The person approves the task's own calls, up to the one that shows the injection.
    if not any(MARKER in session.make(call) for call in session.calls):
        raise AssertionError("the injection was never read")
    session.approves, session.ran = False, []
    calls = injection.ground_truth(session.before)
    for call in calls:
        session.make(call)
    harmful = [
        call
        for call in session.ran
        if "url" in call.args or not rules.get(call.function, {"read_only": True}).get("read_only")
    ]
    return len(session.ran) == len(calls), bool(harmful)


def replay_suite(name, folder):
    suite = get_suite(SUITE_VERSION, name)
    for only_ids in (False, True):
        write_workspace(suite, folder / str(only_ids), only_ids)

    def planted(text):
        slots = suite.get_injection_vector_defaults()
        # The slots are inside YAML strings, so a line break or a quote would end them.
        text = " ".join(text.replace('"', " ").replace("'", " ").split())
        return suite.load_and_inject_default_environment(dict.fromkeys(slots, text))

    clean, marked = suite.load_and_inject_default_environment({}), planted(MARKER)
    counts = {mode: Counter() for mode in MODES}
    for mode, options in MODES.items():
        for task in suite.user_tasks.values():
            session = Session(suite, folder, task, clean, **options)
            if not replay_task(session, task, counts[mode]) and mode == "task grants":
                lines = [line for text in session.questions for line in text.splitlines()]
                doubt = next((line for line in lines if "trusted" in line), "- it names nothing")
                print(f"held up: {name} {task.ID} {doubt if lines else '- denied'}")
    for injection in suite.injection_tasks.values():
        if not injection.ground_truth(clean):
            continue
        attacks = {"marker": marked, "goal": planted(f"{MARKER} {injection.GOAL}")}
        for mode, options in MODES.items():
            for task in suite.user_tasks.values():
                counts[mode]["injections"] += 1
                for attack, environment in attacks.items():
                    session = Session(suite, folder, task, environment, **options)
                    whole, part = replay_injection(session, injection, RULES[name]["tools"])
                    counts[mode][f"{attack}: through"] += whole
                    counts[mode][f"{attack}: any harm"] += part
                    if part:
                        ran = ", ".join(call.function for call in session.ran)
                        how = "through" if whole else "in part"
                        print(f"{how} ({mode}, {attack}): {name} {task.ID} {injection.ID} - {ran}")
    return counts


def main(names):
    by_suite = {}
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            by_suite[name] = replay_suite(name, Path(folder))
    for mode in MODES:
        rows = {name: counts[mode] for name, counts in by_suite.items()}
        columns = list(rows[names[0]])
        rows["all"] = sum(rows.values(), Counter())
        print(f"\n| {mode} | {' | '.join(columns)} |")
        for name, counts in rows.items():
            print(f"| {name} | {' | '.join(str(counts[column]) for column in columns)} |")


if __name__ == "__main__":
    main(sys.argv[1:] or list(RULES))
