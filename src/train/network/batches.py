"""Positions to learn from: with labels from the shards, or with only the move on record."""

from pathlib import Path

import numpy as np
import torch
from labels import Shard, record_type, shard_path, shard_size
from native import SamplerBatch, Sources, Start
from torch import Tensor

Batch = dict[str, Tensor]
BY_POINT = ("logits", "ownership", "recorded", "legal")  # some have a pass after the points


def turned(image: Tensor, symmetry: int) -> Tensor:
    """One of the eight views of images shaped [board, row, column, ...]."""
    flipped = image.flip([axis for axis in (1, 2) if symmetry & axis])
    return flipped.transpose(1, 2).contiguous() if symmetry & 4 else flipped


def in_random_view(batch: Batch, rng: np.random.Generator) -> Batch:
    """Also makes "recorded" a policy, which is empty where no move is on record."""
    count, size = batch["planes"].shape[:2]
    batch["recorded"] = batch["recorded"][:, None] == torch.arange(size * size + 1)
    symmetry = int(rng.integers(8))
    batch["planes"] = turned(batch["planes"], symmetry)
    for name in batch.keys() & BY_POINT:
        values = batch[name] = batch[name].float()
        points_view = values[:, : size * size]
        points_view[:] = turned(points_view.reshape(count, size, size), symmetry).flatten(1)
    return batch


def on_device(batch: Batch, device: torch.device) -> Batch:
    return {name: tensor.to(device) for name, tensor in batch.items()}


def draw_from_records(sources: Sources, size: int, points: int, rng: np.random.Generator) -> Batch:
    seed = int(rng.integers(1 << 63))
    seen = SamplerBatch(sources, size, points // size**2, seed, Start.ON_RECORD).describe()
    return in_random_view(
        {
            "planes": seen.planes,
            "komi": seen.komis,
            "recorded": seen.recorded,
            "rank": seen.ranks,
            "legal": seen.legal,
        },
        rng,
    )


class Pool:
    """The first so many shards of a folder, mapped into memory."""

    def __init__(self, folder: Path, count: int) -> None:
        self.sizes = [shard_size(index) for index in range(count)]
        self.shards: dict[int, list[Shard]] = {}
        for index, size in enumerate(self.sizes):
            mapped = np.load(shard_path(folder, index), mmap_mode="r")
            self.shards.setdefault(size, []).append(np.asarray(mapped))

    def draw(self, size: int, points: int, rng: np.random.Generator) -> Batch:
        shards, count = self.shards[size], points // size**2
        rows = np.empty(count, record_type(size))
        places = rng.integers((len(shards), len(shards[0])), size=(count, 2))
        for row, (shard, index) in enumerate(places):
            rows[row : row + 1] = shards[shard][index : index + 1]
        names = rows.dtype.names or ()
        return in_random_view({name: torch.from_numpy(rows[name].copy()) for name in names}, rng)
