"""Whether a GPU gives the CPU's results."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch.jit._serialization import load

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.engines.contract import CONTRACT, model_file
from handvox.grid import Grid, hand_axis
from handvox.options import Options
from handvox.pipeline import SAMPLE, Pipeline
from handvox.pipeline.view import View
from handvox.results import Result
from handvox.scenes.shots import Shot

TOLERANCE_MM = 0.2
OUTPUT_TOLERANCE = 1e-3
REPOSITORY = Path(__file__).parents[2] / "model_repository"
TAKE_CAMERA = Camera(340.0, 340.0, 159.5, 119.5, 0.001)
Work = Callable[[Pipeline], list[Result]]


def sample_take() -> tuple[list[Any], Camera]:
    """Through OpenCV, because a rented GPU machine lacks the library of our PNG reader."""
    paths = sorted(SAMPLE.with_name("take").glob("*.png"))
    return [cv2.imread(str(path), cv2.IMREAD_UNCHANGED) for path in paths], TAKE_CAMERA


def pipelines_agree(cpu: Pipeline, gpu: Pipeline, shots: list[Shot]) -> bool:
    def alone(pipeline: Pipeline, threads: int = 1, **options: Any) -> list[Result]:
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(lambda shot: pipeline.estimate(shot.depth, shot.camera, **options), shots))

    frames, camera = sample_take()
    rig = dict.fromkeys("ab", replace(camera, pose=tuple(map(tuple, np.eye(4)))))
    works: dict[str, Work] = {
        "defaults, from four threads": partial(alone, threads=4),
        "fit=false": partial(alone, fit=False),
        "dispvox": partial(alone, registration="dispvox"),
        "a stream with masks": lambda pipeline: list(pipeline.track(frames[:15], camera, mask=True)),
        "a refined take": lambda pipeline: list(pipeline.track(frames[:15], camera, refine=True)),
        "a rig": lambda pipeline: list(pipeline.track([dict.fromkeys(rig, frame) for frame in frames[:5]], rig)),
        "a wrong scale": lambda pipeline: [pipeline.estimate(frame * 4, camera) for frame in frames[:3]],
    }
    agree = True
    for title, work in works.items():
        joints, vertices = np.transpose([_gaps_mm(*pair) for pair in zip(work(cpu), work(gpu), strict=True)])
        print(
            f"GPU against CPU, {title}: joints {joints.max():.4f} mm at worst; "
            f"vertices {np.median(vertices):.4f} mm in the median frame, and {vertices.max():.4f} mm at worst"
        )
        agree &= vertices.max() <= TOLERANCE_MM
    return agree


def _gaps_mm(ours: Result, theirs: Result) -> tuple[float, float]:
    """The farthest that any joint lies from its twin, and any vertex."""
    if len(ours.hands) != len(theirs.hands) or ours.error or theirs.error:
        return np.inf, np.inf
    pairs = zip(ours.hands, theirs.hands, strict=True)
    gaps = [(a.joints - b.joints, a.mesh.vertices - b.mesh.vertices) for a, b in pairs]
    joints, vertices = (max((np.linalg.norm(gap[n], axis=1).max() for gap in gaps), default=0) for n in range(2))
    return 1000 * joints, 1000 * vertices


def torchscript_agrees(cpu: Pipeline, shot: Shot, device: str) -> bool:
    """The files that Triton serves, moved onto the GPU as its backend moves them."""
    view, hand = View.of(shot.depth, Options(camera=shot.camera), np), shot.hands[0]
    around = view.columns([Grid.for_orient(hand.centre, hand_axis(hand.joints))])
    columns = view.columns([Grid.for_hand(hand.centre, hand_axis(hand.joints), hand.left)])
    mesh = cpu.engine.run("mesh", columns)
    inputs: dict[str, list[Array]] = {
        "locate": [np.abs(around)],
        "orient": [around],
        "joints": [columns],
        "mesh": [columns],
        "dispvox": [mesh["voxels"], mesh["surface"]],
    }
    worst = 0.0
    for role, arrays in inputs.items():
        network = load(model_file(REPOSITORY, role, "compact"), map_location=device)
        with torch.inference_mode(), torch.jit.optimized_execution(False):
            outputs = network(*(torch.tensor(array, device=device) for array in arrays))
        expected = cpu.engine.run(role, *arrays)
        for port, output in zip(CONTRACT[role][1], outputs, strict=True):
            if port.dtype == "float32":
                worst = max(worst, np.abs(output.cpu().numpy() - expected[port.name]).max())
    print(f"TorchScript on the GPU against the CPU: outputs differ by {worst:.1e} at most")
    return worst <= OUTPUT_TOLERANCE
