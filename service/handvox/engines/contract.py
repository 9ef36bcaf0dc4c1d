"""What each network takes and gives, whatever its size and wherever it runs. Every tensor has a batch axis first."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from handvox.arrays import Array
from handvox.errors import SetupError
from handvox.grid import HAND_COLUMNS, ORIENT_COLUMNS, PARTS, SHAPE_VOXELS
from handvox.skeleton import JOINTS

FORMAT_VERSION = 2
SIZES = ("compact", "paper")
ANY = -1
SHARED = ("locate", "orient")  # the roles whose networks serve both sizes


@dataclass(frozen=True)
class Port:
    name: str
    shape: tuple[int, ...]
    dtype: str = "float32"


_GRID = Port("columns", (HAND_COLUMNS, HAND_COLUMNS))
# Joints and their expected errors in grid coordinates; then the logits of "a hand" and of "a right one".
_SKELETON = (Port("joints", (JOINTS, 3)), Port("uncertainty", (JOINTS,)), Port("verdict", (2,)))
_JOINTS = (*_SKELETON, Port("hand_columns", _GRID.shape))
_SHAPE = (Port("voxels", (SHAPE_VOXELS,) * 3, "uint8"), Port("surface", (ANY, 3)))
_EXTENT = Port("extent", (1,))  # the voxel shape's width as a share of the grid's
_PARTS = Port("parts", (len(PARTS), *_GRID.shape))  # their probabilities, given that a reading is not the hand

# Inputs and outputs, by role.
CONTRACT: dict[str, tuple[tuple[Port, ...], tuple[Port, ...]]] = {
    "locate": ((Port("columns", (ANY, ANY)),), (Port("heat", (ANY, ANY)), Port("axes", (2, ANY, ANY)))),
    "orient": ((Port("columns", (ORIENT_COLUMNS, ORIENT_COLUMNS)),), _SKELETON),
    "joints": ((_GRID,), (*_JOINTS, _PARTS)),
    "mesh": ((_GRID,), (*_JOINTS, *_SHAPE, _EXTENT, _PARTS)),
    "dispvox": (_SHAPE, (Port("displacements", (ANY, 3)),)),  # in the voxel shape's coordinates
}


def model_name(role: str, size: str) -> str:
    """The folder in a model repository."""
    return role if role in SHARED else f"{size}_{role}"


def model_file(repository: Path, role: str, size: str) -> Path:
    return repository / model_name(role, size) / "1" / "model.pt"


def network_name(role: str, size: str) -> str:
    """One network serves both `joints` and `mesh`."""
    return model_name("hand" if role in ("joints", "mesh") else role, size)


def check_about(name: str, about: Mapping[str, Any], topology: str) -> None:
    """Refuse a network that was exported by a newer release, or for another mesh."""
    if int(about.get("format_version", 0)) > FORMAT_VERSION:
        raise SetupError(f"networks: {name} is from a newer handvox. Upgrade to use it.")
    if about.get("topology") != topology:
        raise SetupError(
            f"networks: {name} is for mesh topology {about.get('topology')}, not {topology}. Train it again."
        )


class Engine(Protocol):
    name: str

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        """The outputs by their names in `CONTRACT`."""
        ...
