"""The whole pipeline on real frames, by the shared scorer. The floors follow docs/accuracy.md, and only ever rise."""

import importlib.util

import pytest

AT_LEAST = ("found%", "side%", "fingers%", "covered%")
FLOORS = {
    "desk": {"found%": 98, "side%": 96, "extra": 1, "joint_mm": 14},
    "first_person": {"found%": 100, "side%": 100, "extra": 0},
    "grasp_masked": {"found%": 98, "side%": 98, "extra": 0, "joint_mm": 10.2},
    "grasp_scene": {"found%": 100, "side%": 100, "extra": 0, "joint_mm": 17.8},
    "letters": {"found%": 99, "side%": 99, "extra": 0, "fingers%": 95.5},
    "no_hand": {"extra": 0},
    "seated": {"found%": 100, "side%": 100, "extra": 0, "covered%": 98, "spill%": 0.8},
    "standing": {"found%": 98, "side%": 97, "extra": 1, "covered%": 87.5, "spill%": 0.7, "bone_mm": 1.35},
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
