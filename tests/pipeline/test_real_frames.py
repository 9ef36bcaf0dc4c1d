"""The whole pipeline on real frames, by the shared scorer. The floors follow docs/accuracy.md, and only ever rise."""

import importlib
import itertools

import numpy as np
import pytest

import handvox

AT_LEAST = ("found%", "side%", "fingers%", "covered%")
FLOORS = {
    "desk": {"found%": 98, "side%": 98, "extra": 1, "joint_mm": 13.8},
    "first_person": {"found%": 100, "side%": 100, "extra": 0},
    "grasp_masked": {"found%": 98, "side%": 98, "extra": 0, "joint_mm": 10.1},
    "grasp_scene": {"found%": 100, "side%": 100, "extra": 0, "joint_mm": 17.6},
    "letters": {"found%": 99, "side%": 99, "extra": 0, "fingers%": 96},
    "no_hand": {"extra": 0},
    "seated": {"found%": 100, "side%": 100, "extra": 0, "covered%": 98, "spill%": 0.8},
    "standing": {"found%": 98, "side%": 97, "extra": 1, "covered%": 87.5, "spill%": 0.7, "bone_mm": 1.35},
}
TAKE_FLOORS = {
    "ball": {"found%": 99, "side%": 99, "ids": 1, "flips": 0, "covered%": 96, "claimed%": 5},
    "bar": {"found%": 99, "side%": 99, "ids": 1, "flips": 1, "covered%": 94.5, "claimed%": 5},
    "desk_rig": {"found%": 100, "side%": 100, "ids": 1, "flips": 0, "joint_mm": 11.3},
    "grasp_rig": {"found%": 100, "side%": 100, "ids": 1, "flips": 0, "joint_mm": 10.4},
}
SURFACE_EVERY = 10  # frames of a take; comparing a mesh with the readings takes far longer than tracking


@pytest.fixture
def scorer(shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "tools")
    return importlib.import_module("score")


def below(row, floors):
    return {c: row[c] for c, floor in floors.items() if (row[c] < floor if c in AT_LEAST else row[c] > floor)}


def predictor(pipeline, **options):
    def predict(path, case):
        hands = pipeline.estimate(path, **case["camera"], **options).hands
        return [{"side": hand.side, "joints": hand.joints, "mesh": vars(hand.mesh)} for hand in hands]

    return predict


@pytest.mark.parametrize("name", FLOORS)
def test_accuracy_has_not_fallen(pipeline, shared, scorer, name):
    assert not below(scorer.score_set(shared / "real" / name, predictor(pipeline)), FLOORS[name])


def test_the_published_pipeline_finds_real_hands(shared, scorer):
    row = scorer.score_set(shared / "real" / "seated", predictor(handvox.Pipeline("paper", "cpu"), fit=False))
    assert not below(row, {"found%": 100, "side%": 100, "extra": 0, "covered%": 93})


@pytest.mark.parametrize("name", TAKE_FLOORS)
def test_tracking_has_not_fallen(pipeline, shared, scorer, name, monkeypatch):
    takes, folder = importlib.import_module("score_takes"), shared / "takes" / name
    compare, calls, compared = takes.agreement, itertools.count(), []

    def now_and_then(*arguments):
        if next(calls) % SURFACE_EVERY == 0:
            compared.append(compare(*arguments))
        return compared[-1]

    monkeypatch.setattr(takes, "agreement", now_and_then)
    row = takes.score_take(pipeline, folder, list(handvox.Rig.load(folder / "rig.json")))
    assert not below(row, TAKE_FLOORS[name])


@pytest.mark.parametrize("name", ["ball", "bar"])
def test_the_mask_takes_the_skin_and_leaves_the_held_thing(pipeline, shared, scorer, name):
    takes, folder = importlib.import_module("score_takes"), shared / "takes" / name
    ((view, camera),) = handvox.Rig.load(folder / "rig.json").items()
    results, shares = pipeline.track(takes.images(folder / view), camera, outputs="joints", mask=True), []
    for result, parts in zip(results, takes.images(folder / "parts"), strict=True):
        assert len(result.hands) == 1
        if (parts == takes.THING).sum() > 50:
            shares.append([result.mask[parts == part].mean() for part in (takes.SKIN, takes.THING)])
    skin, thing = np.mean(shares, 0)
    assert skin > 0.95 and thing < 0.05
