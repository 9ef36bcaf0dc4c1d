"""Marks a graph's convolutions to run on 8-bit integers. OpenVINO does the rest as it compiles."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from handvox.arrays import Array
from handvox.engines.openvino_import import openvino

INPUT_LEVELS = 256
WEIGHT_LEVELS = 255
WEIGHT_HEADROOM = 2  # that leaves seven bits, because with eight, the sums overflow on processors without VNNI
ops = openvino.opset13


def quantise(graph: openvino.Model, ranges: Mapping[str, Array], tensors: Mapping[str, Array]) -> None:
    """`ranges` holds the least and the greatest input of a convolution, by the name of its weights in `tensors`."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Convolution" and (name := _stored_name(node.input_value(1))) in ranges:
            _quantise_input(node.input_value(0), *ranges[name].tolist())
            weights = tensors[name].astype(np.float32)
            bound = WEIGHT_HEADROOM * np.abs(weights).max((1, 2, 3), keepdims=True) + np.float32(1e-12)
            node.input(1).replace_source_output(_on_levels(ops.constant(weights), -bound, bound, WEIGHT_LEVELS))


def _stored_name(weights: openvino.Output) -> str:
    node = weights.get_node()
    return _stored_name(node.input_value(0)) if node.get_type_name() == "Convert" else node.get_friendly_name()


def _quantise_input(source: openvino.Output, least: float, greatest: float) -> None:
    if source.get_node().get_type_name() == "FakeQuantize":
        return
    if least < 0:  # signed, with zero on a level
        greatest = max(greatest, -least)
        least = -greatest * 128 / 127
    else:
        least = 0.0
    # A shortcut reads the integers too, or else they would have to be written twice.
    readers = [each for each in source.get_target_inputs() if each.get_node().get_type_name() in ("Convolution", "Add")]
    integers = _on_levels(source, least, greatest, INPUT_LEVELS)
    for reader in readers:
        reader.replace_source_output(integers)


def _on_levels(
    values: openvino.Node | openvino.Output, least: ArrayLike, greatest: ArrayLike, levels: int
) -> openvino.Output:
    bounds = [ops.constant(np.asarray(bound, np.float32)) for bound in (least, greatest)]
    return ops.fake_quantize(values, *bounds, *bounds, levels).output(0)
