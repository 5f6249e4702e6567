"""The optimizer: Muon (Jordan and others, 2024) for the filters, and Adam for the rest.

PyTorch's own Muon works in bfloat16, which is very slow on most processors.
"""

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
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Optimizer:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(tensor) for tensor in weights.filters[:-1]]
        self.adam = torch.optim.Adam(weights.tensors()[len(self.momenta) :], betas=(0.9, 0.99))

    def step(self, gradients: list[Tensor], rate: float) -> None:
        """The gradients are in the order of Weights.tensors."""
        for tensor, gradient in zip(self.weights.tensors(), gradients, strict=True):
            tensor.grad = gradient
        torch.nn.utils.clip_grad_norm_(self.weights.tensors(), GRADIENT_LIMIT)
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        self.adam.step()
        for tensor, gradient, momentum in zip(
            self.weights.filters, gradients, self.momenta, strict=False
        ):
            momentum.lerp_(gradient, 1 - MOMENTUM)
            update = orthogonalized(gradient.lerp(momentum, MOMENTUM).flatten(0, 1).T).T
            tensor.detach().mul_(1 - rate * WEIGHT_DECAY).sub_(update.reshape_as(tensor) * rate)
