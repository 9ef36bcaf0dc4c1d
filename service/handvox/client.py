"""A handvox server over gRPC, with the methods, results and errors of `Pipeline`."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from os import PathLike
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Self, TypeVar

import grpc
import numpy as np

from handvox.arrays import Array
from handvox.calibration import Calibration
from handvox.errors import HandVoxError, InputError, SetupError, UnavailableError
from handvox.results import Result
from handvox.timestamps import checked_timestamp, timestamps_at
from handvox.wire import handvox_pb2 as pb
from handvox.wire.errors import ACCEPTED_KEY, KIND_KEY, error_of
from handvox.wire.frames import frame_to_wire
from handvox.wire.handvox_pb2_grpc import HandVoxServiceStub
from handvox.wire.keys import check_key
from handvox.wire.limits import MAX_MESSAGE_BYTES
from handvox.wire.options import options_to_wire
from handvox.wire.results import description_from_wire, result_from_wire

T = TypeVar("T")
CHANNEL = [
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.max_reconnect_backoff_ms", 1000),  # by default, it can take two minutes to notice that a server is back
    ("grpc.lb_policy_name", "round_robin"),  # over all the addresses of a name
]


class Client:
    """Threads may share one. `tls` is True for public authorities, or the path or bytes of your own one's certificate.
    `timeout` is in seconds, for each frame or calibration."""

    def __init__(
        self,
        address: str = "127.0.0.1:50051",
        api_key: str | None = None,
        tls: bool | bytes | str | PathLike[str] | None = False,
        timeout: float = 60.0,
    ) -> None:
        check_key(api_key := api_key and api_key.strip(), "api_key")
        if tls is None or tls is False:
            self._channel = grpc.insecure_channel(address, CHANNEL)
        else:
            roots = None if tls is True else tls if isinstance(tls, bytes) else Path(tls).read_bytes()
            if roots is not None and b"-----BEGIN CERTIFICATE-----" not in roots:
                raise SetupError("tls: this is not a PEM certificate. Give that of the server's authority.")
            self._channel = grpc.secure_channel(address, grpc.ssl_channel_credentials(roots), CHANNEL)
        self._stub, self._address, self._timeout = HandVoxServiceStub(self._channel), address, timeout
        self._metadata = [("authorization", f"Bearer {api_key}")] if api_key else []
        self._faces: dict[str, Array] = {}  # by topology
        # Until it has freed one large block, glibc maps each copy of a frame afresh, which adds a millisecond a call.
        np.empty(16 << 20, np.uint8)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._channel.close()

    def estimate(self, depth: Any, camera: Any = None, **options: Any) -> Result:
        """The hands in one frame: a 2D array, or a depth file as bytes or a `Path`."""
        request = pb.EstimateRequest(options=options_to_wire({"camera": camera, **options}), frame=frame_to_wire(depth))
        return self._result(self._ask(self._stub.Estimate, request).result)

    def tracker(self, camera: Any = None, **options: Any) -> "RemoteTracker":
        """For a camera's callback: call its `step` with each frame."""
        return RemoteTracker(self, pb.TrackRequest(options=options_to_wire({"camera": camera, **options})))

    def track(
        self, frames: Iterable[Any], camera: Any = None, fps: float = 30, drop_stale: bool = False, **options: Any
    ) -> Iterator[Result]:
        """One result per frame, in order. A bad frame's has `error` set.

        With `drop_stale`, another thread sends the frames as fast as they come, the server answers the newest, and
        each result's `dropped` counts those skipped before it.
        """
        stamped = zip(frames, timestamps_at(fps), strict=False)
        if drop_stale:
            opening = pb.TrackRequest(options=options_to_wire({"camera": camera, **options}), drop_stale=True)
            return self._newest(opening, stamped)
        return _in_turn(self.tracker(camera, **options), stamped)

    def calibrate(self, frames: Iterable[Any], camera: Any = None, **options: Any) -> Calibration:
        """One person's hand, from frames of it in varied postures."""
        opening = pb.CalibrateRequest(options=options_to_wire({"camera": camera, **options}))
        unsent: dict[int, str] = {}
        requests = (pb.CalibrateRequest(frame=_or_blank(depth, n, unsent)) for n, depth in enumerate(frames, 1))
        with _pulled(chain([opening], requests)) as pulled:
            calibration = Calibration.load(self._ask(self._stub.Calibrate, pulled).calibration)
        hints = calibration.hints
        for number, reason in unsent.items():
            hints = [f"{h.split(':')[0]}: {reason}" if h.startswith(f"Frame {number} ") else h for h in hints]
        return replace(calibration, hints=hints)

    def describe_model(self) -> dict[str, Any]:
        return description_from_wire(self._ask(self._stub.DescribeModel, pb.DescribeModelRequest()))

    def _newest(self, opening: pb.TrackRequest, stamped: Iterable[tuple[Any, int]]) -> Iterator[Result]:
        unsent: dict[int, str] = {}
        requests = (pb.TrackRequest(frame=_or_blank(depth, t, unsent), timestamp_us=t) for depth, t in stamped)
        with _pulled(chain([opening], requests)) as pulled:
            call = self._open(pulled)
            try:
                while response := self._next(call):
                    result = self._outcome(response)
                    yield replace(result, error=unsent.pop(response.timestamp_us, result.error))
            finally:
                call.cancel()

    def _ask(self, method: Any, request: Any) -> Any:
        try:
            return method(request, timeout=self._timeout, metadata=self._metadata)
        except grpc.RpcError as failure:
            raise self._error(failure) from None

    def _open(self, requests: Iterator[pb.TrackRequest]) -> Any:
        call = self._stub.Track(requests, metadata=self._metadata)
        with self._patience(call):
            if ACCEPTED_KEY not in dict(call.initial_metadata() or ()):
                raise self._error(call)
        return call

    def _next(self, call: Any) -> pb.TrackResponse | None:
        try:
            with self._patience(call):
                return next(call, None)
        except grpc.RpcError as failure:
            raise self._error(failure) from None

    @contextmanager
    def _patience(self, call: Any) -> Iterator[None]:
        """gRPC has deadlines only for whole streams, so a timer ends one whose answer is overdue."""
        timer = threading.Timer(self._timeout, call.cancel)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _error(self, call: Any) -> HandVoxError:
        if kind := dict(call.trailing_metadata() or ()).get(KIND_KEY):
            return error_of(kind, call.details())
        return UnavailableError(
            f"{self._address} gave no answer ({call.code().name}: {call.details()}). "
            "Check that it is the gRPC port of `handvox serve`, and that `tls` matches."
        )

    def _outcome(self, response: pb.TrackResponse) -> Result:
        if response.HasField("result"):
            result = self._result(response.result)
        elif isinstance(error := error_of(response.error.kind, response.error.detail), InputError):
            result = Result([], None, error=str(error))
        else:
            raise error
        dropped = response.dropped if response.HasField("dropped") else None
        return replace(result, timestamp_us=response.timestamp_us, dropped=dropped)

    def _result(self, message: pb.Result) -> Result:
        if message.topology not in self._faces:
            self._faces[message.topology] = np.array(self.describe_model()["faces"], np.int32)
        return result_from_wire(message, self._faces[message.topology])


class RemoteTracker:
    """Holds one stream, so it serves one caller at a time. After the stream breaks, or the server closes it for being
    idle, the next `step` opens another, whose tracks start afresh."""

    def __init__(self, client: Client, opening: pb.TrackRequest) -> None:
        self._client, self._opening = client, opening
        self._connect()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._call.cancel()

    def step(self, depth: Any, timestamp_us: int) -> Result:
        """A bad frame gives a result with `error` set, and leaves the tracks as they were."""
        timestamp_us = checked_timestamp(timestamp_us)
        try:
            request = pb.TrackRequest(frame=frame_to_wire(depth), timestamp_us=timestamp_us)
        except InputError as error:
            return Result([], None, timestamp_us=timestamp_us, error=str(error))
        if self._call.done():
            self._connect()
        self._outbox.put(request)
        try:
            response = self._client._next(self._call)
        except BaseException:
            self._call.cancel()  # after an interrupt, this frame's result would be taken for the next one's
            raise
        if response is None:
            raise self._client._error(self._call)
        return self._client._outcome(response)

    def _connect(self) -> None:
        outbox: SimpleQueue[pb.TrackRequest | None] = SimpleQueue()
        try:
            self._call = self._client._open(chain([self._opening], iter(outbox.get, None)))
        except BaseException:
            outbox.put(None)
            raise
        self._call.add_done_callback(lambda _: outbox.put(None))  # frees the thread that gRPC sends from
        self._outbox = outbox

    def __del__(self) -> None:
        if hasattr(self, "_call"):
            self._call.cancel()


def _in_turn(tracker: RemoteTracker, stamped: Iterable[tuple[Any, int]]) -> Iterator[Result]:
    with tracker:
        for depth, timestamp_us in stamped:
            yield tracker.step(depth, timestamp_us)


def _or_blank(depth: Any, key: int, unsent: dict[int, str]) -> dict[str, Any]:
    """A frame that can't be sent keeps its place as an empty file, and its reason is noted for the reply."""
    try:
        return frame_to_wire(depth)
    except InputError as error:
        unsent[key] = str(error)
        return {"file": b""}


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
