import csv
import io

import cv2
import numpy as np
import pytest
import trimesh

from handvox.errors import InputError
from handvox.exports import export
from handvox.exports.series import csv_lines
from handvox.options import Options


@pytest.mark.parametrize(("kind", "axes"), [("glb", (1, -1, -1)), ("obj", 1), ("ply", 1)])
def test_a_mesh_file_holds_the_hand_in_its_formats_axes(pipeline, camera, depth, kind, axes):
    result = pipeline.estimate(depth, camera)
    mesh = trimesh.load_mesh(io.BytesIO(export(kind, result, depth, Options())), kind, process=False)
    assert np.allclose(mesh.vertices, result.hands[0].mesh.vertices * axes, atol=1e-6)
    assert mesh.is_watertight and mesh.volume > 0


def test_a_mesh_file_without_a_mesh_says_why(pipeline, camera, depth):
    with pytest.raises(InputError, match="outputs=joints"):
        export("glb", pipeline.estimate(depth, camera, outputs="joints"), depth, Options())
    with pytest.raises(InputError, match="no hand"):
        export("glb", pipeline.estimate(0 * depth, camera), depth, Options())


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_overlay_colours_the_hand_in_the_frame_as_sent(pipeline, camera, depth, mirrored):
    sent = depth[:, ::-1] if mirrored else depth
    png = export("png", pipeline.estimate(sent, camera, mirrored=mirrored), sent, Options(mirrored=mirrored))
    coloured = np.ptp(cv2.imdecode(np.frombuffer(png, "u1"), cv2.IMREAD_COLOR), axis=2) > 10
    assert coloured.sum() > 10_000
    assert np.mean((sent[coloured] > 0) & (sent[coloured] < 600)) > 0.9


def test_the_csv_has_a_row_per_hand_and_keeps_gaps(pipeline, camera, depth):
    results = list(pipeline.track([depth, 0 * depth], camera, outputs="joints"))
    found, gap = csv.DictReader(b"".join(csv_lines(results)).decode().splitlines())
    hand = results[0].hands[0]
    assert float(found["index_tip_z"]) == pytest.approx(hand.joints[8, 2], abs=1e-5)
    assert float(found["ring_pip_flexion"]) == pytest.approx(hand.angles["ring_pip_flexion"], abs=1e-5)
    assert (gap["frame"], gap["timestamp_us"], gap["side"]) == ("1", "33333", "")
