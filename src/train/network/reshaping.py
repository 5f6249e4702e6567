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
    """Drops the last blocks and the least busy channels. Added ones change nothing at first,
    and added blocks are spread among the old."""
    new = Weights.fresh(channels, blocks)

    def carry(was: int, layer: int, inputs: Tensor, outputs: Tensor) -> None:
        kept = old.filters[was][:, inputs][..., outputs]
        new.filters[layer][..., : len(outputs)] = 0
        new.filters[layer][:, : len(inputs), : len(outputs)] = kept
        new.biases[layer][: len(outputs)] = old.biases[was][outputs]

    trunk = busiest(old.filters[:-1:2], old.filters[1::2], channels)
    carry(0, 0, torch.arange(PLANES), trunk)
    carry(-1, -1, trunk, torch.arange(HEAD_OUTPUTS))
    kept = min(blocks, len(old.pools))
    sources = {block * blocks // kept: block for block in range(kept)}
    for block in range(blocks):
        first, second = 2 * block + 1, 2 * block + 2
        if block not in sources:
            new.filters[second].zero_()
            continue
        was = 2 * sources[block] + 1
        inner = busiest([old.filters[was]], [old.filters[was + 1]], channels)
        carry(was, first, trunk, inner)
        carry(was + 1, second, inner, trunk)
        pools = zip(new.pools[block].chunk(2), old.pools[sources[block]].chunk(2), strict=True)
        for target, source in pools:
            target[: len(trunk), : len(inner)] = source[trunk][:, inner]
    return new
