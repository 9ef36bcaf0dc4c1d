import numpy as np
import pytest

from handvox.options import Options
from handvox.pipeline.diagnosis import trial
from handvox.pipeline.diagnosis.rereadings import Rereading
from handvox.pipeline.view import View

GOOD, POOR, NO_HAND = 0.5, 4.0, None


@pytest.mark.parametrize(
    ("misfits", "named"),
    [
        ((GOOD, POOR, POOR), False),
        ((GOOD, NO_HAND, NO_HAND), False),
        ((POOR, GOOD, GOOD), True),
        ((GOOD, GOOD, NO_HAND), True),
        ((NO_HAND,), False),
    ],
)
def test_one_lucky_or_unlucky_search_does_not_decide(depth, camera, monkeypatch, misfits, named):
    view, searches = View.of(depth, Options(camera=camera), np), iter(misfits)
    monkeypatch.setattr(trial, "misfit", lambda _, hand: hand)  # each hand is its own misfit

    def find_hands(_):
        found = next(searches)
        return [] if found is NO_HAND else [found]

    hint = trial.better_reading([Rereading(0.0, lambda: view, "the hint")], POOR, find_hands)
    assert hint == ("the hint" if named else None)
