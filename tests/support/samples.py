"""Where the stored samples of each released format are."""

from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "samples"
