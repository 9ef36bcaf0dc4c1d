"""What each network takes and gives, whatever its size and wherever it runs. Every tensor has a batch axis first."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from handvox.arrays import Array
from handvox.grid import HAND_COLUMNS, ORIENT_COLUMNS, SHAPE_VOXELS
from handvox.hand.skeleton import JOINTS

ANY = -1
# A wheel holds the repository inside the package; a checkout holds it at the top.
_PACKAGE = Path(__file__).parents[1]
SHIPPED = next((p for p in (_PACKAGE / "model_repository",) if p.is_dir()), _PACKAGE.parents[1] / "model_repository")
SHARED = ("locate", "orient")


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

# Inputs and outputs, by role.
CONTRACT: dict[str, tuple[tuple[Port, ...], tuple[Port, ...]]] = {
    "locate": ((Port("columns", (ANY, ANY)),), (Port("heat", (ANY, ANY)),)),
    "orient": ((Port("columns", (ORIENT_COLUMNS, ORIENT_COLUMNS)),), _SKELETON),
    "joints": ((_GRID,), _JOINTS),
    "mesh": ((_GRID,), _JOINTS + _SHAPE),
}


def model_name(role: str, size: str) -> str:
    """The folder in a model repository."""
    return role if role in SHARED else f"{size}_{role}"


def model_file(repository: Path, role: str, size: str) -> Path:
    return repository / model_name(role, size) / "1" / "model.pt"


class Engine(Protocol):
    name: str

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        """The outputs by their names in `CONTRACT`."""
        ...
