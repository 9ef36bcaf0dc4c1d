"""Networks of format 1, whose weights exist only inside TorchScript files. Reading them needs no torch."""

import json
import pickle
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, check_about, model_file, network_name
from handvox.errors import SetupError
from handvox.grid import PARTS

STORAGE_TYPES = {"FloatStorage": "<f4", "HalfStorage": "<f2", "LongStorage": "<i8"}
FEATURES = 64  # that the compact hand network's heads read
SUMMARY = 192  # the length of a compact network's, at a width of 1
COLUMNS_PER_CELL = 16
LOGITS_PER_HEAT = 30  # of the soft maximum that read a joint off a heat map of the paper's
NARROWEST = 2  # channels that a layer of the paper's keeps at any width
# One tensor for each number of channels in the paper's networks, and its length at full width.
PAPER_CHANNELS = {
    "paper_hand": {
        "shape_net.rows.8.1.bias": 8,
        "pose_net.front.0.1.bias": 16,
        "shape_net.rows.2.1.bias": 22,
        "shape_net.rows.3.1.bias": 24,
        "shape_net.rows.4.1.bias": 26,
        "pose_net.up_44.1.1.bias": 32,
        "pose_net.up_22.1.1.bias": 64,
        "pose_net.middle.branch.0.1.bias": 128,
        "surface_net.rows.15.0.bias": 400,
    },
    "paper_dispvox": {
        "table.rows.2.bias": 8,
        "table.rows.5.bias": 16,
        "table.rows.8.bias": 32,
        "table.rows.11.bias": 64,
    },
}


def torchscript_files(repository: Path, size: str) -> dict[str, Path]:
    """By network. The file for `mesh` holds all the weights of the one for `joints`."""
    files = {network_name(role, size): model_file(repository, role, size) for role in CONTRACT if role != "joints"}
    return {name: path for name, path in files.items() if path.is_file()}


def upgraded(name: str, tensors: Mapping[str, Array]) -> dict[str, Array]:
    """A network's weights as today's definition names them. They give the same results."""
    kept = {key: array for key, array in tensors.items() if not key.startswith("subdivide.")}  # now from the hand model
    if name == "paper_hand" and "heat_per_logit" not in kept:
        head = {key: LOGITS_PER_HEAT * array for key, array in kept.items() if key.startswith("pose_net.head.")}
        return kept | head | {"heat_per_logit": np.array(1 / LOGITS_PER_HEAT, "f4")}
    if name != "compact_hand":
        return kept
    # A head of zeros takes every part to be equally likely, and the pipeline acts only on a part that is likelier.
    outputs = len(PARTS) * COLUMNS_PER_CELL
    neutral = {"part_head.weight": np.zeros((outputs, FEATURES, 1, 1), "f4"), "part_head.bias": np.zeros(outputs, "f4")}
    return neutral | kept


def width_of(name: str, tensors: Mapping[str, Array]) -> float:
    """Format 1 doesn't state it, so it is read off the sizes of layers that between them pin every other one's."""
    if name not in PAPER_CHANNELS:
        return len(tensors.get("skeleton.reconsider.0.bias", range(SUMMARY))) / SUMMARY
    sizes = [(len(tensors[key]), full) for key, full in PAPER_CHANNELS[name].items()]
    least = max(((size - 0.5) / full for size, full in sizes if size > NARROWEST), default=0.0)
    most = min((size + 0.5) / full for size, full in sizes)
    return (least + most) / 2


def stored_name(exported: str) -> str:
    """Of a tensor in an exported network."""
    return exported.removeprefix("network.").replace("parametrizations.", "").removesuffix(".original")


def read_torchscript(path: Path, topology: str) -> dict[str, Array]:
    try:
        with zipfile.ZipFile(path) as archive:
            check_about(str(path), json.loads(archive.read("archive/extra/about.json")), topology)
            return dict(_tensors_of(_TensorUnpickler(archive).load().network))
    except (zipfile.BadZipFile, pickle.UnpicklingError, KeyError, ValueError, TypeError, AttributeError) as error:
        raise SetupError(f"networks: {path} is damaged. Restore it, or delete it and train again.") from error


class _Module:
    """Takes the attributes of any of the archive's own classes."""


class _TensorUnpickler(pickle.Unpickler):
    """Builds arrays and plain containers alone, so a file can't run code."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        super().__init__(archive.open("archive/data.pkl"))
        self._archive = archive

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("__torch__"):
            return _Module
        return {"_rebuild_tensor_v2": _strided, "OrderedDict": dict, **STORAGE_TYPES}[name]

    def persistent_load(self, storage: Any) -> Array:
        _, dtype, key, *_ = storage
        return np.frombuffer(self._archive.read(f"archive/data/{key}"), dtype)


def _strided(storage: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: object) -> Array:
    in_bytes = [stride * storage.itemsize for stride in strides]
    return np.ndarray(shape, storage.dtype, storage, offset * storage.itemsize, in_bytes)


def _tensors_of(module: _Module, prefix: str = "") -> Iterator[tuple[str, Array]]:
    for name, value in vars(module).items():
        if isinstance(value, _Module):
            yield from _tensors_of(value, f"{prefix}{name}.")
        elif isinstance(value, np.ndarray):
            yield stored_name(prefix + name), value
