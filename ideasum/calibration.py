"""Give the encoder fixed ranges for its 8-bit activations.

As published, it takes each range from the batch at hand, so a text's vector depends on the texts beside it. With
fixed ranges, texts can be encoded in batches, which is a third quicker, and each still has one vector, bit for bit.
"""

from itertools import chain
from pathlib import Path

import numpy as np
import onnx

# For each layer: its input, the attended values, and the input and the middle of its feed-forward part.
# `python -m training.ranges` measures them.
RANGES = (
    ((-2.5, 6.4), (-2.9, 2.2), (-6.4, 28.5), (-0.2, 25.0)),
    ((-4.4, 8.2), (-2.4, 2.6), (-8.4, 30.3), (-0.2, 20.4)),
    ((-5.3, 8.0), (-2.2, 2.4), (-14.4, 27.7), (-0.2, 17.7)),
    ((-5.0, 9.7), (-1.9, 1.9), (-16.0, 28.8), (-0.2, 13.9)),
    ((-5.5, 10.6), (-2.3, 2.2), (-14.2, 21.6), (-0.2, 5.8)),
    ((-5.1, 9.9), (-2.9, 2.8), (-11.0, 13.4), (-0.2, 5.0)),
)


def fix_ranges(source: Path, target: Path) -> None:
    model = onnx.load(source)
    for node, (low, high) in zip(quantizers(model), chain.from_iterable(RANGES), strict=True):
        step = (high - low) / 255
        _, scale, zero = node.output
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(step, np.float32), scale))
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(round(-low / step), np.uint8), zero))
        node.op_type = "QuantizeLinear"
        node.input.extend([scale, zero])
        del node.output[1:]
    onnx.save(model, target)


def quantizers(model: onnx.ModelProto) -> list[onnx.NodeProto]:
    return [node for node in model.graph.node if node.op_type == "DynamicQuantizeLinear"]
