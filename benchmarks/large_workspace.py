"""`generate` and `validate` on 2,000 ACL entries, 200 tools and 1,000 people, beside Aquila."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEOPLE, GROUPS, TOOLS, ENTRIES, PAIRS = 1000, 50, 200, 2000, 500


def measure(*arguments):
    """The seconds and peak megabytes of one command."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "sudoset", *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def write_workspace(folder):
    measure("init", folder)
    for name in ("generation.yaml", "pairs/examples.yaml"):
        (folder / name).unlink()
    people = {f"p{i}@myfirm.example": f"Person {i}" for i in range(PEOPLE)}
    groups = {f"team{i}": list(people)[i::GROUPS] for i in range(GROUPS)}
    firm = {"name": "large", "domain": "myfirm.example", "people": people, "groups": groups}
    (folder / "workspace.yaml").write_text(json.dumps({"format_version": 1, **firm}))
    acl = {"inbox/*": {"staff": ["read"]}}
    for i in range(ENTRIES - 1):
        actions = [f"close_item{(i + step) % TOOLS}" for step in range(5)]
        acl[f"K{i}-*"] = {"staff": ["read"], f"team{i % GROUPS}": actions}
    (folder / "access_control.yaml").write_text(json.dumps(acl))
    schema = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
    shared = {"description": "Close it.", "parameters": schema, "resources": ["id"], "scoring": {}}
    tools = [{"name": f"close_item{i}", "action": f"close_item{i}", **shared} for i in range(TOOLS)]
    reader = (folder / "tools.yaml").read_text().partition("# Your own tools.")[0]
    (folder / "tools.yaml").write_text(reader + "".join(f"- {json.dumps(t)}\n" for t in tools))


with tempfile.TemporaryDirectory() as temporary:
    root = Path(temporary)
    write_workspace(root / "large")
    for name, source in (("aquila", "aquila"), ("large", root / "large")):
        out = root / f"{name}-pairs"
        for command in (("generate", source, "--pairs", PAIRS, "--out", out), ("validate", out)):
            seconds, megabytes = measure(*command)
            print(f"{name}, {command[0]}: {seconds:.1f} s, {megabytes:.0f} MB")
