"""Convolution of images shaped [board, row, column, channel], by filters [tap, input, output].

In single precision on the processor it is winograd.c. Otherwise it is PyTorch's own, which makes
double precision the exact reference.
"""

from ctypes import byref
from typing import Any

import torch
from native import WinogradShape, address, library
from torch import Tensor
from torch.nn.functional import conv2d, hardtanh


class _Winograd(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,  # noqa: ANN401 (PyTorch's context takes any attribute)
        image: Tensor,
        weights: Tensor,
        biases: Tensor,
        addend: Tensor | None,
        ceiling: float,
    ) -> Tensor:
        boards, size, _, inputs = image.shape
        ctx.shape = WinogradShape(boards, size, inputs, weights.shape[2], ceiling)
        ctx.save_for_backward(image, weights)
        result = torch.empty(boards, size, size, weights.shape[2])
        arrays = (image, weights, biases, addend, result)
        library.winograd_forward(byref(ctx.shape), *map(address, arrays))
        return result

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        image, weights = ctx.saved_tensors
        given, turned = gradients[0].contiguous(), weights.flip(0).transpose(1, 2).contiguous()
        for_image = torch.empty_like(image) if ctx.needs_input_grad[0] else None
        for_weights = torch.empty_like(weights)
        arrays = (image, turned, given, for_image, for_weights)
        library.winograd_backward(byref(ctx.shape), *map(address, arrays))
        for_addend = given if ctx.needs_input_grad[3] else None
        return for_image, for_weights, given.sum((1, 2)), for_addend, None


def convolve(
    image: Tensor, weights: Tensor, bias: Tensor, ceiling: float, addend: Tensor | None = None
) -> Tensor:
    """Clamps the image to [0, ceiling], convolves it, and adds a bias for each board or for all."""
    biases = bias.expand(len(image), -1).contiguous()
    if weights.is_cpu and weights.dtype == torch.float32:
        result: Tensor = _Winograd.apply(  # type: ignore[no-untyped-call]
            image.contiguous(), weights.contiguous(), biases, addend, ceiling
        )
        return result
    kernel = weights.unflatten(0, (3, 3)).permute(3, 2, 0, 1)
    sums = conv2d(hardtanh(image, 0, ceiling).permute(0, 3, 1, 2), kernel, padding=1)
    result = sums.permute(0, 2, 3, 1) + biases[:, None, None]
    return result if addend is None else result + addend
