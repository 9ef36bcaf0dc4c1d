import json
import pickle
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
import torch

import handvox
from handvox.cli import main
from handvox.engines.contract import check_about
from handvox.engines.format_1 import read_torchscript, upgraded, width_of
from handvox.engines.store import SHIPPED_WEIGHTS, Networks, Weights, find_networks
from handvox.errors import SetupError
from handvox.networks.catalogue import DEFINITIONS
from handvox.networks.paper import HandVoxNet, with_grid
from handvox.networks.volumes import occupancy
from handvox.training.checkpoint import load_checkpoint


@pytest.fixture
def run(tmp_path):
    shutil.copytree(SHIPPED_WEIGHTS, tmp_path / "weights", ignore=shutil.ignore_patterns("paper_*"))
    return Networks(tmp_path / "weights", "compact")


@pytest.fixture(scope="module")
def released(shared):
    return shared / "released" / "59dd2ae"


@pytest.fixture
def old_run(released, tmp_path):
    copy = shutil.copytree(released / "run", tmp_path / "old", copy_function=shutil.copyfile)
    for folder in (copy, *copy.rglob("*/")):
        folder.chmod(0o755)
    return copy


def test_new_weights_serve_without_a_new_graph(run, pipeline):
    weights = run.weights("locate")
    run.save("locate", replace(weights, tensors=weights.tensors | {"head.bias": weights.tensors["head.bias"] + 1}))
    overview = np.full((1, 32, 32), 0.2, "f4")
    before, after = (p.engine.run("locate", overview) for p in (pipeline, handvox.Pipeline(run.folder.parent, "cpu")))
    assert np.allclose(after["axes"], before["axes"] + 1, atol=1e-4)


def test_a_graph_is_never_run_on_weights_that_lie_elsewhere(run, depth, camera):
    run.save("locate", Weights(dict(run.weights("locate").tensors) | {"added": np.zeros(3, "f4")}, 1.0))
    with pytest.raises(SetupError, match=r"does not match its weights.*handvox export"):
        handvox.Pipeline(run.folder.parent, "cpu").estimate(depth, camera)


def test_weights_that_were_cut_short_are_refused(run):
    path = run.weights_file("orient")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(SetupError, match=r"orient\.safetensors is damaged"):
        handvox.Pipeline(run.folder.parent, "cpu")


def test_networks_for_another_mesh_or_from_a_later_release_are_refused():
    with pytest.raises(SetupError, match="mesh topology"):
        check_about("joints", {"format_version": 2, "topology": "another"}, "ours")
    with pytest.raises(SetupError, match="newer"):
        check_about("joints", {"format_version": 3, "topology": "same"}, "same")


def test_a_torchscript_file_builds_nothing_but_arrays(tmp_path):
    with zipfile.ZipFile(tmp_path / "model.pt", "w") as archive:
        archive.writestr("archive/extra/about.json", json.dumps({"format_version": 1, "topology": "ours"}))
        archive.writestr("archive/data.pkl", pickle.dumps(print))
    with pytest.raises(SetupError, match="damaged"):
        read_torchscript(tmp_path / "model.pt", "ours")


@pytest.mark.parametrize("width", [0.01, 0.1, 0.25, 0.33, 1.0])
@pytest.mark.parametrize("name", ["paper_hand", "paper_dispvox"])
def test_the_width_that_format_1_left_out_is_read_off_its_layers(name, width):
    def shapes(at):
        with torch.device("meta"):
            return {key: tuple(tensor.shape) for key, tensor in DEFINITIONS[name].build(at).state_dict().items()}

    stored = shapes(width)
    assert shapes(width_of(name, {key: np.broadcast_to(0, shape) for key, shape in stored.items()})) == stored


def test_the_released_files_open_without_torch_and_give_their_joints(released):
    script = """
import json, sys
sys.modules["torch"] = None
import handvox
def joints(options={}, **files):
    pipeline = handvox.Pipeline("run", "cpu", **files)
    return pipeline.estimate("frame.png", "camera.json", **options).hands[0].joints.tolist()
print(json.dumps([joints(), joints(hand_model="shapes.npz"), joints({"calibration": "hand.json"})]))
"""
    before = sorted(released.rglob("*"))
    got = json.loads(subprocess.run([sys.executable, "-c", script], cwd=released, stdout=subprocess.PIPE).stdout)
    expected = list(json.loads((released / "expected.json").read_text()).values())
    assert np.linalg.norm(np.subtract(got, expected), axis=2).mean(1).max() < 0.002
    assert sorted(released.rglob("*")) == before


def test_a_released_run_goes_on_from_its_checkpoint(old_run, model):
    stored = load_checkpoint(old_run / "checkpoints" / "locate")["progress"]["locate"]
    own_orient = read_torchscript(old_run / "model_repository/orient/1/model.pt", model.topology_id)
    flags = ["--only", "locate", "--minutes", "2", "--slice-minutes", "0.01", "--workers", "0", "--rate", "0.0003"]
    assert main(["train", "-o", str(old_run), *flags]) == 0
    resumed = load_checkpoint(old_run / "checkpoints" / "locate")["progress"]["locate"]
    assert resumed["samples"] > stored["samples"] and resumed["done_s"] >= stored["done_s"] > 10
    kept = find_networks(old_run).weights("orient").tensors
    assert all(np.array_equal(kept[name], tensor) for name, tensor in own_orient.items())


def test_export_writes_every_form_of_a_released_run(old_run, depth, camera):
    before = handvox.Pipeline(old_run, "cpu").estimate(depth, camera, registration="dispvox").hands[0]
    assert main(["export", str(old_run)]) == 0
    assert len(list((old_run / "weights").iterdir())) == 8
    assert "# parts" in (old_run / "model_repository/compact_mesh/config.pbtxt").read_text()
    after = handvox.Pipeline(old_run, "cpu").estimate(depth, camera, registration="dispvox").hands[0]
    assert np.abs(after.joints - before.joints).max() < 1e-5


def test_the_papers_networks_of_format_1_keep_their_whole_cube_and_their_own_heat_maps(model):
    torch.manual_seed(0)
    old, new = (HandVoxNet(model, 0.1).eval() for _ in range(2))
    tensors = {key: tensor.numpy() for key, tensor in old.state_dict().items() if key != "heat_per_logit"}
    new.load_state_dict({key: torch.tensor(array) for key, array in upgraded("paper_hand", tensors).items()})
    columns = torch.rand(1, 88, 88) - 0.5
    with torch.no_grad():
        heat, out = old.pose_net(occupancy(columns, 88)[:, None]), new(columns)
        assert torch.allclose(out["heat"], heat, atol=1e-5)
        assert torch.allclose(out["surface"], old.surface_from(with_grid(heat, columns)), atol=1e-5)
        assert new.train().joints(columns)["heat"].shape[2:] != heat.shape[2:]
