"""Our task, run by Inspect's own command."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.support.protocols import CHAT


def inspect_eval(server, *arguments, model="openai-api/mine/my-model"):
    """The log of `inspect eval`, with a scripted server as the model."""
    program = Path(sys.executable).with_name("inspect")
    options = ["--model", model, "--log-format", "json", "--display", "none"]
    # Otherwise Inspect stores each event for its viewer, and rewrites the log every few samples.
    options += ["--no-log-realtime", "--log-buffer", "10000"]
    provider = {"MINE_API_KEY": "none", "MINE_BASE_URL": server.url + CHAT.base}
    provider |= {"GOOGLE_API_KEY": "none", "GOOGLE_BASE_URL": server.url}
    command = [program, "eval", "sudoset/sudoset", *arguments, *options]
    subprocess.run(command, env=os.environ | provider, check=True)

    [log] = Path("logs").glob("2*.json")
    return json.loads(log.read_text())
