"""Starts a network of one size from a trained one of another, so that sizes can be compared."""

import torch
from model import HEAD_OUTPUTS, Weights
from native import PLANES
from torch import Tensor


def busiest(writers: list[Tensor], readers: list[Tensor], count: int) -> Tensor:
    """At most `count` channels, chosen by the weights of the filters that write and read them."""
    written = torch.stack([tensor.square().sum((0, 1)) for tensor in writers]).sum(0)
    read = torch.stack([tensor.square().sum((0, 2)) for tensor in readers]).sum(0)
    return (written * read).argsort(descending=True)[:count].sort().values


def reshaped(old: Weights, channels: int, blocks: int) -> Weights:
    """Drops the least busy channels, or adds some that change nothing at first. Blocks are dropped
    or repeated evenly. A block that started empty would be switched off before it was of use."""
    new = Weights.fresh(channels, blocks)

    def carry(was: int, layer: int, inputs: Tensor, outputs: Tensor) -> None:
        kept = old.filters[was][:, inputs][..., outputs]
        new.filters[layer][..., : len(outputs)] = 0
        new.filters[layer][:, : len(inputs), : len(outputs)] = kept
        new.biases[layer][: len(outputs)] = old.biases[was][outputs]

    trunk = busiest(old.filters[:-1:2], old.filters[1::2], channels)
    carry(0, 0, torch.arange(PLANES), trunk)
    carry(-1, -1, trunk, torch.arange(HEAD_OUTPUTS))
    sources = [block * len(old.pools) // blocks for block in range(blocks)]
    for block, source in enumerate(sources):
        first, second, was = 2 * block + 1, 2 * block + 2, 2 * source + 1
        inner = busiest([old.filters[was]], [old.filters[was + 1]], channels)
        carry(was, first, trunk, inner)
        carry(was + 1, second, inner, trunk)
        new.filters[second] /= sources.count(source)
        new.biases[second] /= sources.count(source)
        for ours, theirs in zip(new.pools[block].chunk(2), old.pools[source].chunk(2), strict=True):
            ours[: len(trunk), : len(inner)] = theirs[trunk][:, inner]
    return new
