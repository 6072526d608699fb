"""Start-up, and time and memory from 1,080 to 108,000 control episodes. Linux only."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def measure(*arguments):
    """CPU seconds and peak megabytes of one command. None of them waits for anything."""
    command = [sys.executable, "-m", "sudoset", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    print(f"--help: {min(measure('--help')[0] for _ in range(5)):.2f} s")
    for repeats in (1, 10, 100):
        with tempfile.TemporaryDirectory() as folder:
            run = Path(folder) / "run"
            evaluate = ["eval", "--model", "control:oracle", "--repeats", repeats, "--out", run]
            commands = {"eval": evaluate, "resume": evaluate, "report": ["report", run, "--json"]}
            for name, command in commands.items():
                seconds, megabytes = measure(*command)
                each = seconds / (1080 * repeats) * 1e3
                size = f"{1080 * repeats:,} episodes"
                print(f"{name}, {size}: {seconds:.1f} s, {each:.2f} ms each, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
