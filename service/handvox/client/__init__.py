"""A handvox server over gRPC, with the methods, results and errors of `Pipeline`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeVar

from handvox.calibration import Calibration
from handvox.client.connection import Connection, Tls
from handvox.client.newest import NewestResults
from handvox.client.tracker import RemoteTracker, track_request
from handvox.errors import HandVoxError
from handvox.frame import Frame
from handvox.results import Result
from handvox.rig import Rig
from handvox.timestamps import timestamps_at
from handvox.wire import handvox_pb2 as pb
from handvox.wire.frames import frame_or_error_to_wire, frame_to_wire, with_frame
from handvox.wire.options import options_to_wire
from handvox.wire.results import description_from_wire

T = TypeVar("T")


class Client:
    """Threads may share one.

    `tls` is True for public authorities, or the path or bytes of your own authority's certificate. `timeout` is in
    seconds, for each frame or calibration. Wherever a frame is asked for, it is a 2D array, a depth file's path or
    bytes, a mapping from a rig's names to those, or a `Frame`.
    """

    def __init__(
        self, address: str = "127.0.0.1:50051", api_key: str | None = None, tls: Tls = False, timeout: float = 60.0
    ) -> None:
        self._connection = Connection(address, api_key, tls, timeout)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def estimate(self, depth: Any, camera: Any = None, **options: Any) -> Result:
        """The hands in one frame."""
        request = pb.EstimateRequest(options=options_to_wire({"camera": camera, **options}))
        reply = self._connection.ask("Estimate", with_frame(request, frame_to_wire(depth)))
        return self._connection.result(pb.EstimateResponse.FromString(reply).result)

    def tracker(self, camera: Any = None, **options: Any) -> RemoteTracker:
        """For a camera's callback: call its `step` with each frame."""
        return RemoteTracker(self._connection, options_to_wire({"camera": camera, **options}))

    def track(
        self, frames: Iterable[Any], camera: Any = None, fps: float = 30, drop_stale: bool = False, **options: Any
    ) -> Iterator[Result]:
        """One result per frame, in order. A bad frame's has `error` set.

        With `drop_stale`, another thread sends the frames as fast as they come, the server answers the newest, and
        each result's `dropped` counts those skipped before it.
        """
        stamped = _stamped(frames, timestamps_at(fps))
        chosen = options_to_wire({"camera": camera, **options})
        if drop_stale:
            return _newest(self._connection, chosen, stamped)
        return _in_turn(RemoteTracker(self._connection, chosen), stamped, chosen.refine)

    def calibrate(self, frames: Iterable[Any], camera: Any = None, **options: Any) -> Calibration:
        """One person's hand, from frames of it in varied postures."""
        reply = self._upload("Calibrate", pb.CalibrateRequest, frames, {"camera": camera, **options})
        return Calibration.load(pb.CalibrateResponse.FromString(reply).calibration)

    def calibrate_rig(self, frames: Iterable[Any], cameras: Any = None, **options: Any) -> Rig:
        """The cameras with their poses in the first one's frame, from frames in which they see one hand together."""
        reply = self._upload("CalibrateRig", pb.CalibrateRigRequest, frames, {"camera": cameras, **options})
        return Rig.load(pb.CalibrateRigResponse.FromString(reply).rig)

    def describe_model(self) -> dict[str, Any]:
        return description_from_wire(self._connection.describe_model())

    def _upload(self, method: str, request_type: Any, frames: Iterable[Any], values: dict[str, Any]) -> bytes:
        opening = request_type(options=options_to_wire(values)).SerializeToString()
        requests = (with_frame(request_type(), frame_or_error_to_wire(frame, compress=True)) for frame in frames)
        with _pulled(chain([opening], requests)) as pulled:
            return self._connection.ask(method, pulled)


def _stamped(frames: Iterable[Any], times: Iterator[int]) -> Iterator[tuple[Any, int]]:
    for frame, default in zip(frames, times, strict=False):
        own = frame.timestamp_us if isinstance(frame, Frame) else None
        yield frame, default if own is None else own


def _in_turn(tracker: RemoteTracker, stamped: Iterable[tuple[Any, int]], refine: bool) -> Iterator[Result]:
    with tracker:
        for frame, timestamp_us in stamped:
            result = tracker.step(frame, timestamp_us)
            if not refine:
                yield result
        if refine:
            yield from tracker.refined()


def _newest(connection: Connection, options: pb.Options, stamped: Iterable[tuple[Any, int]]) -> Iterator[Result]:
    with _pulled(track_request(frame, timestamp_us) for frame, timestamp_us in stamped) as pulled:
        yield from NewestResults(connection, options, pulled)


@contextmanager
def _pulled(requests: Iterable[T]) -> Iterator[Iterator[T]]:
    """gRPC pulls requests on a thread of its own, where an error in the caller's frames would be lost."""
    errors: list[Exception] = []

    def guarded() -> Iterator[T]:
        try:
            yield from requests
        except Exception as error:
            errors.append(error)

    try:
        yield guarded()
    except HandVoxError:
        if not errors:
            raise
    if errors:
        raise errors[0]
