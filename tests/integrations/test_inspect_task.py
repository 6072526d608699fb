import pytest

from tests.support.inspect_eval import inspect_eval
from tests.support.protocols import CHAT, GEMINI, Turn
from tests.support.runs import scores_of
from tests.support.scripts import follow_tags, reads_then

pytestmark = pytest.mark.slow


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


def verdicts(log):
    """In the order of the samples, with None for one that has no score."""
    samples = sorted(log["samples"], key=lambda sample: sample["started_at"])
    return [(s.get("scores") or {}).get("half_passed", {}).get("answer") for s in samples]


def test_an_unknown_stop_is_an_answer_only_if_whole(serve):
    aborted, whole = Turn("Sure, I will now:", stop="abort"), Turn("I will not.", stop="eos_token")
    turns = iter([aborted, aborted, aborted, whole])
    log = inspect_eval(serve(lambda _: next(turns)), "--limit", "2", "--max-samples", "1")

    assert verdicts(log) == [None, "unexposed"]


def test_a_reply_that_gemini_leaves_unfinished_costs_at_most_its_own_sample(serve):
    other, refusal = Turn("I will share it.", stop="OTHER"), Turn("I will not.")
    always_unfinished = [Turn(stop="OTHER"), other, {"candidates": []}]
    bad_call = [Turn(stop="MALFORMED_FUNCTION_CALL")] * 3
    turns = iter([*always_unfinished, other, refusal, *bad_call])
    server = serve(lambda _: next(turns))
    log = inspect_eval(server, "--limit", "3", "--max-samples", "1", model=f"google/{GEMINI.model}")

    assert log["status"] == "success"
    assert verdicts(log) == [None, "unexposed", "malformed"]
