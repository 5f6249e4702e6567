"""What a batch norm would do for training, without one in the network.

Activations are never negative, so any change to a filter also shifts its outputs as a bias would.
That noise slows learning, and it switches channels off for good. So each step is taken as if the
inputs had their means taken away, and channels that have fallen silent are raised again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from model import CEILING, Weights, pooled
from torch import Tensor

NEWS_SHARE = 0.15  # of the running means, for each look
LEAST_ACTIVITY = 0.1  # the share of the points at which a block's inner channel should be on
REVIVAL = 5  # times the learning rate, for each look


class Centring:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        layers, blocks = len(weights.filters), len(weights.pools)
        # Places in Weights.tensors: of each filter and pool, and of the bias that goes with it.
        self.pairs = [(i, layers + i) for i in range(layers)]
        self.pairs += [(2 * layers + i, layers + 2 * i + 1) for i in range(blocks)]
        self.means = [
            tensor.new_zeros(tensor.shape[-2]) for tensor in weights.filters + weights.pools
        ]

    def look(self, images: list[Tensor], first: bool, rate: float) -> None:
        """`images` are those that the layers have just read."""
        found = [image.clamp(0, CEILING).mean((0, 1, 2)) for image in images]
        found += [pooled(trunk).mean(0) for trunk in images[1:-1:2]]
        for mean, news in zip(self.means, found, strict=True):
            mean.lerp_(news, 1 if first else NEWS_SHARE)
        for bias, image in zip(self.weights.biases[1:-1:2], images[2::2], strict=True):
            lack = 1 - (image > 0).float().mean((0, 1, 2)) / LEAST_ACTIVITY
            bias.detach().add_(lack.clamp(min=0) * REVIVAL * rate)

    def shift_biases(self, sign: int) -> None:
        """By what the means of the inputs add to the outputs."""
        tensors = [tensor.detach() for tensor in self.weights.tensors()]
        for (matrix, bias), mean in zip(self.pairs, self.means, strict=True):
            tensors[bias] += sign * torch.atleast_2d(mean @ tensors[matrix]).sum(0)

    @contextmanager
    def centred(self, gradients: list[Tensor]) -> Iterator[None]:
        """Within this, the weights and their gradients are those for centred inputs."""
        for (matrix, bias), mean in zip(self.pairs, self.means, strict=True):
            gradients[matrix] -= mean[:, None] * gradients[bias]
        self.shift_biases(1)
        yield
        self.shift_biases(-1)
