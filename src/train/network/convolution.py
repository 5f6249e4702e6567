"""Convolution of images shaped [board, row, column, channel].

On the processor it is winograd.c, as a PyTorch operation. On another device it is PyTorch's own.
"""

import math
from ctypes import byref
from dataclasses import dataclass
from typing import Any

import torch
from native import WinogradShape, address, library
from torch import Tensor
from torch.nn.functional import conv2d, hardtanh

TAPS = 9
POINTS = (0, 1, -1, 2, -2, 0.5)
_ONE_WAY = torch.tensor(
    [[p**k / math.prod(p - q for q in POINTS if q != p) for k in range(3)] for p in POINTS]
    + [[0, 0, 1]]
)
INTO_TERMS = torch.kron(_ONE_WAY, _ONE_WAY)


@dataclass
class Filter:
    """A 3x3 filter, transformed once for many images. Gradients collect in `terms`."""

    terms: Tensor
    reversed: Tensor | None  # if None, the terms are just the weights

    @staticmethod
    def of(weights: Tensor) -> "Filter":
        """`weights` is [tap, input, output]."""
        if not weights.is_cpu:
            return Filter(weights, None)
        plain = weights.detach()
        turned = plain.flip(0).transpose(1, 2)
        terms = torch.tensordot(INTO_TERMS, plain, 1).requires_grad_(weights.requires_grad)
        return Filter(terms, torch.tensordot(INTO_TERMS, turned, 1))


def weight_gradient(terms_gradient: Tensor) -> Tensor:
    if len(terms_gradient) == TAPS:
        return terms_gradient
    gradient: Tensor = torch.tensordot(INTO_TERMS.T, terms_gradient, 1)
    return gradient


class _Convolve(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,  # noqa: ANN401 (PyTorch's context takes any attribute)
        image: Tensor,
        terms: Tensor,
        bias: Tensor,
        turned: Tensor,
        ceiling: float,
    ) -> Tensor:
        boards, size, _, inputs = image.shape
        ctx.shape = WinogradShape(boards, size, inputs, terms.shape[2], ceiling)
        ctx.save_for_backward(image, terms, turned)
        result = torch.empty(boards, size, size, terms.shape[2])
        library.winograd_forward(byref(ctx.shape), *map(address, (image, terms, bias, result)))
        return result

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        image, terms, turned = ctx.saved_tensors
        shape, given = byref(ctx.shape), gradients[0].contiguous()
        for_terms = torch.zeros_like(terms)
        library.winograd_filter_gradient(shape, *map(address, (image, given, for_terms)))
        for_image = None
        if ctx.needs_input_grad[0]:
            for_image = torch.empty_like(image)
            library.winograd_image_gradient(shape, *map(address, (image, turned, given, for_image)))
        return for_image, for_terms, given.sum((1, 2)), None, None


def convolve(image: Tensor, kernel: Filter, bias: Tensor, ceiling: float) -> Tensor:
    """Clamps the image to [0, ceiling], convolves it, and adds a bias for each board or for all."""
    biases = bias.expand(len(image), -1).contiguous()
    if kernel.reversed is None:
        weights = kernel.terms.unflatten(0, (3, 3)).permute(3, 2, 0, 1)
        sums = conv2d(hardtanh(image, 0, ceiling).permute(0, 3, 1, 2), weights, padding=1)
        return sums.permute(0, 2, 3, 1) + biases[:, None, None]
    result: Tensor = _Convolve.apply(  # type: ignore[no-untyped-call]
        image.contiguous(), kernel.terms, biases, kernel.reversed, ceiling
    )
    return result
