import multiprocessing
import zipfile
from pathlib import Path

import numpy as np
import pytest

import handvox
from handvox.engines import on_openvino
from handvox.engines.contract import ANY, CONTRACT, network_name
from handvox.engines.format_1 import read_torchscript
from handvox.engines.on_openvino import INT8_PAYS, OpenVinoEngine
from handvox.engines.on_torch import TorchEngine
from handvox.engines.store import SHIPPED_WEIGHTS, find_networks
from handvox.pipeline import SAMPLE, SAMPLE_CAMERA

REPOSITORY = Path(__file__).parents[2] / "model_repository"
TORCHSCRIPT = {role: next(REPOSITORY.glob(f"*{role}/1/model.pt")) for role in CONTRACT}
BEFORE_FORK = {}


def shape_of(port, model):
    free = model.subdivision.shape[0] if port.shape[-1] == 3 else 13 if port.name == "axes" else 52
    return (3, *(free if length == ANY else length for length in port.shape))


@pytest.fixture(scope="module")
def on_torch():
    return TorchEngine(find_networks("compact"), "cpu")


@pytest.mark.parametrize("role", CONTRACT)
def test_both_engines_keep_the_contract_and_agree_on_a_batch(in_float32, on_torch, model, role):
    rng, (inputs, outputs) = np.random.default_rng(0), CONTRACT[role]
    batch = [(rng.random(shape_of(p, model)) * (255 if p.dtype == "uint8" else 0.5)).astype(p.dtype) for p in inputs]
    default, reference = in_float32.engine.run(role, *batch), on_torch.run(role, *batch)
    for port in outputs:
        for engine in (default, reference):
            assert (engine[port.name].shape, engine[port.name].dtype) == (shape_of(port, model), port.dtype)
        gap = np.abs(default[port.name].astype(float) - reference[port.name])
        assert gap.max() <= (1 if port.dtype == "uint8" else 1e-3)


def test_the_torch_engine_gives_the_defaults_hand(in_float32, camera, depth):
    hands = [p.estimate(depth, camera).hands[0] for p in (in_float32, handvox.Pipeline(device="cpu", engine="torch"))]
    assert np.abs(hands[0].joints - hands[1].joints).max() < 1e-5
    assert np.abs(hands[0].mesh.vertices - hands[1].mesh.vertices).max() < 2e-4


@pytest.mark.skipif(not INT8_PAYS, reason="this processor runs the networks in float32")
def test_integers_move_the_hand_by_less_than_a_millimetre(pipeline, in_float32, camera, depth):
    by_default, exact = (each.estimate(depth, camera).hands[0] for each in (pipeline, in_float32))
    assert 0 < np.linalg.norm(by_default.mesh.vertices - exact.mesh.vertices, axis=1).mean() < 0.001
    assert by_default.side_probability == pytest.approx(exact.side_probability, abs=0.01)


@pytest.mark.skipif(not INT8_PAYS, reason="this processor runs the networks in float32")
@pytest.mark.parametrize("role", ["locate", "orient", "mesh"])
def test_every_convolution_runs_on_integers(role):
    layers = OpenVinoEngine(find_networks("compact"), 1, "auto")._compiled(role).get_runtime_model().get_ops()
    facts = [{key: value.astype(str) for key, value in layer.get_rt_info().items()} for layer in layers]
    precisions = {fact["runtimePrecision"] for fact in facts if fact["layerType"] == "Convolution"}
    assert precisions and precisions <= {"u8", "i8"}


def test_a_kept_network_gives_the_same_and_a_damaged_one_is_compiled_again(tmp_path, monkeypatch):
    def heat(precision="auto"):
        overview = np.random.default_rng(0).uniform(0.1, 0.3, (1, 32, 32)).astype("f4")
        return OpenVinoEngine(find_networks("compact"), 1, precision).run("locate", overview)["heat"]

    monkeypatch.setattr(on_openvino, "COMPILED", tmp_path)
    first = heat()
    (kept,) = tmp_path.iterdir()
    written = kept.stat().st_mtime_ns
    assert np.array_equal(heat(), first) and kept.stat().st_mtime_ns == written
    kept.write_bytes(kept.read_bytes()[:1000])
    assert np.array_equal(heat(), first)
    assert np.array_equal(heat("float32"), first) != INT8_PAYS


@pytest.mark.parametrize("role", CONTRACT)
def test_tritons_files_hold_the_sources_weights_and_name_no_device_or_path(role, model):
    source = find_networks("compact").weights(network_name(role, "compact")).tensors
    derived = read_torchscript(TORCHSCRIPT[role], model.topology_id)
    assert all(np.array_equal(derived[name], tensor) for name, tensor in source.items())
    with zipfile.ZipFile(TORCHSCRIPT[role]) as archive:
        text = b"".join(archive.read(name) for name in archive.namelist() if "/code/" in name)
    assert b"def forward" in text
    assert b'torch.device("' not in text and b"site-packages" not in text


def test_the_graphs_name_no_path():
    graphs = [path.read_bytes() for path in SHIPPED_WEIGHTS.parent.rglob("*.onnx")]
    assert len(graphs) == 10 and not any(b"site-packages" in graph or b".py" in graph for graph in graphs)


def test_the_shipped_weights_stay_small_in_all_their_forms():
    sizes = {path: path.stat().st_size for path in (*SHIPPED_WEIGHTS.iterdir(), *REPOSITORY.rglob("*"))}
    assert sum(sizes.values()) < 60e6
    assert 0 < sum(size for path, size in sizes.items() if "paper_" in str(path)) < 25e6


def wrist_in_child(which, rows):
    pipeline = BEFORE_FORK.get(which) or handvox.Pipeline(device="cpu", threads=2)
    return pipeline.estimate(handvox.read_depth(SAMPLE)[:rows], SAMPLE_CAMERA).hands[0].joints[0]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_uses_its_parents_pipeline_or_makes_its_own(pipeline, monkeypatch):
    monkeypatch.setitem(BEFORE_FORK, "default", pipeline)
    monkeypatch.setitem(BEFORE_FORK, "threaded", handvox.Pipeline(device="cpu", threads=2))
    expected = wrist_in_child("threaded", 480)
    tasks = [("default", 480), ("threaded", 480), ("threaded", 420), ("new", 480)]  # 420 rows compile a new locator
    with multiprocessing.get_context("fork").Pool(2) as pool:
        wrists = pool.starmap_async(wrist_in_child, tasks).get(timeout=120)
    assert np.abs(np.array(wrists) - expected).max() < 0.004
