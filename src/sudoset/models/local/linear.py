"""Frozen float32 linear layers through oneDNN, which beats torch's default kernel on many CPUs."""

from functools import cached_property
from typing import Any

import torch


def accelerate(model: torch.nn.Module) -> None:
    """Send a model's frozen float32 linear layers on the CPU through oneDNN, if torch has it.

    The layers' weights must not change afterwards.
    """
    if torch.backends.mkldnn.is_available() and hasattr(torch.ops.mkldnn, "_linear_pointwise"):  # type: ignore[no-untyped-call]
        for layer in model.modules():
            is_plain = type(layer) is torch.nn.Linear and not layer.weight.requires_grad
            if is_plain and layer.weight.is_cpu and layer.weight.dtype == torch.float32:
                layer.__class__ = _PackedLinear


def drop_plain_weights(model: torch.nn.Module) -> None:
    """Halves an accelerated model's memory. It can then be neither trained nor saved."""
    for layer in model.modules():
        if isinstance(layer, _PackedLinear):
            layer.weight = torch.nn.Parameter(layer.packed, requires_grad=False)


class _PackedLinear(torch.nn.Linear):
    @cached_property
    def packed(self) -> Any:
        return torch.ops.mkldnn._reorder_linear_weight(self.weight, None)

    @cached_property
    def transposed(self) -> Any:
        return torch.ops.mkldnn._reorder_linear_weight(self.weight.T.contiguous(), None)

    def forward(self, input: torch.Tensor) -> Any:
        if input.requires_grad:
            return _Product.apply(input, self)  # type: ignore[no-untyped-call]
        return _multiply(input, self.packed, self.bias)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, input: torch.Tensor, layer: _PackedLinear) -> Any:
        context.layer = layer
        return _multiply(input, layer.packed, layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> Any:
        return _multiply(gradients[0], context.layer.transposed, None), None


def _multiply(input: torch.Tensor, weight: Any, bias: torch.Tensor | None) -> Any:
    return torch.ops.mkldnn._linear_pointwise(input.contiguous(), weight, bias, "none", [], "")
