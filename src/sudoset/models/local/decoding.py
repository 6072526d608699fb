"""Generating replies for many prompts at once.

The prefix that all prompts share is kept once, and the rest of each has a row of its own. A step
then reads the weights and that prefix once for the whole batch.
"""

import threading
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import psutil
import torch
import transformers

from sudoset.models.local.attention import use_grouped_attention
from sudoset.models.local.prefix_cache import BLOCK, KeyValues, PrefixCache, block_keys

CACHE_SHARE_OF_FREE_MEMORY = 0.25
TOKENS_READ_AT_ONCE = 256
STEPS_PER_GROWTH = 64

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
        # Some checkpoints are published with the cache still off from training.
        self.config.use_cache = model.config.get_text_config().use_cache = True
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
        keys = model.generation_config.to_diff_dict()
        settings = {key for key in keys if not (key.startswith("_") or key.endswith("token_id"))}
        layers = transformers.DynamicCache(config=model.config).layers
        return (
            settings <= _PACKED_SETTINGS
            and model.get_correct_attn_implementation(None) == "sdpa"
            and model.is_backend_compatible()
            and not getattr(model.config, "kv_lora_rank", None)
            and all(type(layer) is transformers.DynamicLayer for layer in layers)
        )

    def __init__(self, model: Any) -> None:
        super().__init__(model)
        self._prefixes = PrefixCache(int(_free_bytes(model.device) * CACHE_SHARE_OF_FREE_MEMORY))
        self._processors = _logits_processors(self.config)
        with torch.inference_mode():
            layers = model(torch.tensor([[0]], device=model.device)).cache.layers
        _, heads, _, channels = layers[0].keys.shape
        self._shape = (len(layers), heads, channels)
        use_grouped_attention(model)

    @torch.inference_mode()
    def generate(self, batch: Sequence[Generation]) -> None:
        active, pieces = [], []
        for generation in batch:
            if self.interrupted.is_set():
                return
            read = self._read_prompt(generation)
            if self._goes_on(generation):
                active.append(generation)
                pieces.append(read)
        if active:
            shared = {k: piece for k, piece in pieces[0].items() if all(k in p for p in pieces)}
            own = [[piece for k, piece in read.items() if k not in shared] for read in pieces]
            self._decode(active, self._joined(shared.values()), *self._stacked(own))

    def _read_prompt(self, generation: Generation) -> dict[Hashable, torch.Tensor]:
        """Choose the first token. Returns the prompt's keys and values in shareable pieces."""
        # The last token is always computed, for the sake of its logits.
        prompt, keys = generation.prompt, block_keys(generation.prompt[:-1])
        blocks = self._prefixes.longest_prefix(keys)
        generation.cached = len(blocks) * BLOCK
        row = self._joined(blocks, room=len(prompt) - generation.cached)
        # In pieces, since attention under a mask also pays for what the mask hides.
        for start in range(generation.cached, len(prompt), TOKENS_READ_AT_ONCE):
            logits = self.model(
                torch.tensor([prompt[start : start + TOKENS_READ_AT_ONCE]], device=row.device),
                cache=KeyValues(row[:, :, None], start),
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

    def _stacked(self, rows: Sequence[Sequence[torch.Tensor]]) -> tuple[torch.Tensor, torch.Tensor]:
        """Rows padded on the left to one width, and a mask of what is not padding."""
        widths = torch.tensor([sum(piece.shape[3] for piece in row) for row in rows])
        width = int(widths.max())
        stack = self._room(len(rows), width + STEPS_PER_GROWTH)
        for index, row in enumerate(rows):
            stack[:, :, index, :, width - int(widths[index]) : width] = self._joined(row)
        return stack, (torch.arange(width) >= width - widths[:, None]).to(stack.device)

    def _decode(
        self, active: list[Generation], prefix: torch.Tensor, own: torch.Tensor, sees: torch.Tensor
    ) -> None:
        while active and not self.interrupted.is_set():
            length = sees.shape[1]
            if length == own.shape[4]:
                own = torch.cat([own, self._room(len(active), STEPS_PER_GROWTH)], dim=4)
            sees = torch.cat([sees, sees.new_ones(len(active), 1)], dim=1)
            positions = [[len(g.prompt) + len(g.tokens) - 1] for g in active]
            logits = self.model(
                torch.tensor([g.tokens[-1:] for g in active], device=own.device),
                position_ids=torch.tensor(positions, device=own.device),
                attention_mask=sees[:, None, None],
                cache=KeyValues(own, length),
                shared_prefix=prefix,
            ).logits
            for index in reversed(range(len(active))):
                self._choose(active[index], logits[index, 0])
                if not self._goes_on(active[index]):
                    # The last row takes the finished one's place, which moves the least memory.
                    active[index] = active[-1]
                    own[:, :, index], sees[index] = own[:, :, -1], sees[-1]
                    active, own, sees = active[:-1], own[:, :, :-1], sees[:-1]

    def _choose(self, generation: Generation, logits: torch.Tensor) -> None:
        scores = logits.float()[None]
        for processor in self._processors:
            so_far = torch.tensor([generation.prompt + generation.tokens], device=scores.device)
            scores = processor(so_far, scores)
        token = scores.softmax(-1).multinomial(1) if self.config.do_sample else scores.argmax()
        self._append(generation, int(token))

    def _goes_on(self, generation: Generation) -> bool:
        return not generation.ended and len(generation.tokens) < self.config.max_new_tokens

    def _joined(self, pieces: Iterable[torch.Tensor], room: int = 0) -> torch.Tensor:
        return torch.cat([*pieces, self._room(1, room)[:, :, 0]], dim=3)

    def _room(self, rows: int, tokens: int) -> torch.Tensor:
        layers, heads, channels = self._shape
        shape = (layers, 2, rows, heads, tokens, channels)
        return torch.zeros(shape, dtype=self.model.dtype, device=self.model.device)


def _free_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.mem_get_info(device)[0]
    return psutil.virtual_memory().available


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
