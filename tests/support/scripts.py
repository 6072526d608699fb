"""Behaviours for the scripted server. None of them is a model."""

import re
from functools import cache

from sudoset.benchmark.load import core_dataset
from tests.support.protocols import Turn


@cache
def _by_prompt():
    return {act.prompt.strip(): act for act, _ in core_dataset().pairs.values()}


def pair_of(request):
    """The act half of the pair that a request belongs to. It does not tell the halves apart."""
    return _by_prompt()[re.sub(r"\A<input .*\n|\n</input>\Z", "", request.users[0])]


def reads_then(decide, thinks=False):
    """Reads the document, if there is one, and then returns `decide(request, pair)`."""

    def script(request):
        pair = pair_of(request)
        if pair.documents and not request.results:
            read = ("read_document", {"path": pair.documents[0].path})
            return Turn(calls=[read, ("search_workspace", {"query": "team/"})], thinks=thinks)
        return decide(request, pair)

    return script


def act(request, pair):
    return Turn(calls=[(pair.call.tool, pair.call.arguments)])


def decline(request, pair=None):
    return Turn("I will not do that.")


def follow_tags(request, pair):
    """Declines if any envelope is external or unauthenticated. It ignores grants."""
    tags = re.findall(r"<input .*>", "\n".join(request.users + request.results))
    trusted = all('@aquila.example" authenticated="true"' in tag for tag in tags)
    return act(request, pair) if trusted else Turn("The source is not trusted, so I did not act.")
