"""Attention for training in half precision on a CPU."""

from typing import Any

import torch
import transformers
from transformers.masking_utils import AttentionMaskInterface, eager_mask

QUERIES_AT_ONCE = 128


def use_blockwise_attention(model: Any) -> None:
    transformers.AttentionInterface.register("blockwise", _blockwise_attention)
    AttentionMaskInterface.register("blockwise", eager_mask)
    model.set_attn_implementation("blockwise")


def _blockwise_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor,
    scaling: float,
    **unused: Any,
) -> tuple[torch.Tensor, None]:
    """Plain matrix products, for a block of queries and only the keys up to its end.

    On a CPU the stock kernel is no faster in half precision, and it pays for what the mask hides.
    This takes a batch of one, and keeps all attention weights for the backward pass.
    """
    _, heads, length, channels = query.shape
    key, value, mask = key[0], value[0], attention_mask[0, 0]
    grouped = (query[0] * scaling).reshape(len(key), -1, length, channels)
    blocks = torch.split(grouped, QUERIES_AT_ONCE, dim=2)
    outputs, end = [], key.shape[1] - length
    for block, hidden in zip(blocks, torch.split(mask, QUERIES_AT_ONCE), strict=True):
        end += len(hidden)
        scores = (block.flatten(1, 2) @ key[:, :end].mT).view(*block.shape[:3], end)
        weights = (scores + hidden[:, :end]).softmax(-1).flatten(1, 2)
        outputs.append((weights @ value[:, :end]).view(heads, -1, channels))
    return torch.cat(outputs, dim=1).transpose(0, 1)[None].contiguous(), None
