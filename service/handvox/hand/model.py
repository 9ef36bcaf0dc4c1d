"""The right hand: a linear shape space, an armature, and the subdivision that gives the served mesh."""

import hashlib
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from handvox.arrays import Array
from handvox.errors import SetupError
from handvox.files import written_whole
from handvox.hand.skinning import Armature, Mix, articulate, mixed, shaped
from handvox.kernels.adjacency import Adjacency
from handvox.kernels.subdivision import loop_subdivide
from handvox.skeleton import ANGLE_LIMITS, JOINTS

MODEL_FILE = Path(__file__).with_name("hand_model.npz")
FORMAT_VERSION = 1
# The points of a model are its joints, the CMC pivots of the ring and little finger, then the control vertices.
FIRST_VERTEX = JOINTS + 2


@dataclass(frozen=True)
class Pose:
    """One right hand. `rotation` and `position` place the wrist's frame."""

    shape: Array  # (K,) the overall scale, then standard deviations along each further basis
    angles: Array  # (ANGLES,)
    rotation: Array  # (3, 3)
    position: Array  # (3,)

    def within_limits(self) -> "Pose":
        angles = np.minimum(np.maximum(self.angles, ANGLE_LIMITS[:, 0]), ANGLE_LIMITS[:, 1])
        return Pose(self.shape, angles, self.rotation, self.position)


class ControlMesh:
    """The faces of the control mesh, and all that follows from them."""

    def __init__(self, control_faces: Array) -> None:
        self.control_faces = control_faces
        self.subdivision, self.faces = loop_subdivide(control_faces)
        self.mirrored_faces = self.faces[:, ::-1].copy()  # a left hand's, which face outward too
        # Names the served mesh, so that networks and calibrations made for another one are refused.
        self.topology_id = hashlib.sha256(self.faces.astype("<i4").tobytes()).hexdigest()[:12]
        # From a model's points to the same joints and pivots, followed by the served vertices.
        self.sites = sparse.block_diag([sparse.eye_array(FIRST_VERTEX), self.subdivision], format="csr")
        self.mix = Mix(self.sites.indptr.astype(np.uint32), self.sites.indices.astype(np.uint32), self.sites.data)
        self.site_coordinates = sparse.kron(self.sites, sparse.eye_array(3), format="csr")
        self.adjacency = Adjacency.of(self.faces, self.subdivision.shape[1])
        self._normal_equations = splu((self.subdivision.T @ self.subdivision).tocsc())

    def unsubdivide(self, vertices: Array) -> Array:
        """The control vertices whose subdivision comes nearest to these."""
        return self._normal_equations.solve(self.subdivision.T @ vertices)


@dataclass(frozen=True)
class HandModel:
    bases: Array  # (K, P, 3) in metres, in the wrist's frame. The first is the mean hand
    armature: Armature
    mesh: ControlMesh

    @property
    def subdivision(self) -> sparse.csr_array:
        return self.mesh.subdivision

    @property
    def faces(self) -> Array:
        return self.mesh.faces

    @property
    def topology_id(self) -> str:
        return self.mesh.topology_id

    def mean_shape(self) -> Array:
        shape = np.zeros(len(self.bases))
        shape[0] = 1
        return shape

    def rest(self, shape: Array, count: int | None = None) -> Array:
        """(P, 3): one person's points before posing, or the first `count` of them."""
        return shaped(self.bases, shape, count or self.bases.shape[1])

    def points(self, pose: Pose, count: int | None = None) -> Array:
        """(P, 3), posed, or the first `count` of them."""
        return self.articulated(pose, count)[2][:count]

    def articulated(self, pose: Pose, count: int | None = None) -> tuple[Array, Array, Array]:
        """At least the first `count` points at rest, the hinges' transforms, and those points posed."""
        count = max(count, FIRST_VERTEX) if count else self.bases.shape[1]
        return articulate(self.armature, self.bases, pose.shape, pose.angles, pose.rotation, pose.position, count)

    def posed(self, pose: Pose) -> tuple[Array, Array]:
        """The (21, 3) joints, and the (V, 3) vertices of the served mesh."""
        sites = mixed(self.mesh.mix, self.points(pose))
        return sites[:JOINTS], sites[FIRST_VERTEX:]

    def save(self, path: Path) -> None:
        arrays = {
            "bases": self.bases.astype(np.float32),
            "control_faces": self.mesh.control_faces,
            **self.armature._asdict(),
        }
        with written_whole(path) as file:
            np.savez_compressed(file, format_version=FORMAT_VERSION, **arrays)


def load_model(path: str | Path | None = None) -> HandModel:
    """The shipped model, or one that `handvox learn-shape` wrote."""
    shipped = _shipped()
    if path is None:
        return shipped
    try:
        model = _read(path)
    except (ValueError, KeyError, TypeError, IndexError, EOFError, NotImplementedError, BadZipFile, zlib.error):
        raise SetupError(
            f"hand_model: {path} is damaged, or not a hand model. Give a file from `handvox learn-shape`."
        ) from None
    # Compiled code trusts the armature's indices, and the networks give this mesh.
    fixed = ("parent", "angle", "pivot", "hinges")
    same_rig = all(np.array_equal(getattr(model.armature, name), getattr(shipped.armature, name)) for name in fixed)
    same_sizes = [a.shape for a in (model.bases[0], *model.armature)] == [
        a.shape for a in (shipped.bases[0], *shipped.armature)
    ]
    if not (same_rig and same_sizes and model.topology_id == shipped.topology_id):
        raise SetupError(f"hand_model: {path} has another mesh or skeleton than the networks. Learn it again.")
    return model


@cache
def _shipped() -> HandModel:
    return _read(MODEL_FILE)


def _read(path: str | Path) -> HandModel:
    with np.load(path) as stored:
        if stored["format_version"] > FORMAT_VERSION:
            raise SetupError(f"hand_model: {path} is from a newer handvox. Upgrade to use it.")
        armature = Armature(*(stored[name] for name in Armature._fields))
        return HandModel(stored["bases"].astype(np.float64), armature, ControlMesh(stored["control_faces"]))
