import gc
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import grpc
import numpy as np
import psutil
import pytest

import handvox
from handvox.pipeline.tracker import Tracker
from handvox.wire import handvox_pb2 as pb
from handvox.wire.frames import frame_to_wire
from handvox.wire.options import options_to_wire


def on_the_wire(depth):
    return pb.Frame.FromString(b"".join(frame_to_wire(depth)))


@pytest.fixture
def opening(camera):
    return lambda **fields: pb.TrackRequest(options=options_to_wire({"camera": camera}), **fields)


@pytest.fixture
def frame(depth):
    return lambda timestamp_us: pb.TrackRequest(frame=on_the_wire(depth), timestamp_us=timestamp_us)


@pytest.fixture
def outbox():
    queue = SimpleQueue()
    yield queue
    queue.put(None)


def test_a_bad_frame_gets_an_error_and_the_track_goes_on(server, opening, frame):
    first = opening(frame=frame(0).frame, timestamp_us=-5)
    short = pb.TrackRequest(frame={"pixels": {"width": 2, "height": 2, "type": 1}}, timestamp_us=1)
    replies = list(server.stub.Track(iter([first, short, opening(timestamp_us=2), frame(3)])))
    assert [(r.timestamp_us, r.error.kind) for r in replies] == [(-5, ""), (1, "input"), (2, "input"), (3, "")]
    assert [[hand.track_id for hand in reply.result.hands] for reply in replies] == [[0], [], [], [0]]


def test_a_refined_stream_answers_at_once_and_again_at_its_end(server, frame, camera):
    opening = pb.TrackRequest(options=options_to_wire({"camera": camera, "refine": True}))
    replies = list(server.stub.Track(iter([opening, frame(0), pb.TrackRequest(timestamp_us=40_000), frame(80_000)])))
    each = [(0, "result"), (40_000, "error"), (80_000, "result")]
    assert [(reply.timestamp_us, reply.WhichOneof("outcome")) for reply in replies] == [
        *each,
        *each,
        (0, "refined_end"),
    ]
    assert [reply.refined for reply in replies[:-1]] == [False] * 3 + [True] * 3


def test_takes_past_the_memory_for_refining_are_refused(start, depth, camera, until):
    server = start(max_refine_frames=2)
    client = server.client
    with client.tracker(camera, refine=True) as other:
        other.step(depth, 0)
        with pytest.raises(handvox.UnavailableError, match="other takes"):
            list(client.track([depth] * 2, camera, refine=True))
    until(lambda: server.metric("open_streams") == 0)
    with pytest.raises(handvox.InputError, match="--max-refine-frames"):
        list(client.track([depth] * 3, camera, refine=True))
    with pytest.raises(handvox.InputError, match="drop_stale"):
        list(client.track([depth], camera, refine=True, drop_stale=True))


def test_a_fast_sender_is_slowed_and_loses_nothing(start, gate, opening, until):
    server, sent = start(), []
    blank = on_the_wire(np.zeros((1024, 1024), "f4"))

    def requests():
        yield opening()
        for number in range(40):
            sent.append(number)
            yield pb.TrackRequest(frame=blank, timestamp_us=number)

    gate.close()
    call = server.stub.Track(requests())
    until(lambda: len(sent) > 3 and server.metric("pending_jobs"))
    threading.Event().wait(1)  # time for the sender to run ahead, were it able to
    assert len(sent) < 30
    gate.open()
    assert [reply.timestamp_us for reply in call] == list(range(40))


def test_drop_stale_answers_the_newest_frame_and_counts_the_rest(start, gate, opening, frame, outbox, until):
    server = start()
    gate.close()
    call = server.stub.Track(itertools.chain([opening(drop_stale=True), frame(0)], iter(outbox.get, None)))
    until(lambda: gate.roles)
    for request in [*map(frame, range(1, 10)), None]:
        outbox.put(request)
    until(lambda: server.metric("frames_total", outcome="dropped") == 8)
    gate.open()
    assert [(reply.timestamp_us, reply.dropped) for reply in call] == [(0, 0), (9, 8)]


def test_eight_streams_at_once_each_give_what_they_give_alone(server, pipeline, depth, camera):
    def joints(service, number):
        frames = [np.roll(depth[:, ::-1] if number % 2 else depth, 6 * number + 3 * n, 1) for n in range(4)]
        results = service.track(frames, camera, outputs="joints")
        return [[(hand.track_id, hand.side, hand.joints.round(4).ravel()) for hand in r.hands] for r in results]

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(joints, [server.client] * 8, range(8)))
    for number, stream in enumerate(together):
        for (got,), (alone,) in zip(stream, joints(pipeline, number), strict=True):
            assert got[:2] == alone[:2]
            np.testing.assert_allclose(got[2], alone[2], atol=1.5e-4)


def test_a_thousand_dropped_streams_leave_nothing_behind(start, opening, until):
    server, process = start(max_streams=1000), psutil.Process()
    tiny = pb.TrackRequest(frame={"file": bytes(100_000)})

    def open_and_drop(count):
        for number in range(count):
            queue = SimpleQueue()
            call = server.stub.Track(itertools.chain([opening(), tiny], iter(queue.get, None)))
            next(call) if number % 2 else call.initial_metadata()
            call.cancel()
            queue.put(None)
        until(lambda: server.metric("open_streams") == server.metric("pending_jobs") == 0)
        gc.collect()
        trackers = sum(type(thing) is Tracker for thing in gc.get_objects())
        return np.array([trackers, len(gc.get_objects()), process.num_fds(), process.memory_info().rss >> 20])

    before = open_and_drop(50)
    assert (open_and_drop(1000) - before < (3, 1000, 5, 30)).all()


def test_streams_past_the_cap_are_refused_until_one_closes(start, camera, opening, until):
    server = start(max_streams=1)
    with server.client.tracker(camera):
        assert server.stub.Track(iter([opening()])).code() == grpc.StatusCode.RESOURCE_EXHAUSTED
    until(lambda: server.metric("open_streams") == 0)
    assert list(server.stub.Track(iter([opening()]))) == []


@pytest.mark.parametrize("opened", [False, True])
def test_a_silent_stream_is_closed(start, opening, outbox, opened):
    server = start(idle_timeout=0.5)
    call = server.stub.Track(itertools.chain([opening()] * opened, iter(outbox.get, None)))
    assert call.code() == grpc.StatusCode.DEADLINE_EXCEEDED and "without a frame" in call.details()
    assert server.metric("open_streams") == 0


def test_a_tracker_goes_on_after_its_idle_stream_was_closed(start, depth, camera, until):
    server = start(idle_timeout=1)
    with server.client.tracker(camera) as tracker:
        until(lambda: server.metric("open_streams") == 0)
        assert len(tracker.step(depth, 0).hands) == 1


def test_a_client_that_never_reads_loses_its_stream(start, opening, frame, until):
    server = start(idle_timeout=1)
    small_window = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    with grpc.insecure_channel(server.address, small_window) as channel:
        track = channel.stream_stream("/handvox.v1.HandVoxService/Track", pb.TrackRequest.SerializeToString)
        call = track(itertools.chain([opening()], map(frame, itertools.count())))
        until(lambda: server.metric("requests_total", method="Track", status="DEADLINE_EXCEEDED"))
        assert server.metric("open_streams") == 0 and server.metric("frames_total") < 10
        call.cancel()


def test_a_client_that_vanishes_mid_frame_frees_its_stream(start, gate, opening, frame, until, caplog):
    server = start()
    gate.close()
    call = server.stub.Track(itertools.chain([opening()], map(frame, itertools.count())))
    until(lambda: gate.roles and call.is_active())
    server.channel.close()
    until(lambda: server.metric("open_streams") == 0)
    gate.open()
    assert server.post().status_code == 200 and "fault" not in caplog.text


def test_a_shutdown_answers_the_frame_in_flight_and_then_ends_the_stream(
    start, gate, depth, camera, until, monkeypatch
):
    monkeypatch.setattr("handvox.client.stream.PAUSES_S", [0])
    server = start()
    with server.client.tracker(camera) as tracker, ThreadPoolExecutor() as pool:
        server.client.estimate(depth, camera)
        gate.close()
        step = pool.submit(tracker.step, depth, 7)
        until(lambda: gate.roles)
        server.stop()
        gate.open()
        assert len(step.result().hands) == 1
        with pytest.raises(handvox.UnavailableError):
            tracker.step(depth, 8)
