#!/usr/bin/env python3
"""Trains the network: labels positions from SGF collections with KataGo's net, and learns them.

Everything goes into the work folder, the weights as network.bin, the same in floating point as
network.pt, and the tests' predictions.txt. The same command resumes an interrupted run, and on one
kind of processor the same arguments give the same weights.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import run
import torch
from batches import draw_from_shard, on_device
from labels import Labellers, make_shard, shard_path
from model import Weights, losses, predict
from native import Labeller, SamplerBatch, Sources, Start
from packing import load
from reshaping import reshaped
from run import POINTS_PER_PART, progress
from samples import describe_samples
from torch import Tensor


def label(args: argparse.Namespace, sources: Sources, threads: ThreadPoolExecutor) -> None:
    missing = [i for i in range(args.shards) if not shard_path(args.labels, i).exists()]
    if not missing:
        return
    if not args.katago:
        raise ValueError(f"{len(missing)} shards have no labels yet, which takes --katago")
    teacher = Labeller(sources, args.teacher) if args.teacher else None
    labellers = Labellers(Labeller(sources, args.katago), Labeller(sources, None), teacher)
    made = threads.map(lambda i: make_shard(args.labels, i, args.seed, sources, labellers), missing)
    for count, _ in enumerate(made, args.shards - len(missing) + 1):
        progress(f"labelled {count} of {args.shards} shards")


def train(args: argparse.Namespace, threads: ThreadPoolExecutor) -> None:
    def part_losses(weights: Weights, part: int, rng: np.random.Generator) -> dict[str, Tensor]:
        visit, index = divmod(part, args.shards)
        batch = draw_from_shard(shard_path(args.labels, index), visit, POINTS_PER_PART, rng)
        batch = on_device(batch, args.device)
        return losses(predict(weights, batch["planes"], batch["komi"]), batch)

    start = reshaped(load(args.start), *args.shape) if args.start else Weights.fresh(*args.shape)
    run.Run(args, start, part_losses, args.work / "network.bin").finish(threads)


def report(path: Path, sources: Sources, moves: int) -> None:
    weights = load(path)
    path.with_name("predictions.txt").write_text(describe_samples(weights, sources))
    for size in range(5, 20):
        if not sources.has_records(size, held_out=True):
            continue
        hits = []
        for seed in range(moves // 25):
            seen = SamplerBatch(sources, size, 25, seed, Start.HELD_OUT).describe()
            logits = predict(weights, seen.planes, seen.komis).logits
            hits.append(logits.masked_fill(~seen.legal, -torch.inf).argmax(1) == seen.recorded)
        share = torch.cat(hits).float().mean()
        print(f"{size}x{size}: {share:.1%} of {25 * len(hits)} held-out moves predicted")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("games", type=Path, nargs="+", help="SGF collections")
    add("--katago", type=Path, help="the model that labels, such as g170e-b10c128.bin.gz")
    add("--teacher", type=Path, help="a stronger one, for the positions that ours misjudges")
    add("--labels", type=Path, help="a folder of shards to share between runs")
    add("--shards", type=run.positive, default=260, help="of labels; 20 MB each")
    add("--start", type=Path, help="a network.pt or .bin to go on from, cut or grown to --shape")
    add("--test-moves", type=int, default=20000, help="held-out moves to predict at the end")
    run.add_arguments(parser, shape=(64, 10), steps=24000, rate=0.008)
    args = parser.parse_args()
    if args.test_moves < 25:
        parser.error("--test-moves must be at least 25")
    args.labels = args.labels or args.work
    return args


def main() -> None:
    args = parse_arguments()
    with run.workers(args) as threads:
        sources = Sources(args.games)
        args.labels.mkdir(parents=True, exist_ok=True)
        label(args, sources, threads)
        train(args, threads)
        report(args.work / "network.bin", sources, args.test_moves)


if __name__ == "__main__":
    main()
