"""The whole pipeline on real frames, by the shared scorer. The floors follow docs/accuracy.md, and only ever rise."""

import importlib.util

import pytest

AT_LEAST = ("found%", "side%", "fingers%", "covered%")
FLOORS = {
    "desk": {"found%": 90, "extra": 10, "joint_mm": 24},
    "first_person": {"found%": 90, "extra": 1},
    "grasp_masked": {"found%": 90, "side%": 90, "extra": 18, "joint_mm": 16},
    "grasp_scene": {"found%": 90, "side%": 90, "extra": 3, "joint_mm": 22},
    "letters": {"found%": 90, "side%": 90, "extra": 22, "fingers%": 90},
    "no_hand": {"extra": 1},
    "seated": {"found%": 90, "side%": 90, "extra": 2, "covered%": 80, "spill%": 4},
    "standing": {"found%": 90, "side%": 90, "extra": 16, "covered%": 80, "spill%": 4},
}


@pytest.fixture(scope="module")
def scorer(shared):
    spec = importlib.util.spec_from_file_location("score", shared / "tools" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize("name", FLOORS)
def test_accuracy_has_not_fallen(pipeline, shared, scorer, name):
    def predict(path, case):
        hands = pipeline.estimate(path, **case["camera"]).hands
        return [{"side": hand.side, "joints": hand.joints, "mesh": vars(hand.mesh)} for hand in hands]

    row = scorer.score_set(shared / "real" / name, predict)
    worse = {c: row[c] for c, floor in FLOORS[name].items() if (row[c] < floor if c in AT_LEAST else row[c] > floor)}
    assert not worse
