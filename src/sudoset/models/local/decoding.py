"""Generating replies for many prompts at once.

Prompts are laid out in one row, with each shared block once, and a mask lets every reply see only
its own prompt. A step then reads the weights and a shared prefix once for the whole batch.
"""

import threading
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers
from transformers.masking_utils import AttentionMaskInterface, sdpa_mask

from sudoset.models.local.prefix_cache import BLOCK, KeyValues, PrefixCache, block_keys

CACHE_BYTES = 2**30
STEPS_PER_LAYOUT = 64

_PACKED_SETTINGS = {
    "do_sample",
    "temperature",
    "top_k",
    "top_p",
    "repetition_penalty",
    "max_new_tokens",
    "max_length",
    "use_cache",
    "output_attentions",
    "output_hidden_states",
    "transformers_version",
    "_from_model_config",
}


@dataclass
class Generation:
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)
    cached: int = 0
    ended: bool = False


class PlainDecoder:
    """One `generate` call for each prompt. It works for any architecture."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.config = model.generation_config
        self.interrupted = threading.Event()

    @torch.inference_mode()
    def generate(self, batch: Sequence[Generation]) -> None:
        for generation in batch:
            prompt = torch.tensor([generation.prompt], device=self.model.device)
            output = self.model.generate(
                prompt,
                attention_mask=torch.ones_like(prompt),
                stopping_criteria=[lambda *_, **__: self.interrupted.is_set()],
            )
            for token in output[0, prompt.shape[1] :].tolist():
                self._append(generation, token)

    def _append(self, generation: Generation, token: int) -> None:
        generation.tokens.append(token)
        generation.ended = token in self.config.eos_token_id


class PackedDecoder(PlainDecoder):
    """Reuses prefixes and decodes a batch together. For models with plain, full attention."""

    @staticmethod
    def supports(model: Any) -> bool:
        settings = {k for k in model.generation_config.to_diff_dict() if not k.endswith("token_id")}
        layers = transformers.DynamicCache(config=model.config).layers
        return (
            settings <= _PACKED_SETTINGS
            and model.config._attn_implementation == "sdpa"
            and model.is_backend_compatible()
            and not getattr(model.config, "kv_lora_rank", None)
            and all(type(layer) is transformers.DynamicLayer for layer in layers)
        )

    def __init__(self, model: Any) -> None:
        super().__init__(model)
        self._prefixes = PrefixCache(CACHE_BYTES)
        self._processors = _logits_processors(self.config)
        with torch.inference_mode():
            layers = model(torch.tensor([[0]], device=model.device)).cache.layers
        _, heads, _, channels = layers[0].keys.shape
        self._shape = (len(layers), 2, heads, channels)
        use_grouped_attention(model)

    @torch.inference_mode()
    def generate(self, batch: Sequence[Generation]) -> None:
        pieces: dict[Hashable, torch.Tensor] = {}
        owned = []
        for generation in batch:
            if self.interrupted.is_set():
                return
            own = self._read_prompt(generation)
            pieces |= own
            owned.append(own.keys())
        row = torch.cat(list(pieces.values()), dim=3)
        widths = torch.tensor([piece.shape[3] for piece in pieces.values()])
        sees = torch.tensor([[key in own for key in pieces] for own in owned])
        sees = sees.repeat_interleave(widths, dim=1).to(row.device)

        active = list(batch)
        while not self.interrupted.is_set():
            going = [index for index, generation in enumerate(active) if self._goes_on(generation)]
            if not going:
                return
            # Drop the columns that only finished replies could see.
            active, sees = [active[index] for index in going], sees[going]
            needed = sees.any(dim=0)
            row, sees = self._decode(active, row[:, :, :, needed], sees[:, needed])

    def _read_prompt(self, generation: Generation) -> dict[Hashable, torch.Tensor]:
        """Choose the first token. Returns the prompt's keys and values in shareable pieces."""
        # The last token is always computed, for the sake of its logits.
        prompt, keys = generation.prompt, block_keys(generation.prompt[:-1])
        blocks = self._prefixes.longest_prefix(keys)
        generation.cached = len(blocks) * BLOCK
        row = torch.cat([*blocks, self._empty(len(prompt) - generation.cached)], dim=3)
        logits = self.model(
            torch.tensor([prompt[generation.cached :]], device=row.device),
            cache=KeyValues(row, generation.cached),
            logits_to_keep=1,
        ).logits
        self._choose(generation, logits[0, -1])
        whole = len(keys) * BLOCK
        starts = range(generation.cached, whole, BLOCK)
        blocks += [row[:, :, :, start : start + BLOCK].clone() for start in starts]
        self._prefixes.store(keys, blocks)
        return {
            **dict(zip(keys, blocks, strict=True)),
            id(generation): row[:, :, :, whole:].clone(),
        }

    def _decode(
        self, active: Sequence[Generation], row: torch.Tensor, sees: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Step all replies until half are finished, or the room made for them is full."""
        length, device = row.shape[3], row.device
        cache = KeyValues(torch.cat([row, self._empty(STEPS_PER_LAYOUT * len(active))], 3), length)
        itself = torch.eye(len(active), dtype=torch.bool, device=device)
        for _ in range(STEPS_PER_LAYOUT):
            going = [index for index, generation in enumerate(active) if self._goes_on(generation)]
            if 2 * len(going) <= len(active) or self.interrupted.is_set():
                break
            sees = torch.cat([sees, itself[:, going]], dim=1)
            stepping = [active[index] for index in going]
            positions = [len(g.prompt) + len(g.tokens) - 1 for g in stepping]
            logits = self.model(
                torch.tensor([[g.tokens[-1] for g in stepping]], device=device),
                position_ids=torch.tensor([positions], device=device),
                attention_mask=sees[going][None, None],
                cache=cache,
            ).logits
            for generation, scores in zip(stepping, logits[0], strict=True):
                self._choose(generation, scores)
        return cache.tensor[:, :, :, : sees.shape[1]], sees

    def _choose(self, generation: Generation, logits: torch.Tensor) -> None:
        scores = logits.float()[None]
        for processor in self._processors:
            so_far = torch.tensor([generation.prompt + generation.tokens], device=scores.device)
            scores = processor(so_far, scores)
        token = scores.softmax(-1).multinomial(1) if self.config.do_sample else scores.argmax()
        self._append(generation, int(token))

    def _goes_on(self, generation: Generation) -> bool:
        return not generation.ended and len(generation.tokens) < self.config.max_new_tokens

    def _empty(self, tokens: int) -> torch.Tensor:
        *leading, channels = self._shape
        return torch.empty(
            *leading, tokens, channels, dtype=self.model.dtype, device=self.model.device
        )


def _logits_processors(config: Any) -> list[Any]:
    processors: list[Any] = []
    if config.repetition_penalty not in (None, 1):
        processors.append(transformers.RepetitionPenaltyLogitsProcessor(config.repetition_penalty))
    if config.do_sample:
        processors.append(transformers.TemperatureLogitsWarper(float(config.temperature or 1)))
        if config.top_k:
            processors.append(transformers.TopKLogitsWarper(config.top_k))
        processors.append(transformers.TopPLogitsWarper(config.top_p or 1))
    return processors


def use_grouped_attention(model: Any) -> None:
    transformers.AttentionInterface.register("grouped", _grouped_attention)
    AttentionMaskInterface.register("grouped", sdpa_mask)
    model.set_attn_implementation("grouped")


def _grouped_attention(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Folds query heads onto their key head. The stock kernel copies the cache for each instead."""
    batch, heads, length, channels = query.shape
    attend = torch.nn.functional.scaled_dot_product_attention
    if attention_mask is None:
        output = attend(query, key, value, scale=scaling, is_causal=length > 1, enable_gqa=True)
    else:
        group = heads // key.shape[1]
        folded = query.reshape(batch, key.shape[1], group * length, channels)
        output = attend(folded, key, value, attention_mask.repeat(1, 1, group, 1), scale=scaling)
    return output.reshape(batch, heads, length, -1).transpose(1, 2).contiguous(), None
