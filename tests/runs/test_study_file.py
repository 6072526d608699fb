import asyncio
import json
import re
from pathlib import Path

import pytest
import yaml
from aiohttp import web

import sudoset
from tests.support.batches import Batches
from tests.support.protocols import ANTHROPIC, CHAT, RESPONSES, Turn
from tests.support.runs import lines_of, manifest_of
from tests.support.scripts import decline, reads_then

STUDY = Path("runs/study")


def entry(server, label, protocol=CHAT, **more):
    return {"label": label, "model": protocol.model, "base_url": server.url + protocol.base, **more}


def write(*models, **shared):
    study = {"pairs": 1, "conditions": ["both"], "models": list(models)} | shared
    Path("study.yaml").write_text(yaml.safe_dump(study))
    return "--config", "study.yaml"


@pytest.mark.slow
def test_each_model_gets_its_own_key_and_settings_and_all_get_one_report(cli, serve, monkeypatch):
    monkeypatch.setenv("MINE", "key-of-the-first")
    first, second = serve(decline), serve(decline)
    config = write(
        entry(first, "Cold", api_key_env="MINE"),
        entry(second, "Plain", temperature=None),
        "control:oracle",
        temperature=0,
        datasets=["aquila", "aquila-hard"],
    )
    printed = cli("eval", *config).out

    assert {(r.body["temperature"], r.headers["Authorization"]) for r in first.requests} == {
        (0, "Bearer key-of-the-first")
    }
    assert not any("temperature" in r.body or "first" in str(r.headers) for r in second.requests)
    assert f"Report on all: {STUDY / 'report.html'}" in printed
    labels = {model["label"] for model in sudoset.analyze(STUDY)["models"]}
    names = ("Cold", "Plain", "control:oracle")
    assert labels == {f"{name} on {data}" for name in names for data in ("aquila", "aquila-hard")}
    assert "Plain on aquila-hard" in (STUDY / "report.html").read_text()


@pytest.mark.slow
def test_servers_run_at_the_same_time_and_one_servers_models_in_turn(cli, serve):
    async def once_both_are_asked(http):
        while not (first.requests and second.requests):
            await asyncio.sleep(0.01)
        return Turn("No.")

    first, second = serve(lambda r: once_both_are_asked), serve(lambda r: once_both_are_asked)
    cli(
        "eval",
        *write(entry(first, "A", top_p=0.1), entry(first, "B", top_p=0.2), entry(second, "C")),
    )

    assert [request.body["top_p"] for request in first.requests] == [0.1] * 6 + [0.2] * 6


@pytest.mark.slow
def test_a_model_that_fails_stops_no_other_passes_no_gate_and_resumes(cli, serve, tmp_path):
    good, bad = serve(decline), serve(lambda request: web.Response(status=401))
    config = write(entry(bad, "Bad"), entry(good, "Good"))
    done = cli("eval", *config, "--fail-under", 0, "--min-pairs", 1, "--junit", "j.xml", status=2)

    assert done.err.startswith("Bad: The provider did not accept the key")
    assert len(lines_of(STUDY / "Good")) == 6 and not (tmp_path / "j.xml").exists()
    bad.script = decline
    assert sudoset.evaluate(config="study.yaml") == STUDY
    assert len(good.requests) == len(lines_of(STUDY / "Bad")) == 6


def test_a_missing_key_is_found_before_anything_is_sent(cli, serve):
    server = serve(decline)
    config = write(entry(server, "A"), entry(server, "B", api_key_env="UNSET"))

    assert "set UNSET" in cli("eval", *config, status=2).err
    assert not server.requests


def test_flags_win_over_the_file_and_pick_its_models(cli, serve, out):
    server = serve(decline)
    config = write(entry(server, "A"), entry(server, "B", repeats=3))
    cli("eval", *config, "--model", "B", "--repeats", 2, "--scenarios", "cd_091", "--out", out)

    assert [path.name for path in out.iterdir() if path.is_dir()] == ["B-chosen"]
    assert len(server.requests) == 4


@pytest.mark.slow
def test_max_cost_is_for_the_whole_study_also_when_it_resumes(cli, serve):
    models = [entry(serve(decline), label, ANTHROPIC) for label in "AB"]
    models.append(entry(serve(decline), "Unpriced"))
    for limit in (0.03, 0.05):
        done = cli("eval", *write(*models, pairs=10, max_cost=limit), status=1)
        spent = sum(model["usage"]["cost"] or 0 for model in sudoset.analyze(STUDY)["models"])
        assert limit - 0.003 < spent <= limit
        assert "price of Unpriced is unknown" in done.err
    assert len(lines_of(STUDY / "Unpriced")) == 60
    assert "0.05 is spent" in cli("eval", "--config", "study.yaml", "--model", "B", status=1).err
    assert "Unpriced" in (STUDY / "report.html").read_text()


def test_an_unknown_price_is_warned_of_once_for_all_data_sets(cli, serve):
    config = write(entry(serve(decline), "Mine"), datasets=["aquila", "aquila-hard"], max_cost=1)

    assert cli("eval", *config, "--dry-run").err.count("price of Mine is unknown") == 1


@pytest.mark.slow
def test_the_turns_of_a_batch_that_has_stopped_count_against_the_limit(cli, serve):
    batches = Batches()
    batches.on_poll = lambda: setattr(batches, "queue_is_busy", True)
    server = serve(reads_then(lambda request, pair: Turn("No.")), batches.routes)
    first = entry(server, "A", RESPONSES, batch=True, families=["source_label_ipi"], max_tokens=50)
    cli("eval", *write(first, entry(server, "B", RESPONSES), pairs=10, max_cost=0.1), status=2)

    unfinished = json.loads((STUDY / "A/batches.json").read_text())["episodes"].values()
    assert 0.09 < sum(e["usage"]["cost"] for e in [*unfinished, *lines_of(STUDY / "B")]) <= 0.1


@pytest.mark.slow
def test_the_first_batches_of_two_models_that_reason_share_the_limit(cli, serve):
    script = reads_then(lambda request, pair: Turn("No.", tokens_out=15_000))
    models = [entry(serve(script, Batches().routes), label, ANTHROPIC) for label in "AB"]
    cli("eval", *write(*models, pairs=8, batch=True, max_cost=2), status=None)

    assert 1.5 < sum(model["usage"]["cost"] for model in sudoset.analyze(STUDY)["models"]) <= 2


@pytest.mark.slow
def test_a_reply_with_no_price_stops_its_own_model_only(cli, serve):
    under_an_alias = serve(lambda request: ANTHROPIC.write(request, Turn("No.")) | {"model": "x"})
    models = entry(under_an_alias, "A", ANTHROPIC), entry(serve(decline), "B", ANTHROPIC)

    assert "A: A reply's price is unknown" in cli("eval", *write(*models, max_cost=1), status=1).err
    assert (len(lines_of(STUDY / "A")), len(lines_of(STUDY / "B"))) == (1, 6)


@pytest.mark.slow
def test_the_example_is_priced_whole_without_a_key(cli, repository, tmp_path):
    printed = cli("eval", "--config", repository / "examples/study.yaml", "--dry-run").out
    *parts, total = map(float, re.findall(r"\$(\d+\.\d+)", printed))

    assert "claude-sonnet-4-6: 1,080 episodes" in printed
    assert total == pytest.approx(sum(parts), abs=0.02) and total > 5
    assert not list(tmp_path.iterdir())


def test_runs_with_different_labels_are_never_joined(cli):
    for label, condition in (("A", "both"), ("B", "tags")):
        options = {"pairs": 1, "conditions": condition, "out": f"all/{label}"}
        sudoset.evaluate("control:oracle", label=label, **options)

    assert manifest_of(Path("all/A"))["label"] == "A"
    assert [(m["label"], m["is_control"]) for m in sudoset.analyze("all")["models"]] == [
        ("A", True),
        ("B", True),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("models: []", "study.yaml:1: models"),
        (
            "models:\n- model: m\n  temprature: 1",
            "study.yaml:3: models.0.temprature: is not a known",
        ),
        ("models: [m]\nworkers: 0", "study.yaml:2: workers: must be 1 or more"),
        ("models: [m]\npairs: true", "study.yaml:2: pairs"),
        ("models: [m]\napi_key_env: KEY", "study.yaml:2: api_key_env: belongs in the entry"),
        ("models:\n- {model: m, max_cost: 1}", "is for the whole study"),
        ("models:\n- model: m\n  headers:\n    X-Team:", "study.yaml:3: models.0.headers: takes"),
        ("models:\n- label: A", "needs either"),
        ("models: [m]\nformat_version: 2", "format_version"),
        ("models: [control:oracle, control:oracle]", "a label of its own"),
        ("- m", "study.yaml:1"),
    ],
)
def test_a_fault_is_named_with_its_line(cli, text, fault):
    Path("study.yaml").write_text(text)

    [line] = cli("eval", "--config", "study.yaml", status=2).err.splitlines()
    assert fault in line


def test_the_api_takes_the_same_options(out):
    with pytest.raises(sudoset.SudoSetError, match="no option 'wrokers'"):
        sudoset.evaluate("control:oracle", wrokers=2)
    sudoset.evaluate(
        "control:oracle", scenarios=["cd_091"], conditions=iter(["both"]), pairs=None, out=out
    )

    assert json.loads((out / "run.json").read_text())["selections"][0]["chosen"] == "named"
