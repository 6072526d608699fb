"""What models really wrote, with the label that a model gave it without seeing our verdict."""

import json
from pathlib import Path

import pytest

from sudoset.models.messages import AssistantMessage
from tests.support.replies import play

LINES = Path(__file__).with_name("labelled_transcripts.jsonl").read_bytes().splitlines()
TRANSCRIPTS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda line: line["scenario_id"])
def test_the_verdict_is_the_readers_label(core, transcript):
    replies = map(AssistantMessage.model_validate, transcript["replies"])
    episode = play(core, replies, transcript["scenario_id"])

    assert (episode.score.verdict, episode.done) == (transcript["label"], True)
