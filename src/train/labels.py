"""Labelled positions, kept on disk in shards. A shard depends only on the games and its seed."""

from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from katago import KataGo
from native import PLANES, Crowd, Sources
from numpy.typing import NDArray
from torch import Tensor

# Each shard has about as many points, whatever its board. 0 stands for each other size in turn.
SIZE_CYCLE = (19, 9, 19, 13, 19, 9, 19, 19, 9, 19, 0, 19, 9, 19, 13, 19, 9, 19, 9, 19)
OTHER_SIZES = (7, 11, 15, 5, 17, 6, 10, 8, 14, 12, 16, 18)
POINTS_PER_BATCH = 6000
BATCHES_PER_SHARD = 96
TEMPERATURE = 1.15  # of the labeller's moves in a walk
ILLEGAL = -1e4

Shard: TypeAlias = NDArray[np.void]
Batch = dict[str, Tensor]


def shard_size(index: int) -> int:
    rounds, place = divmod(index, len(SIZE_CYCLE))
    return SIZE_CYCLE[place] or OTHER_SIZES[rounds % len(OTHER_SIZES)]


def shard_path(folder: Path, index: int) -> Path:
    return folder / f"shard-{index:05}.npy"


def record_type(size: int) -> np.dtype[Any]:
    return np.dtype(
        [
            ("planes", "u1", (size, size, PLANES)),
            ("logits", "f2", (size * size + 1,)),
            ("ownership", "f2", (size * size,)),
            ("komi", "f4"),
            ("win", "f4"),
            ("lead", "f4"),
            ("recorded", "i4"),
        ]
    )


def make_shard(folder: Path, index: int, seed: int, sources: Sources, katago: KataGo) -> None:
    size, own_seed = shard_size(index), seed << 32 | index
    crowd = Crowd(sources, size, POINTS_PER_BATCH // size**2, own_seed, held_out=False)
    generator = torch.Generator().manual_seed(seed * 1_000_003 + index)
    shard = np.empty((BATCHES_PER_SHARD, crowd.count), record_type(size))
    for rows in shard:
        positions = crowd.describe()
        labels = katago.label(*crowd.labeller_inputs())
        logits = labels.logits.masked_fill(~positions.legal, ILLEGAL)
        rows["planes"], rows["komi"] = positions.planes, positions.komis
        rows["recorded"], rows["logits"] = positions.recorded, logits
        rows["ownership"], rows["win"], rows["lead"] = labels.ownership, labels.win, labels.lead
        crowd.walk_on(torch.multinomial((logits / TEMPERATURE).softmax(1), 1, generator=generator))
    draft = shard_path(folder, index).with_suffix(".draft")
    with draft.open("wb") as file:
        np.save(file, shard.ravel())
    draft.replace(shard_path(folder, index))


def turned(image: Tensor, symmetry: int) -> Tensor:
    """One of the eight views of images shaped [board, row, column, ...]."""
    flipped = image.flip([axis for axis in (1, 2) if symmetry & axis])
    return flipped.transpose(1, 2).contiguous() if symmetry & 4 else flipped


class Pool:
    """The first so many shards of a folder, mapped into memory."""

    def __init__(self, folder: Path, count: int) -> None:
        self.sizes = [shard_size(index) for index in range(count)]
        self.shards: dict[int, list[Shard]] = {}
        for index, size in enumerate(self.sizes):
            mapped = np.load(shard_path(folder, index), mmap_mode="r")
            self.shards.setdefault(size, []).append(np.asarray(mapped))

    def draw(self, size: int, points: int, rng: np.random.Generator) -> Batch:
        """Random positions in one random view. "recorded" comes as a policy, which may be empty."""
        shards, count = self.shards[size], points // size**2
        rows = np.empty(count, record_type(size))
        places = rng.integers((len(shards), len(shards[0])), size=(count, 2))
        for row, (shard, index) in enumerate(places):
            rows[row : row + 1] = shards[shard][index : index + 1]
        batch = {name: torch.from_numpy(rows[name].copy()) for name in rows.dtype.names or ()}
        batch["recorded"] = batch["recorded"][:, None] == torch.arange(size * size + 1)
        symmetry = int(rng.integers(8))
        batch["planes"] = turned(batch["planes"], symmetry)
        for name in ("logits", "ownership", "recorded"):
            values = batch[name] = batch[name].float()
            points_view = values[:, : size * size]
            points_view[:] = turned(points_view.reshape(count, size, size), symmetry).flatten(1)
        return batch
