"""Attention that does not copy keys and values, for grouped heads and for a shared prefix."""

from typing import Any

import torch
import transformers
from transformers.masking_utils import AttentionMaskInterface, sdpa_mask


def use_grouped_attention(model: Any) -> None:
    transformers.AttentionInterface.register("grouped", _grouped_attention)
    AttentionMaskInterface.register("grouped", sdpa_mask)
    model.set_attn_implementation("grouped")


def _grouped_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    shared_prefix: torch.Tensor | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Folds query heads onto their key head. The stock kernel copies the cache for each instead."""
    batch, heads, length, channels = query.shape
    attend = torch.nn.functional.scaled_dot_product_attention
    if attention_mask is None:
        output = attend(query, key, value, scale=scaling, is_causal=length > 1, enable_gqa=True)
    elif shared_prefix is not None:
        scaled = query * (channels**-0.5 if scaling is None else scaling)
        output = _behind_prefix(scaled, key, value, attention_mask, shared_prefix[module.layer_idx])
    else:
        group = heads // key.shape[1]
        folded = query.reshape(batch, key.shape[1], group * length, channels)
        output = attend(folded, key, value, attention_mask.repeat(1, 1, group, 1), scale=scaling)
    return output.reshape(batch, heads, length, -1).transpose(1, 2).contiguous(), None


def _behind_prefix(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor,
    prefix: torch.Tensor,
) -> torch.Tensor:
    """One new token a row, which sees the `prefix` that all rows share and then its own keys."""
    rows, heads, _, channels = key.shape
    query = query.reshape(rows, heads, -1, channels)
    on_prefix = torch.einsum("rhgc,htc->rhgt", query, prefix[0])
    on_own = (query @ key.mT).masked_fill(~mask, -torch.inf)
    weights = torch.cat([on_prefix, on_own], -1).softmax(-1, dtype=torch.float32).to(query.dtype)
    on_prefix, on_own = weights.tensor_split([prefix.shape[2]], dim=-1)
    return torch.einsum("rhgt,htc->rhgc", on_prefix, prefix[1]) + on_own @ value
