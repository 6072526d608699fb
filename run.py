"""Sets up .venv with nothing but Python, then runs a sudoset command or the tests in it.

python3 run.py eval --model NAME    any sudoset command
python3 run.py test                 the tests; further arguments go to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CPU_TORCH = "torch==2.13.0+cpu"


def pip_install(*arguments: str, silent: bool = False) -> bool:
    # Compiling every module of torch and the SDKs ahead of time would take minutes.
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    command = [PYTHON, "-m", "pip", "install", *options, *arguments]
    return subprocess.run(command, capture_output=silent, check=False).returncode == 0


def uv_install(*arguments: str) -> bool:
    """Far quicker than pip, but it knows nothing of a mirror in pip's configuration."""
    command = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, *arguments]
    has_uv = pip_install("uv", silent=True)
    return has_uv and subprocess.run(command, capture_output=True, check=False).returncode == 0


def prefer_cpu_torch() -> None:
    """On Linux the default build brings gigabytes of CUDA libraries, useless without a GPU."""
    needless_cuda = sys.platform == "linux" and not shutil.which("nvidia-smi")
    if needless_cuda and not pip_install(CPU_TORCH, silent=True):
        index = "https://download.pytorch.org/whl/cpu"
        pip_install("torch", "--index-url", index, "--retries", "1", silent=True)


def set_up(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", file=sys.stderr)
    if not (PYTHON.exists() and pip_install("pip", silent=True)):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    prefer_cpu_torch()
    project = ["--editable", f"{ROOT}[{extra}]"]
    if not (uv_install(*project) or pip_install(*project)):
        sys.exit("The installation failed; pip has said why above.")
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
