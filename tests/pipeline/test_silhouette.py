import cv2
import numpy as np
import pytest

from handvox.kernels.voxelize import NO_READING
from handvox.pipeline.silhouette import MAYBE_HAND, OUTLINE_COLUMNS, outline_distances


@pytest.mark.parametrize("share", [0.002, 0.1, 0.6])
def test_the_distances_are_those_of_opencvs_closing_and_transform(share):
    rng = np.random.default_rng(0)
    blobs = cv2.GaussianBlur(rng.random((88, 88)), (0, 0), 1.5)
    chance = (blobs > np.quantile(blobs, 1 - share)).astype("f4")
    columns = rng.choice([0, NO_READING], chance.shape).astype("f4")
    maybe = (chance > MAYBE_HAND).view("u1")
    holes = cv2.morphologyEx(maybe, cv2.MORPH_CLOSE, np.ones((5, 5), "u1")) & (columns == NO_READING)
    expected = 0.003 * (cv2.distanceTransform(1 - (maybe | holes), cv2.DIST_L2, 3) - OUTLINE_COLUMNS)
    assert np.allclose(outline_distances(columns, chance, 0.003), expected, atol=1e-5)
