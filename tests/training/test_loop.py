import json
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
import torch

import handvox
from handvox.engines.contract import SHIPPED, model_file
from handvox.errors import SetupError
from handvox.training import checkpoint
from handvox.training.export import exported_weights
from handvox.training.loop import train
from handvox.training.plan import Plan


def log_of(folder):
    return [json.loads(line) for line in (folder / "log.jsonl").read_text().splitlines()]


def test_a_short_run_goes_on_from_the_shipped_weights_and_serves(tmp_path, camera, depth, pipeline):
    assert train(Plan(tmp_path, minutes=0.06, rate=1e-5))
    log = log_of(tmp_path)
    assert {line["lesson"] for line in log} == {"locate", "orient", "hand", "dispvox"}
    assert next(line["joints"] for line in log if line["lesson"] == "hand") < 1.2  # an untrained network has 5
    before, after = (
        exported_weights(model_file(r, "mesh", "compact")) for r in (SHIPPED, tmp_path / "model_repository")
    )
    assert not torch.equal(before["column_head.weight"], after["column_head.weight"])
    joints = [p.estimate(depth, camera).hands[0].joints for p in (pipeline, handvox.Pipeline(tmp_path))]
    assert np.abs(joints[0] - joints[1]).mean() < 0.003
    assert max(path.stat().st_size for path in (tmp_path / "checkpoints").rglob("*")) < 16 * 2**20


def test_slices_and_a_kill_lose_nothing_that_was_saved(tmp_path):
    def progress():
        return checkpoint.load_checkpoint(tmp_path / "checkpoints" / "locate")["progress"]["locate"]

    plan = Plan(tmp_path, minutes=10, only=("locate",), slice_minutes=0.01)
    assert not train(plan)
    first = progress()

    command = [sys.executable, "-c", "import sys, handvox.cli; sys.exit(handvox.cli.main())", "train", "-o", tmp_path]
    for stop in (signal.SIGKILL, signal.SIGTERM):
        lines = len(log_of(tmp_path))
        with subprocess.Popen([*command, "--minutes", "10", "--only", "locate", "--workers", "0"]) as process:
            while len(log_of(tmp_path)) == lines and process.poll() is None:
                time.sleep(0.1)
            process.send_signal(stop)
        assert (progress() == first) == (stop == signal.SIGKILL)
    assert process.returncode == 0
    assert progress()["samples"] > first["samples"] and progress()["done_s"] > first["done_s"]


def test_a_large_checkpoint_is_split_and_a_later_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoint, "PART_BYTES", 1000)
    for start in (0, 5):
        checkpoint.save_checkpoint(tmp_path, {"weights": torch.arange(start, 1000)})
    index = json.loads((tmp_path / checkpoint.INDEX).read_text())
    assert {path.name for path in tmp_path.glob("*.part")} == set(index["parts"]) and len(index["parts"]) > 8
    assert torch.equal(checkpoint.load_checkpoint(tmp_path)["weights"], torch.arange(5, 1000))
    (tmp_path / checkpoint.INDEX).write_text(json.dumps(index | {"format_version": 2}))
    with pytest.raises(SetupError, match="newer"):
        checkpoint.load_checkpoint(tmp_path)


def test_the_papers_networks_go_through_every_stage_and_serve(tmp_path, camera, depth, monkeypatch):
    assert train(Plan(tmp_path, minutes=0.001, networks="paper", width=0.1))
    assert list(dict.fromkeys(line["lesson"] for line in log_of(tmp_path))) == [
        "pose",
        "shape",
        "synthesisers",
        "weak",
        "dispvox",
    ]
    paper = handvox.Pipeline(tmp_path)
    assert paper.estimate(depth, camera).hands == []  # after two steps, its joints are no hand's
    monkeypatch.setattr("handvox.pipeline.ranking.hand_sized", lambda _: True)
    (hand,) = paper.estimate(depth, camera, side="right", fit=False, registration="dispvox", outputs="stages").hands
    for role in ("mesh", "dispvox"):  # a traced device would tie the file to the CPU
        assert 'Device = prim::Constant[value="cpu"]' not in str(
            torch.jit.load(model_file(tmp_path / "model_repository", role, "paper")).inlined_graph
        )
    assert paper.describe_model()["networks"] == "paper"
    assert hand.stages.voxel_size == pytest.approx(0.28 / 88) and np.isfinite(hand.mesh.vertices).all()
