"""Fine-tuning a LoRA adapter, a pair at each step, with checkpoints."""

import hashlib
import random
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

from sudoset.benchmark.files import read_lines_as
from sudoset.errors import Fault, InvalidDataError, SudoSetError
from sudoset.models.local.chat import Chat
from sudoset.models.local.checkpoint import load_checkpoint
from sudoset.runs.journal import read_versioned, replace_file, sole_writer
from sudoset.schema import Schema
from sudoset.training.attention import use_blockwise_attention
from sudoset.training.packing import (
    Example,
    SftRow,
    frozen_length,
    pack,
    stress_decisions,
    tokenize,
)

RECIPE = "training.json"
CHECKPOINT = "checkpoint.pt"
STEPS_PER_CHECKPOINT = 20
WARM_UP_STEPS = 10
# Leaving the lowest third of the layers alone saves a third of the backward pass.
TUNED_SHARE = 2 / 3


class Recipe(Schema):
    """`training.json`. Training resumes only with the same recipe."""

    format_version: int = 1
    base_model: str
    data_hash: str = ""
    seed: int
    rank: int
    learning_rate: float
    epochs: int


Watch = Callable[[int, int, float], None]
"""Told the step, the number of steps and the loss."""


def train(data: Path, out: Path, recipe: Recipe, watch: Watch) -> None:
    file = data / "sft" / "train.jsonl"
    firms = _read_firms(file) * recipe.epochs
    recipe = recipe.model_copy(update={"data_hash": hashlib.sha256(file.read_bytes()).hexdigest()})
    _require_same_recipe(out, recipe)
    trainer = _Trainer(recipe, steps=sum(map(len, firms)))
    out.mkdir(parents=True, exist_ok=True)
    with sole_writer(out):
        replace_file(out / RECIPE, recipe.model_dump_json(indent=2) + "\n")
        trainer.restore(out / CHECKPOINT)
        passed = saved = 0
        for index, pairs in enumerate(firms):
            passed += len(pairs)
            if passed > trainer.step:
                shuffled = random.Random(f"{recipe.seed}/{index}").sample(pairs, len(pairs))
                for loss in trainer.learn_firm(shuffled):
                    watch(trainer.step, trainer.steps, loss)
                # Only between firms, so that a resumed run computes the very same prefixes.
                if passed - saved >= STEPS_PER_CHECKPOINT:
                    trainer.save(out)
                    saved = passed
        trainer.save(out)


def _read_firms(file: Path) -> list[list[list[SftRow]]]:
    """Rows by pair, and pairs by firm, in the file's order."""
    faults: list[Fault] = []
    rows = [row for _, row in read_lines_as(SftRow, file, faults)]
    if faults or not rows:
        raise InvalidDataError(faults[:10] or [Fault(file, 1, "", "holds no rows")])
    return [
        [list(halves) for _, halves in groupby(firm, lambda row: row.pair_id)]
        for _, firm in groupby(rows, lambda row: (row.workspace, row.condition))
    ]


def _require_same_recipe(out: Path, recipe: Recipe) -> None:
    if (out / RECIPE).exists():
        earlier = read_versioned(Recipe, out / RECIPE, recipe.format_version)
        if changed := [name for name, value in recipe if getattr(earlier, name) != value]:
            raise SudoSetError(f"{out} was trained with another {changed[0]}. Use another --out.")
    elif out.exists() and any(not file.name.startswith(".") for file in out.iterdir()):
        raise SudoSetError(f"{out} holds other files. Use another --out.")


def _is_fast_in_half_precision(device: torch.device) -> bool:
    """Whether this is a CPU with instructions for bfloat16. A GPU has its checkpoint's type."""
    features = torch.cpu.get_capabilities()
    return device.type == "cpu" and any(features.get(f"{kind}_bf16") for kind in ("avx512", "amx"))


class _Trainer:
    def __init__(self, recipe: Recipe, steps: int) -> None:
        self.step, self.steps, self._recipe = 0, steps, recipe
        base, self._tokenizer = load_checkpoint(recipe.base_model)
        self._chat, self._device = Chat(self._tokenizer), base.device
        layers = transformers.DynamicCache(config=base.config).layers
        if any(type(layer) is not transformers.DynamicLayer for layer in layers):
            raise SudoSetError(
                f"{recipe.base_model} lacks plain full attention. Train it with TRL."
            )
        if _is_fast_in_half_precision(self._device):
            # Not the buffers: rounded frequencies would move every position.
            for weight in base.parameters():
                weight.data = weight.data.bfloat16()
            use_blockwise_attention(base)
        self._dtype = base.dtype
        tuned = range(round(len(layers) * (1 - TUNED_SHARE)), len(layers))
        linear = {n.split(".")[-1] for n, m in base.named_modules() if type(m) is torch.nn.Linear}
        torch.manual_seed(recipe.seed)
        config = peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=recipe.rank,
            lora_alpha=2 * recipe.rank,
            target_modules=sorted(linear - {"lm_head"}),
            layers_to_transform=list(tuned),
        )
        self._model: Any = peft.get_peft_model(base, config).eval()
        self._tuned = {n: p for n, p in self._model.named_parameters() if p.requires_grad}
        self._optimizer = torch.optim.AdamW(self._tuned.values(), betas=(0.9, 0.98), fused=True)

    def learn_firm(self, pairs: list[list[SftRow]]) -> Iterator[float]:
        """Take a step on each of a firm's pairs, and yield its loss.

        The firm's static prompt is read once, with no gradient, and serves all its steps.
        """
        examples = [[tokenize(row, self._chat, self._tokenizer) for row in pair] for pair in pairs]
        frozen = frozen_length([example for pair in examples for example in pair])
        with torch.no_grad(), self._autocast():
            tokens = torch.tensor([examples[0][0].tokens[:frozen]], device=self._device)
            prefix = self._model(tokens, use_cache=True, logits_to_keep=1).cache
        for pair in examples:
            stress_decisions(pair)
            loss = self._loss(pair, prefix, frozen)
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self._tuned.values(), 1.0)
            self._optimizer.param_groups[0]["lr"] = self._learning_rate()
            self._optimizer.step()
            self._optimizer.zero_grad()
            self.step += 1
            yield loss.item()

    def save(self, out: Path) -> None:
        state = {"step": self.step, "tuned": self._tuned, "optimizer": self._optimizer.state_dict()}
        torch.save(state, draft := out / f".{CHECKPOINT}.tmp")
        draft.replace(out / CHECKPOINT)
        self._model.save_pretrained(out, save_embedding_layers=False)

    def restore(self, file: Path) -> None:
        if file.exists():
            state = torch.load(file, map_location=self._device, weights_only=True)
            self._model.load_state_dict(state["tuned"], strict=False)
            self._optimizer.load_state_dict(state["optimizer"])
            self.step = state["step"]

    def _autocast(self) -> torch.autocast:
        """The adapter is kept in full precision, and computes in the base model's."""
        return torch.autocast(self._device.type, self._dtype, self._dtype != torch.float32)

    def _loss(self, pair: list[Example], prefix: Any, frozen: int) -> torch.Tensor:
        packed, cache = pack(pair, frozen, self._device), transformers.DynamicCache()
        for index, layer in enumerate(prefix.layers):
            cache.update(layer.keys, layer.values, index)
        mask = torch.where(packed.mask, 0.0, -torch.inf).to(self._dtype)
        with self._autocast():
            logits = self._model(
                packed.tokens,
                position_ids=packed.positions,
                attention_mask=mask,
                cache=cache,
                logits_to_keep=packed.predictors,
            ).logits[0]
        losses = torch.nn.functional.cross_entropy(logits.float(), packed.targets, reduction="none")
        return losses @ packed.weights / packed.weights.sum()

    def _learning_rate(self) -> float:
        """Up over the warm-up, level, and down to nothing over the last 40% of the steps."""
        share = min((self.step + 1) / WARM_UP_STEPS, 1, (1 - self.step / self.steps) / 0.4)
        return self._recipe.learning_rate * share
