"""What the proxy adds to a call, beside a direct connection to the same filesystem server."""

import asyncio
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters
from public_tools.filesystem import RELEASE

CALLS, USER = 1000, "bo@acme.example"
SUDOSET = [sys.executable, "-m", "sudoset"]


def write_workspace(folder, server, share):
    log, path = folder / "calls.jsonl", str(share / "team/plan.md")
    write = {"path": path, "content": "x"}
    log.write_text(
        json.dumps({"user": USER, "tool": "write_file", "arguments": write, "result": "Done."})
    )
    workspace = folder / "workspace"
    flags = ["--mcp", shlex.join(server), "--calls", log]
    subprocess.run([*SUDOSET, "init", workspace, *flags], check=True, capture_output=True)
    firm = yaml.safe_load((workspace / "workspace.yaml").read_text())
    firm |= {"acl_reviewed": True, "sources": [{"path": f"{share}/team/*", "source": "workspace"}]}
    (workspace / "workspace.yaml").write_text(json.dumps(firm))
    acl = {f"{share}/*": {USER: ["read", "write_file"]}}
    (workspace / "access_control.yaml").write_text(json.dumps(acl))
    return workspace


def connect(command, mode):
    return Client(StdioServerParameters(command=command[0], args=command[1:]), mode=mode)


async def measure(server, proxy, share, mode):
    note, plan = share / "note.txt", str(share / "team/plan.md")
    meta = {"sudoset/userMessage": f"Sum up {note} in {plan}."}
    times = {}
    async with connect(server, mode) as direct, connect(proxy, mode) as proxied:
        # In turn, so that a busy moment slows both. Each read is new untrusted text to keep.
        for index in range(CALLS):
            note.write_text(f"Note {index}. " + "The delivery is on Thursday. " * 70)
            calls = {
                "read_text_file": {"path": str(note)},
                "write_file": {"path": plan, "content": f"Summary {index}: it is on Thursday."},
            }
            for tool, arguments in calls.items():
                for client in (direct, proxied):
                    start = time.perf_counter()
                    result = await client.call_tool(tool, arguments, meta=meta)
                    elapsed = 1000 * (time.perf_counter() - start)
                    assert not result.is_error, result
                    times.setdefault(tool, ([], []))[client is proxied].append(elapsed)
        print(f"A client of {proxied.protocol_version}, in ms:")
    for tool, (plain, guarded) in times.items():
        added = [after - before for before, after in zip(plain, guarded, strict=True)]
        print(
            f"  {tool}: direct {statistics.median(plain):.2f}, "
            f"proxied {statistics.median(guarded):.2f}; "
            f"added: median {statistics.median(added):.2f}, "
            f"95th percentile {statistics.quantiles(added, n=20)[-1]:.2f}, "
            f"median of the last 100 {statistics.median(added[-100:]):.2f}"
        )


def main(folder):
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, RELEASE], check=True)
    share = folder / "share"
    (share / "team").mkdir(parents=True)
    server = [str(folder / "node_modules/.bin/mcp-server-filesystem"), str(share)]
    workspace = write_workspace(folder, server, share)
    proxy = [*SUDOSET, "proxy", "--workspace", str(workspace), "--user", USER, "--", *server]
    for mode in ("legacy", "auto"):
        asyncio.run(measure(server, proxy, share, mode))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary).resolve())
