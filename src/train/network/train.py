#!/usr/bin/env python3
"""Trains the network: labels positions from SGF collections with KataGo's net, and learns them.

Everything goes into the work folder, the weights as network.bin and the tests' predictions.txt. The
same command resumes an interrupted run, and the same arguments give the same weights.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from batches import Pool, draw_from_records
from convolution import Filter, weight_gradient
from katago import KataGo
from labels import make_shard, shard_path
from model import LOSS_NAMES, Weights, losses, predict, record_loss
from muon import Optimizer
from native import SamplerBatch, Sources, Start, keep_freed_memory
from packing import pack, rounded, unpack
from reshaping import reshaped
from samples import describe_samples
from torch import Tensor

PARTS_PER_STEP = 4  # each is one size of board, on one thread
POINTS_PER_PART = 8700
RECORD_SIZE = 19  # of the parts with no labels
WARM_UP_STEPS = 100
DECAY_SHARE = 0.7  # of the run, over which the learning rate falls
ROUNDED_SHARE = 0.03  # of the run, at its end, that sees the weights as 8 bits will
CHECKPOINT_STEPS = 200


def progress(line: str) -> None:
    print(line, end="\x1b[K\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)


def label(args: argparse.Namespace, sources: Sources, threads: ThreadPoolExecutor) -> None:
    missing = [i for i in range(args.shards) if not shard_path(args.labels, i).exists()]
    if not missing:
        return
    if not args.katago:
        raise ValueError(f"{len(missing)} shards have no labels yet, which takes --katago")
    katago = KataGo(args.katago)
    made = threads.map(lambda i: make_shard(args.labels, i, args.seed, sources, katago), missing)
    for count, _ in enumerate(made, args.shards - len(missing) + 1):
        progress(f"labelled {count} of {args.shards} shards")


class Run:
    def __init__(self, args: argparse.Namespace, sources: Sources) -> None:
        if args.record_parts and not sources.has_records(RECORD_SIZE, held_out=False):
            raise ValueError(f"--record-parts needs games on {RECORD_SIZE}x{RECORD_SIZE}")
        torch.manual_seed(args.seed)
        self.args, self.sources, self.step = args, sources, 0
        self.checkpoint = args.work / "checkpoint.pt"
        self.pool = Pool(args.labels, args.shards)
        self.weights = (
            reshaped(unpack(args.start), *args.shape) if args.start else Weights.fresh(*args.shape)
        )
        for tensor in self.weights.tensors():
            tensor.requires_grad_()
        self.optimizer = Optimizer(self.weights)
        if self.checkpoint.exists():
            self.resume()

    def state(self) -> list[Tensor]:
        return [tensor.detach() for tensor in self.weights.tensors()] + self.optimizer.momenta

    def resume(self) -> None:
        self.step, saved, adam = torch.load(self.checkpoint)
        if [tensor.shape for tensor in saved] != [tensor.shape for tensor in self.state()]:
            raise ValueError(f"{self.checkpoint} holds a network of another shape")
        for tensor, values in zip(self.state(), saved, strict=True):
            tensor.copy_(values)
        self.optimizer.adam.load_state_dict(adam)

    def save(self) -> None:
        draft = self.args.work / "draft"
        torch.save((self.step, self.state(), self.optimizer.adam.state_dict()), draft)
        draft.replace(self.checkpoint)
        draft.write_bytes(pack(self.weights))
        draft.replace(self.args.work / "network.bin")

    def part_losses(self, filters: list[Filter], part: int) -> Tensor:
        rng = np.random.default_rng([self.args.seed, self.step, part])
        labelled_parts = PARTS_PER_STEP - self.args.record_parts
        if part >= labelled_parts:
            batch = draw_from_records(self.sources, RECORD_SIZE, POINTS_PER_PART, rng)
            prediction = predict(self.weights, filters, batch["planes"], batch["komi"])
            return record_loss(prediction, batch)[None]
        sizes = self.pool.sizes
        size = sizes[(self.step * labelled_parts + part) % len(sizes)]
        batch = self.pool.draw(size, POINTS_PER_PART, rng)
        prediction = predict(self.weights, filters, batch["planes"], batch["komi"])
        return losses(prediction, batch, self.args.record_share)

    def learn_part(self, filters: list[Filter], part: int) -> list[Tensor]:
        """The gradients, with the filters' as terms, and last the losses."""
        terms = self.part_losses(filters, part)
        leaves = [kernel.terms for kernel in filters] + self.weights.biases + self.weights.pools
        return [*torch.autograd.grad(terms.sum(), leaves), terms.detach()]

    def learn(self, threads: ThreadPoolExecutor) -> Tensor:
        left = 1 - self.step / self.args.steps
        filters = [
            Filter.of(rounded(tensor).requires_grad_() if left < ROUNDED_SHARE else tensor)
            for tensor in self.weights.filters
        ]
        parts = threads.map(lambda part: self.learn_part(filters, part), range(PARTS_PER_STEP))
        *by_part, terms = zip(*parts, strict=True)
        gradients = [sum(each[1:], each[0]) for each in by_part]
        gradients[: len(filters)] = map(weight_gradient, gradients[: len(filters)])
        self.step += 1
        rate = self.args.rate * min(1, self.step / WARM_UP_STEPS, left / DECAY_SHARE)
        self.optimizer.step([gradient / PARTS_PER_STEP for gradient in gradients], rate)
        labelled_parts = PARTS_PER_STEP - self.args.record_parts
        kinds = (terms[:labelled_parts], terms[labelled_parts:])
        return torch.cat([torch.stack(kind).mean(0) for kind in kinds if kind])


def train(run: Run, threads: ThreadPoolExecutor) -> None:
    while run.step < run.args.steps:
        started, count = time.monotonic(), min(CHECKPOINT_STEPS, run.args.steps - run.step)
        terms = torch.stack([run.learn(threads) for _ in range(count)]).mean(0)
        run.save()
        minutes = (time.monotonic() - started) / count * (run.args.steps - run.step) / 60
        named = ", ".join(f"{n} {t:.3f}" for n, t in zip(LOSS_NAMES, terms, strict=False))
        progress(f"step {run.step} of {run.args.steps}, {minutes:.0f} min left: {named}")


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
    add("games", type=Path, nargs="+", help="SGF collections, in the order of train-patterns")
    add("--work", type=Path, required=True, help="the folder for the run")
    add("--katago", type=Path, help="the model that labels, such as g170e-b10c128.bin.gz")
    add("--labels", type=Path, help="a folder of shards to share between runs")
    add("--shards", type=int, default=260, help="of labels; 20 MB each")
    add("--steps", type=int, default=24000)
    add("--shape", type=int, nargs=2, default=(48, 6), metavar=("CHANNELS", "BLOCKS"))
    add("--start", type=Path, help="a network.bin to go on from, cut or grown to --shape")
    add("--rate", type=float, default=0.008, help="the highest learning rate")
    add("--record-share", type=float, default=0.3, help="of the target, for a move on record")
    add("--record-parts", type=int, default=1, help="of a step's 4, straight from the records")
    add("--seed", type=int, default=1)
    add("--threads", type=int, default=2)
    add("--test-moves", type=int, default=20000, help="held-out moves to predict at the end")
    args = parser.parse_args()
    if args.shape[0] not in range(16, 97, 16) or args.shape[1] not in range(1, 17):
        parser.error("--shape takes 16 to 96 channels, in sixteens, and 1 to 16 blocks")
    if min(args.shards, args.steps, args.threads) < 1 or args.test_moves < 25:
        parser.error("--shards, --steps and --threads must be at least 1, --test-moves 25")
    if args.record_parts not in range(PARTS_PER_STEP):
        parser.error(f"--record-parts takes 0 to {PARTS_PER_STEP - 1}")
    args.labels = args.labels or args.work
    return args


def main() -> None:
    args = parse_arguments()
    keep_freed_memory()
    torch.set_num_threads(1)
    sources = Sources(args.games)
    threads = ThreadPoolExecutor(args.threads, initializer=torch.set_num_threads, initargs=(1,))
    try:
        for folder in (args.work, args.labels):
            folder.mkdir(parents=True, exist_ok=True)
        label(args, sources, threads)
        train(Run(args, sources), threads)
        report(args.work / "network.bin", sources, args.test_moves)
    except (OSError, ValueError) as error:
        sys.exit(f"train.py: {error}")
    except KeyboardInterrupt:
        sys.exit("\ntrain.py: interrupted; the same command resumes")
    finally:
        threads.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
