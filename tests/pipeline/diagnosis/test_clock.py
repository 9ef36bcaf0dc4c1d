import numpy as np
import pytest

from handvox.pipeline.diagnosis import StreamClock


def elapsed(stamps):
    clock = StreamClock()
    return [clock.advance(stamp) for stamp in stamps][1:], clock.hints


@pytest.mark.parametrize(
    ("stamps", "seconds", "words"),
    [
        ([0, 33, 66, 2066], [0.033, 0.033, 2], "milliseconds"),
        ([7, 8, 9, 12], [1 / 30, 1 / 30, 0.1], "frame numbers"),
        ([17 * 10**17 + n * 20_000_000 for n in range(3)], [0.02, 0.02], "nanoseconds"),
        ([0, 33_000_000, 66_000_000], [33, 33], "If they are nanoseconds"),
    ],
)
def test_another_unit_is_named(stamps, seconds, words):
    found, (hint,) = elapsed(stamps)
    assert found == pytest.approx(seconds)
    assert words in hint


@pytest.mark.parametrize(
    ("stamps", "seconds"),
    [
        ([0, 3333, 6666], [0.003333] * 2),
        ([0, 0, -5], [1 / 30] * 2),
        ([0, 20_000, 20_050, 40_000], [0.02, 0.02, 0.01995]),
        ([0, 33_000, 60_033_000], [0.033, 60]),
    ],
    ids=["300 frames a second", "no times", "a burst", "a pause"],
)
def test_what_real_streams_do_gets_no_hint(stamps, seconds):
    assert elapsed(stamps) == (pytest.approx(seconds), [])


def test_a_moving_hand_does_not_lag_with_milliseconds_or_frame_numbers(in_float32, camera, film):
    frames = [film((-0.15 + 0.02 * number, 0.08, 0.5)).depth for number in range(6)]

    def last(step):
        with in_float32.tracker(camera, outputs="joints") as tracker:
            return [tracker.step(depth, number * step) for number, depth in enumerate(frames)][-1]

    for step, microseconds in ((33, 33_000), (1, 33_333)):
        result, right = last(step), last(microseconds)
        assert right.hints == []
        assert np.abs(result.hands[0].joints - right.hands[0].joints).max() < 0.001
        assert "no camera runs that fast" in result.hints[0]
