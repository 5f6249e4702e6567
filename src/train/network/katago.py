"""Evaluates one of KataGo's small networks (model version 8), to label positions.

In batches, and on the trainer's convolution, this is several times as fast as asking KataGo.
"""

import gzip
import io
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from convolution import convolve
from torch import Tensor

Layer = Callable[[Tensor], Tensor]
VERSION = 8
POINTS_PER_UNIT = 20


@dataclass
class Labels:
    """All for the side to move."""

    logits: Tensor  # of each point, then of a pass
    ownership: Tensor
    win: Tensor
    lead: Tensor


@dataclass
class Norm:
    scale: Tensor
    shift: Tensor

    def __call__(self, image: Tensor) -> Tensor:
        return torch.addcmul(self.shift, image, self.scale)


class ModelFile:
    """Words of text, with arrays of floats between them. Each method reads one layer."""

    def __init__(self, path: Path, device: torch.device) -> None:
        self.device = device
        self.stream = io.BytesIO(gzip.decompress(path.read_bytes()))

    def word(self) -> str:
        word = b""
        while (byte := self.stream.read(1)) and not (word and byte.isspace()):
            word += byte.strip()
            if word == b"@BIN@":
                break
        return word.decode()

    def numbers(self, count: int) -> list[int]:
        """The numbers after a name."""
        self.word()
        return [int(self.word()) for _ in range(count)]

    def floats(self, *shape: int) -> Tensor:
        if self.word() != "@BIN@":
            raise ValueError("expected binary weights")
        data = bytearray(self.stream.read(4 * math.prod(shape)))
        return torch.frombuffer(data, dtype=torch.float32).view(shape).to(self.device)

    def filter(self) -> Tensor:
        return self.floats(*self.numbers(6)[:4])

    def matrix(self) -> Tensor:
        return self.floats(*self.numbers(2))

    def bias(self) -> Tensor:
        return self.floats(*self.numbers(1))

    def norm(self) -> Norm:
        """A batch norm. The rectifier after it is read too, but left for the caller to apply."""
        (channels,) = self.numbers(1)
        epsilon, scaled, biased = float(self.word()), int(self.word()), int(self.word())
        mean, variance = self.floats(channels), self.floats(channels)
        scale = (self.floats(channels) if scaled else 1) * (variance + epsilon).rsqrt()
        shift = (self.floats(channels) if biased else 0) - mean * scale
        self.word()
        return Norm(scale, shift)


def rectified_convolution(
    image: Tensor, weights: Tensor, bias: Tensor, addend: Tensor | None = None
) -> Tensor:
    return convolve(image, weights.flatten(0, 1), bias, math.inf, addend)


def pool(image: Tensor, for_value: bool = False) -> Tensor:
    mean, excess = image.mean((1, 2)), (image.shape[1] - 14) / 10
    third = mean * (excess**2 - 0.1) if for_value else image.amax((1, 2))
    return torch.cat([mean, mean * excess, third], 1)


def everywhere(vector: Tensor) -> Tensor:
    return vector[:, None, None]


def read_block(file: ModelFile) -> Layer:
    """The norms that follow a convolution are folded into it."""
    kind, _ = file.word(), file.word()
    if kind not in ("ordinary_block", "gpool_block"):
        raise ValueError(f"unknown kind of block: {kind}")
    before, first = file.norm(), file.filter()
    pooling = (file.filter(), file.norm(), file.matrix()) if kind == "gpool_block" else None
    between, second = file.norm(), file.filter()
    first, zeros = first * between.scale, torch.zeros_like(before.shift)

    def block(trunk: Tensor) -> Tensor:
        image, bias = before(trunk), between.shift
        if pooling:
            weights, norm, to_bias = pooling
            pooled = pool(rectified_convolution(image, weights * norm.scale, norm.shift).relu_())
            bias = bias + pooled @ to_bias * between.scale
        return rectified_convolution(
            rectified_convolution(image, first, bias), second, zeros, trunk
        )

    return block


def read_policy_head(file: ModelFile) -> Layer:
    file.word()
    local, overall, overall_norm = file.filter()[0, 0], file.filter()[0, 0], file.norm()
    to_bias, norm, to_logit, to_pass = file.matrix(), file.norm(), file.filter(), file.matrix()

    def head(trunk: Tensor) -> Tensor:
        pooled = pool(overall_norm(trunk @ overall).relu_())
        logits = norm(trunk @ local + everywhere(pooled @ to_bias)).relu_() @ to_logit[0, 0]
        return torch.cat([logits.flatten(1), pooled @ to_pass], 1)

    return head


class KataGo:
    def __init__(self, path: Path, device: torch.device) -> None:
        file = ModelFile(path, device)
        if file.numbers(3)[0] != VERSION:
            raise ValueError(f"not a model of version {VERSION}")
        block_count = file.numbers(6)[0]
        self.stem = file.filter().permute(3, 2, 0, 1).contiguous(memory_format=torch.channels_last)
        self.from_globals = file.matrix()
        self.blocks = [read_block(file) for _ in range(block_count)]
        self.tip = file.norm()
        self.policy = read_policy_head(file)
        file.word()
        self.value, self.value_norm = file.filter()[0, 0], file.norm()
        self.hidden, self.hidden_bias, _ = file.matrix(), file.bias(), file.word()
        self.outcome, self.outcome_bias = file.matrix(), file.bias()
        self.score, self.score_bias = file.matrix(), file.bias()
        self.ownership = file.filter()[0, 0]

    def label(self, planes: Tensor, overall: Tensor) -> Labels:
        planes, overall = planes.to(self.stem.device), overall.to(self.stem.device)
        trunk = torch.conv2d(planes.permute(0, 3, 1, 2), self.stem, padding=self.stem.shape[2] // 2)
        trunk = trunk.permute(0, 2, 3, 1) + everywhere(overall @ self.from_globals)
        for block in self.blocks:
            trunk = block(trunk)
        trunk = self.tip(trunk).relu_()
        value = self.value_norm(trunk @ self.value).relu_()
        hidden = (pool(value, for_value=True) @ self.hidden + self.hidden_bias).relu_()
        win_or_loss = (hidden @ self.outcome + self.outcome_bias)[:, :2]
        return Labels(
            logits=self.policy(trunk).cpu(),
            ownership=(value @ self.ownership).flatten(1).tanh().cpu(),
            win=win_or_loss.softmax(1)[:, 0].cpu(),
            lead=(hidden @ self.score + self.score_bias)[:, 2].cpu() * POINTS_PER_UNIT,
        )
