"""A stream in which each frame waits for its result."""

from collections.abc import Iterator
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

import numpy as np

from handvox.client.connection import Connection
from handvox.client.identities import Identities
from handvox.client.stream import BrokenStreamError, Stream, across_breaks, result_of
from handvox.errors import InputError, UnavailableError
from handvox.frame import Frame
from handvox.pose import checked_pose
from handvox.results import Result
from handvox.timestamps import checked_timestamp
from handvox.wire import handvox_pb2 as pb
from handvox.wire.frames import frame_or_error_to_wire, with_frame

TAKE_LOST = "The stream to be refined has ended, and the server has forgotten its frames. Track them again."


class RemoteTracker:
    """Holds one stream, so it serves one caller at a time.

    When the stream breaks, `step` opens another and sends its frame again, and the hands keep their ids. With `refine`
    it raises instead, because the earlier frames went with the stream.
    """

    def __init__(self, connection: Connection, options: pb.Options) -> None:
        self._connection = connection
        self._opening = pb.TrackRequest(options=options)
        self._identities = Identities()
        self._stream: Stream | None = None
        self._open()

    def __enter__(self) -> "RemoteTracker":
        return self

    def __exit__(self, *_: object) -> None:
        if self._stream:
            self._stream.cancel()

    __del__ = __exit__

    def step(self, depth: Any, timestamp_us: int | None = None, pose: Any = None) -> Result:
        """A bad frame gives a result with `error` set, and leaves the tracks as they were.

        A `Frame` brings its own time. `pose` is that of a camera that moves, or of a whole rig, at this instant.
        """
        request = track_request(depth, timestamp_us, pose)
        if self._opening.options.refine:
            return result_of(self._exchange(request), self._connection)
        response = across_breaks(lambda: self._exchange(request))
        return self._identities.carry_over(result_of(response, self._connection))

    def refined(self) -> Iterator[Result]:
        """With `refine`: the final result of each step so far."""
        if not self._opening.options.refine:
            raise InputError("refine: this tracker was made without it. Give refine=True.")
        # All are read at once, or a slow caller would lose the stream, and one who stops early would leave it clogged.
        responses = [self._exchange(pb.TrackRequest(send_refined=True).SerializeToString())]
        while not responses[-1].HasField("refined_end"):
            responses.append(self._receive())
        return (result_of(response, self._connection) for response in responses[:-1])

    def _exchange(self, request: bytes) -> pb.TrackResponse:
        if self._stream is None or self._stream.ended:
            if self._opening.options.refine:
                raise UnavailableError(TAKE_LOST)
            self._open()
        self._outbox.put(request)
        return self._receive()

    def _receive(self) -> pb.TrackResponse:
        assert self._stream
        if (response := self._stream.receive()) is None:
            raise BrokenStreamError("The server ended the stream without an answer. Try again.")
        return response

    def _open(self) -> None:
        outbox: SimpleQueue[bytes | None] = SimpleQueue()
        try:
            self._stream = Stream(self._connection, self._opening, iter(outbox.get, None))
        except BaseException:
            outbox.put(None)
            raise
        self._stream.on_end(lambda: outbox.put(None))  # frees the thread that gRPC sends from
        self._outbox = outbox
        self._identities.start_stream()


def track_request(depth: Any, timestamp_us: int | None, pose: Any = None) -> bytes:
    frame = depth if isinstance(depth, Frame) else Frame(depth)
    timestamp_us = checked_timestamp(frame.timestamp_us if timestamp_us is None else timestamp_us)
    numbers = []
    if pose is not None and not frame.error:
        try:
            numbers = np.ravel(checked_pose(pose)).tolist()
        except InputError as error:
            frame = replace(frame, error=str(error))
    return with_frame(pb.TrackRequest(timestamp_us=timestamp_us, pose=numbers), frame_or_error_to_wire(frame))
