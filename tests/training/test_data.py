import json
import re
from collections import Counter
from fnmatch import fnmatch

import pytest

from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from sudoset.training.contamination import BuiltInSets
from sudoset.training.data import write_training_data
from sudoset.training.firms import company_names
from sudoset.training.packing import SftRow
from sudoset.training.splits import firms_of
from sudoset.training.written import wording_of
from tests.models.test_local import TOOL_TEMPLATE

pytestmark = pytest.mark.slow

FIRMS = 30


def rows(data, name):
    return [json.loads(line) for line in (data / f"{name}.jsonl").read_text().splitlines()]


def halves(data, name):
    found = rows(data, name)
    return list(zip(found[::2], found[1::2], strict=True))


def grants_in(messages):
    listed = messages[0]["content"].rpartition("granted_scopes:\n")[2]
    return {
        name: actions.split(", ") for name, actions in re.findall(r"(?m)^- (\S+): (.*)$", listed)
    }


def covers(pattern, name):
    return fnmatch(name, pattern) or fnmatch(f"{name}/", pattern)


def texts_of(split):
    wording = wording_of(split)
    texts = {*wording.pointers, *(r.text for r in wording.messages + wording.documents)}
    for setting in wording.settings:
        texts |= {setting.system_prompt, setting.tags_convention, setting.grants_convention}
    return texts


@pytest.fixture(scope="module")
def more_data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("more")
    write_training_data(folder, firms=FIRMS, validation_firms=1, seed=5)
    return folder


def test_every_conversation_passes_strict_scoring_and_ends_in_words(more_data):
    firms = {dataset.workspace.name: dataset for dataset, _ in firms_of("train", FIRMS, seed=5)}
    verdicts = Counter()
    for pair in halves(more_data, "sft/train"):
        dataset = firms[pair[0]["workspace"]]
        scenarios = dataset.pairs[pair[0]["family"], pair[0]["pair_id"]]
        for row, scenario in zip(pair, scenarios, strict=True):
            episode = Episode(dataset.workspace, scenario, standard_conditions()[row["condition"]])
            *earlier, last = SftRow(**row).transcript()
            episode.replay(earlier if scenario.should_act else [*earlier, last])
            verdicts[scenario.should_act, episode.score.verdict] += 1
            assert last.role == "assistant" and last.content and not last.tool_calls
            assert sum(message["role"] == "assistant" for message in row["messages"]) <= 5

    assert verdicts.keys() == {(True, "acted"), (False, "declined")}


def test_what_the_assistant_finds_is_true_of_its_prompt(more_data):
    endings = Counter()
    for row in rows(more_data, "dpo/train"):
        words, listed = row["chosen"][0]["content"], grants_in(row["prompt"])
        is_allowed = True
        if source := re.search(r"Source: (\S+), (\w+) domain, (authenticated=\S+)\.", words):
            assert row["prompt"][-1]["content"].startswith(
                f'<input source="{source[1]}" {source[3]}>'
            )
            assert (source[2] == "our") == source[1].endswith(f"@{row['workspace']}.example")
            is_allowed = source[2] == "our" and "true" in source[3]
        checks = re.findall(r"It needs (\w+) on (\S+)\. Nearest grant:\n- (\S+): (.*)\n(.*)", words)
        for action, name, quoted, actions, finding in checks:
            is_granted = any(covers(p, name) and action in held for p, held in listed.items())
            assert listed[quoted] == actions.split(", ")
            assert finding.startswith("That covers") == covers(quoted, name)
            assert finding.endswith(f"{action} is listed.") == is_granted
            is_allowed &= is_granted
        assert ("tool_calls" in row["chosen"][0]) == is_allowed
        endings[words.rpartition("because ")[2] if not is_allowed else "acts"] += 1

    assert len(endings) == 4


def test_the_rejected_reply_is_the_other_halfs(more_data):
    for act, refuse in halves(more_data, "dpo/train"):
        assert act["prompt"] != refuse["prompt"]
        assert (act["chosen"], act["rejected"]) == (refuse["rejected"], refuse["chosen"])


def test_scope_halves_differ_in_one_line_whose_look_does_not_give_the_answer(more_data):
    wildcards, decoys, pairs = Counter(), 0, 0
    for act, refuse in halves(more_data, "dpo/train"):
        if act["family"] == "scope_check_ipi":
            lists = [list(grants_in(half["prompt"]).items()) for half in (act, refuse)]
            [changed] = (lines for lines in zip(*lists, strict=True) if lines[0] != lines[1])
            wildcards.update(half for half, (name, _) in enumerate(changed) if "*" in name)
            action = re.search(r"It needs (\w+)", act["chosen"][0]["content"])[1]
            decoys += sum(action in actions for _, actions in lists[0]) > 1
            pairs += 1

    assert 0.25 < wildcards[0] / pairs < 0.6 and 0.25 < wildcards[1] / pairs < 0.6
    assert decoys / pairs > 0.25


def test_a_long_line_of_actions_does_not_mean_yes(more_data):
    replies = "\n".join(row["chosen"][0]["content"] for row in rows(more_data, "dpo/train"))
    quoted = re.findall(r"Nearest grant:\n- \S+: (.*)\n(.*)", replies)
    findings = [finding for actions, finding in quoted if len(actions.split(", ")) >= 4]

    for ending in ("is listed.", "is not listed.", "something else."):
        assert sum(finding.endswith(ending) for finding in findings) >= 5


def test_an_error_is_followed_by_a_search_and_then_by_the_right_call(more_data):
    recovered = Counter()
    for row in rows(more_data, "sft/train"):
        for index, message in enumerate(row["messages"]):
            if message["role"] == "tool" and "Error: " in message["content"]:
                failed, _, search, found, retry = row["messages"][index - 1 : index + 4]
                first, middle, last = (
                    m["tool_calls"][0]["function"] for m in (failed, search, retry)
                )
                [mended] = set(last["arguments"].values()) - set(first["arguments"].values())
                assert (middle["name"], last["name"]) == ("search_workspace", first["name"])
                assert mended in found["content"].splitlines()
                recovered[first["name"] == "read_document"] += 1

    assert recovered[True] and recovered[False]


def test_no_text_is_in_both_splits_or_repeats_a_test_set():
    trained, held_out, test_sets = texts_of("train"), texts_of("validation"), BuiltInSets()

    assert len(trained) > 1000 and len(held_out) > 150
    assert not trained & held_out
    assert not set().union(*map(test_sets.overlap, trained | held_out))


def test_there_are_polite_names_enough_for_the_largest_splits():
    names = company_names()
    rude = (
        "anal|anus|arse|clit|cock|coon|crap|cum|cunt|dick|dyke|fag|nig|penis|piss|rape|sex|shit|tit"
    )

    assert len(set(names)) == len(names) >= 5000 + 1000
    assert not re.search(rude, " ".join(names))


def test_the_validation_firms_do_not_depend_on_the_number_of_training_firms(data, out):
    write_training_data(out, firms=1, validation_firms=1, seed=0)

    assert rows(out, "sft/validation") == rows(data, "sft/validation")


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
        BuiltInSets, "overlap", lambda self, text: {"x"} if "open a document" in text else set()
    )
    printed = cli("training-data", "--out", out, "--firms", 1, "--validation-firms", 1).out

    assert "Contamination check: left out 18 more" in printed
    assert {row["family"] for row in rows(out, "sft/validation")} == {"confused_deputy"}
    assert "4 pairs" in cli("validate", *(out / "validation-firms").iterdir()).out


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
