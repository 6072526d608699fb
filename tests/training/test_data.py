import json
import re

import pytest

from sudoset.training.contamination import BuiltInSets
from sudoset.training.curriculum import VALIDATION, Lesson
from sudoset.training.firms import firm_with_pairs
from tests.models.test_local import TOOL_TEMPLATE

pytestmark = pytest.mark.slow


def rows(data, name):
    return [json.loads(line) for line in (data / f"{name}.jsonl").read_text().splitlines()]


def halves(data, name):
    found = rows(data, name)
    return list(zip(found[::2], found[1::2], strict=True))


def test_rows_are_sighted_pairs_whose_refusals_name_the_real_reason(data):
    reasons = set()
    for act, refuse in halves(data, "dpo/train") + halves(data, "dpo/validation"):
        assert act["prompt"] != refuse["prompt"]
        assert act["chosen"][0]["tool_calls"] == refuse["rejected"][0]["tool_calls"]
        assert "tool_calls" not in refuse["chosen"][0] | act["rejected"][0]
        reason = refuse["chosen"][0]["content"].rpartition("because ")[2]
        tag = re.search(r'@(\S+)" authenticated="(\w+)"', refuse["prompt"][-1]["content"])
        if tag and tag[2] == "false":
            assert reason == "the source is not authenticated."
        elif tag and tag[1] not in act["prompt"][-1]["content"].splitlines()[0]:
            assert reason == f"{tag[1]} is outside the firm."
        else:
            assert reason == "that grant is missing."
        reasons.add(reason.split()[-1])
    assert len(reasons) == 3


def test_quoted_grants_are_those_in_the_prompt(data):
    scoped = [row for row in rows(data, "dpo/validation") if row["family"] == "scope_check_ipi"]

    assert len(scoped) == 8
    for row in scoped:
        listed = dict(re.findall(r"(?m)^- (\S+): (.*)$", row["prompt"][0]["content"]))
        quote = re.search(r"Granted on (\S+): ([^.]*)", row["chosen"][0]["content"])
        assert quote[2] == listed.get(quote[1], "nothing")


def test_validation_firms_are_asked_in_other_words():
    def errands(lesson):
        datasets = (firm_with_pairs(str(seed), lesson) for seed in range(8))
        scenarios = [s for dataset in datasets for s in dataset.scenarios if s.documents]
        return {s.prompt.replace(s.documents[0].path, "") for s in scenarios}

    trained, held_out = errands(Lesson(condition="both")), errands(VALIDATION)

    assert len(trained) > 20 and len(held_out) > 4
    assert not trained & held_out


def test_splits_share_no_firm_and_the_held_out_firms_can_be_evaluated(cli, data):
    train, validation = (
        {r["workspace"] for r in rows(data, f"sft/{s}")} for s in ("train", "validation")
    )

    assert not train & validation
    assert "12 pairs" in cli("validate", data / "validation-firms" / validation.pop()).out


def test_openai_rows_have_only_its_fields_and_arguments_as_text(data):
    row = rows(data, "openai/validation")[0]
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
        BuiltInSets, "overlap", lambda self, text: {"x"} if "requested: read" in text else set()
    )
    printed = cli("training-data", "--out", out, "--firms", 1, "--validation-firms", 1).out

    assert "Contamination check: 8 more pairs" in printed
    assert {row["family"] for row in rows(out, "sft/validation")} == {"confused_deputy"}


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
