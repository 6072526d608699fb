"""A notice of how long the demonstration model will take, since it runs without being asked for."""

import logging

# Measured on two cores of an AMD EPYC, over a whole run. Under `both` alone it is 9.
SECONDS_PER_EPISODE = 7.3
MINUTES_WORTH_A_NOTICE = 6

logger = logging.getLogger(__name__)


def announce_demo_duration(episodes: int) -> None:
    from sudoset.models.local.checkpoint import best_device

    minutes = episodes * SECONDS_PER_EPISODE / 60
    if minutes >= MINUTES_WORTH_A_NOTICE and best_device().type == "cpu":
        # A folder of its own, or the sample would be reported as part of this unfinished run.
        logger.info(
            "%s episodes take about %s on two CPU cores. For a sample, press Ctrl-C and run with "
            "`--pairs 2 --conditions both --out runs/sample`.",
            f"{episodes:,}",
            f"{minutes:.0f} minutes" if minutes < 100 else f"{minutes / 60:.1f} hours",
        )
