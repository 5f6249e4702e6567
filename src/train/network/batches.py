"""Positions to learn from: with labels from the shards, or with the move on record."""

from pathlib import Path

import numpy as np
import torch
from labels import record_type
from native import SamplerBatch, Sources, Start
from torch import Tensor

Batch = dict[str, Tensor]
BY_POINT = ("logits", "ownership", "recorded", "legal")  # some have a pass after the points


def turned(image: Tensor, symmetry: int) -> Tensor:
    """One of the eight views of images shaped [board, row, column, ...]."""
    flipped = image.flip([axis for axis in (1, 2) if symmetry & axis])
    return flipped.transpose(1, 2).contiguous() if symmetry & 4 else flipped


def in_random_view(batch: Batch, rng: np.random.Generator) -> Batch:
    count, size = batch["planes"].shape[:2]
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
            "recorded": seen.recorded[:, None] == torch.arange(size * size + 1),
            "rank": seen.ranks,
            "legal": seen.legal,
        },
        rng,
    )


def draw_from_shard(path: Path, visit: int, points: int, rng: np.random.Generator) -> Batch:
    """Each visit takes the next run of rows. So every row is seen equally often, and the shards
    need not fit in memory."""
    shard = np.load(path, mmap_mode="r")
    size = shard["planes"].shape[1]
    count = points // size**2
    rows = np.asarray(shard)[np.arange(visit * count, (visit + 1) * count) % len(shard)]
    names = record_type(size).names or ()
    return in_random_view({name: torch.from_numpy(rows[name].copy()) for name in names}, rng)
