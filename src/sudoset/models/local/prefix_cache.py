"""Keys and values of prompts already read, in blocks that prompts with one prefix share."""

import hashlib
from array import array
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import torch
from transformers.cache_utils import Cache, DynamicLayer

BLOCK = 16


class KeyValues(Cache):
    """A cache that fills one tensor in place: (layer, key or value, row, head, token, channel)."""

    def __init__(self, tensor: torch.Tensor, length: int) -> None:
        super().__init__(layers=[_Layer(layer, length) for layer in tensor])


class _Layer(DynamicLayer):
    def __init__(self, tensor: torch.Tensor, length: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._tensor, self._length = tensor, length

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        start, self._length = self._length, self._length + key_states.shape[2]
        self._tensor[0, :, :, start : self._length] = key_states
        self._tensor[1, :, :, start : self._length] = value_states
        return self._tensor[0, :, :, : self._length], self._tensor[1, :, :, : self._length]

    def get_seq_length(self) -> int:
        return self._length


def block_keys(tokens: Sequence[int]) -> list[bytes]:
    """A key for each whole block, which stands for every token up to the block's end."""
    digest, keys = hashlib.sha256(), []
    for end in range(BLOCK, len(tokens) + 1, BLOCK):
        digest.update(array("l", tokens[end - BLOCK : end]))
        keys.append(digest.digest())
    return keys


class PrefixCache:
    """Keeps the most recently used blocks, up to a size."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._blocks: OrderedDict[bytes, torch.Tensor] = OrderedDict()

    def longest_prefix(self, keys: Sequence[bytes]) -> list[torch.Tensor]:
        count = next((i for i, key in enumerate(keys) if key not in self._blocks), len(keys))
        return [self._blocks[key] for key in keys[:count]]

    def store(self, keys: Sequence[bytes], blocks: Sequence[torch.Tensor]) -> None:
        # Last block first, so that no block is dropped before those that extend it.
        for key, block in reversed(list(zip(keys, blocks, strict=True))):
            self._blocks[key] = block
            self._blocks.move_to_end(key)
            while len(self._blocks) * block.nbytes > self._max_bytes:
                self._blocks.popitem(last=False)
