from dataclasses import replace

import numpy as np

from handvox import Frame
from handvox.options import Options
from handvox.pipeline.diagnosis import Inquiry, StreamDiagnosis
from handvox.pipeline.view import View


def test_a_frame_whose_size_changes_gets_a_hint_unless_its_camera_changes_too(pipeline, camera, depth):
    frames = [depth, depth[:470, :630], depth, Frame(depth[::2, ::2], replace(camera, fx=300, fy=300, cx=160, cy=120))]
    frames = [frame if isinstance(frame, Frame) else Frame(frame, camera) for frame in frames]
    first, changed, back, halved = (result.hints for result in pipeline.track(frames, outputs="joints"))
    assert first == back == halved == []
    assert "size changed from 640×480 to 630×470" in changed[0]


def test_every_frame_of_a_misread_stream_says_so(pipeline, camera, depth):
    for result in pipeline.track([depth] * 7, camera, depth_scale=0.0005, outputs="joints"):
        assert result.hands == []
        assert "There is one with depth_scale 0.001" in result.hints[0]


def test_an_empty_stream_is_seldom_searched_again(camera):
    options = Options(camera=camera)
    view = View.of(np.tile(np.linspace(2000, 4000, 640), (480, 1)).astype("u2"), options, np)
    stream, searched = StreamDiagnosis(), set()
    for number in range(300):
        stream.diagnose(Inquiry(view, options, [], lambda _, number=number: searched.add(number) or []))
    assert 0 in searched and max(searched) > 150
    assert len(searched) < 9
