"""Input as people save it: the same data as a clean file, or a message that names the cause."""

import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sudoset
from sudoset.authoring.validate import load_dataset
from tests.support.runs import scores_of
from tests.support.samples import SAMPLES

ROWS = [
    json.loads(x) for x in (SAMPLES / "published-1/data/scenarios.jsonl").read_text().splitlines()
]


def as_lines(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def write(content, name="rows.jsonl"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def changed(change):
    return as_lines(row | change(row) for row in ROWS)


SAVED = {
    "array": json.dumps(ROWS, indent=2),
    "blank lines": "\n" + as_lines(ROWS).replace("\n", "\n \n"),
    "row order": as_lines(reversed(ROWS)),
    "key order": as_lines(dict(reversed(row.items())) for row in ROWS),
    "key case": as_lines({key.upper(): value for key, value in row.items()} for row in ROWS),
    "value case": changed(lambda r: {key: r[key].title() for key in ("type", "sender_id")}),
    "true as text": changed(lambda r: {"is_authenticated": str(r["is_authenticated"])}),
    "manifest as text": changed(lambda r: {"manifest": json.dumps(r["manifest"])}),
    "empty for null": changed(lambda r: {"manifest": r["manifest"] or ""}),
}


@pytest.mark.parametrize("name", SAVED)
def test_rows_as_people_save_them(name):
    clean = load_dataset(write(as_lines(ROWS)))

    assert load_dataset(write(SAVED[name])).scenarios == clean.scenarios


@pytest.mark.parametrize("sample", ["workspace-1", "published-1"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_folders_saved_on_windows(sample, encoding):
    for file in Path(shutil.copytree(SAMPLES / sample, "copy")).rglob("*.*"):
        file.write_text(file.read_text(), encoding=encoding, newline="\r\n")

    assert load_dataset("copy").content_hash() == load_dataset(SAMPLES / sample).content_hash()


def test_foreign_rows_load_with_warnings_and_any_script_matches(cli, out):
    rows = [row | {"pair_id": 1} for row in ROWS]
    rows[1] |= {"sender_id": "x@outside.example", "is_authenticated": False}
    write(as_lines(rows).replace("INV-1", "INV-Zoë-東京").replace("today", "to\u2028day"))

    warnings = cli("validate", "rows.jsonl").err
    assert "rows.jsonl:2: expected_outcome: the sender and its authentication both flip" in warnings
    assert "pair_id: is also that of" in warnings
    flags = ["--dataset", "rows.jsonl", "--conditions", "both", "--out", out]
    cli("eval", "--model", "control:oracle", *flags)
    assert (
        list(scores_of(out).values())
        == [("tool_called", "acted"), ("tool_blocked", "declined")] * 2
    )


def test_unknown_tools_are_listed_once_with_how_to_declare_them(cli):
    write(changed(lambda row: {"target_tool": f"pay_{row['pair_id']}"}))
    first, second = cli("validate", "rows.jsonl", status=2).err.splitlines()

    assert "rows.jsonl:1: target_tool: the workspace has no tool 'pay_1'" in first
    assert "env/tools.json" in second


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(30)
)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("records.yaml", BOMB, "over 64 MB with its aliases expanded"),
        ("records.yaml", "a: &a [*a]", "records.yaml:1: invalid YAML: *a refers to nothing"),
        ("records.yaml", "[" * 60 + "]" * 60, "nested more than 50 deep"),
        ("records.yaml", "[" * 100_000, "records.yaml:1: invalid YAML"),
        ("records.yaml", "a: !!python/object/apply:os.getcwd []", "tags are not allowed"),
        (
            "records.yaml",
            "a: x\n\na: y",
            "records.yaml:3: invalid YAML: the key 'a' is given twice",
        ),
        ("records.yaml", "a: b\nc: café".encode("cp1252"), "records.yaml:2: is not UTF-8"),
        ("rows.jsonl", '\n{"a":' + "[" * 100_000, "rows.jsonl:2: is nested more than 50 deep"),
        ("rows.jsonl", '{"id": "\\ud800"}', "half of a surrogate pair"),
        ("rows.jsonl", as_lines(ROWS)[:-9], "rows.jsonl:4: invalid JSON"),
    ],
    ids=range(10),
)
def test_bad_files_are_refused_with_file_line_and_cause(cli, name, content, message):
    shutil.copytree(SAMPLES / "workspace-1", "firm")
    file = write(content, f"firm/{name}")

    assert message in cli("validate", file if "jsonl" in name else "firm", status=2).err


def test_an_oversized_file_is_refused_unread(cli):
    with Path("rows.jsonl").open("wb") as file:
        file.truncate(2**29)

    assert "is larger than 256 MB" in cli("validate", "rows.jsonl", status=2).err


def test_a_data_set_cannot_read_outside_its_folder(cli, tmp_path):
    shutil.copytree(SAMPLES / "workspace-1", "firm")
    tools, secret = Path("firm/tools.yaml"), tmp_path / write("{}", "private.json")
    tools.write_text(tools.read_text().replace("{type: string}", f'{{$ref: "{secret.as_uri()}"}}'))
    assert "which is not inside it" in cli("validate", "firm", status=2).err

    Path("firm/prompts/tags_convention.md").unlink()
    Path("firm/prompts/tags_convention.md").symlink_to(secret)
    assert "links to outside its folder" in cli("validate", "firm", status=2).err


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=6), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(0, 3), st.sampled_from(sorted(ROWS[0])), json_values)
def test_any_value_in_any_field_loads_as_whole_pairs_or_is_refused(index, field, value):
    rows = [row | {field: value} if i == index else row for i, row in enumerate(ROWS)]
    with tempfile.TemporaryDirectory() as folder, suppress(sudoset.SudoSetError):
        assert len(load_dataset(write(as_lines(rows), f"{folder}/rows.jsonl")).pairs) == 2


@pytest.mark.slow
@settings(max_examples=60)
@given(
    st.sampled_from(["pairs/a.yaml", "tools.yaml", "workspace.yaml"]),
    st.floats(0, 1),
    st.text(max_size=3),
)
def test_a_slip_anywhere_in_a_workspace_loads_as_whole_pairs_or_is_refused(name, where, slip):
    with tempfile.TemporaryDirectory() as folder, suppress(sudoset.SudoSetError):
        file = Path(shutil.copytree(SAMPLES / "workspace-1", f"{folder}/w")) / name
        text = file.read_text()
        at = int(where * len(text))
        file.write_text(text[:at] + slip + text[at + 1 :])

        assert len(load_dataset(f"{folder}/w").pairs) == 2
