"""The GPU against the CPU, then its latency and throughput."""

import tempfile
import time
from pathlib import Path

import agreement
import numpy as np
import torch

from handvox.grid import Grid, hand_axis
from handvox.hand.model import load_model
from handvox.kernels.gravity import Targets
from handvox.kernels.launch import to_host
from handvox.kernels.nrga import nrga
from handvox.kernels.smoothing import smooth
from handvox.options import Options
from handvox.pipeline import Pipeline
from handvox.pipeline.register import SHELL_MASS
from handvox.pipeline.view import View
from handvox.results import Result
from handvox.scenes.shots import Shot
from handvox.training.benchmark import benchmark_case
from handvox.training.loop import train
from handvox.training.plan import Plan

FRAMES = 30
BATCHES = (1, 16, 256)


def check_and_time(device: str = "cuda") -> bool:
    print(torch.cuda.get_device_name(), "with torch", torch.__version__)
    shots = [benchmark_case(load_model(), 2 * index).shot for index in range(FRAMES)]
    cpu = Pipeline(device="cpu", engine="torch")  # a rented GPU machine has no OpenVINO
    gpu = Pipeline(device=device, engine="torch")
    agree = agreement.pipelines_agree(cpu, gpu, shots) & agreement.torchscript_agrees(cpu, shots[0], device)

    for outputs in ("joints", "mesh"):
        alone = [gpu.estimate(shot.depth, shot.camera, outputs=outputs) for shot in 3 * shots][FRAMES:]
        _print_medians(f"{outputs}, alone", alone)
        _print_medians(f"{outputs}, in a stream", list(gpu.track(*agreement.sample_take(), outputs=outputs)))
    for batch in BATCHES:
        print(f"batches of {batch}: {hands_per_second(gpu, shots[0], batch):.0f} hands/s through networks and kernels")

    with tempfile.TemporaryDirectory() as folder:
        train(Plan(Path(folder), minutes=0.05, device=device, workers=4))
        print((Path(folder) / "log.jsonl").read_text())
    return agree


def _print_medians(title: str, results: list[Result]) -> None:
    timings = [result.timings_ms for result in results]
    medians = {stage: np.median([each.get(stage, 0) for each in timings]) for stage in max(timings, key=len)}
    print(f"{title}, in ms:", ", ".join(f"{stage} {median:.1f}" for stage, median in medians.items()))


def hands_per_second(pipeline: Pipeline, shot: Shot, batch: int, rounds: int = 10) -> float:
    """Voxelisation, the mesh network, NRGA and smoothing, with every array staying on the device."""
    xp, hand = pipeline.arrays, shot.hands[0]
    frame = View.of(shot.depth, Options(camera=shot.camera), xp)
    topology = load_model().mesh.adjacency.on(xp)
    grid = Grid.for_hand(hand.centre, hand_axis(hand.joints), hand.left)
    extents = xp.asarray(np.tile(np.float32([grid.distance, grid.half, grid.half]), (batch, 1)))
    seconds = []
    for _ in range(rounds):
        start = time.perf_counter()
        columns = frame.columns([grid] * batch)
        out = pipeline.engine.run("mesh", columns)
        vertices = out["surface"] * np.float32(grid.half)
        vertices[..., 2] += grid.distance
        vertices[..., :2] *= vertices[..., 2:] / grid.distance
        targets = Targets.of_single_views(out["voxels"], columns, out["hand_columns"], extents)
        to_host(smooth(nrga(vertices, targets, topology, SHELL_MASS[False]), topology))
        seconds.append(time.perf_counter() - start)
    return batch / float(np.median(seconds))
