"""Trained networks on disk.

A folder holds two files for each network. NAME.safetensors is the one source of its weights. NAME.onnx is its graph,
whose weights are references into that file, so new weights for the same layers need no new graph.
"""

import hashlib
import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import safetensors.numpy

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, FORMAT_VERSION, SIZES, check_about, network_name
from handvox.engines.format_1 import read_torchscript, torchscript_files, upgraded, width_of
from handvox.errors import SetupError
from handvox.files import write_whole
from handvox.hand.model import load_model

SHIPPED_WEIGHTS = Path(__file__).parents[1] / "weights"
FORMAT_1_GRAPHS = Path(__file__).with_name("format_1_graphs")  # for the layers that format 1's compact networks have
RANGE_PREFIX = "range of "  # in a weights file, before the name of a convolution's weights
WEIGHTS_FOLDER = "weights"  # in a run's folder
REPOSITORY_FOLDER = "model_repository"  # beside it, for Triton
LAYOUT_KEY = "weights_layout"  # in a graph's metadata
LENGTH_BYTES = 8  # a safetensors file starts with the length of its JSON header


@dataclass(frozen=True)
class Weights:
    tensors: Mapping[str, Array]  # by their names in the torch definition
    width: float
    ranges: Mapping[str, Array] = field(default_factory=dict)  # of convolutions' inputs; without them, no int8


@dataclass(frozen=True)
class Header:
    about: dict[str, str]
    spans: dict[str, tuple[int, int]]  # each tensor's offset in the file, and its bytes

    @property
    def layout(self) -> str:
        """A digest of where every tensor lies. A graph is valid for any weights with the layout that it names."""
        return hashlib.sha256(json.dumps(self.spans, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Networks:
    """The networks of one size in one folder."""

    folder: Path
    size: str

    @property
    def names(self) -> list[str]:
        """Of all that serving needs."""
        return list(dict.fromkeys(network_name(role, self.size) for role in CONTRACT))

    @property
    def export_advice(self) -> str:
        return _export_advice(self.folder.parent)

    def weights_file(self, name: str) -> Path:
        return self.folder / f"{name}.safetensors"

    def graph_file(self, name: str) -> Path:
        return self.folder / f"{name}.onnx"

    def has(self, name: str) -> bool:
        return self.weights_file(name).is_file()

    def check(self) -> None:
        for name in self.names:
            self.header(name)

    def header(self, name: str) -> Header:
        """Refuses weights that are missing, cut short, for another mesh or from a later release."""
        path = self.weights_file(name)
        if not path.is_file():
            raise SetupError(
                f"networks: {self.folder} has no trained {name}. "
                f"Train it with `handvox train --networks {self.size} -o DIR`, then pass `--networks DIR`."
            )
        try:
            with safetensors.safe_open(path, "numpy") as checked:
                about = checked.metadata() or {}
        except safetensors.SafetensorError as error:
            raise SetupError(f"networks: {path} is damaged. Restore it, or delete it and train again.") from error
        check_about(str(path), about, load_model().topology_id)
        with path.open("rb") as file:
            entries = json.loads(file.read(int.from_bytes(file.read(LENGTH_BYTES), "little")))
            start = file.tell()
        offsets = {key: entry["data_offsets"] for key, entry in entries.items() if key != "__metadata__"}
        return Header(about, {key: (start + first, last - first) for key, (first, last) in offsets.items()})

    def weights(self, name: str) -> Weights:
        width = float(self.header(name).about["width"])
        stored = safetensors.numpy.load_file(self.weights_file(name))
        ranges = {key: stored.pop(RANGE_PREFIX + key) for key in list(stored) if RANGE_PREFIX + key in stored}
        return Weights(stored, width, ranges)

    def save(self, name: str, weights: Weights) -> None:
        about = {
            "format_version": str(FORMAT_VERSION),
            "topology": load_model().topology_id,
            "width": str(weights.width),
        }
        tensors = {key: np.asarray(array, order="C") for key, array in weights.tensors.items()}
        tensors |= {RANGE_PREFIX + key: array for key, array in weights.ranges.items()}
        write_whole(self.weights_file(name), safetensors.numpy.save(tensors, about))
        if not self.has_graph(name):
            for folder in (SHIPPED_WEIGHTS, FORMAT_1_GRAPHS):
                if self._fits(known := folder / self.graph_file(name).name, name):
                    write_whole(self.graph_file(name), known.read_bytes())

    def has_graph(self, name: str) -> bool:
        """One that is valid for the weights as they are now."""
        return self._fits(self.graph_file(name), name)

    def _fits(self, graph: Path, name: str) -> bool:
        return graph.is_file() and self.header(name).layout.encode() in graph.read_bytes()

    def adopt_format_1(self, repository: Path) -> None:
        """Take the networks that are missing here from a model repository's TorchScript files."""
        for name, path in torchscript_files(repository, self.size).items():
            if not self.has(name):
                tensors = upgraded(name, read_torchscript(path, load_model().topology_id))
                self.save(name, Weights(tensors, width_of(name, tensors)))


def size_of(folder: Path) -> str | None:
    """Of the networks in a run's folder, in either format. A `paper` run also holds the compact ones."""
    for size in reversed(SIZES):
        hand = network_name("mesh", size)
        if Networks(folder / WEIGHTS_FOLDER, size).has(hand) or hand in torchscript_files(_repository(folder), size):
            return size
    return None


def find_networks(choice: str | Path) -> Networks:
    """What a `--networks` value names: a size, or a folder that `handvox train` wrote. That folder is never changed."""
    if choice in SIZES:
        return Networks(SHIPPED_WEIGHTS, str(choice))
    folder = Path(choice)
    if folder.name in (WEIGHTS_FOLDER, REPOSITORY_FOLDER) and (folder.parent / WEIGHTS_FOLDER).is_dir():
        folder = folder.parent
    if not (size := size_of(folder)):
        raise SetupError(f"networks: {choice} holds no networks. Give compact, paper or a folder from `handvox train`.")
    networks = Networks(folder / WEIGHTS_FOLDER, size)
    if networks.has(network_name("mesh", size)):
        return networks
    migrated = Networks(Path(tempfile.mkdtemp(prefix="handvox-networks-")), size)
    weakref.finalize(migrated, _remove, migrated.folder, os.getpid())
    migrated.adopt_format_1(_repository(folder))
    if not all(map(migrated.has_graph, filter(migrated.has, migrated.names))):  # only torch can write a new one
        raise SetupError(f"networks: {choice} has its networks as TorchScript alone. {_export_advice(folder)}")
    return migrated


def _export_advice(run: Path) -> str:
    return f"Run `handvox export {run}`, which needs the extra `train`."


def _repository(folder: Path) -> Path:
    return folder / REPOSITORY_FOLDER if (folder / REPOSITORY_FOLDER).is_dir() else folder


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # a forked child shares its parent's folder
        shutil.rmtree(folder, ignore_errors=True)
