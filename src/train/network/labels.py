"""Labelled positions, kept on disk in shards. A shard depends only on the games and its seed."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from katago import KataGo
from native import PLANES, SamplerBatch, Sources, Start

# Each shard has about as many points, whatever its board. 0 stands for each other size in turn.
SIZE_CYCLE = (19, 9, 19, 13, 19, 9, 19, 19, 9, 19, 0, 19, 9, 19, 13, 19, 9, 19, 9, 19)
OTHER_SIZES = (7, 11, 15, 5, 17, 6, 10, 8, 14, 12, 16, 18)
POINTS_PER_BATCH = 6500
BATCHES_PER_SHARD = 90
TEMPERATURE = 1.15  # of the labeller's moves between two samples
ILLEGAL = -1e4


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
        ]
    )


def make_shard(folder: Path, index: int, seed: int, sources: Sources, katago: KataGo) -> None:
    size, own_seed = shard_size(index), seed << 32 | index
    samplers = SamplerBatch(sources, size, POINTS_PER_BATCH // size**2, own_seed, Start.ANYWHERE)
    generator = torch.Generator().manual_seed(seed * 1_000_003 + index)
    shard = np.empty((BATCHES_PER_SHARD, samplers.count), record_type(size))
    for rows in shard:
        positions = samplers.describe()
        labels = katago.label(*samplers.labeller_inputs())
        logits = labels.logits.masked_fill(~positions.legal, ILLEGAL)
        rows["planes"], rows["komi"] = positions.planes, positions.komis
        rows["logits"], rows["ownership"] = logits, labels.ownership
        wins, leads = labels.win.contiguous(), labels.lead.contiguous()
        samplers.put_verdicts(wins, leads)
        rows["win"], rows["lead"] = wins, leads
        samplers.advance(
            torch.multinomial((logits / TEMPERATURE).softmax(1), 1, generator=generator)
        )
    draft = shard_path(folder, index).with_suffix(".draft")
    with draft.open("wb") as file:
        np.save(file, shard.ravel())
    draft.replace(shard_path(folder, index))
