"""Labelled positions, kept on disk in shards. A shard depends only on the games and its seed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from native import PLANES, Labeller, Labels, SamplerBatch, Sources, Start
from torch import Tensor

# Each shard has about as many points, whatever its board. 0 stands for each other size in turn.
SIZE_CYCLE = (19, 9, 19, 13, 19, 9, 19, 19, 9, 19, 0, 19, 9, 19, 13, 19, 9, 19, 9, 19)
OTHER_SIZES = (7, 11, 15, 5, 17, 6, 10, 8, 14, 12, 16, 18)
POINTS_PER_BATCH = 6500
BATCHES_PER_SHARD = 90
TEMPERATURE = 1.15  # of the labeller's moves between two samples
ILLEGAL = -1e4
DISPUTED_SHARE = 1 / 16  # of the positions, which a teacher labels again
DISPUTED_COPIES = 3  # of each of those, in place of as many of the least disputed


@dataclass
class Labellers:
    usual: Labeller
    own: Labeller
    teacher: Labeller | None  # stronger and slower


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


def disagreement(first: Labels, second: Labels, size: int) -> Tensor:
    """Mostly about the life of groups, and then about the lead and the winner."""
    owners = (first.ownership - second.ownership).square().sum(1) / size
    return owners + (first.lead - second.lead).abs() / size + (first.win - second.win).abs()


def settle_disputes(samplers: SamplerBatch, labellers: Labellers, labels: Labels) -> Tensor:
    """Has the teacher label the positions on which our network and the usual labeller differ most.
    Returns the rows to keep."""
    rows = torch.arange(samplers.count)
    if not labellers.teacher:
        return rows
    order = disagreement(labels, samplers.label(labellers.own), samplers.size).argsort()
    disputed = order[-max(1, round(DISPUTED_SHARE * samplers.count)) :]
    samplers.relabel(labellers.teacher, torch.isin(rows, disputed), labels)
    copies = disputed.repeat(DISPUTED_COPIES - 1)
    rows[order[: len(copies)]] = copies
    return rows


def make_shard(folder: Path, index: int, seed: int, sources: Sources, labellers: Labellers) -> None:
    size, own_seed = shard_size(index), seed << 32 | index
    samplers = SamplerBatch(sources, size, POINTS_PER_BATCH // size**2, own_seed, Start.ANYWHERE)
    generator = torch.Generator().manual_seed(seed * 1_000_003 + index)
    shard = np.empty((BATCHES_PER_SHARD, samplers.count), record_type(size))
    for rows in shard:
        positions = samplers.describe()
        labels = samplers.label(labellers.usual)
        kept = settle_disputes(samplers, labellers, labels)
        samplers.put_verdicts(labels.win, labels.lead)
        logits = labels.logits.masked_fill(~positions.legal, ILLEGAL)
        rows["planes"], rows["komi"] = positions.planes[kept], positions.komis[kept]
        rows["logits"], rows["ownership"] = logits[kept], labels.ownership[kept]
        rows["win"], rows["lead"] = labels.win[kept], labels.lead[kept]
        samplers.advance(
            torch.multinomial((logits / TEMPERATURE).softmax(1), 1, generator=generator)
        )
    draft = shard_path(folder, index).with_suffix(".draft")
    with draft.open("wb") as file:
        np.save(file, shard.ravel())
    draft.replace(shard_path(folder, index))
