"""Writes a network of random weights in KataGo's format, and runs it in plain floating point.

Each method writes one part of the file, and returns the function that the part computes.
"""

from __future__ import annotations

import math
import random
import struct
from collections.abc import Callable, Sequence
from operator import mul

Row = list[float]
Image = list[Row]  # a row for each point, in reading order from the top left; or just one row
Layer = Callable[[Image], Image]

EPSILON = 0.001
ACTIVATIONS: dict[str, Callable[[float], float]] = {
    "IDENTITY": lambda x: x,
    "RELU": lambda x: max(x, 0),
    "MISH": lambda x: x * math.tanh(softplus(x)),
    "SILU": lambda x: x / (1 + math.exp(-x)),
}


def softplus(x: float) -> float:
    return math.log1p(math.exp(x))


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))


def softmax(scores: Row) -> Row:
    peak = max(scores)
    powers = [math.exp(score - peak) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]


def add(image: Image, other: Image) -> Image:
    """One row is added to every point."""
    rows = other * (len(image) // len(other))
    return [[x + y for x, y in zip(*pair, strict=True)] for pair in zip(image, rows, strict=True)]


def chain(*layers: Layer) -> Layer:
    def run(image: Image) -> Image:
        for layer in layers:
            image = layer(image)
        return image

    return run


def residual(*layers: Layer) -> Layer:
    return lambda image: add(image, chain(*layers)(image))


def pool(image: Image, for_value: bool = False) -> Image:
    excess = (math.isqrt(len(image)) - 14) / 10
    columns = list(zip(*image, strict=True))
    means = [sum(column) / len(image) for column in columns]
    peaks = [max(-1, *column) for column in columns]
    last = [mean * (excess**2 - 0.1) for mean in means] if for_value else peaks
    return [means + [mean * excess for mean in means] + last]


def rotate(head: Row, x: int, y: int, frequencies: Row) -> Row:
    """The frequencies are across and then down, for each pair of channels."""
    result = []
    for i in range(0, len(head), 2):
        angle = x * frequencies[i] + y * frequencies[i + 1]
        turned = complex(head[i], head[i + 1]) * complex(math.cos(angle), math.sin(angle))
        result += [turned.real, turned.imag]
    return result


def attend(queries: Image, keys: Image, values: Image, frequencies: Row) -> Image:
    size = math.isqrt(len(keys))
    queries, keys = (
        [rotate(head, point % size, point // size, frequencies) for point, head in enumerate(image)]
        for image in (queries, keys)
    )
    channels = list(zip(*values, strict=True))
    shares = (softmax([dot(q, k) / math.sqrt(len(q)) for k in keys]) for q in queries)
    return [[dot(row, channel) for channel in channels] for row in shares]


class Model:
    def __init__(self, version: int, activation: str, binary: bool) -> None:
        self.version, self.usual_activation, self.binary = version, activation, binary
        self.rng = random.Random(version)
        self.content = bytearray()

    def words(self, *words: object) -> None:
        self.content += "".join(f"{word}\n" for word in words).encode()

    def floats(self, count: int, low: float, high: float) -> Row:
        """Of few digits, so that the file is small."""
        step = 2.0 ** math.floor(math.log2((high - low) / 16))
        values = [round(self.rng.uniform(low, high) / step) * step for _ in range(count)]
        if self.binary:
            self.content += b"@BIN@" + struct.pack(f"<{count}f", *values) + b"\n"
        else:
            self.words(" ".join(map(str, values)))
        return values

    def columns(self, inputs: int, outputs: int) -> Image:
        reach = math.sqrt(3 / inputs)
        weights = self.floats(inputs * outputs, -reach, reach)
        return [weights[output::outputs] for output in range(outputs)]

    def matrix(self, inputs: int, outputs: int) -> Layer:
        self.words("matrix", inputs, outputs)
        columns = self.columns(inputs, outputs)
        return lambda image: [[dot(row, column) for column in columns] for row in image]

    def convolution(self, width: int, inputs: int, outputs: int) -> Layer:
        self.words("convolution", width, width, inputs, outputs, 1, 1)
        columns = self.columns(width * width * inputs, outputs)

        def at(image: Image, point: int) -> Row:
            size = math.isqrt(len(image))
            top, left = (coordinate - width // 2 for coordinate in divmod(point, size))
            patch: Row = []
            for y in range(top, top + width):
                for x in range(left, left + width):
                    inside = 0 <= x < size and 0 <= y < size
                    patch += image[y * size + x] if inside else [0.0] * inputs
            return [dot(patch, column) for column in columns]

        return lambda image: [at(image, point) for point in range(len(image))]

    def bias(self, channels: int) -> Layer:
        self.words("bias", channels)
        biases = self.floats(channels, -0.5, 0.5)
        return lambda image: add(image, [biases])

    def activation(self, kind: str = "") -> Layer:
        kind = kind or self.usual_activation
        self.words("activation", *[f"ACTIVATION_{kind}"] * (self.version >= 11))
        return lambda image: [list(map(ACTIVATIONS[kind], row)) for row in image]

    def batch_norm(self, channels: int, activation: str = "") -> Layer:
        has_scales = self.rng.random() < 0.5
        self.words("norm", channels, EPSILON, int(has_scales), 1)
        means, variances = self.floats(channels, -0.3, 0.3), self.floats(channels, 0.5, 2)
        scales = self.floats(channels, 0.5, 1.5) if has_scales else [1.0] * channels
        biases = self.floats(channels, -0.5, 0.5)

        def normalise(row: Row) -> Row:
            terms = zip(row, means, variances, scales, biases, strict=True)
            return [(x - m) / math.sqrt(v + EPSILON) * s + b for x, m, v, s, b in terms]

        return chain(lambda image: list(map(normalise, image)), self.activation(activation))

    def rms_scales(self, channels: int, over_board: bool) -> Layer:
        scales = self.floats(channels, 0.5, 1.5)

        def run(image: Image) -> Image:
            means = [dot(row, row) / channels for row in image]
            if over_board:
                means = [sum(means) / len(image)] * len(image)
            return [
                [
                    x * scale / math.sqrt(mean + EPSILON)
                    for x, scale in zip(row, scales, strict=True)
                ]
                for row, mean in zip(image, means, strict=True)
            ]

        return run

    def block_rms_norm(self, channels: int) -> Layer:
        self.words("norm", channels, EPSILON)
        return self.rms_scales(channels, over_board=False)

    def trunk_rms_norm(self, channels: int, over_board: bool) -> Layer:
        self.words("norm", channels, EPSILON, int(over_board), 0)
        scale, biases = self.rms_scales(channels, over_board), self.floats(channels, -0.5, 0.5)
        return chain(scale, lambda image: add(image, [biases]), self.activation())

    def norm_and_convolution(self, width: int, inputs: int, outputs: int, kind: str = "") -> Layer:
        return chain(self.batch_norm(inputs, kind), self.convolution(width, inputs, outputs))

    def ordinary_block(self, trunk: int, inner: int, activation: str = "") -> Layer:
        self.words("ordinary_block", "block")
        first = self.norm_and_convolution(3, trunk, inner, activation)
        return residual(first, self.norm_and_convolution(3, inner, trunk))

    def pooled_bias(self, width: int, inputs: int, kept: int, pooled: int) -> tuple[Layer, Layer]:
        """The shifted image, and the pooling."""
        regular = self.convolution(width, inputs, kept)
        pooling = chain(self.convolution(width, inputs, pooled), self.batch_norm(pooled), pool)
        shift = chain(pooling, self.matrix(3 * pooled, kept))
        return lambda image: add(regular(image), shift(image)), pooling

    def pooling_block(self, trunk: int, kept: int, pooled: int) -> Layer:
        self.words("gpool_block", "block")
        first = chain(self.batch_norm(trunk), self.pooled_bias(3, trunk, kept, pooled)[0])
        return residual(first, self.norm_and_convolution(3, kept, trunk))

    def nested_block(self, trunk: int, inner: int, *blocks: Callable[[], Layer]) -> Layer:
        self.words("nested_bottleneck_block", "block", len(blocks))
        layers = [self.norm_and_convolution(1, trunk, inner), *(block() for block in blocks)]
        return residual(*layers, self.norm_and_convolution(1, inner, trunk))

    def rotation(self, kind: str, key_heads: int, width: int) -> Image:
        if kind == "learned":
            self.words("frequencies", key_heads, width // 2, 2)
            values = self.floats(key_heads * width, -1, 1)
            return [values[head * width :][:width] for head in range(key_heads)]
        if kind == "none":
            return [[0.0] * width] * key_heads
        self.words("theta", 100.0)
        rates = [100 ** (-4 * pair / width) for pair in range(width // 4)]
        down = [value for rate in rates for value in (0, rate)]
        return [down + [value for rate in rates for value in (rate, 0)]] * key_heads

    def attention_block(
        self, trunk: int, heads: tuple[int, int], widths: tuple[int, int], rotation: str
    ) -> Layer:
        """The heads are of queries and of keys, and the widths of keys and of values."""
        self.words("transformer_attention_block", "block", *heads, *widths)
        self.words(int(rotation != "none"), int(rotation == "learned"))
        norm = self.block_rms_norm(trunk)
        shapes = ((heads[0], widths[0]), (heads[1], widths[0]), (heads[1], widths[1]))
        projections = [self.matrix(trunk, count * width) for count, width in shapes]
        out = self.matrix(heads[0] * widths[1], trunk)
        frequencies = self.rotation(rotation, heads[1], widths[0])

        def mix(image: Image) -> Image:
            projected = [projection(image) for projection in projections]
            result: Image = [[] for _ in image]
            for head in range(heads[0]):
                shared = head // (heads[0] // heads[1])
                parts = zip(projected, (head, shared, shared), shapes, strict=True)
                q, k, v = ([row[i * w :][:w] for row in part] for part, i, (_, w) in parts)
                for row, more in zip(result, attend(q, k, v, frequencies[shared]), strict=True):
                    row += more
            return result

        return residual(norm, mix, out)

    def feed_forward_block(self, trunk: int, inner: int) -> Layer:
        self.words("transformer_ffn_block", "block", trunk, inner, 1)
        norm = self.block_rms_norm(trunk)
        first, gate = self.matrix(trunk, inner), self.matrix(trunk, inner)

        def gated(image: Image) -> Image:
            rows = zip(first(image), gate(image), strict=True)
            return [list(map(mul, map(ACTIVATIONS["SILU"], a), b)) for a, b in rows]

        return residual(norm, gated, self.matrix(inner, trunk))
