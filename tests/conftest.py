import os
import shutil
import signal
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import settings

import handvox
from handvox.hand.model import load_model
from handvox.pipeline import SAMPLE, SAMPLE_CAMERA
from handvox.scenes.layouts import Scene
from handvox.scenes.people import build_arm
from handvox.scenes.postures import Posture, sample_posture
from handvox.scenes.shots import shoot
from handvox.scenes.solids import X, Y, Z, sheet, turn

OPEN = np.radians([-8, 18, 8, 12, 2, 15, 4, 14, 6, 4, 10, 0, 10, 6, 14, -11, 15, 8, 12, -26, 12, 8, 2, 4])
PALM_TO_CAMERA = np.diag([-1.0, -1, 1])

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts a background job with Ctrl-C ignored


@pytest.fixture(scope="session")
def shared():
    """The folder of real frames and camera files, which lies beside the checkout and is no part of it."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the real frames are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def model():
    return load_model()


@pytest.fixture(scope="session")
def pipeline():
    return handvox.Pipeline(device="cpu")


@pytest.fixture(scope="session")
def in_float32():
    """For comparing engines and devices, which agree only there."""
    return handvox.Pipeline(device="cpu", precision="float32")


@pytest.fixture
def depth():
    """The sample frame: one right hand."""
    return handvox.read_depth(SAMPLE)


@pytest.fixture(scope="session")
def camera():
    return SAMPLE_CAMERA


@pytest.fixture(scope="session")
def film(model, camera):
    """Frames of hands held up before a wall. Each hand is (x, y, z) of its wrist; those with x > 0 are left hands."""

    def frame(*wrists, seed=0, scale=1.0, kind=None, sensor="time_of_flight"):
        rng, shape = np.random.default_rng(seed), scale * model.mean_shape()
        posture = sample_posture(rng, model, kind, shape) if kind else Posture(shape, OPEN, None)
        rotation = PALM_TO_CAMERA @ turn(Y, rng.normal(0, 25) if kind else 10)
        arm = replace(build_arm(np.random.default_rng(0), model, posture, rotation, -rotation @ Y), held=[])
        arms = [arm.moved(np.diag([-1.0 if wrist[0] > 0 else 1, 1, 1]), np.array(wrist)) for wrist in wrists]
        wall = sheet(np.random.default_rng(0), (2, 2), turn(X, 5), 1.4 * Z, 0.0)
        # The sensor's settings stay the same from frame to frame; its noise is new.
        shot = shoot(np.random.default_rng(1), model, Scene(arms, [wall]), camera, (480, 640), sensor)
        noise = rng.normal(0, 1.5, shot.depth.shape) * (shot.depth > 0)
        return replace(shot, depth=np.rint(shot.depth + noise).astype("u2"))

    return frame


@pytest.fixture(scope="session")
def tool():
    """The path of a program from `make tools`."""
    folders = os.pathsep.join([str(Path(__file__).parents[1] / ".venv-tools" / "bin"), os.environ["PATH"]])
    return lambda name: shutil.which(name, path=folders) or pytest.skip(f"{name} is missing: run `make tools`")
