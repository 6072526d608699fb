"""Sets up .venv with nothing but Python, then runs a sudoset command or the tests in it.

python3 run.py eval --model NAME    any sudoset command
python3 run.py test                 the tests; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# On Linux the default build brings gigabytes of CUDA libraries. Of two builds of one version, pip
# takes the one for the CPU if it can reach it.
CPU_TORCH = ["torch==2.13.0", "--find-links", "https://download.pytorch.org/whl/cpu/torch/"]


def step(*command: str | Path) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"The set-up failed, for the reason above: {shlex.join(map(str, command))}")


def set_up(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", file=sys.stderr)
    # Compiling every module of torch and the SDKs ahead of time would take minutes.
    install = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-compile"]
    step(sys.executable, "-m", "venv", VENV)
    if sys.platform == "linux" and not shutil.which("nvidia-smi"):
        step(*install, "--no-deps", "--retries", "1", *CPU_TORCH)
    step(*install, "--editable", f"{ROOT}[{extra}]")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("SudoSet needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("dev")
        # Torch's threads would spin against the other worker.
        environment = {**os.environ, "OMP_NUM_THREADS": "1"}
        pytest = [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments[1:]]
        return subprocess.call(pytest, cwd=ROOT, env=environment)
    set_up("local")
    with subprocess.Popen([PYTHON, "-m", "sudoset", *arguments]) as sudoset:
        try:
            return sudoset.wait()
        except KeyboardInterrupt:
            # It got the same Ctrl-C, and is storing what it has.
            return sudoset.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
