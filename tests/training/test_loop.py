import json
import os
import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
import torch

import handvox
from handvox.engines import ENGINES
from handvox.engines.contract import model_file
from handvox.engines.format_1 import read_torchscript
from handvox.engines.store import find_networks
from handvox.errors import SetupError
from handvox.training import checkpoint
from handvox.training.loop import train
from handvox.training.plan import Plan


def log_of(folder):
    return [json.loads(line) for line in (folder / "log.jsonl").read_text().splitlines()]


def test_a_short_run_goes_on_from_the_shipped_weights_and_serves(tmp_path, camera, depth, in_float32, model):
    plan = Plan(tmp_path, minutes=0.03, rate=1e-5)
    assert train(plan)
    log = log_of(tmp_path)
    assert {line["lesson"] for line in log} == {"locate", "orient", "hand", "dispvox"}
    assert next(line["joints"] for line in log if line["lesson"] == "hand") < 1.2  # an untrained network has 5
    before, after = (find_networks(run).weights("compact_hand").tensors for run in ("compact", tmp_path))
    assert not np.array_equal(before["column_head.weight"], after["column_head.weight"])
    for_triton = read_torchscript(model_file(plan.repository, "mesh", "compact"), model.topology_id)
    assert np.array_equal(for_triton["column_head.weight"], after["column_head.weight"])
    served = in_float32, *(handvox.Pipeline(tmp_path, "cpu", engine=name, precision="float32") for name in ENGINES[1:])
    shipped, trained, on_torch = (each.estimate(depth, camera).hands[0].joints for each in served)
    assert 0 < np.abs(trained - shipped).mean() < 0.003 and np.abs(trained - on_torch).max() < 1e-4
    assert (
        0 < np.abs(handvox.Pipeline(tmp_path, "cpu").estimate(depth, camera).hands[0].joints - trained).mean() < 0.001
    )
    assert max(path.stat().st_size for path in (tmp_path / "checkpoints").rglob("*")) < 16 * 2**20


def test_a_slice_ctrl_c_and_sigterm_save_all_and_a_kill_loses_nothing_that_was_saved(tmp_path):
    def samples():
        return checkpoint.load_checkpoint(tmp_path / "checkpoints" / "locate")["progress"]["locate"]["samples"]

    assert not train(Plan(tmp_path, minutes=10, only=("locate",), slice_minutes=0.01))
    command = [sys.executable, "-m", "handvox", "train", "-o", tmp_path, "--minutes", "10", "--only", "locate"]
    for stop, workers in ((signal.SIGKILL, "0"), (signal.SIGINT, "1"), (signal.SIGTERM, "1")):
        lines, before = len(log_of(tmp_path)), samples()
        with subprocess.Popen([*command, "--workers", workers], process_group=0) as process:
            while len(log_of(tmp_path)) == lines and process.poll() is None:
                time.sleep(0.1)
            os.killpg(process.pid, stop)  # as a terminal or a job scheduler does, the workers get it too
        assert samples() == before if stop == signal.SIGKILL else samples() > before and process.returncode == 0


def test_a_full_disk_at_the_start_leaves_no_network_cut_short(tmp_path):
    script = """
import resource, signal, sys, handvox.cli
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (3_000_000, 3_000_000))
sys.exit(handvox.cli.main())
"""
    ended = subprocess.run([sys.executable, "-c", script, "train", "-o", tmp_path], stderr=subprocess.PIPE, text=True)
    assert ended.returncode == 1 and "Traceback" not in ended.stderr
    store = Plan(tmp_path, 1).store
    assert [name for name in store.names if store.has(name) and store.header(name)] == ["locate", "orient"]


def test_a_large_checkpoint_is_split_and_a_later_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoint, "PART_BYTES", 1000)
    for start in (0, 5):
        checkpoint.save_checkpoint(tmp_path, {"weights": torch.arange(start, 1000)})
    index = json.loads((tmp_path / checkpoint.INDEX).read_text())
    assert {path.name for path in tmp_path.glob("*.part")} == set(index["parts"]) and len(index["parts"]) > 8
    assert torch.equal(checkpoint.load_checkpoint(tmp_path)["weights"], torch.arange(5, 1000))
    (tmp_path / checkpoint.INDEX).write_text(json.dumps(index | {"format_version": 3}))
    with pytest.raises(SetupError, match="newer"):
        checkpoint.load_checkpoint(tmp_path)


@pytest.mark.parametrize("pattern", ["*.part", "*.json"])
@pytest.mark.parametrize("damage", [lambda content: content[:-9], lambda content: content[:-9] + b"?" * 9])
def test_a_damaged_checkpoint_is_named(tmp_path, pattern, damage):
    checkpoint.save_checkpoint(tmp_path, {"weights": torch.arange(1000)})
    (path,) = tmp_path.glob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(SetupError, match="checkpoint is damaged"):
        checkpoint.load_checkpoint(tmp_path)


def test_the_papers_networks_go_through_every_stage_and_serve_alike_on_both_engines(tmp_path, model):
    plan = Plan(tmp_path, minutes=0.001, networks="paper", width=0.1)
    assert train(plan)
    lessons = list(dict.fromkeys(line["lesson"] for line in log_of(tmp_path)))
    assert lessons == ["small_sketch", "large_sketch", "pose", "surface", "shape", "synthesisers", "weak", "dispvox"]
    default, on_torch = handvox.Pipeline(tmp_path, "cpu"), handvox.Pipeline(tmp_path, "cpu", engine="torch")
    assert default.describe_model()["networks"] == "paper"
    columns = np.random.default_rng(0).uniform(-0.5, 0.5, (1, 88, 88)).astype("f4")
    ours, theirs = (each.engine.run("mesh", columns) for each in (default, on_torch))
    assert ours["extent"] == pytest.approx(64 / 88) and np.abs(ours["surface"]).max() > 0
    assert all(np.allclose(ours[name], theirs[name], atol=1e-3) for name in ("joints", "surface", "uncertainty"))
    moves = [each.engine.run("dispvox", ours["voxels"], ours["surface"]) for each in (default, on_torch)]
    assert np.allclose(moves[0]["displacements"], moves[1]["displacements"], atol=1e-5)
    for role in ("mesh", "dispvox"):  # a traced device would tie the file to the CPU
        assert b'torch.device("' not in model_file(plan.repository, role, "paper").read_bytes()

    # With TorchScript alone, the run is as format 1 left it.
    trained = plan.store.weights("paper_hand")
    shutil.rmtree(plan.store.folder)
    with pytest.raises(SetupError, match=f"handvox export {tmp_path}"):
        handvox.Pipeline(tmp_path, "cpu")
    plan.store.adopt_format_1(plan.repository)
    migrated = handvox.Pipeline(tmp_path, "cpu", engine="torch").engine.run("mesh", columns)
    assert plan.store.weights("paper_hand").tensors.keys() == trained.tensors.keys()
    assert np.allclose(migrated["surface"], theirs["surface"], atol=1e-6)
