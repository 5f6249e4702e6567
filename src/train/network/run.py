"""A run of training: steps, learning rate and checkpoints. The caller gives the losses."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from centring import Centring
from model import Weights
from muon import Optimizer
from native import keep_freed_memory
from packing import pack, rounded
from torch import Tensor

PARTS_PER_STEP = 4  # each is one size of board, on one thread
POINTS_PER_PART = 8700
WARM_UP_STEPS = 100
DECAY_SHARE = 0.7  # of the run, over which the learning rate falls
ROUNDED_SHARE = 0.03  # of the run, at its end, that sees the weights as 8 bits will
CHECKPOINT_STEPS = 200
LOOK_STEPS = 9  # between two looks at the activations

# Gives the named terms of the loss for one part. Parts are numbered through the whole run.
Losses = Callable[[Weights, int, np.random.Generator], dict[str, Tensor]]


def progress(line: str) -> None:
    print(line, end="\x1b[K\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)


def add_arguments(
    parser: argparse.ArgumentParser, shape: tuple[int, int], steps: int, rate: float
) -> None:
    add = parser.add_argument
    add("--work", type=Path, required=True, help="the folder for the run")
    add("--shape", type=positive, nargs=2, default=shape, metavar=("CHANNELS", "BLOCKS"))
    add("--steps", type=positive, default=steps)
    add("--rate", type=float, default=rate, help="the highest learning rate")
    add("--seed", type=int, default=1)
    add("--threads", type=positive, default=2)
    add("--device", type=device, default="cpu", metavar="cpu|cuda")


def positive(word: str) -> int:
    if int(word) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(word)


def device(word: str) -> torch.device:
    if word not in ("cpu", "cuda"):
        raise argparse.ArgumentTypeError("must be cpu or cuda")
    if word == "cuda" and not torch.cuda.is_available():
        raise argparse.ArgumentTypeError("this PyTorch finds no CUDA device")
    return torch.device(word)


@contextmanager
def workers(args: argparse.Namespace) -> Iterator[ThreadPoolExecutor]:
    """Sets PyTorch up, and turns failures into messages."""
    keep_freed_memory()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    # TensorFloat-32 would round to 10 bits, and the devices would no longer agree.
    torch.backends.cudnn.allow_tf32 = False
    threads = ThreadPoolExecutor(args.threads, initializer=torch.set_num_threads, initargs=(1,))
    name = Path(sys.argv[0]).name
    try:
        if args.shape[0] not in range(16, 97, 16) or args.shape[1] not in range(1, 17):
            raise ValueError("--shape takes 16 to 96 channels, in sixteens, and 1 to 16 blocks")
        args.work.mkdir(parents=True, exist_ok=True)
        yield threads
    except (OSError, ValueError) as error:
        sys.exit(f"{name}: {error}")
    except KeyboardInterrupt:
        sys.exit(f"\n{name}: interrupted; the same command resumes")
    finally:
        threads.shutdown(cancel_futures=True)


class Run:
    """Goes on from the work folder's checkpoint if there is one, and otherwise from `start`."""

    def __init__(
        self, args: argparse.Namespace, start: Weights, losses: Losses, output: Path
    ) -> None:
        self.args, self.losses, self.output, self.step = args, losses, output, 0
        self.checkpoint = args.work / "checkpoint.pt"
        self.weights = start.to(args.device)
        for tensor in self.weights.tensors():
            tensor.requires_grad_()
        self.optimizer, self.centring = Optimizer(self.weights), Centring(self.weights)
        if self.checkpoint.exists():
            self.resume()

    def state(self) -> list[Tensor]:
        weights = [tensor.detach() for tensor in self.weights.tensors()]
        return weights + self.optimizer.momenta + self.centring.means

    def resume(self) -> None:
        self.step, saved, adam = torch.load(self.checkpoint, map_location="cpu")
        if [tensor.shape for tensor in saved] != [tensor.shape for tensor in self.state()]:
            raise ValueError(f"{self.checkpoint} holds a network of another shape")
        for tensor, values in zip(self.state(), saved, strict=True):
            tensor.copy_(values)
        self.optimizer.adam.load_state_dict(adam)

    def save(self) -> None:
        draft = self.args.work / "draft"
        torch.save((self.step, self.state(), self.optimizer.adam.state_dict()), draft)
        draft.replace(self.checkpoint)
        weights = self.weights.to(torch.device("cpu"))
        torch.save((weights.filters, weights.biases, weights.pools), draft)
        draft.replace(self.output.with_suffix(".pt"))
        draft.write_bytes(pack(weights))
        draft.replace(self.output)

    def learn_part(
        self, weights: Weights, part: int
    ) -> tuple[tuple[Tensor, ...], dict[str, Tensor]]:
        """The gradients and the losses."""
        rng = np.random.default_rng([self.args.seed, self.step, part])
        terms = self.losses(weights, self.step * PARTS_PER_STEP + part, rng)
        loss = torch.stack([*terms.values()]).sum() / PARTS_PER_STEP
        gradients = torch.autograd.grad(loss, weights.tensors())
        return gradients, {name: term.detach() for name, term in terms.items()}

    def learn(self, threads: ThreadPoolExecutor) -> list[dict[str, Tensor]]:
        """One step. Returns each part's losses."""
        left, seen = 1 - self.step / self.args.steps, self.weights
        if left < ROUNDED_SHARE:
            filters = [tensor.requires_grad_() for tensor in threads.map(rounded, seen.filters)]
            seen = Weights(filters, seen.biases, seen.pools)
        views = [seen] * PARTS_PER_STEP
        if self.step % LOOK_STEPS == 0:
            views[0] = replace(seen, images=[])
        parts = [*threads.map(self.learn_part, views, range(PARTS_PER_STEP))]
        gradients = [
            sum(each[1:], each[0]) for each in zip(*(part[0] for part in parts), strict=True)
        ]
        self.step += 1
        rate = self.args.rate * min(1, self.step / WARM_UP_STEPS, left / DECAY_SHARE)
        if views[0].images:
            self.centring.look(views[0].images, self.step == 1, rate)
        with self.centring.centred(gradients):
            self.optimizer.step(gradients, rate, threads)
        return [part[1] for part in parts]

    def finish(self, threads: ThreadPoolExecutor) -> None:
        while self.step < self.args.steps:
            started, count = time.monotonic(), min(CHECKPOINT_STEPS, self.args.steps - self.step)
            seen: dict[str, list[Tensor]] = {}
            for _ in range(count):
                for terms in self.learn(threads):
                    for name, term in terms.items():
                        seen.setdefault(name, []).append(term)
            self.save()
            minutes = (time.monotonic() - started) / count * (self.args.steps - self.step) / 60
            named = ", ".join(f"{name} {torch.stack(seen[name]).mean():.3f}" for name in seen)
            progress(f"step {self.step} of {self.args.steps}, {minutes:.0f} min left: {named}")
