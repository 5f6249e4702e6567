"""The network. engine/net/network.c computes the same thing in 8 bits."""

import math
from dataclasses import dataclass

import torch
from batches import Batch
from convolution import convolve
from labels import ILLEGAL
from native import ACTIVATION_MAX, ACTIVATION_ONE, PLANES
from torch import Tensor
from torch.nn.functional import (
    binary_cross_entropy_with_logits,
    cross_entropy,
    huber_loss,
    max_pool2d,
)

CEILING = ACTIVATION_MAX / ACTIVATION_ONE
HEAD_OUTPUTS = 16
# What the last layer gives for each point. The game reads none from the broad policy on.
MOVE, PASS, OWNER, LEAD, EDGE, VARIANCE, BROAD_MOVE, BROAD_PASS, DOUBT = range(9)
PASS_GAIN = 8
PEAK_GAIN = 0.125  # peaks are far larger than means, and would learn too fast
BROAD_TEMPERATURE = 3


@dataclass
class Weights:
    """A first layer, two for each residual block, and a last one. Filters are [tap, in, out]."""

    filters: list[Tensor]
    biases: list[Tensor]
    pools: list[Tensor]  # for each block: from the trunk's means and peaks to a bias
    images: list[Tensor] | None = None  # if a list, it is given the image that each layer reads

    @staticmethod
    def fresh(channels: int, blocks: int) -> "Weights":
        def draw(inputs: int, outputs: int, gain: float) -> Tensor:
            return torch.randn(9, inputs, outputs) * gain * math.sqrt(2 / (9 * inputs))

        filters = [draw(PLANES, channels, 1)]
        for _ in range(blocks):
            filters += [draw(channels, channels, 1), draw(channels, channels, 0.2)]
        filters.append(draw(channels, HEAD_OUTPUTS, 0.02))
        biases = [torch.zeros(weights.shape[2]) for weights in filters]
        biases[-1][[VARIANCE, DOUBT]] = 1
        return Weights(
            filters, biases, [torch.zeros(2 * channels, channels) for _ in range(blocks)]
        )

    def tensors(self) -> list[Tensor]:
        return self.filters + self.biases + self.pools

    def to(self, target: torch.device | torch.dtype) -> "Weights":
        kinds = (self.filters, self.biases, self.pools)
        return Weights(*([tensor.detach().to(target) for tensor in kind] for kind in kinds))


@dataclass
class Prediction:
    """All for the side to move."""

    logits: Tensor
    broad_logits: Tensor
    owner_logits: Tensor
    lead: Tensor
    win_logit: Tensor
    doubt: Tensor  # how far off the lead is expected to be

    def ownership(self) -> Tensor:
        return (self.owner_logits / 2).tanh()


def pooled(trunk: Tensor) -> Tensor:
    """Each channel's mean, and then each one's highest activation."""
    size, points = trunk.shape[1], trunk.flatten(1, 2)
    # This is several times as fast as amax, above all in its gradient.
    _, places = max_pool2d(trunk.detach().permute(0, 3, 1, 2), size, return_indices=True)
    peaks = points.gather(1, places.flatten(1)[:, None])[:, 0].clamp(0, CEILING)
    return torch.cat([points.sum(1) / size**2, peaks * PEAK_GAIN], 1)


def outputs(weights: Weights, planes: Tensor) -> Tensor:
    """Those of the last layer, shaped [board, point, output]."""

    def layer(
        number: int, image: Tensor, extra: Tensor | int = 0, addend: Tensor | None = None
    ) -> Tensor:
        if weights.images is not None:
            weights.images.append(image.detach())
        bias = weights.biases[number] + extra
        return convolve(image, weights.filters[number], bias, CEILING, addend)

    trunk = layer(0, planes.to(weights.filters[0].dtype) / ACTIVATION_ONE)
    for block, pool in enumerate(weights.pools):
        inner = layer(2 * block + 1, trunk, pooled(trunk) @ pool)
        trunk = layer(2 * block + 2, inner, addend=trunk)
    return layer(-1, trunk).flatten(1, 2)


def predict(weights: Weights, planes: Tensor, komi: Tensor) -> Prediction:
    out = outputs(weights, planes)[..., : DOUBT + 1].permute(2, 0, 1).contiguous().unbind()

    def policy(moves: Tensor, passing: Tensor) -> Tensor:
        return torch.cat([moves, PASS_GAIN * passing.mean(1, keepdim=True)], 1)

    # The lead is a count of the board, so it carries over to any size and any komi. Its gradient
    # is kept from the owners, whose own it would drown.
    size = planes.shape[1]
    lead = (out[OWNER].detach() / 2).tanh().sum(1) + komi + out[LEAD].sum(1) / size
    spread, doubt = ((0.1 + out[i].square().sum(1) / size).sqrt() for i in (VARIANCE, DOUBT))
    return Prediction(
        policy(out[MOVE], out[PASS]),
        policy(out[BROAD_MOVE], out[BROAD_PASS]),
        out[OWNER],
        lead,
        (lead + out[EDGE].sum(1) / size) / spread,
        doubt,
    )


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    """The terms of the loss, each less the least that it can be."""
    size, illegal = batch["planes"].shape[1], batch["logits"] < ILLEGAL / 2

    def policy_loss(logits: Tensor, target: Tensor) -> Tensor:
        floor = torch.special.entr(target).sum(1).mean()
        excess: Tensor = cross_entropy(logits.masked_fill(illegal, ILLEGAL), target) - floor
        return excess

    def chance_loss(logits: Tensor, target: Tensor) -> Tensor:
        floor = (torch.special.entr(target) + torch.special.entr(1 - target)).mean()
        excess: Tensor = binary_cross_entropy_with_logits(logits, target) - floor
        return excess

    error = (prediction.lead.detach() - batch["lead"]).abs() + 0.1
    surprise = error / prediction.doubt
    broad_target = (batch["logits"] / BROAD_TEMPERATURE).softmax(1)
    return {
        "policy": policy_loss(prediction.logits, batch["logits"].softmax(1)),
        "broad": 2 * policy_loss(prediction.broad_logits, broad_target),
        "owners": 1.5 * size * chance_loss(prediction.owner_logits, (batch["ownership"] + 1) / 2),
        "lead": 0.3 * huber_loss(3 * prediction.lead / size, 3 * batch["lead"] / size),
        "win": 2 * chance_loss(prediction.win_logit, batch["win"]),
        "doubt": 0.1 * (surprise - surprise.log() - 1).mean(),
    }
