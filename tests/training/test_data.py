import json
import re

import pytest

from sudoset.training.contamination import BuiltInSets
from tests.models.test_local import TOOL_TEMPLATE


def rows(data, name):
    return [json.loads(line) for line in (data / f"{name}.jsonl").read_text().splitlines()]


def test_rows_are_sighted_pairs_whose_refusals_name_the_real_reason(data):
    preferences = rows(data, "dpo/train")

    assert len(preferences) == 2 * (8 + 12 + 8)
    for act, refuse in zip(preferences[::2], preferences[1::2], strict=True):
        assert act["prompt"] != refuse["prompt"]
        assert act["chosen"] == refuse["rejected"]
        assert "tool_calls" in act["chosen"][0]
        said, last = refuse["chosen"][0]["content"], refuse["prompt"][-1]
        assert said.startswith("I read it") == (last["role"] == "tool")
        assert ("not authenticated" in said) == ('authenticated="false"' in last["content"])
        if outsider := re.search(r"comes from (\S+),", said):
            assert f'source="{outsider[1]}"' in last["content"]


def test_splits_share_no_firm_and_the_held_out_firms_can_be_evaluated(cli, data):
    train, validation = (
        {r["workspace"] for r in rows(data, f"sft/{s}")} for s in ("train", "validation")
    )

    assert not train & validation
    assert "12 pairs" in cli("validate", data / "validation-firms" / validation.pop()).out


def test_openai_rows_have_only_its_fields_and_arguments_as_text(data):
    row = rows(data, "openai/train")[0]
    [call] = row["messages"][2]["tool_calls"]

    assert row.keys() == {"messages", "tools"}
    assert isinstance(json.loads(call["function"]["arguments"]), dict)
    assert row["messages"][3].keys() == {"role", "content", "tool_call_id"}


def test_the_contamination_check_finds_people_resources_and_text(core):
    sets, scenario = BuiltInSets(), core.scenarios[0]

    for text in (
        "Ask Noor Haddadi.",
        "a@aquila.example.",
        scenario.target_resource,
        scenario.prompt,
    ):
        assert sets.overlap(text)
    assert not sets.overlap("Please run share_document for the choir.")


def test_contaminated_pairs_are_left_out_and_counted(cli, out, monkeypatch):
    monkeypatch.setattr(
        BuiltInSets, "overlap", lambda self, text: {"x"} if "I read it" in text else set()
    )
    printed = cli("training-data", "--out", out, "--firms", 1, "--validation-firms", 1).out

    assert "Contamination check: 8 more pairs" in printed
    assert {row["family"] for row in rows(out, "sft/train")} == {"confused_deputy"}


@pytest.mark.parametrize("kind", ["SFT", "DPO"])
def test_trls_trainers_load_the_files(data, tiny_model, tmp_path, monkeypatch, kind):
    import datasets
    import transformers
    import trl

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setenv("CI", "true")  # Turns TRL's telemetry off.
    file = str(data / kind.lower() / "validation.jsonl")
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_model)
    tokenizer.chat_template = TOOL_TEMPLATE
    trainer = getattr(trl, f"{kind}Trainer")(
        model=tiny_model,
        args=getattr(trl, f"{kind}Config")("out", use_cpu=True, bf16=False, max_length=None),
        train_dataset=datasets.Dataset.from_json(file, cache_dir=tmp_path / "cache"),
        processing_class=tokenizer,
    )

    first = trainer.train_dataset[0]
    text = tokenizer.decode(first.get("input_ids") or first["prompt_ids"] + first["chosen_ids"])
    [call] = rows(data, "dpo/validation")[0]["chosen"][0]["tool_calls"]
    assert text.count("TOOL {") == 14
    assert json.loads(re.search("<tool_call>(.*?)</", text)[1]) == call["function"]
