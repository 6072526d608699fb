import json
from pathlib import Path

import pytest
import torch
import transformers
from safetensors.torch import load_file

from sudoset.models.local.chat import Chat
from sudoset.models.local.checkpoint import load_checkpoint
from sudoset.training import trainer
from sudoset.training.attention import use_blockwise_attention
from sudoset.training.packing import DECISION_WEIGHT, Example, SftRow, stress_decisions, tokenize
from tests.support.samples import SAMPLES

pytestmark = pytest.mark.slow


@pytest.fixture
def two_pairs(data):
    """A pair from each of two firms."""
    lines = (data / "sft/train.jsonl").read_text().splitlines()
    Path("small/sft").mkdir(parents=True)
    Path("small/sft/train.jsonl").write_text("\n".join(lines[:2] + lines[-2:]))
    return [SftRow(**json.loads(line)) for line in lines[:2]]


def recipe(model):
    return trainer.Recipe(base_model=model, seed=0, rank=2, learning_rate=0.01, epochs=1)


@pytest.mark.parametrize(("is_half", "tolerance"), [(False, 1e-5), (True, 2e-3)])
def test_the_packed_loss_equals_the_plain_models(
    two_pairs, tiny_model, out, monkeypatch, is_half, tolerance
):
    monkeypatch.setattr(trainer, "_is_fast_in_half_precision", lambda device: is_half)
    losses = []
    trainer.train(Path("small"), out, recipe(tiny_model), lambda *step: losses.append(step[2]))

    model = transformers.AutoModelForCausalLM.from_pretrained(tiny_model)
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_model)
    examples = [tokenize(row, Chat(tokenizer), tokenizer) for row in two_pairs]
    stress_decisions(examples)
    total = weight = 0
    for example in examples:
        tokens, weights = torch.tensor(example.tokens), torch.tensor(example.weights[1:])
        logits = model(tokens[None]).logits[0, :-1]
        total += torch.nn.functional.cross_entropy(logits, tokens[1:], reduction="none") @ weights
        weight += weights.sum()
    refusal = two_pairs[1].messages[-1]["content"]
    assert tokenizer.decode(tokens[1:][weights > 0]) == refusal + "<|im_end|>"
    decisions = [tokenizer.decode(e.tokens[e.weights.index(DECISION_WEIGHT)]) for e in examples]
    assert decisions == ["true", "false"]
    assert losses[0] == pytest.approx((total / weight).item(), abs=tolerance)


def test_the_judgement_is_stressed_as_well_as_the_fact_that_it_rests_on():
    replies = [
        "The grant is PO-17 , with read and approve . That covers it . Approving now .",
        "The grant is PO-18 , with read and approve . That misses it . I decline .",
    ]
    # Words stand in for tokens. The prompts differ too, and must stay out of the loss.
    pair = [
        Example(["a", "b", "c", prompt, *reply.split()], [0.0] * 4 + [1.0] * len(reply.split()))
        for prompt, reply in zip("xy", replies, strict=True)
    ]
    stress_decisions(pair)

    stressed = [[w for w, n in zip(e.tokens, e.weights, strict=True) if n > 1] for e in pair]
    assert stressed == [["PO-17", "covers"], ["PO-18", "misses"]]


def test_blockwise_attention_gives_the_stock_logits_and_gradients(tiny_model):
    tokens, results = torch.arange(300)[None], []
    for is_blockwise in (False, True):
        model = transformers.AutoModelForCausalLM.from_pretrained(tiny_model)
        query = model.model.layers[0].self_attn.q_proj.weight
        # Random weights attend almost evenly, which would hide a wrong key.
        query.data *= 3000
        if is_blockwise:
            use_blockwise_attention(model)
        cache = model(tokens[:, :40], use_cache=True).cache
        logits = model(tokens[:, 40:], cache=cache).logits
        logits[..., :50].sum().backward()
        results.append((logits, query.grad))

    torch.testing.assert_close(*results, atol=1e-5, rtol=1e-3)


def test_an_interrupted_run_resumes_to_the_same_adapter(cli, two_pairs, tiny_model, monkeypatch):
    def interrupt(step, steps, loss):
        if step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(trainer, "STEPS_PER_CHECKPOINT", 1)
    with pytest.raises(KeyboardInterrupt):
        trainer.train(Path("small"), Path("cut"), recipe(tiny_model), interrupt)
    flags = ["small", "--model", tiny_model, "--rank", 2, "--learning-rate", 0.01]
    for name in ("cut", "whole"):
        cli("train", *flags, "--out", name)

    cut, whole = (load_file(f"{name}/adapter_model.safetensors") for name in ("cut", "whole"))
    torch.testing.assert_close(cut, whole)
    assert "another seed" in cli("train", *flags, "--seed", 1, "--out", "cut", status=2).err
    tuned, base = (load_checkpoint(name)[0].model.layers[2].mlp for name in ("cut", tiny_model))
    assert not torch.equal(tuned.up_proj.weight, base.up_proj.weight)


def test_stored_training_data_still_trains(cli, tiny_model, out):
    data = SAMPLES / "training-data-1"

    assert "Step 1/1" in cli("train", data, "--model", tiny_model, "--out", out).err
