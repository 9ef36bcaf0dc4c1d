"""The service without any protocol."""

from pathlib import Path
from typing import Any

from handvox import __version__, limits
from handvox.camera import Camera
from handvox.engines.contract import CONTRACT, find_networks
from handvox.engines.device import array_library
from handvox.engines.embedded import EmbeddedEngine
from handvox.formats import read_depth
from handvox.hand import skeleton
from handvox.hand.model import load_model
from handvox.kernels.topology import Topology
from handvox.options import Options
from handvox.pipeline.estimate import Estimator
from handvox.pipeline.frame import Frame
from handvox.pipeline.stopwatch import Stopwatch
from handvox.results import Result

SAMPLE = Path(__file__).parents[1] / "sample" / "frame.png"
SAMPLE_CAMERA = Camera(fx=600.0, fy=600.0, cx=319.5, cy=239.5, depth_scale=0.001)


class Pipeline:
    """Finds hands in this process. Threads may share one.

    `networks` is "compact", "paper" or a folder from `handvox train`. `device` is "auto", "cpu" or "cuda".
    """

    def __init__(self, networks: str | Path = "compact", device: str = "auto") -> None:
        model = load_model()
        repository, self._size = find_networks(networks)
        self._xp = array_library(device, with_torch=True)
        self.device = "cpu" if self._xp.__name__ == "numpy" else "cuda"
        engine = EmbeddedEngine(repository, self._size, CONTRACT, model.topology, self.device == "cuda")
        self._estimator = Estimator(engine, model, Topology.of(model.faces, self._xp))

    def estimate(self, depth: Any, camera: Camera | None = None, **options: Any) -> Result:
        """The hands in one frame: a 2D array, or the bytes of a depth file."""
        return self.run(depth, Options.parse({"camera": camera, **options}))

    def run(self, depth: Any, options: Options) -> Result:
        """`estimate`, with options that are already parsed."""
        clock = Stopwatch()
        return self._estimator.estimate(self._frame(depth, options, clock), options, clock)

    def _frame(self, depth: Any, options: Options, clock: Stopwatch) -> Frame:
        frame = Frame.of(read_depth(depth) if isinstance(depth, bytes) else depth, options, self._xp)
        clock.lap("decode")
        return frame

    def warm_up(self) -> None:
        """Compile or load every kernel now, so that no caller waits for it."""
        depth = read_depth(SAMPLE)
        self.estimate(depth, SAMPLE_CAMERA)
        self.estimate(depth.astype("f4"), SAMPLE_CAMERA, outputs="joints")

    def describe_model(self) -> dict[str, Any]:
        model = self._estimator.model
        return {
            "version": __version__,
            "topology": model.topology,
            "networks": self._size,
            "engine": self._estimator.engine.name,
            "device": self.device,
            "joint_names": list(skeleton.JOINT_NAMES),
            "joint_parents": list(skeleton.JOINT_PARENTS),
            "angle_names": list(skeleton.ANGLE_NAMES),
            "angle_limits": skeleton.ANGLE_LIMITS.tolist(),
            "faces": model.faces.tolist(),
            "limits": {name.lower(): value for name, value in vars(limits).items() if name.startswith("MAX_")},
        }
