import numpy as np
import pytest

from handvox.wire import handvox_pb2 as pb
from handvox.wire.fields import field_of
from handvox.wire.frames import frame_from_wire, frame_to_wire, with_frame


@pytest.mark.parametrize("size", [1, 127, 128, 2**14 - 1, 2**14, 2**21])
@pytest.mark.parametrize("name", ["camera", "calibration"])  # whose tags take one byte, and two
def test_a_field_is_written_as_protobuf_writes_it(name, size):
    content = b"x" * size
    pieces = field_of(pb.Options.DESCRIPTOR.fields_by_name[name].number, [content[:1], memoryview(content)[1:]])
    assert b"".join(pieces) == pb.Options(**{name: content}).SerializeToString()


@pytest.mark.parametrize("dtype", ["<u2", ">u2", "f8", "i8"])
def test_a_request_holds_the_pixels_as_they_were_whatever_their_layout(dtype):
    buffer = np.arange(600).astype(dtype).reshape(20, 30)
    depth = buffer.T[::-2]
    expected = depth.copy()
    sent = with_frame(pb.TrackRequest(timestamp_us=7), frame_to_wire({"left": depth, "right": buffer}))
    buffer[:] = 0  # as a camera does that fills it again
    request = pb.TrackRequest.FromString(sent)
    views = frame_from_wire(request.frame).depth
    assert request.timestamp_us == 7
    assert np.array_equal(views["left"], expected) and views["right"].any()
