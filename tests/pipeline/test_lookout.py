import numpy as np
import pytest

from handvox.options import Options
from handvox.pipeline.instant import Instant
from handvox.pipeline.lookout import Lookout

RIGHT, LEFT = np.array([-0.14, 0.09, 0.55]), np.array([0.14, 0.1, 0.6])


@pytest.fixture
def searched(camera):
    """The frames in which a search is due, while the first hand of each shot is followed."""

    def numbers(shots, depth_of=lambda _, shot: shot.depth, awaiting=False):
        lookout, options = Lookout(), Options(camera=camera)
        instants = [Instant.read(depth_of(n, shot), options, np) for n, shot in enumerate(shots)]
        pairs = enumerate(zip(instants, shots, strict=True))
        return [n for n, (instant, shot) in pairs if lookout.cameras_due(instant, [shot.hands[0].joints], awaiting)]

    return numbers


def test_a_followed_hand_that_moves_is_no_reason_to_search(searched, film):
    shots = [film(RIGHT + (0.02 * n, 0, -0.01 * n), seed=n) for n in range(6)]
    assert searched([shot for shot in shots for _ in range(3)]) == [0, 15]


def test_a_hand_that_comes_into_view_is_sought_at_the_next_turn(searched, film):
    assert searched([film(RIGHT)] * 7 + [film(RIGHT, LEFT)] * 7) == [0, 9]


def test_no_turn_is_skipped_while_a_lost_hand_may_return(searched, film):
    assert searched([film(RIGHT)] * 7, awaiting=True) == [0, 3, 6]


def test_a_frame_of_another_size_is_searched(searched, film):
    assert searched([film(RIGHT)] * 7, lambda n, shot: shot.depth[: 300 if n > 1 else None]) == [0, 3]
