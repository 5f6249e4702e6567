"""The optimizer: Muon (Jordan and others, 2024) for the filters, and Adam for the rest.

PyTorch's own Muon works in bfloat16, which is very slow on most processors.
"""

from concurrent.futures import Executor

import torch
from model import Weights
from torch import Tensor

MOMENTUM = 0.92
WEIGHT_DECAY = 0.025
ADAM_SHARE = 0.2  # of the learning rate
GRADIENT_LIMIT = 8.0


def orthogonalized(matrix: Tensor) -> Tensor:
    """A matrix wider than tall, with each singular value brought near 1 by Newton-Schulz steps."""
    matrix = matrix / (matrix.norm() + 1e-12)
    # The steps are taken on the small square matrix, and applied all at once.
    gram, one = matrix @ matrix.T, torch.eye(len(matrix), device=matrix.device)
    total = one
    for _ in range(5):
        factor = torch.addmm(3.4445 * one - 4.775 * gram, gram, gram, alpha=2.0315)
        gram, total = factor @ gram @ factor, factor @ total
    return total @ matrix


class Optimizer:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(tensor) for tensor in weights.filters[:-1]]
        self.adam = torch.optim.Adam(weights.tensors()[len(self.momenta) :], betas=(0.9, 0.99))

    def step(self, gradients: list[Tensor], rate: float, threads: Executor) -> None:
        """The gradients are in the order of Weights.tensors."""
        for tensor, gradient in zip(self.weights.tensors(), gradients, strict=True):
            tensor.grad = gradient
        torch.nn.utils.clip_grad_norm_(self.weights.tensors(), GRADIENT_LIMIT)
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        self.adam.step()

        def move(tensor: Tensor, gradient: Tensor, momentum: Tensor) -> None:
            momentum.lerp_(gradient, 1 - MOMENTUM)
            update = orthogonalized(gradient.lerp(momentum, MOMENTUM).flatten(0, 1).T).T
            tensor.detach().mul_(1 - rate * WEIGHT_DECAY).sub_(update.reshape_as(tensor) * rate)

        list(threads.map(move, self.weights.filters, gradients, self.momenta))
