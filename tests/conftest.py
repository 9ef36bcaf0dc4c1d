from pathlib import Path

import pytest
import torch
from hypothesis import settings

import handvox
from handvox.hand.model import load_model
from handvox.pipeline import SAMPLE, SAMPLE_CAMERA

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)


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


@pytest.fixture
def depth():
    """The sample frame: one right hand."""
    return handvox.read_depth(SAMPLE)


@pytest.fixture(scope="session")
def camera():
    return SAMPLE_CAMERA
