"""The trainer's C half, which `make train-network.so` builds: see bridge.h and winograd.h."""

import ctypes
import os
from ctypes import c_bool, c_char_p, c_float, c_int, c_int32, c_uint64, c_void_p
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import torch
from torch import Tensor

PLANES = 32
ACTIVATION_ONE = 32
ACTIVATION_MAX = 127

LIBRARY_PATH = Path(__file__).resolve().parents[3] / "_build" / "train-network.so"
try:
    library = ctypes.CDLL(str(LIBRARY_PATH))
except OSError as error:
    raise SystemExit(f"{error}\nBuild it first: make -C _build train-network.so") from None
library.bridge_load.restype = library.samplers_new.restype = c_void_p
library.bridge_open_network.restype = c_void_p
library.bridge_has_records.restype = c_bool


class WinogradShape(ctypes.Structure):
    _fields_ = (
        ("boards", c_int32),
        ("size", c_int32),
        ("inputs", c_int32),
        ("outputs", c_int32),
        ("ceiling", c_float),
    )


def address(tensor: Tensor | None) -> c_void_p:
    if tensor is None:
        return c_void_p()
    assert tensor.is_contiguous()
    return c_void_p(tensor.data_ptr())


def keep_freed_memory() -> None:
    """Stops the C library from returning large tensors to the kernel, only to fault them back."""
    trim_threshold, mmap_threshold = -1, -3
    ctypes.CDLL(None).mallopt(trim_threshold, 1 << 30)
    ctypes.CDLL(None).mallopt(mmap_threshold, 32 << 20)


class Sources:
    """The games of some SGF files."""

    def __init__(self, paths: list[Path]) -> None:
        names = (c_char_p * len(paths))(*map(os.fsencode, paths))
        self.handle = c_void_p(library.bridge_load(names, len(paths)))
        if not self.handle:
            raise SystemExit(1)

    def has_records(self, size: int, held_out: bool) -> bool:
        return bool(library.bridge_has_records(self.handle, c_bool(held_out), size))


class Labeller:
    """One of KataGo's networks as the game runs it, or with no path the game's own."""

    def __init__(self, sources: Sources, path: Path | None) -> None:
        name = os.fsencode(path) if path else None
        self.handle = c_void_p(library.bridge_open_network(sources.handle, c_char_p(name)))
        if not self.handle:
            raise SystemExit(1)


@dataclass
class Labels:
    logits: Tensor
    ownership: Tensor
    win: Tensor
    lead: Tensor


class Start(IntEnum):
    ANYWHERE = 0
    ON_RECORD = 1
    HELD_OUT = 2


@dataclass
class Positions:
    planes: Tensor
    komis: Tensor
    recorded: Tensor
    ranks: Tensor
    legal: Tensor


class SamplerBatch:
    """Samplers on boards of one size."""

    def __init__(self, sources: Sources, size: int, count: int, seed: int, start: Start) -> None:
        self.size, self.count = size, count
        self.handle = c_void_p(
            library.samplers_new(sources.handle, c_int(size), count, c_uint64(seed), c_int(start))
        )

    def __del__(self) -> None:
        library.samplers_free(self.handle)

    def describe(self) -> Positions:
        planes = torch.empty(self.count, self.size, self.size, PLANES, dtype=torch.uint8)
        komis = torch.empty(self.count)
        recorded = torch.empty(self.count, dtype=torch.int32)
        ranks = torch.empty_like(recorded)
        legal = torch.empty(self.count, self.size**2 + 1, dtype=torch.bool)
        library.samplers_describe(
            self.handle, *map(address, (planes, komis, recorded, ranks, legal))
        )
        return Positions(planes, komis, recorded, ranks, legal)

    def label(self, labeller: Labeller) -> Labels:
        shapes = ((self.size**2 + 1,), (self.size**2,), (), ())
        labels = Labels(*(torch.empty(self.count, *shape) for shape in shapes))
        self.relabel(labeller, torch.ones(self.count, dtype=torch.bool), labels)
        return labels

    def relabel(self, labeller: Labeller, chosen: Tensor, labels: Labels) -> None:
        arrays = (labels.logits, labels.ownership, labels.win, labels.lead)
        pointers = (c_void_p * len(arrays))(*map(address, arrays))
        library.samplers_label(self.handle, labeller.handle, address(chosen), pointers)

    def put_verdicts(self, wins: Tensor, leads: Tensor) -> None:
        library.samplers_verdicts(self.handle, address(wins), address(leads))

    def advance(self, good_moves: Tensor) -> None:
        moves = good_moves.to(torch.int32).contiguous()
        library.samplers_advance(self.handle, address(moves))
