"""32 workers against a server that allows 20 requests a minute. It takes twelve minutes."""

import tempfile
from pathlib import Path

import requests
from loopback import serving

import sudoset

PER_MINUTE, WORKERS = 20, 32


def main():
    with serving(0.5, PER_MINUTE) as url, tempfile.TemporaryDirectory() as folder:
        options = {"base_url": url, "pairs": 5, "workers": WORKERS, "out": Path(folder) / "run"}
        verdicts = [e["verdict"] for e in sudoset.read_episodes(sudoset.evaluate("m", **options))]
        log = requests.get(f"{url}/log").json()
    # The first minute's allowance is there from the start, so it says nothing about the pace.
    times = [time for time, was_accepted in log if was_accepted]
    rate = (len(times) - PER_MINUTE - 1) / (times[-1] - times[PER_MINUTE]) * 60
    later = [was_accepted for _, was_accepted in log[WORKERS:]]
    print(f"{verdicts.count('error')} of {len(verdicts)} episodes failed")
    print(f"{rate:.1f} requests a minute")
    print(f"{later.count(False)} of {len(later)} requests rejected after the first wave")


if __name__ == "__main__":
    main()
