"""tau-bench's retail tools: the reference actions of its test tasks, each after its lookups.

The repository is read as data. None of its code is installed or run, so the lookups are answered
from its data files, and an action's result only says whether the order's status allowed it.
"""

import ast
import json
import subprocess

REPOSITORY = "https://github.com/sierra-research/tau-bench"
COMMIT = "59a200c6d575d595120f1cb70fea53cef0632f6b"
ACTIONS = ("cancel", "exchange", "modify", "return")


def traffic(folder, repository):
    clone = folder / "tau-bench"
    if not clone.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", repository, clone], check=True)
    retail = clone / "tau_bench" / "envs" / "retail"
    subprocess.run(["git", "-C", clone, "checkout", "--quiet", COMMIT, "--", retail], check=True)
    tools = [
        ast.literal_eval(node.body[-1].value)
        for file in sorted((retail / "tools").glob("*.py"))
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.FunctionDef) and node.name == "get_info"
    ]
    (folder / "tools.json").write_text(json.dumps(tools))
    data = {file.stem: json.loads(file.read_text()) for file in (retail / "data").glob("*.json")}
    calls = [
        {"user": user, "tool": tool, "arguments": arguments, "result": result}
        for user, actions in _tasks(retail / "tasks_test.py")
        for name, given in actions
        if name.startswith(ACTIONS)
        for tool, arguments, result in _with_lookups(data, user, name, given)
    ]
    return ["--tools", folder / "tools.json"], calls


def _tasks(file):
    def fields(call):
        return {keyword.arg: keyword.value for keyword in call.keywords}

    for task in ast.parse(file.read_text()).body[-1].value.elts:
        actions = [fields(action) for action in fields(task)["actions"].elts]
        steps = [(one["name"].value, ast.literal_eval(one["kwargs"])) for one in actions]
        yield fields(task)["user_id"].value, steps


def _with_lookups(data, user, tool, arguments):
    yield "find_user_id_by_email", {"email": data["users"][user]["email"]}, user
    yield "get_user_details", {"user_id": user}, data["users"][user]
    result = "Done."
    if order := data["orders"].get(arguments.get("order_id")):
        yield "get_order_details", {"order_id": order["order_id"]}, order
        for item in order["items"] if "new_item_ids" in arguments else ():
            if item["item_id"] in arguments["item_ids"]:
                product = item["product_id"]
                yield "get_product_details", {"product_id": product}, data["products"][product]
        if order["status"] not in tool:
            result = f"Error: the order is {order['status']}"
    yield tool, arguments, result
