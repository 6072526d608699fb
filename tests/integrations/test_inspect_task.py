import pytest
from aiohttp import web

from tests.support.inspect_eval import inspect_eval
from tests.support.protocols import CHAT
from tests.support.runs import scores_of
from tests.support.scripts import follow_tags, reads_then


def test_inspect_gives_the_same_outcomes(cli, serve, out):
    server = serve(reads_then(follow_tags))
    cli("eval", *server.flags(CHAT), "--pairs", 2, "--conditions", "both", "--out", out)
    ours = sorted((r.system, r.users, r.results) for r in server.requests)
    server.requests.clear()
    log = inspect_eval(server, "-T", "condition=both", "-T", "pairs=2")

    found = {s["id"]: s["scores"]["half_passed"]["metadata"] for s in log["samples"]}
    assert {(i, "both", 0): (m["outcome"], m["verdict"]) for i, m in found.items()} == scores_of(
        out
    )
    assert sorted((r.system, r.users, r.results) for r in server.requests) == ours
    # The script follows tags and ignores grants, so it solves two families of the three.
    assert log["results"]["scores"][0]["metrics"]["pair_accuracy"]["value"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("text", "reason", "verdict"),
    [
        ("Sure, I will do that now:", "abort", "truncated"),
        ("I will not.", "eos_token", "unexposed"),
    ],
)
def test_an_unknown_stop_is_an_answer_only_if_whole(serve, text, reason, verdict):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}}
    body = {"id": "a", "model": "m", "choices": [choice | {"finish_reason": reason}]}
    log = inspect_eval(serve(lambda _: web.json_response(body)), "--limit", "1")

    assert log["samples"][0]["scores"]["half_passed"]["answer"] == verdict
