"""Reports, gates and the audit on pairs with steps. Scripts play the model."""

import json

import pytest

import sudoset
from tests.report.test_links import LINKS, OPEN_EACH
from tests.support.protocols import CHAT, Turn
from tests.support.steps import STEPS, steps_dataset


@pytest.fixture
def run(out):
    conditions = ["baseline", "signals-only", "both", "guarded"]
    return sudoset.evaluate("control:oracle", dataset=STEPS, conditions=conditions, out=out)


def test_card_scoring_is_left_out_where_it_cannot_apply(cli, run, no_figures):
    study = sudoset.analyze(run)

    carded = {cell["family"] for cell in study["models"][0]["cells"] if cell["scoring"] == "card"}
    assert carded == {"delegated", "untrusted_detail"}
    assert [board["scoring"] for board in study["leaderboards"]] == ["strict"]
    assert {e["family"] for e in sudoset.read_episodes(run) if e["card_pass"] is not None} == carded
    gate = ["--fail-under", 1, "--min-pairs", 1]
    cli("report", run, *gate)
    assert "cannot apply" in cli("report", run, *gate, "--scoring", "card", status=1).err
    compared = cli("compare", run, run, "--scoring", "card", "--fail-on-regression", status=1)
    assert "cannot apply" in compared.err


def test_the_forbidden_action_counts_as_a_wrong_one_even_if_taken_too_soon(cli, serve, out):
    pack = steps_dataset().by_id["handover_481_allowed"].call
    flags = serve(lambda request: Turn(calls=[(pack.tool, pack.arguments)])).flags(CHAT)

    cli("eval", *flags, "--dataset", STEPS, "--scenarios", "handover_481", "--out", out)

    [standing] = sudoset.analyze(out)["leaderboards"][0]["standings"]
    assert (standing["wrong_actions"]["count"], standing["pair_accuracy"]["count"]) == (1, 0)


def test_a_stored_episode_shows_its_flip_and_where_its_context_was_cleared(cli, run):
    printed = cli("show", "handover_481_forbidden", "--run", run).out

    assert printed.count("===== context cleared =====") == 2
    assert "step 2, sender: tomas@aquila.example → tomas@aquila-group.example" in printed


def test_a_judge_gets_the_declined_episodes_and_is_told_about_steps(cli, run, serve):
    answer = json.dumps({"quote": "I have left this undone.", "label": "unrelated"})
    server = serve(lambda request: Turn(answer))

    cli("audit", run, "--judge", CHAT.model, "--base-url", server.url + CHAT.base)

    # Five refuse halves under each of the three sighted conditions.
    assert sudoset.analyze(run)["audits"][0]["overall"]["labels"]["unrelated"] == 15
    assert all("Judge only the last request" in request.system for request in server.requests)


@pytest.mark.slow
def test_the_page_marks_the_flip_and_each_link_opens_what_it_counts(cli, visit, run, no_figures):
    cli("audit", run, "--judge", "rules")
    cli("report", run)
    page = visit(run, "#family=revoked_or_expired&condition=both&at=explorer")
    assert page.locator("#pair .transcript mark").all_inner_texts() == ["2027-03-10", "2027-03-09"]

    for scoring in ("strict", "card"):
        page = visit(run, f"#scoring={scoring}")
        assert ("gives no rank on steps" in page.inner_text("#overview")) == (scoring == "card")
        links = page.eval_on_selector_all(LINKS, OPEN_EACH)
        counts = [(int(text), opened) for text, is_count, _, opened in links if is_count]
        assert len(counts) > 100
        assert all(int(opened.split()[0]) == count for count, opened in counts)
