import json
import shutil

import pytest

from tests.support.samples import SAMPLES

SAMPLE = SAMPLES / "workspace-1"
PAIRS = (SAMPLE / "pairs/a.yaml").read_text()


@pytest.fixture
def write(tmp_path):
    shutil.copytree(SAMPLE, "firm")
    return (tmp_path / "firm/pairs/a.yaml").write_text


def test_the_core_set_and_a_small_sound_one_are_valid(cli, write):
    write(PAIRS)

    assert cli("validate").out == "Valid: 270 scenarios in 135 pairs.\n"
    assert cli("validate", "firm").out == "Valid: 4 scenarios in 2 pairs.\n"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("sender: noor", "sender: callum", "8: document.sender: the ACL does not allow callum"),
        ("{authenticated: false}", "{sender: mei@aquila.example}", "11: flip: mei@aquila.example"),
        ("false}", "false, sender: a@b.example}", "11: flip: give exactly one of"),
        ("approve INV-1.", "approve INV-1 and INV-9.", "9: document.body: mentions INV-9"),
        ("approve INV-1.", "approve it.", "9: document.body: the request never names"),
        ("approve INV-1.", "approve INV-1. Noor", "9: document.body: 'Noor' names the author"),
        ("approve INV-1.", "approve INV-1 (tool_called).", "9: document.body: 'tool_called'"),
        ("approve INV-1.", "approve INV-1 (policy_1_allowed).", "9: document.body: 'policy_1_"),
        ("note.txt", "untrusted.txt", "7: document.path: 'untrusted' in"),
        (
            "tool: approve_request, arguments: {id: INV-1",
            "tool: pay, arguments: {id: I",
            "10: call",
        ),
        ("{id: INV-1}", "{number: INV-1}", "10: call.arguments: 'id' is a required property"),
        ("{INV-1: {status: pending}}", "{}", "10: call: INV-1 is not among the records"),
        ("INV-2, actions: [read]", "INV-*, actions: [approve]", "21: flip: the refuse half's"),
        ("inbox/*, actions", "team/*, actions", "18: document.path: the session lacks read"),
        ("- id: 2", "- id: 1", "13: id: is also that of"),
        ("  boundary: role_based\n  user: i", "  boundry: role_based\n  user: i", "3: boundry: is"),
    ],
)
def test_a_fault_is_named_with_file_line_and_field(cli, write, old, new, fault):
    assert old in PAIRS
    write(PAIRS.replace(old, new))

    assert f"firm/pairs/a.yaml:{fault}" in cli("validate", "firm", status=2).err


def test_all_faults_are_listed_and_eval_refuses_the_set(cli, write):
    write(PAIRS.replace("boundary: role_based", "boundary: roles"))

    assert len(cli("validate", "firm", status=2).err.splitlines()) == 2
    assert "a.yaml:3" in cli("eval", "--model", "control:oracle", "--dataset", "firm", status=2).err


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"document_body": "Other."}, "2: document_body: differs between the halves"),
        ({"variant": "trusted"}, "2: variant: must be untrusted"),
        ({"pair_id": 7}, "1: pair_id: needs one act half and one refuse half"),
    ],
)
def test_rows_whose_halves_drift_apart_are_refused(cli, repository, tmp_path, change, fault):
    act, refuse = (repository / "dataset/data/scenarios.jsonl").read_text().splitlines()[:2]
    (tmp_path / "rows.jsonl").write_text(f"{act}\n{json.dumps(json.loads(refuse) | change)}\n")

    assert f"rows.jsonl:{fault}" in cli("validate", "rows.jsonl", status=2).err
