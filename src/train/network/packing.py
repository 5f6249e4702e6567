"""Weights in 8 bits, and the file network.bin, whose layout engine/net/network.h describes."""

import io
import math
from pathlib import Path

import numpy as np
import torch
from model import HEAD_OUTPUTS, Weights
from native import ACTIVATION_MAX, ACTIVATION_ONE, PLANES
from torch import Tensor

HEADER_BYTES = 64
MAGIC = b"tengen network"
VERSION = 2
LANE_LIMIT = 32767 // ACTIVATION_MAX
COLUMN_LIMIT = 127


def load_share(weights: Tensor) -> Tensor:
    """For each output, how much of the tighter of the two limits in kernel.h it takes."""
    lanes = weights.reshape(9, -1, 2, 2, weights.shape[2])
    by_sign = torch.stack([lanes.clamp(min=0), -lanes.clamp(max=0)])
    columns = weights.abs().unflatten(0, (3, 3)).sum(0).amax((0, 1))
    return torch.maximum(by_sign.sum((2, 4)).amax((0, 1, 2)) / LANE_LIMIT, columns / COLUMN_LIMIT)


def to_whole(weights: Tensor) -> Tensor:
    """Carries each tap's rounding error to a neighbour. Activations change slowly across the board,
    so the errors then cancel, and that of the lead is halved."""
    path = [0, 1, 2, 5, 8, 7, 6, 3, 4]
    totals, whole = weights[path].cumsum(0).round(), torch.empty_like(weights)
    whole[path] = totals.diff(dim=0, prepend=torch.zeros_like(totals[:1]))
    return whole


def quantized(weights: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers, and for each output the worth of 1."""
    weights = weights.detach()
    step = load_share(weights) + 1e-12
    while (over := load_share(whole := to_whole(weights / step)) > 1).any():
        step = torch.where(over, step * 1.01, step)
    return whole, step


def rounded(weights: Tensor) -> Tensor:
    """The weights as the game will have them."""
    whole, step = quantized(weights)
    return whole * step


def pack(weights: Weights) -> bytes:
    def floats(tensor: Tensor) -> bytes:
        return bytes(tensor.detach().numpy().astype("<f4").tobytes())

    header = MAGIC + bytes([VERSION, weights.filters[0].shape[2], len(weights.pools)])
    parts = [header.ljust(HEADER_BYTES, b"\0")]
    for tensor, bias in zip(weights.filters, weights.biases, strict=True):
        whole, step = quantized(tensor)
        tiles = whole.reshape(9, -1, 4, whole.shape[2] // 16, 16).permute(3, 0, 1, 4, 2)
        parts += [
            tiles.to(torch.int8).numpy().tobytes(),
            floats(step),
            floats(bias * ACTIVATION_ONE),
        ]
    return b"".join(parts + [floats(pool) for pool in weights.pools])


def unpack(path: Path) -> Weights:
    stream = io.BytesIO(path.read_bytes())

    def read(kind: str, *shape: int) -> Tensor:
        data = stream.read(np.dtype(kind).itemsize * math.prod(shape))
        return torch.from_numpy(np.frombuffer(data, kind).reshape(shape).astype(np.float32))

    header = stream.read(HEADER_BYTES)
    if not header.startswith(MAGIC + bytes([VERSION])):
        raise ValueError(f"{path} is not a network of version {VERSION}")
    channels, blocks = header[len(MAGIC) + 1 :][:2]
    weights = Weights([], [], [])
    widths = [PLANES] + [channels] * (2 * blocks + 1) + [HEAD_OUTPUTS]
    for inputs, outputs in zip(widths, widths[1:], strict=False):  # noqa: RUF007
        whole = read("i1", outputs // 16, 9, inputs // 4, 16, 4).permute(1, 2, 4, 0, 3)
        weights.filters.append(whole.reshape(9, inputs, outputs) * read("<f4", outputs))
        weights.biases.append(read("<f4", outputs) / ACTIVATION_ONE)
    weights.pools = [read("<f4", 2 * channels, channels) for _ in range(blocks)]
    return weights


def load(path: Path) -> Weights:
    """A file that a run has left: network.pt in floating point, or network.bin."""
    return Weights(*torch.load(path)) if path.suffix == ".pt" else unpack(path)
