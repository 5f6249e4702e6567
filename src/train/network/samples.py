"""Predictions in floating point, to which tests/unit/network.c holds the game's own."""

import torch
from model import Weights, predict
from native import SamplerBatch, Sources, Start
from torch import Tensor

SIZES = (7, 12, 18)  # of which there are no records, so the positions are our own
SEED = 11
OWN, ENEMY, KO, LAST, BEFORE_LAST = 1, 2, 15, 16, 17  # planes: see engine/net/planes.c


def numbers(values: Tensor) -> str:
    return " ".join(f"{value:.2f}" for value in values.flatten().tolist())


def describe_samples(weights: Weights, sources: Sources) -> str:
    """Six lines a position, with Black to move: komi and three points by index, the stones from
    the top left, the lead, the chance of winning, the logits and the ownership."""
    exact, lines = weights.to(torch.float64), []
    for size in SIZES:
        seen = SamplerBatch(sources, size, 1, SEED, Start.ANYWHERE).describe()
        prediction, planes = predict(exact, seen.planes, seen.komis), seen.planes[0]
        marks = [planes[..., plane].flatten() for plane in (KO, LAST, BEFORE_LAST)]
        points = [int(mark.argmax()) if mark.any() else -1 for mark in marks]
        colors = (planes[..., OWN].sign() + 2 * planes[..., ENEMY].sign()).flip(0)
        lines += [
            " ".join(map(str, [-float(seen.komis), *points])),
            " ".join("".join(".XO"[color] for color in row) for row in colors.tolist()),
            numbers(prediction.lead),
            numbers(torch.sigmoid(prediction.win_logit)),
            numbers(prediction.logits),
            numbers(prediction.ownership()),
        ]
    return "\n".join(lines) + "\n"
