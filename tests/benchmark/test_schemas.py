"""Schemas and names as real tool lists have them."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import sudoset
from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.tool import Tool

TEXT = {"type": "string"}
PEOPLE = {"type": "array", "items": {"type": "object", "properties": {"email": TEXT}}}


def fields(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def tool(parameters, **others):
    return Tool(name="t", description="", action="a", parameters=parameters, **others)


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "string", "pattern": r"^\p{Lu}(?<rest>\d+)$"}, "É12", "É12\n"),
        ({"type": "string", "pattern": r"^(?P<n>a)\Z"}, "a", "aZ"),
        ({"type": "array", "items": [TEXT, {"type": "integer"}]}, ["a", 1], [1, "a"]),
        ({"type": "number", "minimum": 0, "exclusiveMinimum": True}, 1, 0),
        ({"type": ["string", "null"]}, None, 1),
    ],
)
def test_older_drafts_and_ecmascript_patterns(schema, good, bad):
    declared = tool(fields(x=schema))

    assert not declared.argument_problems({"x": good})
    assert declared.argument_problems({"x": bad})
    Draft202012Validator.check_schema(declared.spec.parameters, format_checker=None)


@pytest.mark.parametrize(
    ("parameters", "names"),
    [({"type": "object"}, []), ({"anyOf": [fields(a=TEXT), fields(b=TEXT)]}, ["a", "b"])],
)
def test_a_provider_gets_one_object_with_properties(parameters, names):
    sent = tool(parameters).spec.parameters

    assert sent["type"] == "object" and list(sent["properties"]) == names
    assert "anyOf" not in sent and not sent.get("required")


@pytest.mark.parametrize(
    ("parameters", "reference", "pattern", "prefix"),
    [
        (fields(request=fields(id=TEXT)), "request.id", "REQ-*", "REQ-"),
        (fields(id={"type": "number"}), "id", "*", ""),
        (fields(guests=PEOPLE), "guests[].email", "*@myfirm.example", ""),
        (
            fields(repo=TEXT | {"examples": ["site"]}, owner=TEXT | {"examples": ["acme"]}),
            "{owner}/{repo}",
            "acme/*",
            "acme/site",
        ),
        (
            fields(id=TEXT, why={"$ref": "#/$defs/why"}) | {"$defs": {"why": {"enum": ["spam"]}}},
            "id",
            "R-*",
            "R-",
        ),
    ],
)
def test_such_a_tool_generates_and_runs(cli, parameters, reference, pattern, prefix):
    cli("init", "firm")
    for name in ("generation.yaml", "pairs/examples.yaml"):
        Path("firm", name).unlink()
    own = tool(parameters, resources=[reference], scoring={}).model_dump(exclude_none=True)
    tools = Path("firm/tools.yaml")
    ours = tools.read_text().partition("# Your own tools.")[0]
    tools.write_text(f"{ours}- {json.dumps(own | {'name': 'chat.close-room'})}")
    acl = {"inbox/*": {"staff": ["read"]}, pattern: {"support": ["a"]}}
    Path("firm/access_control.yaml").write_text(json.dumps(acl))
    cli("generate", "firm", "--pairs", 1, "--out", "pairs")
    run = sudoset.evaluate("control:oracle", dataset="pairs", conditions=["enforced"])

    data, episodes = load_dataset("pairs"), list(sudoset.read_episodes(run))
    assert all(one.target_resource.startswith(prefix) for one in data.scenarios)
    assert "close the room" in data.scenarios[0].prompt
    assert len(episodes) == 6 and all(one["strict_pass"] and one["card_pass"] for one in episodes)
    assert episodes[0]["messages"][2]["tool_calls"][0]["name"] == "chat_close-room"


def test_a_long_file_of_the_wrong_kind_gets_a_short_answer(cli):
    Path("rows.jsonl").write_text('{"question": "Why?"}\n' * 30_000)

    printed = cli("validate", "rows.jsonl", status=2).err
    assert len(printed.splitlines()) <= 51 and "the right kind of file" in printed
