#!/usr/bin/env python3
"""Trains the model of people: which move a player of a given rank chooses.

The weights go into the work folder as human.bin. The same command resumes an interrupted run.
engine/net/human.h describes the model.
"""

import argparse
from pathlib import Path

import numpy as np
import run
import torch
from batches import draw_from_records, on_device
from labels import ILLEGAL
from model import MOVE, Weights, outputs
from native import Sources
from packing import load
from reshaping import reshaped
from torch import Tensor
from torch.nn.functional import cross_entropy

MIDDLE_RANK = 19  # of 0 for 30k to 38 for 9d
UNRANKED = 34  # what a game without ranks counts as
RANK_TERMS = 4
# The outputs that are added for a source, and its board. The ladder's ranks are the scale. Games on
# 9x9 share its outputs, so that the model does not forget small boards.
SOURCES = {"ladder": (None, 19), "kgs": (4, 19), "fox": (6, 19), "small": (None, 9)}
OTHER_SOURCES = ("fox", "kgs", "small", "ladder", "fox", "kgs", "fox", "ladder")
SOURCE_CYCLE = [name for other in OTHER_SOURCES for name in ("ladder", other)]


def rank_terms(ranks: Tensor) -> Tensor:
    """The Legendre polynomials of the rank, shaped [board, term]."""
    x = ranks / MIDDLE_RANK - 1
    return torch.stack([torch.ones_like(x), x, (3 * x**2 - 1) / 2, (5 * x**3 - 3 * x) / 2], 1)


def human_logits(out: Tensor, ranks: Tensor, offset: int | None) -> Tensor:
    """`out` is [board, point, output]. The result is [board, point]."""
    terms = rank_terms(ranks)[:, None]
    logits = (out[..., :RANK_TERMS] * terms).sum(2)
    if offset is not None:
        logits = logits + (out[..., offset : offset + 2] * terms[..., :2]).sum(2)
    return logits


def from_player(path: Path, shape: tuple[int, int]) -> Weights:
    """At first every rank plays the network's own policy."""
    weights = reshaped(load(path), *shape)
    weights.filters[-1][..., MOVE + 1 :] = 0
    weights.biases[-1][:] = 0
    return weights


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--ladder", type=Path, required=True, help="ranked games whose ranks are the scale")
    add("--kgs", type=Path, required=True, help="ranked games on a scale of their own")
    add("--fox", type=Path, required=True, help="likewise")
    add("--small", type=Path, required=True, help="strong players' games on 9x9")
    add("--start", type=Path, required=True, help="the network.bin to begin from")
    run.add_arguments(parser, shape=(64, 8), steps=13000, rate=0.003)
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    with run.workers(args) as threads:
        sources = {name: Sources([getattr(args, name)]) for name in SOURCES}
        for name, (_, size) in SOURCES.items():
            if not sources[name].has_records(size, held_out=False):
                raise ValueError(f"--{name} needs games on {size}x{size}")

        def losses(weights: Weights, part: int, rng: np.random.Generator) -> dict[str, Tensor]:
            name = SOURCE_CYCLE[part % len(SOURCE_CYCLE)]
            offset, size = SOURCES[name]
            batch = on_device(
                draw_from_records(sources[name], size, run.POINTS_PER_PART, rng), args.device
            )
            ranked = batch["rank"] >= 0
            ranks = torch.where(ranked, batch["rank"], UNRANKED).float()
            logits = human_logits(outputs(weights, batch["planes"]), ranks, offset)
            logits = logits.masked_fill(batch["legal"][:, :-1] == 0, ILLEGAL)
            each = cross_entropy(logits, batch["recorded"][:, :-1], reduction="none")
            return {name: (each if name == "small" else each * ranked).mean()}

        run.Run(args, from_player(args.start, args.shape), losses, args.work / "human.bin").finish(
            threads
        )


if __name__ == "__main__":
    main()
