#!/usr/bin/env python3
"""Trains the network: labels positions from SGF collections with KataGo's net, and learns them.

Everything goes into the work folder, the weights as network.bin and the tests' predictions.txt. The
same command resumes an interrupted run, and the same arguments give the same weights.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import run
import torch
from batches import Pool, draw_from_records, on_device
from convolution import Filter
from katago import KataGo
from labels import make_shard, shard_path
from model import Weights, losses, predict, record_loss
from native import SamplerBatch, Sources, Start
from packing import unpack
from reshaping import reshaped
from run import PARTS_PER_STEP, POINTS_PER_PART, progress
from samples import describe_samples
from torch import Tensor

RECORD_SIZE = 19  # of the parts with no labels


def label(args: argparse.Namespace, sources: Sources, threads: ThreadPoolExecutor) -> None:
    missing = [i for i in range(args.shards) if not shard_path(args.labels, i).exists()]
    if not missing:
        return
    if not args.katago:
        raise ValueError(f"{len(missing)} shards have no labels yet, which takes --katago")
    katago = KataGo(args.katago, args.device)
    made = threads.map(lambda i: make_shard(args.labels, i, args.seed, sources, katago), missing)
    for count, _ in enumerate(made, args.shards - len(missing) + 1):
        progress(f"labelled {count} of {args.shards} shards")


def train(args: argparse.Namespace, sources: Sources, threads: ThreadPoolExecutor) -> None:
    if args.record_parts and not sources.has_records(RECORD_SIZE, held_out=False):
        raise ValueError(f"--record-parts needs games on {RECORD_SIZE}x{RECORD_SIZE}")
    pool, labelled_parts = Pool(args.labels, args.shards), PARTS_PER_STEP - args.record_parts

    def part_losses(
        weights: Weights, filters: list[Filter], part: int, rng: np.random.Generator
    ) -> dict[str, Tensor]:
        step, place = divmod(part, PARTS_PER_STEP)
        labelled = place < labelled_parts
        if labelled:
            size = pool.sizes[(step * labelled_parts + place) % len(pool.sizes)]
            batch = pool.draw(size, POINTS_PER_PART, rng)
        else:
            batch = draw_from_records(sources, RECORD_SIZE, POINTS_PER_PART, rng)
        batch = on_device(batch, args.device)
        prediction = predict(weights, filters, batch["planes"], batch["komi"])
        if labelled:
            return losses(prediction, batch, args.record_share)
        return {"record": record_loss(prediction, batch)}

    start = reshaped(unpack(args.start), *args.shape) if args.start else Weights.fresh(*args.shape)
    run.Run(args, start, part_losses, args.work / "network.bin").finish(threads)


def report(path: Path, sources: Sources, moves: int) -> None:
    weights = unpack(path)
    path.with_name("predictions.txt").write_text(describe_samples(weights, sources))
    filters = [Filter.of(tensor) for tensor in weights.filters]
    for size in range(5, 20):
        if not sources.has_records(size, held_out=True):
            continue
        hits = []
        for seed in range(moves // 25):
            seen = SamplerBatch(sources, size, 25, seed, Start.HELD_OUT).describe()
            logits = predict(weights, filters, seen.planes, seen.komis).logits
            hits.append(logits.masked_fill(~seen.legal, -torch.inf).argmax(1) == seen.recorded)
        share = torch.cat(hits).float().mean()
        print(f"{size}x{size}: {share:.1%} of {25 * len(hits)} held-out moves predicted")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("games", type=Path, nargs="+", help="SGF collections")
    add("--katago", type=Path, help="the model that labels, such as g170e-b10c128.bin.gz")
    add("--labels", type=Path, help="a folder of shards to share between runs")
    add("--shards", type=run.positive, default=260, help="of labels; 20 MB each")
    add("--shape", type=int, nargs=2, default=(48, 6), metavar=("CHANNELS", "BLOCKS"))
    add("--start", type=Path, help="a network.bin to go on from, cut or grown to --shape")
    add("--record-share", type=float, default=0.3, help="of the target, for a move on record")
    add("--record-parts", type=int, default=1, help="of a step's 4, straight from the records")
    add("--test-moves", type=int, default=20000, help="held-out moves to predict at the end")
    run.add_arguments(parser, steps=24000, rate=0.008)
    args = parser.parse_args()
    if args.shape[0] not in range(16, 97, 16) or args.shape[1] not in range(1, 17):
        parser.error("--shape takes 16 to 96 channels, in sixteens, and 1 to 16 blocks")
    if args.test_moves < 25:
        parser.error("--test-moves must be at least 25")
    if args.record_parts not in range(PARTS_PER_STEP):
        parser.error(f"--record-parts takes 0 to {PARTS_PER_STEP - 1}")
    args.labels = args.labels or args.work
    return args


def main() -> None:
    args = parse_arguments()
    with run.workers(args) as threads:
        sources = Sources(args.games)
        args.labels.mkdir(parents=True, exist_ok=True)
        label(args, sources, threads)
        train(args, sources, threads)
        report(args.work / "network.bin", sources, args.test_moves)


if __name__ == "__main__":
    main()
