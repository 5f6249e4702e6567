#!/usr/bin/env python3
"""Writes the small networks of tests/data/networks, one of each kind, and what they predict."""

import argparse
import gzip
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from model import Image, Layer, Model, Row, add, chain, pool, softmax, softplus

PLANES, GLOBALS, HEAD = 22, 19, 6
KOMI = 7.5
SIZES = (6, 11, 19)
# Columns and rows from the top left, with Black first. No stone touches another or can be laddered.
MOVES = ((2, 1), (4, 3), (0, 2), (1, 4), (3, 0), (3, 5))
OPTIMISM = 0.2
UNITS = (20, 20, 20, 40, 0.25, 30)
Network = Callable[[Image, Image], list[Row]]


def inputs(size: int) -> tuple[Image, Image]:
    """Black is to move, under area scoring and positional superko."""
    planes = [[1.0] + [0.0] * (PLANES - 1) for _ in range(size * size)]
    for number, (x, y) in enumerate(MOVES):
        point, age = planes[y * size + x], len(MOVES) - 1 - number
        point[1 + number % 2] = point[18 + number % 2] = 1
        point[5] = float(not 0 < min(x, y) <= max(x, y) < size - 1)
        if age < 5:
            point[9 + age] = 1
    overall = [0.0] * GLOBALS
    overall[5:8] = -KOMI / 20, 1, 0.5
    overall[18] = -0.5 if size % 2 else 0.5
    return planes, [overall]


def policy_head(model: Model, trunk: int, policies: int) -> Layer:
    model.words("policy", *[policies, 0, 0, 0] * (model.version >= 17))
    shifted, pooling = model.pooled_bias(1, trunk, HEAD, HEAD + 1)
    moves = chain(shifted, model.norm_and_convolution(1, HEAD, policies))
    passing = [model.matrix(3 * (HEAD + 1), HEAD if model.version >= 15 else policies)]
    if model.version >= 15:
        passing += [model.bias(HEAD), model.activation(), model.matrix(HEAD, policies)]
    return lambda image: moves(image) + chain(pooling, *passing)(image)


def value_head(model: Model, trunk: int) -> Layer:
    """Gives the outcomes, the scores, and then the ownership."""
    model.words("value", *[0, 0, 0] * (model.version >= 17))
    points = chain(model.convolution(1, trunk, HEAD), model.batch_norm(HEAD))
    pooling = partial(pool, for_value=True)
    hidden = chain(points, pooling, model.matrix(3 * HEAD, 10), model.bias(10), model.activation())
    counts = (3, 6 if model.version >= 9 else 4)
    ends = [chain(hidden, model.matrix(10, count), model.bias(count)) for count in counts]
    ends.append(chain(points, model.convolution(1, HEAD, 1)))
    return lambda image: [row for end in ends for row in end(image)]


def errors(version: int, scores: Row) -> Row:
    if version < 9:
        return [0, 0]
    pairs = zip(scores[4:], UNITS[4:], strict=True)
    if version >= 14:
        return [softplus(score / 2) * math.sqrt(unit) for score, unit in pairs]
    return [math.sqrt(softplus(score) * unit) for score, unit in pairs]


def network(
    model: Model, trunk: int, blocks: list[Callable[[], Layer]], tip: str = "", policies: int = 2
) -> Network:
    model.words(f"random-{model.version}", model.version, PLANES, GLOBALS)
    model.words(*[20, *UNITS] * (model.version >= 13), *[0] * 8 * (model.version >= 15))
    model.words("trunk", len(blocks), trunk, trunk, trunk, trunk, trunk)
    model.words(*[int(bool(tip)), 0, 0, 0, 0, 0] * (model.version >= 15))
    stem = model.convolution(5 if model.version < 10 else 3, PLANES, trunk)
    from_globals = model.matrix(GLOBALS, trunk)
    layers = [block() for block in blocks]
    layers.append(model.trunk_rms_norm(trunk, tip == "board") if tip else model.batch_norm(trunk))
    policy, value = policy_head(model, trunk, policies), value_head(model, trunk)

    def predict(planes: Image, overall: Image) -> list[Row]:
        image = chain(*layers)(add(stem(planes), from_globals(overall)))
        outcomes, scores, *owners = value(image)
        win, lead, score = softmax(outcomes[:2])[0], scores[2] * UNITS[2], scores[0] * UNITS[0]
        return [
            [win, lead, score, *errors(model.version, scores)],
            [row[0] + OPTIMISM * (row[:2][-1] - row[0]) for row in policy(image)],
            [math.tanh(row[0]) for row in owners],
        ]

    return predict


def plain(model: Model) -> Network:
    blocks: list[Callable[[], Layer]] = [
        partial(model.ordinary_block, 20, 20),
        partial(model.pooling_block, 20, 12, 7),
    ]
    return network(model, 20, blocks, policies=1)


def activations(model: Model) -> Network:
    kinds = ("IDENTITY", "RELU", "MISH")
    return network(model, 8, [partial(model.ordinary_block, 8, 8, kind) for kind in kinds])


def nested(model: Model) -> Network:
    inside = (partial(model.ordinary_block, 18, 18), partial(model.pooling_block, 18, 10, 8))
    return network(model, 36, [partial(model.nested_block, 36, 18, *inside)])


def transformer(model: Model) -> Network:
    blocks: list[Callable[[], Layer]] = [
        partial(model.attention_block, 24, (3, 3), (8, 8), "fixed"),
        partial(model.feed_forward_block, 24, 40),
        partial(model.attention_block, 24, (1, 1), (4, 6), "none"),
    ]
    return network(model, 24, blocks, "point")


def nested_transformer(model: Model) -> Network:
    inside = (
        partial(model.attention_block, 16, (4, 2), (36, 10), "learned"),
        partial(model.feed_forward_block, 16, 24),
    )
    return network(model, 28, [partial(model.nested_block, 28, 16, *inside)], "board", policies=4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    kinds = (
        ("plain.txt.gz", plain, Model(8, "RELU", binary=False)),
        ("activations.bin.gz", activations, Model(12, "MISH", binary=True)),
        ("nested.bin.gz", nested, Model(15, "MISH", binary=True)),
        ("transformer.bin.gz", transformer, Model(17, "SILU", binary=True)),
        ("nested-transformer.bin.gz", nested_transformer, Model(17, "MISH", binary=True)),
    )
    lines = []
    for name, build, model in kinds:
        predict = build(model)
        (folder / name).write_bytes(gzip.compress(model.content, mtime=0))
        for size in SIZES:
            lines.append(f"{name} {size}")
            lines += [" ".join(f"{value:.3f}" for value in row) for row in predict(*inputs(size))]
    (folder / "predictions.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
