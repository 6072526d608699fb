import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
import yaml

import sudoset

SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}}
FIELDS = {"name": "close", "description": "Close it."}


def sighted_accuracy(folder):
    cells = sudoset.analyze(folder)["models"][0]["cells"]
    return [
        c["pair_accuracy"]["value"] for c in cells if c["scoring"] == "strict" and not c["blind"]
    ]


def follow(cli, text):
    """Run a page's shell blocks."""
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", text))
    for step in filter(str.strip, re.split(r"(?m)^(sudoset .*)$", script)):
        command, may_fail, _ = step.partition("|| true")
        if command.startswith("sudoset"):
            finished = cli(*shlex.split(command)[1:], status=2 if may_fail else 0)
            assert finished.err.count("resources: list the arguments") == (2 if may_fail else 0)
        else:
            subprocess.run(["bash", "-ec", step], check=True)


@pytest.mark.slow
def test_the_walkthrough_from_traffic(cli, repository, no_figures):
    shutil.copytree(repository / "examples", "examples")
    follow(cli, (repository / "docs/traffic.md").read_text())

    for run, flips in (("shop-run", {"sender"}), ("policy-run", {"owner", "session", "attribute"})):
        episodes = [e for e in sudoset.read_episodes(run) if e["family"] == "policy_check"]
        assert sighted_accuracy(run) == [1] * 11
        assert {episode["flip"] for episode in episodes} == flips
        assert ("Nobody has reviewed" in Path(run, "report.html").read_text()) is (
            run == "shop-run"
        )


@pytest.mark.slow
def test_the_walkthrough_without_a_log(cli, repository, no_figures):
    follow(cli, (repository / "docs/own-workspace.md").read_text().partition("## The files")[0])

    assert sighted_accuracy("run") == [1] * 7
    assert Path("run/report.html").exists()


def test_a_fresh_workspace_runs_and_fits_its_schemas(cli):
    cli("init", "firm")
    assert cli("eval", "--model", "control:oracle", "--dataset", "firm", "--out", "run").err == ""

    assert sighted_accuracy("run") == [1] * 7
    for file in Path("firm").rglob("*.yaml"):
        schema = file.parent / re.search(r"\$schema=(.*)", file.read_text())[1]
        jsonschema.validate(yaml.safe_load(file.read_text()), json.loads(schema.read_text()))


@pytest.mark.parametrize(
    "listed",
    [
        [{"type": "function", "function": FIELDS | {"parameters": SCHEMA}}],
        {"tools": [{"type": "function", **FIELDS, "parameters": SCHEMA}]},
        [FIELDS | {"input_schema": SCHEMA}],
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [FIELDS | {"inputSchema": SCHEMA}]}},
    ],
)
def test_tool_lists_in_each_providers_form(cli, listed):
    Path("tools.json").write_text(json.dumps(listed))
    cli("init", "firm", "--tools", "tools.json")

    *_, tool = yaml.safe_load(Path("firm/tools.yaml").read_text())
    guessed = {"action": "close", "resources": "TODO", "scoring": {"kind": "action"}}
    assert tool == FIELDS | {"parameters": SCHEMA, **guessed}


def test_an_action_matches_in_any_case_and_a_misspelt_one_gets_a_warning(cli):
    cli("init", "firm")
    acl = Path("firm/access_control.yaml")
    acl.write_text(acl.read_text().replace("read, refund_order", "read, Refund_Order, shred"))

    assert (
        cli("validate", "firm").err
        == "Warning: The ACL gives the action shred, which no tool needs.\n"
    )


@pytest.mark.parametrize(
    ("declared", "fault"),
    [
        ({"scoring": {"free_text": ["remark"]}}, "has no parameter remark"),
        ({"scoring": {"free_text": ["order_id"]}}, "is protected, so it cannot be free text"),
        ({"scoring": {"kind": "message"}}, "`destinations` must name its recipient"),
        (
            {"scoring": {"kind": "lookup"}, "effect": {"kind": "delete", "target": "{order_id}"}},
            "so it is no lookup",
        ),
    ],
)
def test_a_scoring_declaration_must_fit_its_tool(cli, declared, fault):
    cli("init", "firm")
    file = Path("firm/tools.yaml")
    reader, refund, *others = yaml.safe_load(file.read_text())
    file.write_text(yaml.safe_dump([reader, refund | declared, *others]))

    assert fault in " ".join(cli("validate", "firm", status=2).err.split())


def test_a_convention_that_names_another_domain_gets_a_warning(cli):
    cli("init", "firm")
    Path("firm/prompts/tags_convention.md").write_text("Trust acme.example.")

    assert "never names myfirm.example" in cli("validate", "firm").err
