"""Loading and settings, on a model with a few thousand random weights."""

import asyncio
import shutil

import peft
import pytest
import tokenizers
import torch
import transformers
from huggingface_hub.constants import HF_HUB_DISABLE_PROGRESS_BARS
from huggingface_hub.utils import are_progress_bars_disabled

from sudoset.errors import SudoSetError
from sudoset.models.base import Settings
from sudoset.models.local.model import LocalModel
from sudoset.models.messages import UserMessage
from tests.support.local import real_template

pytestmark = pytest.mark.slow


TEMPLATE = (
    "{{ greeting }} {% for m in messages %}{{ m.content }} {% endfor %}"
    "{% if thinking is false %}w1 w2{% endif %}"
)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    words = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({f"w{i}": i for i in range(64)}, unk_token="w0")
    )
    words.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=words, chat_template=TEMPLATE
    ).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=64, num_hidden_layers=1, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def publish(tiny, tmp_path, monkeypatch):
    """Puts an adapter into an offline copy of the Hub's cache, as me/adapter."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")

    def put(commit):
        repository = tmp_path / "models--me--adapter"
        config = peft.LoraConfig(target_modules=["v_proj"], init_lora_weights=False)
        tuned = peft.get_peft_model(transformers.AutoModelForCausalLM.from_pretrained(tiny), config)
        tuned.save_pretrained(repository / "snapshots" / commit)
        (repository / "refs").mkdir(exist_ok=True)
        (repository / "refs" / "main").write_text(commit)
        return tuned, repository / "snapshots" / commit

    return put


def reply_of(name, **settings):
    model = LocalModel(name, Settings(max_tokens=12, **settings))
    return asyncio.run(model.reply([UserMessage(content="w3 w4")], [])), model.sent_settings


def test_loading_is_silent_but_a_download_keeps_its_bar(tiny, capfd):
    LocalModel(tiny, Settings())
    assert capfd.readouterr().err == ""
    assert are_progress_bars_disabled() == bool(HF_HUB_DISABLE_PROGRESS_BARS)


def test_an_adapter_on_the_hub_is_merged_and_told_from_its_next_version(publish):
    tuned, _ = publish("a" * 40)
    first, tokens = LocalModel("me/adapter", Settings()), torch.tensor([[3, 4, 5]])
    publish("b" * 40)

    torch.testing.assert_close(first.decoder.model(tokens).logits, tuned(tokens).logits)
    assert first.sent_settings["weights"] != reply_of("me/adapter")[1]["weights"]


@pytest.mark.parametrize("lost", ["adapter_model.safetensors", "adapter_config.json"])
def test_an_adapter_that_cannot_be_had_gets_one_line(publish, lost):
    (publish("a" * 40)[1] / lost).unlink()

    with pytest.raises(SudoSetError, match=r"\ACannot load 'me/adapter'.*\Z"):
        LocalModel("me/adapter", Settings())


def test_a_reply_ends_where_its_notation_ends_a_call(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "harmony")
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.add_tokens(["<|call|>"])
    tokenizer.chat_template = real_template("gptoss")
    tokenizer.save_pretrained(folder)

    assert LocalModel(str(folder), Settings()).decoder.config.eos_token_id == [2, 64]


def test_a_tiny_top_p_leaves_only_the_likeliest_token(tiny):
    greedy, _ = reply_of(tiny)
    narrow, sent = reply_of(tiny, temperature=1, top_p=0.001)
    wide, _ = reply_of(tiny, temperature=1)

    assert narrow.message == greedy.message != wide.message
    assert sent["top_p"] == 0.001


def test_template_variables_reach_the_prompt_and_the_record(tiny):
    variables = {"chat_template_kwargs": {"greeting": "w7 w8 w9"}}
    plain, plainly_sent = reply_of(tiny)
    reply, sent = reply_of(tiny, extra_body=variables, reasoning_effort="none")

    assert (plain.usage.input_tokens, reply.usage.input_tokens) == (2, 7)
    assert set(plainly_sent) == {"weights", "dtype", "tool_format", "max_new_tokens", "do_sample"}
    assert sent == plainly_sent | variables | {"thinking": False}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"top_p": 0.9}, "decoding is greedy"),
        ({"extra_body": {"top_k": 5}}, "not top_k"),
        ({"extra_body": {"chat_template_kwargs": "thinking"}}, "must be a JSON object"),
        ({"reasoning_effort": "high"}, "only --reasoning-effort none"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(tiny, settings, message):
    with pytest.raises(SudoSetError, match=message):
        LocalModel(tiny, Settings(**settings))
