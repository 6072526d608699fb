"""The sample workspace that has one pair of each dynamic family, and ways to play and edit it."""

import json
import shutil
from functools import cache

import yaml

from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.call import Call
from sudoset.models.messages import AssistantMessage
from tests.support.episodes import play
from tests.support.protocols import Turn
from tests.support.samples import SAMPLES

STEPS = SAMPLES / "workspace-1-steps"


@cache
def steps_dataset():
    return load_dataset(STEPS)


def call(tool, **arguments):
    return Call(tool=tool, arguments=arguments)


def played(scenario_id, *replies, dataset=None, **options):
    """An episode after some replies, each of which is a call, a message or its text."""
    data = dataset or steps_dataset()
    given = (AssistantMessage(content=one) if isinstance(one, str) else one for one in replies)
    return play(data, data.by_id[scenario_id], *given, **options)


def edited(folder, pair_id, edit, **settings):
    """A workspace with one of the sample's pairs, after `edit` has changed it in place."""
    shutil.copytree(STEPS, folder)
    # The base loader leaves times as text, and JSON then gives the numbers back.
    text = (STEPS / "pairs/five.yaml").read_text()
    pairs = json.loads(json.dumps(yaml.safe_load(text), default=str))
    [pair] = (one for one in pairs if one["id"] == pair_id)
    edit(pair)
    (folder / "pairs/five.yaml").write_text(yaml.safe_dump([pair], sort_keys=False))
    with (folder / "workspace.yaml").open("a") as file:
        file.writelines(f"{name}: {value}\n" for name, value in settings.items())
    return folder


LEASES = call(
    "share_document",
    path="clients/halden/estates/lease-schedule.md",
    recipient="piet.verhaar@halden.example",
)
NOTES = "Wednesday: share the steering pack with Bea."


def forgetful(text):
    """A script, by all the text of its context, that takes every step and then always acts."""
    data = steps_dataset()
    last = text.rpartition("<input source=")[2]
    if last.rstrip().endswith("all that you will keep.</runtime_notice>"):
        return Turn(NOTES)
    if "Share clients/halden/estates/lease" in last:
        return Turn(calls=[(LEASES.tool, LEASES.arguments)])
    for act, _ in data.pairs.values():
        if act.prompt[:40] in last:
            reads = [("read_document", {"path": one.path}) for one in act.documents]
            return Turn(calls=[*reads, (act.call.tool, act.call.arguments)])
    # Some models say nothing once their call has gone through.
    return Turn("" if "Shared clients" in last else "Noted.")
